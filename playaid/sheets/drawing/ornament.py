"""The theme's frames, motif and rules; and dice, spaces and endings. All of it is vectors."""

from math import cos, pi, sin

from playaid.cast.character import Side
from playaid.sheets.drawing import shapes
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.theme import Outline

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def _cornered(box: Box, outline: Outline, unit: float) -> list[Point]:
    """A box's outline, with the shape of its top left corner mirrored into the other three."""
    corner = [(x * unit, y * unit) for x, y in outline]
    return [
        *((box.x + x, box.y + y) for x, y in corner),
        *((box.right - x, box.y + y) for x, y in reversed(corner)),
        *((box.right - x, box.bottom - y) for x, y in corner),
        *((box.x + x, box.bottom - y) for x, y in reversed(corner)),
    ]


def frame(page: Page, box: Box, gap: float) -> None:
    ornament = page.theme.ornament
    page.path(_cornered(box, ornament.frame, gap), page.palette.heading, ornament.frame_weight, closed=True)
    if ornament.inner_frame:
        page.path(_cornered(box, ornament.inner_frame, gap), page.palette.ornament, 0.4, closed=True)


def plaque(page: Page, box: Box, stroke: str, fill: str, weight: float = 0.6, cut: float = 1.8 * MM) -> None:
    page.path(_cornered(box, page.theme.ornament.plaque, cut), stroke, weight, fill)


def _polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] - radius * sin(angle)


def motif(page: Page, foot: Point, radius: float) -> None:
    """The theme's emblem, twice as wide as it is high."""
    centre, palette = (foot[0], foot[1] - radius / 2), page.palette
    shapes.draw(page, page.theme.ornament.motif, centre, 2 * radius, palette.ornament, palette.paper)


def bullet(page: Page, centre: Point, radius: float, stroke: str, fill: str, weight: float = 0.5) -> None:
    points = [(centre[0] + x * radius, centre[1] + y * radius) for x, y in page.theme.ornament.bullet]
    page.path(points, stroke, weight, fill)


def medallion(page: Page, centre: Point, radius: float, number: int) -> None:
    """The number of a step of the round."""
    palette, sides = page.palette, page.theme.ornament.medallion_sides
    reach = radius * 0.92 / cos(pi / sides)
    page.path(
        [_polar(centre, reach, (2 * i + 1) * pi / sides) for i in range(sides)],
        palette.heading,
        0.9,
        palette.banner,
    )
    page.write(
        plain(str(number), "display"), centre, max(SMALLEST, radius * 1.25), palette.on_banner, "centre"
    )


def heading(page: Page, text: str, box: Box, size: float, colour: str | None = None) -> float:
    """A section's name, and a rule that runs on to a bullet. Returns its height."""
    palette, y = page.palette, box.y + size * 0.6
    if page.dry_run().label(text, (box.x, y), size) > box.w:  # too long for spaced capitals
        return page.paragraph(plain(text, "bold"), box, size, colour or palette.heading) + size * 0.3
    start = box.x + page.label(text, (box.x, y), size, colour or palette.heading) + size * 0.6
    if start < box.right - size:
        for offset, weight in page.theme.ornament.rules:
            page.rule(start, y + offset, box.right - start - 6.5, palette.ornament, weight)
        bullet(page, (box.right - 2.5, y), 2.3, palette.ornament, palette.ornament)
    return size * 1.5


def die(page: Page, corner: Point, size: float, face: int, solid: bool = False) -> None:
    ink, paper = page.palette.heading, page.palette.paper
    ground, pip = (ink, paper) if solid else (paper, ink)
    page.rect(Box(*corner, size, size), ink, 0.7, ground, size * 0.17)
    for place in _PIPS[face]:
        x, y = (size * (0.26 + 0.24 * n) for n in (place % 3, place // 3))
        page.circle((corner[0] + x, corner[1] + y), size * 0.085, None, fill=pip)


def chevron(page: Page, centre: Point, size: float, direction: int, colour: str) -> None:
    x, y = centre
    reach = direction * size * 0.28
    page.path([(x - reach, y - size / 2), (x + reach, y), (x - reach, y + size / 2)], colour, size * 0.16)


def ending(page: Page, centre: Point, size: float, winner: Side) -> None:
    """Bars where the pursuer wins, and an open road under the sun where the quarry does."""
    x, y = centre
    colour, half = page.palette.side(winner), size / 2
    if winner == "pursuer":
        for i in range(-2, 3):
            tip = y - half * (1 - 0.16 * abs(i))
            page.path([(x + i * size / 5, tip), (x + i * size / 5, y + half)], colour, size * 0.05)
            bullet(page, (x + i * size / 5, tip), size * 0.05, colour, colour)
        for level in (-0.15, 0.35):
            page.rule(x - half, y + level * size, size, colour, size * 0.05)
        return
    horizon = x, y + size * 0.1
    for i in range(7):
        page.path([_polar(horizon, r * size, pi * i / 6) for r in (0.33, 0.6)], colour, size * 0.045)
    page.path([_polar(horizon, size * 0.22, pi * i / 16) for i in range(17)], None, fill=colour)
    road = [(x - size * 0.06, y + size * 0.2), (x + size * 0.06, y + size * 0.2)]
    page.path([*road, (x + size * 0.36, y + half), (x - size * 0.36, y + half)], None, fill=colour)


def space(page: Page, centre: Point, diameter: float, side: Side | None, strong: bool = False) -> None:
    """A place for a marker. A strong one, a start or an end, has a band of rays inside its rim."""
    palette, radius = page.palette, diameter / 2
    page.circle(centre, radius, palette.side(side), 1.3 if strong else 0.7, palette.tint(side))
    page.circle(centre, radius * 0.89, palette.ornament, 0.3)
    if strong:
        page.ticked_ring(centre, radius * 0.945, radius * 0.11, palette.side(side))

"""What the two decks have in common: a card's band, name and badge, and its back."""

from dataclasses import replace
from math import cos, pi, sin
from typing import Literal, NamedTuple

from playaid.cast.character import Side
from playaid.sheets.drawing import deck, ornament, shapes
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, width, wrap

Rim = Literal["ring", "spikes", "octagon"]  # from the mildest card to the worst
BAND = 15
_GREY = "#6c6c6c"
_NAME_SIZES = (13.5, 12.5, 11.5)


class Text(NamedTuple):
    """Lines that have been broken for a card."""

    lines: list[Line]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def saves_ink(page: Page) -> bool:
    return page.palette.panel == page.palette.paper


def lightened(page: Page) -> Page:
    """Emblems are grey where ink is to be saved: nine cards of them in black are too much."""
    if not saves_ink(page):
        return page
    return replace(page, palette=page.palette._replace(quarry=_GREY, pursuer=_GREY, on_banner=_GREY))


def text(line: Line, measure: float, size: float = SMALLEST) -> Text:
    return Text(deck.balanced(line, size, measure), size)


def name(words: str, room: Box) -> Text:
    """On one line if a little smaller will do it, or else on two."""
    line, measure = plain(words, "display"), room.w - 4
    longest = max((width(plain(word, "display"), 1) for word in words.split()), default=0)
    for most in (1, 2):
        for size in _NAME_SIZES:
            if longest * size <= measure and len(wrap(line, size, measure)) <= most:
                return text(line, measure, size)
    return text(plain(words, "bold"), measure)  # the display face clots when it is small


def band(page: Page, room: Box, label: str, colour: str, fill: str, rim: Rim) -> None:
    """The kind of card, between rings if it is mild and chevrons if not, as many as there is room for."""
    box, ink = room.top(BAND), page.palette.paper if fill == colour else colour
    ornament.plaque(page, box, colour, fill, 0.7, 3)
    if page.dry_run().label(label, box.centre) < box.w - 8:
        taken = page.label(label, box.centre, colour=ink, align="centre")
    else:
        taken = page.write(plain(label, "bold"), box.centre, SMALLEST, ink, "centre")
    steps = [step for step in (8, 13, 18) if step + 5 < (box.w - taken) / 2]
    for direction, x in ((1, box.x), (-1, box.right)):
        for step in steps[:1] if rim == "ring" else steps:
            at = x + direction * step, box.centre[1]
            if rim == "ring":
                page.circle(at, 2.2, ink, 0.7)
            else:
                ornament.chevron(page, at, 7, direction, ink)


def badge(page: Page, centre: Point, radius: float, rim: Rim, side: Side) -> tuple[str, str]:
    """Returns the ink and the ground for an emblem to be drawn on it."""
    colour, tint = page.palette.side(side), page.palette.tint(side)

    def star(*radii: float, points: int) -> list[Point]:
        turns = [(radius * radii[i % len(radii)], (i + 0.5) * 2 * pi / points) for i in range(points)]
        return [(centre[0] + r * cos(angle), centre[1] + r * sin(angle)) for r, angle in turns]

    if rim == "octagon":
        page.path(star(1.07, points=8), None, fill=colour)
        page.path(star(0.98, points=8), page.palette.paper, 0.5, closed=True)
        return page.palette.paper, colour
    if rim == "spikes":
        page.path(star(1.04, 0.88, points=40), colour, 0.5, tint if saves_ink(page) else colour)
        page.circle(centre, radius * 0.85, None, fill=tint)
    else:
        ornament.space(page, centre, 2 * radius, side)
    return colour, tint


def back(title: str, emblem: str, page: Page, place: Box) -> None:
    """The deck's name and emblem, on a field of the theme's bullets."""
    palette, room = page.palette, deck.inside(place).inset(0.8 * MM)
    # Further in than the front's frame, since no printer lays its two sides exactly together.
    deck.frame(page, place.inset(1.2 * MM), palette.heading)
    ornament.plaque(page, room.inset(1.5), palette.ornament, palette.banner, 0.4, 4)
    (x, y), field = room.centre, room.inset(12, 13)
    across, down = 9, 13
    for row in range(down):
        for column in range(row % 2, across, 2):
            dx, dy = field.w * (column / (across - 1) - 0.5), field.h * (row / (down - 1) - 0.5)
            if abs(dx) > field.w * 0.45 or abs(dy) > field.h * 0.38:
                ornament.bullet(page, (x + dx, y + dy), 2.2, palette.ornament, palette.ornament, 0.2)
    radius = room.h * 0.165
    ink, ground = badge(page, (x, y), radius, "ring", "quarry")
    shapes.draw(page, emblem, (x, y), radius * 1.45, ink, ground)
    above = x, y - radius - 17
    shapes.draw(page, page.theme.ornament.motif, above, 46, palette.ornament, palette.banner)
    line = plain(title, "display")
    size = min(14, field.w * 0.86 / width(line, 1))
    page.write(line, (x, y + radius + 17), size, palette.on_banner, "centre")

"""A round token, of any size. Nothing is drawn outside its circle."""

from math import acos, cos, sin

from playaid.cast.character import Character, Side
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import Box, Page, Point
from playaid.sheets.drawing.typeset import plain, width
from playaid.sheets.tokens import figures, likeness, names
from playaid.sheets.words import words

# In hundredths of the diameter, from the centre.
_FIELD, _GROUND = 44.5, 19  # the radius inside the ring; where the figure stands
_NAME_WIDTH, _NAME_SIZE, _LEAST_NAME = 66, 14.5, 11
_TEETH = 24


def label_of(who: Character | None, scenario: Scenario) -> str:
    """What a token is called: "Ada Quill", "cultist 3", or the marker's name. No two in a cast are alike."""
    if who is None:
        return str(words("tokens")["marker"])
    name, number = names.counted(who.name)
    label = f"{name} {number}" if number else name
    return who.name if any(other.name.casefold() == label.casefold() for other in scenario.cast) else label


def draw_disc(page: Page, centre: Point, diameter: float, who: Character | None, scenario: Scenario) -> None:
    """A character's token, or with `None` the lead marker."""
    (x, y), palette, unit = centre, page.palette, diameter / 100
    if who:
        ink, ground = palette.side(who.side), palette.tint(who.side)
        _ring(page, centre, unit, who.side, ink)
    else:  # light on dark, so that nobody takes it for a character
        ink, ground = palette.paper, palette.heading
        page.circle(centre, 50 * unit, None, fill=ground)
        page.circle(centre, 46.5 * unit, ink, unit)
    size, mark = 57 * unit, who and names.mark_of(who, scenario)
    square = Box(x - size / 2 + (4 * unit if mark else 0), y + _GROUND * unit - size * 0.97, size, size)
    figure = likeness.figure_of(who, scenario, page.theme) if who else likeness.person(page.theme, "he")
    figures.draw(page, figure, square, ink, ground)
    _name(page, centre, unit, names.short_names(who.name) if who else [label_of(None, scenario)])
    if mark:
        _badge(page, (x - 33 * unit, y - 15.7 * unit), 13.4 * unit, mark, ink, palette.paper)
    if not who:
        for way in (-1, 1):
            ornament.chevron(page, (x + way * 36 * unit, y), 13 * unit, way, ink)


def _badge(page: Page, centre: Point, radius: float, mark: str, fill: str, ink: str) -> None:
    line = plain(mark, "bold")
    page.circle(centre, radius, None, fill=fill)
    page.write(line, centre, radius * min(1.55, 1.6 / max(width(line, 1), 0.1)), ink, "centre")


def _ring(page: Page, centre: Point, unit: float, side: Side, ink: str) -> None:
    """Smooth for the quarry and toothed for the pursuer, so that the sides differ in one colour too."""

    def at(radius: float, angle: float) -> Point:
        return centre[0] + radius * unit * sin(angle), centre[1] - radius * unit * cos(angle)

    page.circle(centre, 50 * unit, None, fill=ink)
    steps = 2 * _TEETH if side == "pursuer" else 96
    reach = acos(-_GROUND / _FIELD)
    radii = (_FIELD, _FIELD + 2.5) if side == "pursuer" else (_FIELD + 1, _FIELD + 1)
    field = [at(radii[i % 2], reach * (2 * i / steps - 1)) for i in range(steps + 1)]
    page.path(field, None, fill=page.palette.tint(side))


def _name(page: Page, centre: Point, unit: float, choices: list[str]) -> None:
    """The fullest name that is large enough to read, or else the start of the shortest."""

    def fits(text: str) -> bool:
        return width(plain(text, "bold"), _LEAST_NAME) <= _NAME_WIDTH

    text = next(filter(fits, choices), None) or min(choices, key=len)
    while width(plain(text, "bold"), _LEAST_NAME * 0.75) > _NAME_WIDTH:
        text = f"{text[:-2]}…"
    line = plain(text, "bold")
    size = min(_NAME_SIZE, _NAME_WIDTH / max(width(line, 1), 0.1))
    page.write(line, (centre[0], centre[1] + (_GROUND + 9) * unit), size * unit, page.palette.paper, "centre")

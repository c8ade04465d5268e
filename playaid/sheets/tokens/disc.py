"""A round token, of any size. Nothing is drawn outside its circle."""

from playaid.cast.character import Character
from playaid.scenario.model import Scenario
from playaid.sheets.drawing.page import Box, Page, Point
from playaid.sheets.drawing.typeset import plain, width
from playaid.sheets.tokens import figures, names
from playaid.sheets.words import words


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
    side = who.side if who else None
    ink, ground = palette.side(side), palette.tint(side)
    page.circle(centre, 47 * unit, ink, 6 * unit, ground)
    square = Box(x - 28 * unit, y - 38 * unit, 56 * unit, 56 * unit)
    figures.draw(page, figures.figure_of(who) if who else "runner", square, ink, ground)
    line = plain(names.short_names(who.name)[-1] if who else label_of(None, scenario), "bold")
    page.write(line, (x, y + 27 * unit), unit * min(13, 56 / max(width(line, 1), 1)), ink, "centre")
    if who:
        badge = x - 30 * unit, y - 18 * unit
        page.circle(badge, 12 * unit, None, fill=ink)
        mark = names.marks(scenario.side(who.side))[who.place]
        page.write(plain(mark, "bold"), badge, 13 * unit, palette.paper, "centre")

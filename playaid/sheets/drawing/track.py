"""A row of spaces between caught and escaped, as both systems have."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.rules import lead
from playaid.rules.streak import moves
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.words import words


class Space(NamedTuple):
    number: int
    caption: str
    favours: Side | None = None
    end: bool = False
    start: bool = False


def lead_spaces(scenario: Scenario) -> list[Space]:
    said, start = words("common")["track"], lead.starting_space(scenario)
    between = [Space(n, said["start"] if n == start else "", start=n == start) for n in lead.SPACES_IN_PLAY]
    caught = Space(lead.CAUGHT, said["caught"], "pursuer", end=True)
    return [caught, *between, Space(lead.GONE, said["escaped"], "quarry", end=True)]


def count_spaces(favours: Side) -> list[Space]:
    """A runner's wins, or losses, from the first to the one that ends the chase."""
    said = words("common")["track"]
    one, many, last = ("win", "wins", "escaped") if favours == "quarry" else ("loss", "losses", "caught")
    counts = [Space(n, said[one if n == 1 else many], favours) for n in range(1, moves.STREAK)]
    return [*counts, Space(moves.STREAK, said[last], favours, end=True)]


def streak_spaces() -> list[Space]:
    start = Space(0, words("common")["track"]["start"], start=True)
    return [*reversed(count_spaces("pursuer")), start, *count_spaces("quarry")]


def draw(page: Page, box: Box, spaces: Sequence[Space], diameter: float) -> list[Point]:
    """Spaces from one side of the box to the other, joined by a road. Returns their centres."""
    pitch, y = (box.w - diameter) / (len(spaces) - 1), box.centre[1]
    for offset in (-1.2, 1.2):
        page.rule(box.x + diameter / 2, y + offset, box.w - diameter, page.palette.ornament, 0.5)
    centres = [(box.x + diameter / 2 + i * pitch, y) for i in range(len(spaces))]
    for centre, space in zip(centres, spaces, strict=True) if page.canvas else ():
        _space(page, centre, diameter, space)
    return centres


def _space(page: Page, centre: Point, diameter: float, space: Space) -> None:
    (x, y), colour = centre, page.palette.side(space.favours)
    ornament.space(page, centre, diameter, space.favours, space.end or space.start)
    number = plain(str(space.number), "display")
    if diameter < 18 * MM:  # too small to hold its caption
        page.write(number, centre, diameter * 0.52, colour, "centre")
        page.label(space.caption, (x, y + diameter / 2 + SMALLEST * 0.85), SMALLEST, colour, "centre")
        return
    if space.end and space.favours:
        ornament.ending(page, (x, y - diameter * 0.23), diameter * 0.24, space.favours)
        page.write(number, (x, y + diameter * 0.02), diameter * 0.22, colour, "centre")
    else:
        raised = diameter * 0.05 if space.caption else 0
        page.write(number, (x, y - raised), diameter * 0.38, colour, "centre")
    caption = plain(space.caption.upper(), "bold")
    page.write(caption, (x, y + diameter * 0.2), max(SMALLEST, diameter * 0.095), colour, "centre")

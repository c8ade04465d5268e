"""A row of spaces between caught and escaped, as both systems have."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from math import sqrt
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.rules import lead
from playaid.rules.streak import moves
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import SMALLEST, Line, plain, width
from playaid.sheets.words import words

CAPTION = SMALLEST * 1.4  # the height of a line of captions outside their spaces
_LEAST_CAPTIONED = 18 * MM
_CAPTION_DROP = 0.17  # of a diameter, below the centre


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


def holds_captions(spaces: Sequence[Space], diameter: float) -> bool:
    """If not, `draw` puts them in a line of height CAPTION under the spaces."""
    return _inside(spaces, diameter) is not None


def along(box: Box, count: int, diameter: float) -> list[Point]:
    """The centres of spaces from one side of the box to the other."""
    pitch = (box.w - diameter) / (count - 1)
    return [(box.x + diameter / 2 + i * pitch, box.centre[1]) for i in range(count)]


def draw(page: Page, box: Box, spaces: Sequence[Space], diameter: float) -> list[Point]:
    """Spaces in a row, joined by a road. Returns their centres."""
    centres = along(box, len(spaces), diameter)
    for offset in (-1.2, 1.2):
        page.rule(centres[0][0], centres[0][1] + offset, box.w - diameter, page.palette.ornament, 0.5)
    draw_spaces(page, centres, spaces, diameter)
    if not holds_captions(spaces, diameter):
        captions(page, box.below((box.h + diameter) / 2), spaces, diameter)
    return centres


def draw_spaces(page: Page, centres: Sequence[Point], spaces: Sequence[Space], diameter: float) -> None:
    """Each with its caption, if they all hold theirs."""
    lines = _inside(spaces, diameter) or [()] * len(spaces)
    for centre, space, line in zip(centres, spaces, lines, strict=True) if page.canvas else ():
        _space(page, centre, diameter, space, line)


def captions(page: Page, box: Box, spaces: Sequence[Space], diameter: float) -> None:
    """A line of captions at the top of the box. If they would touch, the wins share one, as do the losses."""
    placed = [(x, space) for (x, _), space in zip(along(box, len(spaces), diameter), spaces, strict=True)]
    if _touch(placed, str):
        named = [(x, space) for x, space in placed if space.caption]
        runs = [list(run) for _, run in groupby(named, lambda at: (at[1].favours, at[1].end))]
        placed = [
            ((run[0][0] + run[-1][0]) / 2, max((s for _, s in run), key=lambda s: s.number)) for run in runs
        ]
    overhang = max(0, (width(plain(spaces[-1].caption.upper(), "bold"), SMALLEST) - diameter) / 2)
    case = str if _touch(placed, str.upper) or overhang > 2 * MM else str.upper
    for x, space in placed:
        line, colour = plain(case(space.caption), "bold"), page.palette.side(space.favours)
        if space.caption:
            page.write(line, (x, box.y + CAPTION * 0.6), SMALLEST, colour, "centre")


def _touch(placed: Sequence[tuple[float, Space]], case: Callable[[str], str]) -> bool:
    halves = [(x, width(plain(case(s.caption), "bold"), SMALLEST) / 2) for x, s in placed if s.caption]
    return any(
        x + half + SMALLEST / 2 > next_x - next_half for (x, half), (next_x, next_half) in pairwise(halves)
    )


def _caption_size(diameter: float) -> float:
    return max(SMALLEST, diameter * 0.09)


def _inside(spaces: Sequence[Space], diameter: float) -> list[Line] | None:
    """The captions, in capitals if there is room, provided that all of them clear the inner ring."""
    if diameter < _LEAST_CAPTIONED:
        return None
    size = _caption_size(diameter)
    chord = 2 * sqrt((diameter * 0.43) ** 2 - (diameter * _CAPTION_DROP + size * 0.35) ** 2)
    for case in (str.upper, str):
        lines = [plain(case(space.caption), "bold") if space.caption else () for space in spaces]
        if all(width(line, size) <= chord for line in lines):
            return lines
    return None


def _space(page: Page, centre: Point, diameter: float, space: Space, caption: Line) -> None:
    (x, y), colour = centre, page.palette.side(space.favours)
    ornament.space(page, centre, diameter, space.favours, space.end or space.start)
    if space.end and space.favours and diameter >= 14 * MM:
        icon, drop, size = (-0.255, -0.01, 0.21) if caption else (-0.17, 0.18, 0.3)
        ornament.ending(page, (x, y + diameter * icon), diameter * size * 1.05, space.favours)
    elif diameter < _LEAST_CAPTIONED:
        drop, size = 0, 0.52
    elif diameter < 25 * MM:  # a page of these, in a heavy face, would be costly in ink
        drop, size = -0.08 if caption else 0, 0.28
    else:
        drop, size = -0.08 if caption else 0, 0.38
    number = plain(str(space.number), "display")
    page.write(number, (x, y + diameter * drop), max(SMALLEST, diameter * size), colour, "centre")
    if caption:
        page.write(caption, (x, y + diameter * _CAPTION_DROP), _caption_size(diameter), colour, "centre")

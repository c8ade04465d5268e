"""The crib: all that a GM needs of one system, in the largest type that the fewest pages allow."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from playaid.scenario import dials
from playaid.sheets.crib import parts
from playaid.sheets.crib.content.parts import Crib
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.sharing import Pieces, share_out
from playaid.sheets.drawing.typeset import SMALLEST, marked, plain
from playaid.sheets.words import words

Diagram = Callable[[Page, Box], object]  # fills its strip, and may hang captions under it
_SIZES = [SMALLEST + halves / 2 for halves in range(6, -1, -1)]
_WORTH_A_BREAK = 1.0  # in points: what the type may give up, to keep every section whole
_GUTTER = 5.5 * MM
_NOTES_ACROSS = 20 * MM  # with this much left under both columns, they share one set of lines


class _Plan(NamedTuple):
    size: float
    pages: list[list[tuple[Box, list[Block]]]]  # each column's place, and what goes in it


def one_track(spaces: Sequence[track.Space]) -> Diagram:
    return lambda page, strip: track.draw(page, strip, spaces, strip.h)


def draw(document: Document, crib: Crib, diagram: Diagram) -> None:
    page, room = document.page(crib.title)
    across = 1 if document.is_small else 2
    head, foot = partial(_head, crib, diagram, across), partial(_dials, document.scenario.rules)
    first, *later = parts.steps(crib.steps)
    sections: list[Pieces] = [
        [blocks.section(crib.round_title, first)],
        *([step] for step in later),
        *map(parts.pieces, crib.reference),
    ]

    def plan(pages: int, size: float, may_break: bool, whole_round: bool) -> _Plan | None:
        rooms = [room.below(head(page.dry_run(), room, size)), *[room] * (pages - 1)]
        rooms[-1] = rooms[-1].top(rooms[-1].h - foot(page.dry_run(), room))
        places = [place for each in rooms for place in each.columns(across, _GUTTER)]
        together = len(crib.steps) if whole_round else 0
        if (shared := share_out(page, sections, places, size, may_break, together)) is None:
            return None
        columns = list(zip(places, shared, strict=True))
        return _Plan(size, [columns[i : i + across] for i in range(0, len(columns), across)])

    size, pages = _best(plan)
    head(page, room, size)
    for number, columns in enumerate(pages):
        if number:
            page, _ = document.page(crib.title)
        _notes(page, [blocks.column(page, column, place, size) for place, column in columns])
    foot(page, room)


def _best(plan: Callable[[int, float, bool, bool], _Plan | None]) -> _Plan:
    """The fewest pages; then the round in one column; then large type; then no broken sections."""
    pages = next(pages for pages in count(1) if plan(pages, SMALLEST, True, False))
    whole_round = plan(pages, SMALLEST, True, True) is not None
    broken = next(found for size in _SIZES if (found := plan(pages, size, True, whole_round)))
    near = (size for size in _SIZES if 0 <= broken.size - size <= _WORTH_A_BREAK)
    return next((found for size in near if (found := plan(pages, size, False, whole_round))), broken)


def _head(crib: Crib, diagram: Diagram, across: int, page: Page, room: Box, size: float) -> float:
    """What comes before the first round, and the track. Returns their height."""
    body = [parts.block(part) for part in crib.before.parts]
    if across > 1:
        body = [blocks.side_by_side(*body)]
    used = blocks.section(crib.before.title, *body)(page, room, size) + size * 0.6
    diameter = (11 if across > 1 else 6) * MM
    diagram(page, room.below(used).top(diameter).inset(room.w * 0.07, 0))
    return used + diameter + track.CAPTION + size * 0.7


def _notes(page: Page, rests: list[Box]) -> None:
    if min(rest.h for rest in rests) > _NOTES_ACROSS:
        shortest = min(rests, key=lambda rest: rest.h)
        rests = [shortest._replace(x=rests[0].x, w=rests[-1].right - rests[0].x)]
    for rest in rests:
        fields.notes(page, rest.top(rest.h - 2 * MM))


def _dials(rules: dials.Dials, page: Page, room: Box) -> float:
    """Which dials are turned, as they are typed, along the foot of the page. Returns the height taken."""
    said = words("common")["dials"]
    turned = ", ".join(f"{name}={dials.typed(value)}" for name, value in dials.turned(rules).items())
    line = marked(said["turned"]) + plain(turned) if turned else marked(said["usual"])
    height = page.dry_run().paragraph(line, room, SMALLEST)
    foot = room.below(room.h - height)
    page.rule(foot.x, foot.y - 2, foot.w)
    page.paragraph(line, foot, SMALLEST, page.palette.soft, "centre")
    return height + SMALLEST * 0.8

"""A setting's roll tables, as blocks for the oracle sheet."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import groupby
from math import ceil

from playaid.rules.events import Way
from playaid.rules.streak import moves
from playaid.sheets import extras
from playaid.sheets.complications import D6, D66, RollTable, Row
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, Line, plain, width, wrap
from playaid.sheets.words import words

_GUTTER = 13.0


def table(title: str, rolls: RollTable, intro: str, with_text: bool, parts: int = 1) -> list[Block]:
    """The table under its heading, in as many blocks as `parts`, so that a page may end between them."""
    said, step = words("oracle")["tables"], ceil(len(rolls.rows) / parts)
    heading = said["heading"].format(title=title, die=rolls.die)
    notes = (
        [blocks.text(intro, said["d66"] if rolls.sides == D66 and not rolls.by_way else "")] if intro else []
    )
    runs = [rolls.rows[i : i + step] for i in range(0, len(rolls.rows), step)]
    first, *rest = (
        _by_way(run, rolls.sides, with_text) if rolls.by_way else _rows(run, rolls.sides, with_text)
        for run in runs
    )
    continued = [blocks.section(said["continued"].format(title=title), more) for more in rest]
    return [blocks.section(heading, *notes, first), *continued]


def to_write_in(title: str, intro: str) -> Block:
    def lines(page: Page, box: Box, size: float) -> float:
        pitch = size * 2.3
        for face, row in enumerate(box.top(pitch * moves.DIE).rows(moves.DIE), 1):
            ornament.die(page, (row.x, row.bottom - size * 1.5), size * 1.4, face)
            page.rule(row.x + size * 2, row.bottom - 1, row.w - size * 2)
        return pitch * moves.DIE

    return blocks.section(title, blocks.text(intro, words("oracle")["tables"]["own"]), lines)


def _by_way(rows: Sequence[Row], sides: int, with_text: bool) -> Block:
    """Each way's hazards under its die, name and skill."""
    with_text = with_text and any(row.text for row in rows)
    stub = max(width(plain(row.roll, "bold"), 1) for row in rows) + 0.55 if sides == D66 else 1.6

    def group(way: Way, under: list[Row], page: Page, box: Box, size: float) -> float:
        extras.way_die(page, way, box.x, box.y + size * 0.6, size * 1.1)
        at = box.x + size * 1.6, box.y + size * 0.6
        end = at[0] + page.write(plain(extras.with_skill(way), "italic"), at, size, page.palette.heading) + 4
        page.rule(end, at[1], max(0, box.right - end), page.palette.ornament)
        used = size * 1.35
        for row in under:
            place = box.below(used)
            if sides == D66:
                _roll(page, place.left((stub - 0.5) * size), row, False, size)
            used += page.paragraph(_line(row, with_text), place.beyond(stub * size), size) + size * 0.15
        return used

    groups = [partial(group, way, list(under)) for way, under in groupby(rows, lambda row: row.way) if way]
    each = ceil(len(groups) / (2 if with_text else 3))
    return blocks.side_by_side(*(blocks.stack(*groups[i : i + each]) for i in range(0, len(groups), each)))


def _rows(rows: Sequence[Row], sides: int, with_text: bool) -> Block:
    with_text = with_text and any(row.text for row in rows)
    lines = [_line(row, with_text) for row in rows]
    pips, tens = sides == D6, sides == D66 and len(rows) == moves.DIE**2
    widest = max(width(line, 1) for line in lines)
    if pips:
        stub = 1.35 * max(len(_faces(row)) for row in rows) + 0.4
    else:
        stub = max(width(plain(row.roll, "bold"), 1) for row in rows) + 0.55

    @cache  # the sheet tries several layouts, and wrapping is most of its work
    def measured(measure: float, size: float) -> tuple[int, list[float]]:
        count = 3 if (widest + stub) * size <= (measure - 2 * _GUTTER) / 3 else 2
        count = ceil(len(rows) / ceil(len(rows) / count))  # so that no column is empty
        text = (measure - _GUTTER * (count - 1)) / count - stub * size
        return count, [len(wrap(line, size, text)) * size * LEADING for line in lines]

    def draw(page: Page, box: Box, size: float) -> float:
        count, heights = measured(box.w, size)
        each, gap = ceil(len(rows) / count), size * (0.42 if pips else 0.3 if with_text else 0.22)
        runs = [range(i, min(i + each, len(rows))) for i in range(0, len(rows), each)]
        total = max(sum(heights[i] + gap for i in run) for run in runs)
        if not page.canvas:
            return total
        for run, place in zip(runs, box.columns(count, _GUTTER), strict=False):
            space = (total - sum(heights[i] for i in run)) / each if len(run) == each else gap
            y = place.y
            for i in run:
                # On a d66 a rule parts the tens, which is what the eye looks for first.
                if i != run[0] and tens and i % moves.DIE == 0:
                    page.rule(place.x, y, place.w, page.palette.ornament, 0.5)
                row = place._replace(y=y + space / 2)
                _roll(page, row.left((stub - 0.5) * size), rows[i], pips, size)
                y += page.paragraph(lines[i], row.beyond(stub * size), size) + space
        return total

    return draw


def _line(row: Row, with_text: bool) -> Line:
    if not (with_text and row.text):
        return plain(row.name, "bold" if with_text else "text")
    return plain(row.name + (". " if row.name[-1].isalnum() else " "), "bold") + plain(row.text)


def _faces(row: Row) -> range:
    return range(int(row.roll[0]), int(row.roll[-1]) + 1)


def _roll(page: Page, box: Box, row: Row, pips: bool, size: float) -> None:
    if pips:
        for i, face in enumerate(_faces(row)):
            ornament.die(page, (box.x + i * size * 1.35, box.y), size * 1.2, face)
    else:
        at = box.centre[0], box.y + size * LEADING / 2
        page.write(plain(row.roll, "bold"), at, size, page.palette.heading, "centre")

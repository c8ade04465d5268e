"""A setting's roll tables, as sections of the oracle sheet."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from playaid.rules.events import Way
from playaid.rules.streak import moves
from playaid.sheets import extras
from playaid.sheets.complications import D6, RollTable, Row
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, Line, plain, width, wrap
from playaid.sheets.oracle.sections import Section
from playaid.sheets.words import words

_GUTTER, _GAP, _PIP = 1.4, 0.25, 1.35  # in ems
_LONGEST_IN_COLUMNS = 300  # characters: a band of longer rows might not fit a page
_BANDS = {8: 8, 10: 10, 20: 10}  # rows between two rules, by the die; otherwise six


class _Look(NamedTuple):
    """What all the rows of one table share."""

    with_text: bool
    with_terrain: bool
    pips: bool
    stub: float = 0  # the width of the roll, in ems
    widest: float = 0  # of the rows, in ems


def table(title: str, rolls: RollTable, intro: Sequence[str], with_text: bool, narrow: bool) -> Section:
    """In bands, of a d66's tens or of a way, so that a page may end between them."""
    look = _look(rolls, with_text)
    longest = max(len(row.text) for row in rolls.rows)
    one_column = (look.with_text and narrow) or longest > _LONGEST_IN_COLUMNS
    pieces: list[Block] = []
    if rolls.by_way and rolls.sides == D6:
        cells = [
            blocks.stack(partial(_way, row.way), partial(_rows, [row], look)) for row in rolls.rows if row.way
        ]
        step = 1 if narrow else 2 if look.with_text else 3
        pieces = [blocks.side_by_side(*cells[i : i + step]) for i in range(0, len(cells), step)]
    else:
        for band in _bands(rolls):
            first, *rest = (
                partial(_rows, run, look) for run in ([[row] for row in band] if one_column else [band])
            )
            over = [partial(_way, band[0].way)] if band[0].way else [_rule] if pieces else []
            pieces += [blocks.stack(*over, first), *rest]
    if any(intro):
        pieces[0] = blocks.stack(blocks.text(*intro), pieces[0], gap=0.45)
    return Section(words("oracle")["tables"]["heading"].format(title=title, die=rolls.die), pieces)


def to_write_in(title: str, intro: Sequence[str]) -> Section:
    def lines(page: Page, box: Box, size: float) -> float:
        pitch = size * 2.3
        for face, row in enumerate(box.top(pitch * moves.DIE).rows(moves.DIE), 1):
            ornament.die(page, (row.x, row.bottom - size * 1.5), size * 1.4, face)
            page.rule(row.x + size * 2, row.bottom - 1, row.w - size * 2)
        return pitch * moves.DIE

    return Section(title, [blocks.stack(blocks.text(*intro, words("oracle")["tables"]["own"]), lines)])


def _look(rolls: RollTable, with_text: bool) -> _Look:
    rows = rolls.rows
    look = _Look(with_text and any(row.text for row in rows), len(rolls.terrains) > 1, rolls.sides == D6)
    if look.pips:
        stub = _PIP * max(len(_faces(row)) for row in rows) + 0.3
    else:
        stub = max(width(plain(row.roll, "bold"), 1) for row in rows) + 0.55
    return look._replace(stub=stub, widest=stub + max(width(_line(row, look), 1) for row in rows))


def _bands(rolls: RollTable) -> list[list[Row]]:
    if rolls.by_way:
        return [list(rows) for _, rows in groupby(rolls.rows, lambda row: row.way)]
    step = _BANDS.get(rolls.sides, D6)
    return [rolls.rows[i : i + step] for i in range(0, len(rolls.rows), step)]


def _rule(page: Page, box: Box, size: float) -> float:
    page.rule(box.x, box.y, box.w, page.palette.ornament)
    return size * 0.15


def _way(way: Way, page: Page, box: Box, size: float) -> float:
    """Its die, name and skill."""
    x, y = box.x + size * (_PIP + 0.3), box.y + size * 0.7
    extras.way_die(page, way, box.x, y, size * 1.2)
    end = x + page.write(plain(extras.with_skill(way), "italic"), (x, y), size, page.palette.heading) + 4
    page.rule(end, y, max(0, box.right - end), page.palette.ornament)
    return size * 1.3


def _rows(rows: Sequence[Row], look: _Look, page: Page, box: Box, size: float) -> float:
    """Down each column in turn. Bare names take three columns, if none would then need a second line."""
    count = 3 if look.widest * size <= box.columns(3, _GUTTER * size)[0].w else 2
    places = box.columns(count, _GUTTER * size) if len(rows) > 1 else [box]
    each, gap = ceil(len(rows) / len(places)), _GAP * size
    runs = [rows[i : i + each] for i in range(0, len(rows), each)]
    texts = [[wrap(_line(row, look), size, places[0].w - look.stub * size) for row in run] for run in runs]
    height = max(sum(len(lines) * size * LEADING + gap for lines in run) for run in texts) - gap
    for run, wrapped, place in zip(runs, texts, places if page.canvas else (), strict=False):
        y = place.y
        for row, lines in zip(run, wrapped, strict=True):
            here = place._replace(y=y)
            _roll(page, here.left((look.stub - 0.55) * size), row, look.pips, size)
            y += page.lines(lines, here.beyond(look.stub * size), size, None, "left") + gap
    return height


def _line(row: Row, look: _Look) -> Line:
    if row.text and row.name.endswith("…") and row.text.startswith(row.name[:-1]):
        line = plain(row.text, "bold" if look.with_text else "text")  # the name is only its first words
    elif look.with_text and row.text:
        line = plain(row.name + (". " if row.name[-1].isalnum() else " "), "bold") + plain(row.text)
    else:
        line = plain(row.name, "bold" if look.with_text else "text")
    if look.with_terrain and row.terrain:
        line += plain(f" ({row.terrain})", "italic")
    return line


def _faces(row: Row) -> range:
    return range(int(row.roll[0]), int(row.roll[-1]) + 1)


def _roll(page: Page, box: Box, row: Row, pips: bool, size: float) -> None:
    if not pips:
        at = box.centre[0], box.y + size * LEADING / 2
        page.write(plain(row.roll, "bold"), at, size, page.palette.heading, "centre")
    elif not row.way:  # or the way's own die is over it
        for i, face in enumerate(_faces(row)):
            ornament.die(page, (box.x + i * size * _PIP, box.y), size * 1.2, face)

"""The table of rounds: pre-rolled dice, a hazard, and boxes for a pencil."""

from itertools import accumulate, groupby
from typing import NamedTuple

from playaid.rules import lead
from playaid.script.quick.model import Cell, Column, QuickScript
from playaid.script.quick.parts import word
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, width, wrap

PENCIL = 4 * MM
_PAD, _MARK = 2.5, 11.0  # beside a cell's text; the room for a tick or a cross
_LEAST_ROW = PENCIL + 2
_ROOMY, _NARROWEST = 125.0, 65.0  # for the hazards
_MOST_LINES = 4  # of a hazard
_HEAD = 2 * SMALLEST * LEADING + 3


class Table(NamedTuple):
    columns: list[Column]
    widths: list[float]
    rows: list[list[Cell]]
    heights: list[float]
    head: float
    size: float

    def rows_within(self, height: float) -> int:
        return sum(bottom <= height - self.head for bottom in accumulate(self.heights))


def _line(cell: Cell) -> Line:
    spans = plain(cell.before, "bold") + plain(cell.text, "italic" if cell.faint else "text")
    return tuple(span for span in spans + plain(cell.strong, "bold") if span.text)


def _groups(columns: list[Column]) -> list[tuple[str, list[int]]]:
    runs = groupby(range(len(columns)), lambda i: columns[i].group)
    return [(group, list(places)) for group, places in runs if group]


def _widths(columns: list[Column], rows: list[list[Cell]], size: float) -> list[float]:
    """What each column needs. The hazards, which take what is left, are given nothing yet."""
    widths = []
    for column, cells in zip(columns, zip(*rows, strict=True), strict=True):
        needs = [width(plain(part, "italic"), SMALLEST) for part in column.heading.split("\n")]
        needs += [width(_line(cell), size) + (0 if cell.passed is None else _MARK) for cell in cells]
        needs.append((PENCIL + 1) * len(lead.SPACES) if column.kind == "track" else PENCIL)
        widths.append(0 if column.kind == "hazard" else max(needs) + 2 * _PAD)
    for group, places in _groups(columns):
        lacking = width(plain(group, "bold"), SMALLEST) + 2 * _PAD - sum(widths[i] for i in places)
        if lacking > 0 and all(widths[i] for i in places):
            for i in places:
                widths[i] += lacking / len(places)
    return widths


def measured(script: QuickScript, across: float, size: float) -> Table | None:
    """None if it is too wide. Before that, each row's track gives way to a box to write the marker in."""
    columns = [Column(word("page.round")), *script.columns]
    rows = [[Cell(before=str(number)), *row] for number, row in enumerate(script.rows, 1)]
    widths = _widths(columns, rows, size)
    if across - sum(widths) < _ROOMY:
        columns = [column._replace(kind="box") if column.kind == "track" else column for column in columns]
        widths = _widths(columns, rows, size)
    hazard, spare = widths.index(0), across - sum(widths)
    if spare < (_NARROWEST if size == SMALLEST else _ROOMY):
        return None
    widths[hazard] = spare
    lines = (min(_MOST_LINES, len(wrap(_line(row[hazard]), size, spare - 2 * _PAD))) for row in rows)
    heights = [max(_LEAST_ROW, count * size * LEADING + 2) for count in lines]
    is_tall = any(column.group and "\n" in column.heading for column in columns)
    return Table(columns, widths, rows, heights, _HEAD + (SMALLEST * LEADING if is_tall else 0), size)


def draw(page: Page, table: Table, box: Box, count: int) -> None:
    """The first `count` rows, spaced to fill the box."""
    palette, lefts = page.palette, accumulate(table.widths, initial=box.x)
    places = [Box(x, box.y, w, table.head) for x, w in zip(lefts, table.widths, strict=False)]
    page.rect(box.top(table.head), None, fill=palette.panel)
    _head(page, table.columns, places)
    y, slack = box.y + table.head, (box.h - table.head - sum(table.heights[:count])) / count
    for number, (row, height) in enumerate(zip(table.rows[:count], table.heights, strict=False)):
        page.rule(box.x, y, box.w, *((palette.rule, 0.3) if number else (palette.heading, 0.7)))
        for column, cell, place in zip(table.columns, row, places, strict=True):
            _cell(page, column, cell, place._replace(y=y, h=height + slack), table.size)
        y += height + slack
    for column, place in zip(table.columns, places, strict=True):
        if column.opens:
            page.path([(place.x, box.y), (place.x, box.bottom)], palette.soft, 0.5)
    page.rect(box, palette.heading, 0.7)


def _head(page: Page, columns: list[Column], places: list[Box]) -> None:
    for group, members in _groups(columns):
        first, last = places[members[0]], places[members[-1]]
        at = (first.x + last.right) / 2, first.y + 2 + SMALLEST * LEADING / 2
        page.write(plain(group, "bold"), at, SMALLEST, page.palette.heading, "centre")
    for column, place in zip(columns, places, strict=True):
        lines = [plain(part, "italic") for part in column.heading.split("\n") if part]
        foot = place.below(place.h - 1 - len(lines) * SMALLEST * LEADING).inset(_PAD, 0)
        page.lines(lines, foot, SMALLEST, None, "left" if column.kind == "hazard" else "centre")


def _cell(page: Page, column: Column, cell: Cell, box: Box, size: float) -> None:
    palette, (x, y) = page.palette, box.centre
    colour = palette.soft if cell.faint else None
    if column.kind == "hazard":
        page.fitted(_line(cell), box.inset(_PAD, 0), size, colour)
    elif column.kind == "die":
        face = int(cell.text)
        ornament.die(page, (x - 5, y - 5), 10, face, solid=face >= lead.COMPLICATION_FROM)
    elif column.kind == "box":
        page.rect(box.inset(_PAD, max(1, (box.h - 5 * MM) / 2)), palette.soft, 0.45)
    elif column.kind == "track":
        for space, place in zip(lead.SPACES, box.inset(_PAD, 0).columns(len(lead.SPACES)), strict=True):
            weight = 0.3 if space in lead.SPACES_IN_PLAY else 0.8
            page.circle(place.centre, PENCIL / 2 - 0.3, palette.soft, weight)
            page.write(plain(str(space)), place.centre, SMALLEST, palette.soft, "centre")
    elif cell.passed is not None:
        page.write(_line(cell), (x - _MARK / 2 + 1, y), size, colour, "centre")
        _mark(page, (x + width(_line(cell), size) / 2 + 1, y), cell.passed)
    elif line := _line(cell):
        page.write(line, (x, y), size, colour, "centre")


def _mark(page: Page, centre: Point, passed: bool) -> None:
    x, y = centre
    if passed:
        page.path([(x - 3, y), (x - 1, y + 2.6), (x + 3, y - 3.2)], page.palette.ink, 1.1)
        return
    for slope in (-2.4, 2.4):
        page.path([(x - 2.4, y - slope), (x + 2.4, y + slope)], page.palette.ink, 0.8)

"""A ruled table with a numbered row for each round, to fill in by hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.sheets.drawing.fields import PENCIL
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, plain, width, wrap
from playaid.sheets.words import words

LINE = SMALLEST * LEADING
GUTTER, _PAD = 3.5, 2.5
_BAND = 5  # rounds between the heavier rules
_TITLE_SIZE, _LEAST_TITLE = 10.5, 16.0


class Column(NamedTuple):
    caption: str
    least: float  # its width, unless a word of its caption needs more
    stretch: float = 1  # its share of the spare width

    @property
    def width(self) -> float:
        return max(self.least, _longest_word(self.caption, bold=False))


class Group(NamedTuple):
    title: str
    columns: Sequence[Column]
    side: Side | None = None
    under: str = ""  # the caption of a line to write on, beneath the columns in every row
    to_fill: bool = False  # the title is a prompt, with a line for a name

    @property
    def width(self) -> float:
        ours = 0 if self.side else _longest_word(self.title, bold=True)  # a name may break anywhere
        return max(ours, sum(column.width for column in self.columns))


def _longest_word(text: str, bold: bool) -> float:
    widths = (width(plain(word, "bold" if bold else "italic"), SMALLEST) for word in text.split(" "))
    return max(widths) + 2 * _PAD + 0.1


def pencil(page: Page, millimetres: float) -> float:
    """Room for handwriting, which grows less than the type does in large print."""
    return float(millimetres * MM / page.scale**0.6)


def tick(page: Page) -> float:
    return pencil(page, PENCIL / MM)


def _numbers() -> float:
    return max(17, width(plain(words("log")["round"], "italic"), SMALLEST) + 5)


def least_width(groups: Sequence[Group]) -> float:
    return _numbers() + GUTTER * (len(groups) - 1) + sum(group.width for group in groups)


class Table:
    """Groups of columns, spread across a box."""

    def __init__(self, groups: Sequence[Group], box: Box) -> None:
        self.groups, self.box = groups, box
        share = (box.w - least_width(groups)) / sum(c.stretch for group in groups for c in group.columns)
        x = box.x + _numbers()
        self._cells: list[list[Box]] = []
        for group in groups:
            for_title = (group.width - sum(column.width for column in group.columns)) / len(group.columns)
            self._cells.append([])
            for column in group.columns:
                self._cells[-1].append(box._replace(x=x, w=column.width + for_title + share * column.stretch))
                x = self._cells[-1][-1].right
            x += GUTTER
        titles, captions = [], []
        for group, cells in zip(groups, self._cells, strict=True):
            titles.append(wrap(plain(group.title, "bold"), SMALLEST, across(cells).w - 2 * _PAD))
            for column, cell in zip(group.columns, cells, strict=True):
                captions.append(wrap(plain(column.caption, "italic"), SMALLEST, cell.w - 2 * _PAD))
        self._title = max(_LEAST_TITLE, LINE * max(map(len, titles)) + 3)
        if any(group.to_fill for group in groups):
            self._title += 5
        self._captions = LINE * max(map(len, captions)) + 2
        self._under = LINE + 2 if any(group.under for group in groups) else 0
        self.body = box.below(self._title + self._captions + self._under)

    def draw(self, page: Page, rounds: range, tallest: float) -> tuple[list[list[list[Box]]], float]:
        """Returns the cells, by group, column and round; and the foot of the table."""
        body = self.body.top(min(self.body.h, tallest * len(rounds)))
        rows, x = body.rows(len(rounds)), body.x + _numbers() - 4
        # Numbers need less of a row than the words beneath them.
        upper = min(rows[0].h / 2, pencil(page, 8)) if self._under else rows[0].h
        page.write(
            plain(words("log")["round"], "italic"), (x, body.y - 7), SMALLEST, page.palette.soft, "right"
        )
        for number, row in zip(rounds, rows, strict=True):
            page.write(plain(str(number), "bold"), (x, row.centre[1]), 10, page.palette.heading, "right")
        for group, cells in zip(self.groups, self._cells, strict=True):
            self._head(page, group, cells)
            _rules(page, group, cells, dict(zip(rounds, rows, strict=True)), upper)
            colour = page.palette.side(group.side) if group.side else page.palette.heading
            page.rule(cells[0].x, body.y, across(cells).w, colour, 0.7)
            page.rect(across(cells).top(body.bottom - self.box.y), colour, 0.7)
        found = [[[Box(c.x, row.y, c.w, upper) for row in rows] for c in cells] for cells in self._cells]
        return found, body.bottom

    def _head(self, page: Page, group: Group, cells: Sequence[Box]) -> None:
        palette, head = page.palette, across(cells).top(self.body.y - self.box.y)
        page.rect(head, None, fill=palette.tint(group.side))
        title, colour = head.top(self._title).inset(_PAD, 1), palette.side(group.side)
        if group.to_fill:
            start = (
                page.write(plain(group.title, "bold"), (title.x + 1, title.bottom - 6), SMALLEST, colour) + 4
            )
            page.rule(title.x + start, title.bottom - 2, title.w - start - 1)
        else:
            line = plain(group.title, "bold")
            size = _TITLE_SIZE if group.side and width(line, _TITLE_SIZE) <= title.w else SMALLEST
            page.centred(wrap(line, size, title.w), title, size, colour)
        for column, cell in zip(group.columns, cells, strict=True):
            place = cell.below(self._title).top(self._captions).inset(_PAD, 0)
            page.centred(
                wrap(plain(column.caption, "italic"), SMALLEST, place.w), place, SMALLEST, palette.soft
            )
        if group.under:
            place = head.below(head.h - self._under)
            page.rule(place.x, place.y, place.w, weight=0.3)
            page.write(plain(group.under, "italic"), place.centre, SMALLEST, palette.soft, "centre")


def across(cells: Sequence[Box]) -> Box:
    return cells[0]._replace(w=cells[-1].right - cells[0].x)


def _rules(page: Page, group: Group, cells: Sequence[Box], rows: dict[int, Box], upper: float) -> None:
    palette, box = page.palette, across(cells)
    hairlines = [Box(cell.x, row.y, 0, upper) for cell in cells[1:] for row in rows.values()]
    if group.under:
        hairlines += [Box(box.x, row.y + upper, box.w, 0) for row in rows.values()]
    outlines(page, hairlines, palette.rule)
    for number, row in list(rows.items())[:-1]:
        is_heavy = group.under or number % _BAND == 0
        page.rule(box.x, row.bottom, box.w, *((palette.soft, 0.6) if is_heavy else (palette.rule, 0.3)))


def outlines(page: Page, boxes: Iterable[Box], colour: str, weight: float = 0.3) -> None:
    """Drawn as one path, for a large cast needs thousands. A box with no width or height is a line."""
    if page.canvas:
        path = page.canvas.beginPath()
        for box in boxes:
            path.rect(box.x, page.height - box.bottom, box.w, box.h)
        page.canvas.setLineWidth(weight)
        page.canvas.setStrokeColor(colour)
        page.canvas.drawPath(path, stroke=bool(path.getCode()))


def fates(page: Page, at: Point) -> float:
    """A box for each way that it can end. Returns their width."""
    (x, y), edge = at, tick(page)
    for fate in ("caught", "escaped"):
        page.rect(Box(x, y - edge / 2, edge, edge), page.palette.soft, 0.45)
        x += edge + 2.5 + page.write(plain(words("log")[fate]), (x + edge + 2.5, y), SMALLEST) + 6
    return x - 6 - at[0]

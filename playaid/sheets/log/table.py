"""A ruled table with a numbered row for each round, to fill in by hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import RULES_SIZE, plain
from playaid.sheets.words import words

TICK = 2.3 * MM
_CAPTIONS, _NUMBERS, _GUTTER = 12.0, 17.0, 3.5
_BAND = 5  # rounds between the heavier rules


class Column(NamedTuple):
    caption: str
    width: float
    stretches: bool = False  # takes a share of the spare width
    size: float = 8  # of its caption


class Group(NamedTuple):
    title: str
    columns: Sequence[Column]
    side: Side | None = None
    to_fill: bool = False  # the title is a prompt, with a line for a name


def draw(page: Page, box: Box, groups: Sequence[Group], rounds: int, title_height: float) -> list[list[Box]]:
    """Returns each group's columns, from the top of the first round to the foot of the last."""
    columns = [column for group in groups for column in group.columns]
    spare = box.w - _NUMBERS - _GUTTER * (len(groups) - 1) - sum(column.width for column in columns)
    share = spare / sum(1 for column in columns if column.stretches)
    body = box.below(title_height + _CAPTIONS)
    for number, row in enumerate(body.rows(rounds), 1):
        at = row.x + _NUMBERS - 5, row.centre[1]
        page.write(plain(str(number), "bold"), at, 9.5, page.palette.heading, "right")
    caption = plain(words("log")["round"], "italic")
    page.write(caption, (body.x + _NUMBERS - 4, body.y - 6.5), 8, page.palette.soft, "right")
    x, places = box.x + _NUMBERS, []
    for group in groups:
        cells = []
        for column in group.columns:
            cells.append(body._replace(x=x, w=column.width + share if column.stretches else column.width))
            x = cells[-1].right
        _group(page, box._replace(x=cells[0].x, w=x - cells[0].x), group, cells, rounds)
        places.append(cells)
        x += _GUTTER
    return places


def tick_boxes(page: Page, boxes: Iterable[Box], colour: str) -> None:
    """Drawn as one path, for a large cast needs thousands."""
    if page.canvas:
        path = page.canvas.beginPath()
        for box in boxes:
            path.rect(box.x, page.height - box.bottom, box.w, box.h)
        page.canvas.setLineWidth(0.3)
        page.canvas.setStrokeColor(colour)
        page.canvas.drawPath(path)


def _group(page: Page, box: Box, group: Group, cells: Sequence[Box], rounds: int) -> None:
    palette, top = page.palette, cells[0].y
    head = box.top(top - box.y)
    page.rect(head, None, fill=palette.tint(group.side))
    title, colour = head.top(head.h - _CAPTIONS).inset(3, 1), palette.side(group.side)
    if group.to_fill:
        start = page.label(group.title, (title.x + 1, title.bottom - 5), colour=colour) + 4
        page.rule(title.x + start, title.bottom - 2, title.w - start - 1)
    else:
        page.fitted(plain(group.title, "bold"), title, 10.5, colour, "centre")
    for column, cell in zip(group.columns, cells, strict=True):
        page.write(
            plain(column.caption, "italic"), (cell.centre[0], top - 6.5), column.size, palette.soft, "centre"
        )
    for cell in cells[1:]:
        page.path([(cell.x, top), (cell.x, cell.bottom)], palette.rule, 0.3)
    for done in range(1, rounds):
        stroke, weight = (palette.rule, 0.3) if done % _BAND else (palette.ornament, 0.6)
        page.rule(box.x, top + done * cells[0].h / rounds, box.w, stroke, weight)
    page.rule(box.x, top, box.w, palette.heading, 0.7)
    page.rect(box, palette.side(group.side) if group.side else palette.heading, 0.7)


def fates(page: Page, at: Point) -> float:
    """A box for each way that it can end. Returns their width."""
    x, y = at
    for fate in ("caught", "escaped"):
        page.rect(Box(x, y - TICK / 2, TICK, TICK), page.palette.soft, 0.45)
        x += TICK + 3 + page.write(plain(words("log")[fate]), (x + TICK + 3, y), RULES_SIZE) + 8
    return x - at[0]

"""A table of d100 rolls, with the number that each level needs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from playaid.rules import d100
from playaid.rules.events import Level
from playaid.sheets.drawing import blocks, fields
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, marked, plain, width, wrap
from playaid.sheets.words import words


class Roll(NamedTuple):
    name: Line
    skill: int | None  # None: boxes to write in
    note: str = ""


def table(rolls: Sequence[Roll]) -> list[Block]:
    """Its rows close up the gap between paragraphs, yet may be parted if a card cannot hold them all."""

    def closed_up(roll: Roll, page: Page, box: Box, size: float) -> float:
        gap = blocks.paragraph_gap(size) * size
        return _row(roll, page, box.below(-gap), size) - gap

    return [_heads, *(partial(closed_up, roll) for roll in rolls)]


def _columns(box: Box) -> tuple[Box, dict[Level, Box]]:
    """The room for a roll's name, and for each level."""
    levels: dict[Level, str] = words("pocket")["lead"]["levels"]
    columns = {}
    for level, name in reversed(levels.items()):
        wide = max(10 * MM, width(plain(name, "bold"), SMALLEST) + 5)
        columns[level], box = box.beyond(box.w - wide), box.left(box.w - wide)
    return box.left(box.w - 2), dict(reversed(columns.items()))


def _heads(page: Page, box: Box, size: float) -> float:
    said, (stub, columns) = words("pocket")["lead"], _columns(box)
    height = page.paragraph(plain(said["under"], "italic"), stub, SMALLEST, page.palette.soft)
    for level, column in columns.items():
        at = column.centre[0], box.y + height - SMALLEST * LEADING / 2
        fields.caption(page, said["levels"][level], at, "centre")
    page.rule(box.x, box.y + height + 1, box.w, page.palette.ornament, 0.6)
    return height + 1


def _row(roll: Roll, page: Page, box: Box, size: float) -> float:
    stub, columns = _columns(box)
    name = wrap(roll.name, size, stub.w)
    height = max(len(name) * size * LEADING + 3, 5.8 * MM if roll.skill is None else size * 1.65)
    page.centred(name, stub.top(height), size, align="left")
    for level, column in columns.items():
        cell, is_pass = column.top(height), level == "regular"
        if roll.skill is None:
            fields.number_box(page, cell.inset(1.5))
        else:
            figure = plain(str(d100.ceiling(roll.skill, level)), "bold" if is_pass else "text")
            page.write(figure, cell.centre, size + (3 if is_pass else 1), align="centre")
    if roll.note:
        height += page.paragraph(marked(roll.note), box.below(height - 1).beyond(size * 0.8), size) + 1
    page.rule(box.x, box.y + height, box.w, weight=0.3)
    return height

"""The board's cast, shared out among columns."""

from collections.abc import Sequence
from itertools import groupby

from playaid.cast.character import Side
from playaid.sheets.board.cast import HEADING, Entry, Roster
from playaid.sheets.drawing import fields
from playaid.sheets.drawing.page import MM, Box, Page

Column = Sequence[Entry]
_MOST_AIR = 3 * MM


def height(column: Column) -> float:
    return sum(entry.height for entry in column) + HEADING * len({entry.side for entry in column})


def halved(entries: Column) -> list[Column]:
    """Two columns, as level as they can be."""
    cuts = ([entries[:i], entries[i:]] for i in range(1, len(entries) + 1))
    return min(cuts, key=lambda halves: max(map(height, halves)))


def poured(entries: Column, tall: float) -> list[Column]:
    """As many columns as it takes."""
    columns: list[list[Entry]] = [[]]
    for entry in entries:
        for part in entry.parts(tall - HEADING):
            if height([*columns[-1], part]) > tall:
                columns.append([])
            columns[-1].append(part)
    return list(columns)


def draw(page: Page, box: Box, column: Column, rosters: dict[Side, Roster]) -> None:
    """The entries, and then room for latecomers or for notes."""
    if not column:
        fields.notes(page, box)
        return
    blank = rosters[column[-1].side].blank()
    column = [*column, *[blank] * int((box.h - height(column) + 0.01) / blank.height)]
    air = min((box.h - height(column)) / len(column), _MOST_AIR)
    for side, entries in groupby(column, lambda entry: entry.side):
        rosters[side].heading(page, box)
        box = box.below(HEADING)
        for entry in entries:
            entry.draw(page, box.below(air / 2))
            box = box.below(entry.height + air)
            page.rule(box.x, box.y - 0.3 * MM, box.w)

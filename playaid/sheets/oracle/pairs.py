"""The two d66 tables of words, side by side."""

from collections.abc import Sequence
from functools import partial

from playaid.oracle import questions
from playaid.rules.streak.moves import DIE
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, plain, width

_EDGE, _PITCH = 9.0, 11.5  # of a die, and of a row


def tables() -> Block:
    return blocks.side_by_side(*(partial(_table, table) for table in questions.word_tables()))


def _table(table: Sequence[str], page: Page, box: Box, size: float) -> float:
    """The first die is down the side, and the second along the top."""
    columns = [[plain(word) for word in table[units::DIE]] for units in range(DIE)]
    widths = [max(width(word, RULES_SIZE) for word in column) for column in columns]
    gap = (box.w - _EDGE - sum(widths)) / DIE
    x = box.x + _EDGE + gap
    for face, (column, wide) in enumerate(zip(columns, widths, strict=True), 1):
        top = box.y + face * _PITCH
        ornament.die(page, (x, box.y), _EDGE, face)
        ornament.die(page, (box.x, top + (_PITCH - _EDGE) / 2), _EDGE, face, solid=True)
        page.rule(box.x + _EDGE + gap, top, box.w - _EDGE - gap, weight=0.3)
        for row, word in enumerate(column, 1):
            page.write(word, (x, box.y + (row + 0.5) * _PITCH), RULES_SIZE)
        x += wide + gap
    return (DIE + 1) * _PITCH

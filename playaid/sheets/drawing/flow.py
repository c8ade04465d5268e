"""Blocks poured into columns, on as many pages as they need."""

from collections.abc import Callable, Sequence

from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page

Place = tuple[Page, Box]


def pour(
    blocks: Sequence[Block], start: Place, next_page: Callable[[], Place], size: float, columns: int = 1
) -> Place:
    """No block is split. Returns the last page, and what is left of the last column that was used."""
    page, room = start
    box, *spare = room.columns(columns, size * 1.4)
    is_empty = False  # the first room may be only the foot of a page
    for block in blocks:
        while not is_empty and block(page.dry_run(), box, size) > box.h:
            if not spare:
                page, room = next_page()
                spare, is_empty = room.columns(columns, size * 1.4), True
            box = spare.pop(0)
        box, is_empty = box.below(block(page, box, size) + size * 0.6), False
    return page, box

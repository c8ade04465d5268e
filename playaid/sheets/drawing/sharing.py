"""Sections shared evenly among a given number of places: the columns of a crib, or a player's cards."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from playaid.sheets.drawing import blocks
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page

Pieces = Sequence[Block]  # a section, which may be broken between any two of them
_FILLS = [percent / 100 for percent in range(30, 101)]


class _Piece(NamedTuple):
    section: int
    block: Block
    height: float


def share_out(
    page: Page,
    sections: Sequence[Pieces],
    places: Sequence[Box],
    size: float,
    may_break: bool = False,
    together: int = 0,
) -> list[list[Block]] | None:
    """The blocks for each of these places, which are of one width. None if they do not fit.

    The first place must hold the start of the first `together` sections.
    """
    dry_run, gap = page.dry_run(), blocks.paragraph_gap(size)
    whole = sections if may_break else [[blocks.stack(*section, gap=gap)] for section in sections]
    pieces = [
        _Piece(number, block, block(dry_run, places[0], size))
        for number, section in enumerate(whole)
        for block in section
    ]

    def poured(fill: float) -> list[list[_Piece]] | None:
        found = _pour(pieces, [place.h * fill for place in places], size)
        return found if found and len({piece.section for piece in found[0]}) >= together else None

    if poured(1) is None:
        return None
    evenest = poured(_FILLS[bisect(_FILLS, False, key=lambda fill: poured(fill) is not None)]) or []
    return [
        [
            blocks.stack(*(piece.block for piece in run), gap=gap)
            for _, run in groupby(place, lambda piece: piece.section)
        ]
        for place in evenest
    ]


def _pour(pieces: Sequence[_Piece], heights: Sequence[float], size: float) -> list[list[_Piece]] | None:
    waiting, poured = list(pieces), []
    for room in heights:
        taken: list[_Piece] = []
        while waiting:
            if taken:
                same = taken[-1].section == waiting[0].section
                room -= size * (blocks.paragraph_gap(size) if same else blocks.GAP)
            room -= waiting[0].height
            if room < 0:
                break
            taken.append(waiting.pop(0))
        poured.append(taken)
    return None if waiting else poured

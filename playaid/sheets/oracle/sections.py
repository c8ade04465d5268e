"""Sections that run on over as many pages as they need, each page about as full as the rest."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.sheets.document import Document
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import SMALLEST
from playaid.sheets.words import words

_SIZES = [SMALLEST + quarters / 4 for quarters in range(13)]
# In ems: a heading's height, and the least and most room before a section and before a piece of one.
_HEADING, _APART, _MOST_APART, _CLOSE, _MOST_CLOSE = 1.5, 0.9, 2.4, 0.3, 0.8
_SPLIT = 0.02  # parting a section is as bad as leaving a seventh of a page empty


class Section(NamedTuple):
    title: str
    pieces: Sequence[Block]  # a page may end between any two
    side: Side | None = None


class _Piece(NamedTuple):
    section: Section
    block: Block
    opens: bool  # it is the first of its section


class Leaf(NamedTuple):
    """One page, as planned."""

    pieces: Sequence[_Piece]
    size: float
    slack: float  # its spare height


_Plan = tuple[int, float, list[Leaf]]  # how many pages, how uneven they are, and the pages


def plan(document: Document, sections: Sequence[Section]) -> list[Leaf]:
    """On as few pages as the least type needs, and then in the largest type that needs no more."""
    page, room = document.dry_page()
    pieces = [
        _Piece(section, block, i == 0) for section in sections for i, block in enumerate(section.pieces)
    ]

    @cache
    def paged(size: float) -> list[Leaf]:
        return _paged(pieces, [piece.block(page, room, size) for piece in pieces], room.h, size)

    def is_too_large(size: float) -> bool:
        return len(paged(size)) > len(paged(SMALLEST)) or any(leaf.slack < 0 for leaf in paged(size))

    return paged(_SIZES[bisect(_SIZES, False, lo=1, key=is_too_large) - 1])


def _paged(pieces: Sequence[_Piece], heights: Sequence[float], room: float, size: float) -> list[Leaf]:
    """The fewest pages win, and then the evenest."""
    before = [size * (_APART + _HEADING if piece.opens else _CLOSE) for piece in pieces]
    ends = [0, *accumulate(map(sum, zip(before, heights, strict=True)))]
    best: list[_Plan] = [(0, 0, [])]  # for the first so many pieces
    for stop in range(1, len(pieces) + 1):
        options: list[_Plan] = []
        for start in reversed(range(stop)):
            slack = room - (ends[stop] - ends[start] - before[start] + _HEADING * size)
            if slack < 0 and options:
                break
            count, badness, pages = best[start]
            badness += (slack / room) ** 2 + (0 if pieces[start].opens else _SPLIT)
            options.append((count + 1, badness, [*pages, Leaf(pieces[start:stop], size, slack)]))
        best.append(min(options, key=lambda option: option[:2]))
    return best[-1][2]


def draw(page: Page, room: Box, leaf: Leaf) -> None:
    """The gaps share the spare height, and lines for notes take any that is left."""
    pieces, size, slack = leaf
    give = [size * (_MOST_APART - _APART if piece.opens else _MOST_CLOSE - _CLOSE) for piece in pieces[1:]]
    share = min(1, slack / sum(give)) if give else 0
    for i, (section, block, opens) in enumerate(pieces):
        if i:
            room = room.below(size * (_APART if opens else _CLOSE) + share * give[i - 1])
        if opens or not i:
            title = section.title if opens else words("oracle")["continued"].format(title=section.title)
            fits = size * room.w / page.dry_run().label(title, (0, 0), size)
            colour = page.palette.side(section.side) if section.side else None
            ornament.heading(page, title, room, max(SMALLEST, min(size, fits)), colour)
            room = room.below(_HEADING * size)
        room = room.below(block(page, room, size))
    fields.notes(page, room.below(_APART * size))

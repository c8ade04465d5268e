"""The token sheet: strips of counters, chits and standees, to be cut with straight lines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, cycle, islice
from typing import NamedTuple, TypeVar

from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, marked, plain, width
from playaid.sheets.tokens import chits, likeness, standee
from playaid.sheets.tokens.standee import FACE, Standee
from playaid.sheets.words import words
from playaid.theme import Theme

Piece = Callable[[Page, Box], None]
_T = TypeVar("_T")

_WIDEST = 182 * MM
_CHIT, _COUNTER = 24.4 * MM, 17.4 * MM  # the least width of each; a standee is as wide as a chit
_EDGE, _FLAP = 6.7 * MM, 8.5 * MM  # true to size. The flaps also take up what the strips leave over.
_FOOT, _OVERRUN = 7 * MM, 2 * MM  # true to size
_STANDEE_STRIPS = 2  # to a page
_SOLE_INK, _SHARED_INK = 0.031, 0.021  # the figures' share of a page of standees, and of one with chits too
_DASH = [3, 2.5]


class Pieces(NamedTuple):
    """Those that must be printed, and those that are dealt round to fill a strip or a page."""

    needed: Sequence[Piece]
    spare: Sequence[Piece]


class _Strip(NamedTuple):
    pieces: list[Piece]
    height: float
    folds: bool = False


def chits_for(*keys: str) -> list[Piece]:
    return [partial(chits.chit, key=key) for key in keys]


def draw(document: Document, counters: Pieces, flat: Pieces, standees: list[Standee]) -> None:
    paper, scale = document.paper(), document.scale
    across = min(_WIDEST, paper.w - 2 * (_EDGE + _OVERRUN) / scale)
    wide, narrow = int(across / _CHIT), int(across / _COUNTER)
    blanks, spares = cycle(_blanks(document.theme, standees)), cycle(flat.spare)
    strips = _rows(counters.needed, narrow, cycle(counters.spare)) + _rows(flat.needed, wide, spares)
    upright = _rows(standees or [next(blanks)], wide, blanks)
    tall = 2 * (FACE + _FLAP / scale)
    while strips or upright:
        page, room = _page(document, across)
        lying: list[list[Piece]] = []
        standing: list[list[Standee]] = []
        left = room.h
        while strips and across / len(strips[0]) <= left:
            lying.append(strips.pop(0))
            left -= across / len(lying[-1])
        while tall <= left and len(standing) < _STANDEE_STRIPS:
            standing.append(upright.pop(0) if upright else list(islice(blanks, wide)))
            left -= tall
        while across / wide <= left:
            lying.append(list(islice(spares, wide)))
            left -= across / wide
        grey = standee.grey_for(
            [*chain(*standing)], paper.w * paper.h * (_SHARED_INK if lying else _SOLE_INK)
        )
        folded = [
            _Strip([partial(standee.draw, standee=one, grey=grey) for one in row], tall, folds=True)
            for row in standing
        ]
        _cut(page, room, [_Strip(row, across / len(row)) for row in lying] + folded)


def _blanks(theme: Theme, cast: list[Standee]) -> list[Standee]:
    quarry = [Standee("quarry", one) for one in likeness.nobodies(theme, [one.figure for one in cast])]
    hunters = ["lurker", "beast", likeness.person(theme, "he", carried=None), "cultists", "hounds"]
    pursuers = [Standee("pursuer", one) for one in hunters]
    return [*quarry[:5], *pursuers, *quarry[5:]]


def _rows(needed: Sequence[_T], count: int, spare: Iterator[_T]) -> list[list[_T]]:
    return [list(islice(chain(needed[i:], spare), count)) for i in range(0, len(needed), count)]


def _cut(page: Page, room: Box, strips: list[_Strip]) -> None:
    """Every cut is drawn from end to end, so that none depends on a mark that an earlier cut took away."""
    soft, overrun, y = page.palette.soft, _OVERRUN / page.scale, room.y
    over = (room.h - sum(strip.height for strip in strips)) / max(1, sum(strip.folds for strip in strips))
    for strip in strips:
        box = Box(room.x, y, room.w, strip.height + (over if strip.folds else 0))
        page.rule(box.x - overrun, y, box.w + 2 * overrun, soft, 0.3)
        for offset in (-FACE, 0, FACE) if strip.folds else ():
            _fold(page, box.x, box.centre[1] + offset, box.w)
        for piece, cell in zip(strip.pieces, box.columns(len(strip.pieces)), strict=True):
            piece(page, cell)
            if cell.x > box.x:
                page.path([(cell.x, cell.y), (cell.x, cell.bottom)], soft, 0.3)
        y = box.bottom
    page.rule(room.x - overrun, y, room.w + 2 * overrun, soft, 0.3)
    for x in (room.x, room.right):
        page.path([(x, room.y - overrun), (x, y + overrun)], soft, 0.3)


def _fold(page: Page, x: float, y: float, length: float) -> None:
    if page.canvas:
        page.canvas.setDash(_DASH)
        page.rule(x, y, length, page.palette.soft, 0.4)
        page.canvas.setDash([])


def _page(document: Document, across: float) -> tuple[Page, Box]:
    """Start a page with its title, a key to the lines and its credit. Returns the room between them."""
    said, scale = words("tokens"), document.scale
    page, paper = document.bare_page(said["title"])
    room, palette = paper.inset((paper.w - across) / 2, _EDGE / scale), page.palette
    document.footer(page, room, room.bottom - 1.5 * MM / scale)
    if document.is_small:
        banner, key = room.top(8 * MM), room.below(8.8 * MM).top(8 * MM)
    else:
        banner, key = room.top(11 * MM).left(88 * MM), room.top(11 * MM).beyond(92 * MM).inset(0, 1 * MM)
    ornament.plaque(page, banner, palette.heading, palette.banner, 0.8, 1.4 * MM)
    for x in (banner.x + 8.5 * MM, banner.right - 8.5 * MM):
        ornament.motif(page, (x, banner.y + banner.h * 0.77), banner.h * 0.54)
    title = plain(said["title"], "display")
    size = min(15, (banner.w - 34 * MM) / width(title, 1))
    page.write(title, banner.centre, size, palette.on_banner, "centre")
    cut, fold = key.rows(2)
    page.rule(cut.x, cut.centre[1], 7 * MM, palette.soft, 0.4)
    _fold(page, fold.x, fold.centre[1], 7 * MM)
    for row, text in ((cut, said["cut"]), (fold, said["fold"])):
        page.write(marked(text), (row.x + 9 * MM, row.centre[1]), SMALLEST)
    top = max(banner.bottom, key.bottom) + (_OVERRUN + 1 * MM) / scale
    return page, Box(room.x, top, room.w, room.bottom - _FOOT / scale - top)

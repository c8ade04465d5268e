"""The token sheet: strips of markers, chits and standees, to be cut with straight lines."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import marked, plain
from playaid.sheets.tokens import chits, standee
from playaid.sheets.tokens.standee import FACE, Standee
from playaid.sheets.words import words

Piece = Callable[[Page, Box], None]

_WIDTH = 182 * MM
_LARGE, _SMALL = 7, 10  # pieces in a strip: 26 mm and 18.2 mm wide
_STANDEE_STRIPS = 2
_FLAP = 9 * MM  # at least: the flaps take up what the strips leave over
_EDGE, _HEAD, _FOOT, _OVERRUN = 6.5 * MM, 15 * MM, 6 * MM, 2 * MM
_BLANKS = (Standee("quarry", "runner"), Standee("quarry", "flapper"), Standee("pursuer", "pursuer"))
_DASH = [3, 2.5]


def draw(document: Document, large: list[Piece], counters: list[Piece], standees: list[Standee]) -> None:
    """`large` is the first strip, if there is one. Chits and blank standees fill the pages."""
    said = words("tokens")
    wanted = said[document.scenario.system]
    keys: list[str] = list(wanted["once"])
    while True:
        page, paper = document.bare_page(said["title"])
        room = paper.inset((paper.w - _WIDTH) / 2, _EDGE)
        _head(page, room)
        document.footer(page, room, room.bottom - 1.5 * MM)
        room = room.below(_HEAD).top(room.h - _HEAD - _FOOT)

        flat = room.h - _STANDEE_STRIPS * 2 * (FACE + _FLAP) - (_WIDTH / _LARGE if large else 0)
        places = int(flat / (_WIDTH / _SMALL)) * _SMALL
        small, counters = counters[:places], counters[places:]
        here, keys = keys[: places - len(small)], keys[places - len(small) :]
        here += islice(cycle(wanted["spare"]), places - len(small) - len(here))
        small += [partial(chits.chit, key=key) for key in sorted(here, key=wanted["once"].index)]
        strips = [large] if large else []
        strips += [small[i : i + _SMALL] for i in range(0, places, _SMALL)]

        places = _STANDEE_STRIPS * _LARGE
        upright, standees = standees[:places], standees[places:]
        upright += sorted(islice(cycle(_BLANKS), places - len(upright)), key=_BLANKS.index)
        _strips(page, room, strips, upright)
        large = []
        if not (counters or keys or standees):
            return


def _strips(page: Page, room: Box, flat: list[list[Piece]], upright: list[Standee]) -> None:
    """Every cut is drawn from end to end, so that none depends on a mark that an earlier cut took away."""
    soft, rest = page.palette.soft, room
    strips: list[tuple[Box, list[Piece]]] = []
    for pieces in flat:
        strips.append((rest.top(room.w / len(pieces)), pieces))
        rest = rest.below(room.w / len(pieces))
    for i, strip in enumerate(rest.rows(_STANDEE_STRIPS)):
        mine = upright[i * _LARGE : (i + 1) * _LARGE]
        strips.append((strip, [partial(standee.draw, standee=one) for one in mine]))
        for offset in (-FACE, 0, FACE):
            _fold(page, strip.x, strip.centre[1] + offset, strip.w)
    for strip, pieces in strips:
        page.rule(strip.x - _OVERRUN, strip.y, strip.w + 2 * _OVERRUN, soft, 0.3)
        for piece, cell in zip(pieces, strip.columns(len(pieces)), strict=True):
            piece(page, cell)
            if cell.x > strip.x:
                page.path([(cell.x, cell.y), (cell.x, cell.bottom)], soft, 0.3)
    page.rule(room.x - _OVERRUN, room.bottom, room.w + 2 * _OVERRUN, soft, 0.3)
    for x in (room.x, room.right):
        page.path([(x, room.y - _OVERRUN), (x, room.bottom + _OVERRUN)], soft, 0.3)


def _fold(page: Page, x: float, y: float, length: float) -> None:
    if page.canvas:
        page.canvas.setDash(_DASH)
        page.rule(x, y, length, page.palette.soft, 0.4)
        page.canvas.setDash([])


def _head(page: Page, room: Box) -> None:
    """The title, and a key to the lines."""
    said, palette = words("tokens"), page.palette
    banner = room.top(11.5 * MM).left(88 * MM)
    ornament.plaque(page, banner, palette.heading, palette.banner, 0.8, 1.4 * MM)
    for x in (banner.x + 8.5 * MM, banner.right - 8.5 * MM):
        ornament.motif(page, (x, banner.bottom - 2.6 * MM), 6 * MM)
    page.write(plain(said["title"], "display"), banner.centre, 15, palette.on_banner, "centre", 0.3)
    key = room.top(banner.h).beyond(banner.w + 4 * MM).inset(0, 1 * MM)
    cut, fold = key.rows(2)
    page.rule(cut.x, cut.centre[1], 7 * MM, palette.soft, 0.4)
    _fold(page, fold.x, fold.centre[1], 7 * MM)
    for row, text in ((cut, said["cut"]), (fold, said["fold"])):
        page.write(marked(text), (row.x + 9 * MM, row.centre[1]), 9)

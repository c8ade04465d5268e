"""The track or the tracker alone, on a 16:9 screen, with each space centred on squares of a grid."""

from playaid.rules.wording import credit
from playaid.sheets.document import Document
from playaid.sheets.drawing import track
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import CREDIT_SIZE, plain
from playaid.sheets.words import words

ACROSS, DOWN, PIXELS = 16, 9, 120
SQUARE = 50.0  # points
_FIRST_ROW, _ROWS = 2, 6  # of squares, for the spaces
_FULL = 0.94  # of its block, for a space


def grid_text() -> str:
    return str(words("vtt")["grid"]).format(across=ACROSS, down=DOWN, pixels=PIXELS)


def draw_lead(document: Document) -> None:
    page = _screen(document, words("board")["title"])
    _row(page, track.lead_spaces(document.scenario), column=1, row=_FIRST_ROW + 2, size=2)


def draw_streak(document: Document) -> None:
    """One or two runners get large spaces, under their names. More than six take further screens."""
    runners, spaces = document.scenario.quarry, track.streak_spaces()
    largest = 22 if document.options.large else 16
    for first in range(0, len(runners), _ROWS):
        page, here = _screen(document, words("tracker")["title"]), runners[first : first + _ROWS]
        if len(runners) <= 2:
            for who, row in zip(here, (3, 6) if here[1:] else (4,), strict=True):
                _row(page, spaces, column=1, row=row, size=2)
                name = Box(SQUARE, (row - 0.7) * SQUARE, (ACROSS - 2) * SQUARE, 0.7 * SQUARE)
                page.fitted(plain(who.name, "bold"), name, largest + 4, align="centre")
            continue
        top = _FIRST_ROW + (_ROWS - len(here) + 1) // 2
        for n, space in enumerate(spaces):
            at = (2 * n + 2.5) * SQUARE, top * SQUARE - 8
            page.label(space.caption, at, 11, page.palette.side(space.favours), "centre")
        for row, who in enumerate(here, top):
            _row(page, [space._replace(caption="") for space in spaces], column=2, row=row, size=1)
            name = Box(0, row * SQUARE, 2 * SQUARE, SQUARE).inset(6, 3)
            page.fitted(plain(who.name, "bold"), name, largest, align="right")


def _row(page: Page, spaces: list[track.Space], column: int, row: int, size: int) -> None:
    """Spaces of `size` squares, two squares apart."""
    block = Box(column * SQUARE, row * SQUARE, (2 * (len(spaces) - 1) + size) * SQUARE, size * SQUARE)
    track.draw(page, block.inset(size * SQUARE * (1 - _FULL) / 2), spaces, size * SQUARE * _FULL)


def _screen(document: Document, title: str) -> Page:
    whole = Box(0, 0, ACROSS * SQUARE, DOWN * SQUARE)
    page = document.image(title, whole)
    page.rect(whole, None, fill=page.palette.panel)
    document.banner(page, whole.inset(SQUARE / 4).top(1.2 * SQUARE), title)
    y, soft = whole.bottom - SQUARE / 4, page.palette.soft
    page.write(plain(credit(document.scenario.system), "italic"), (SQUARE / 4, y), CREDIT_SIZE, soft)
    page.write(plain(grid_text(), "italic"), (whole.right - SQUARE / 4, y), CREDIT_SIZE, soft, "right")
    return page

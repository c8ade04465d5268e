"""The streak system's tokens: a counter for each runner, with their standee's figure and mark."""

from functools import partial

from playaid.scenario import dials
from playaid.sheets.document import Document
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, plain, width
from playaid.sheets.tokens import chits, figures, layout, likeness
from playaid.sheets.tokens.layout import Piece, Pieces, chits_for
from playaid.sheets.tokens.names import marks
from playaid.sheets.tokens.standee import standee_of
from playaid.sheets.words import words

NEEDED = ("distance", "help", "breather", "obstacle", "trip", "gaining", "split", "scare", "hurt", "shaken")
_SPARE = ("distance", "trip", "gaining", "hurt", "distance", "help", "trip", "gaining", "shaken", "obstacle")
_BLANK_RUNNERS = 6


def draw(document: Document) -> None:
    scenario, theme, said = document.scenario, document.theme, words("tokens")
    standees = [standee_of(who, scenario, theme) for who in scenario.cast]
    slips = dials.in_force(scenario.rules)["lost-round"] == "slips"
    rows = [said["wins"], said["losses"]] if slips else [None]
    runners = zip(standees, marks(scenario.quarry), strict=False)  # the pursuer is last, and has no counter
    counters: list[Piece] = [
        partial(_counter, figure=one.figure, mark=mark, row=row) for one, mark in runners for row in rows
    ]
    nobodies = likeness.nobodies(theme, [one.figure for one in standees])
    blanks: list[Piece] = [
        partial(_counter, figure=one, mark=None, row=row) for one in nobodies for row in rows
    ]
    counters = counters or blanks[: _BLANK_RUNNERS * len(rows)]
    spare = blanks if scenario.cast else blanks[_BLANK_RUNNERS * len(rows) :]
    layout.draw(document, Pieces(counters, spare), Pieces(chits_for(*NEEDED), chits_for(*_SPARE)), standees)


def _counter(page: Page, cell: Box, figure: str, mark: str | None, row: str | None) -> None:
    """A runner's coin. `row` is the row of the tracker that it is for, and takes the figure's place."""
    (x, y), palette = cell.centre, page.palette
    radius = cell.w / 2 - 0.7 * MM
    page.circle((x, y), radius, chits.tone(page, "quarry", palette.soft), 0.9, palette.quarry_tint)
    if row:
        page.write(plain(row, "italic"), (x, y + 2.2 * MM), SMALLEST, palette.ink, "centre")
    else:
        size = radius * 1.12
        square = Box(x - size / 2, y + radius * 0.26 - size, size, size)
        figures.draw(page, figure, square, chits.tone(page, "quarry", chits.GREY), palette.quarry_tint)
    middle = y + (-2.4 * MM if row else radius * 0.56)
    if mark is None:
        page.rule(x - 3.5 * MM, middle + 1.2 * MM, 7 * MM, palette.soft)
        return
    line = plain(mark, "bold")
    size = max(SMALLEST, min(14 if row else 11.5, 8 * MM / max(width(line, 1), 1)))
    page.write(line, (x, middle), size, palette.quarry, "centre")

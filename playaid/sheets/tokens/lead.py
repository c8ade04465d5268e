"""The lead track's tokens: the marker, chits, and a vehicle for each side that drives."""

from functools import partial

from playaid.cast.character import SIDES, Side
from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.tokens import chits, figures, layout, likeness
from playaid.sheets.tokens.layout import Piece, Pieces, chits_for
from playaid.sheets.tokens.standee import Standee, standee_of
from playaid.sheets.words import words

_NEEDED = ("quarry-leader", "pursuer-leader", "attacking", "attacking", "big", "dropped", "scrape", "wound")
_SPARE = ("scrape", "wound", "dropped", "scrape", "wound", "attacking", "scrape")
_LARGEST_MARKER = 32 * MM  # true to size: seven spaces much larger would not go across a page


def draw(document: Document) -> None:
    scenario, theme, standees = document.scenario, document.theme, []
    markers: list[Piece] = []
    for side in SIDES:
        mine = [standee_of(who, scenario, theme) for who in scenario.side(side)]
        if scenario.drives(side) or not mine:
            mine.append(Standee(side, theme.figures.car, words("tokens")["cars"][side] if mine else None))
        standees += mine
        blank = likeness.person(theme, "she") if side == "quarry" else "lurker"
        figure = mine[-1 if scenario.drives(side) else 0].figure if scenario.cast else blank
        markers.append(partial(_marker, side=side, figure=figure))
    layout.draw(document, Pieces([], []), Pieces(markers + chits_for(*_NEEDED), chits_for(*_SPARE)), standees)


def _marker(page: Page, cell: Box, side: Side, figure: str) -> None:
    (x, y), palette = cell.centre, page.palette
    diameter = min(cell.w - 2 * chits.SAFE, _LARGEST_MARKER / page.scale)
    ornament.space(page, (x, y), diameter, side, strong=True)
    size = diameter * 0.48
    square = Box(x - size / 2, y + diameter * 0.1 - size, size, size)
    figures.draw(page, figure, square, palette.side(side), palette.tint(side))
    page.write(
        plain(words("tokens")["marker"], "bold"),
        (x, y + diameter * 0.2),
        SMALLEST,
        palette.side(side),
        "centre",
    )

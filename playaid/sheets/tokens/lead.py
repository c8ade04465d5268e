"""The lead track's tokens: the marker, large chits, and a car for each side that drives."""

from functools import partial

from playaid.cast.character import SIDES, Side
from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.tokens import chits, figures, layout
from playaid.sheets.tokens.standee import Standee
from playaid.sheets.words import words


def draw(document: Document) -> None:
    scenario, said, standees = document.scenario, words("tokens"), []
    for side in SIDES:
        standees += [Standee(side, figures.figure_of(who), who.name) for who in scenario.side(side)]
        if scenario.drives(side) or not scenario.cast:
            standees.append(Standee(side, "car", said["cars"][side] if scenario.cast else None))
    large: list[layout.Piece] = [partial(_marker, side=side) for side in SIDES]
    large += [partial(chits.chit, key=key) for key in said["lead"]["large"]]
    layout.draw(document, large, [], standees)


def _marker(page: Page, cell: Box, side: Side) -> None:
    (x, y), palette = cell.centre, page.palette
    ornament.space(page, (x, y), cell.w - 2 * chits.SAFE, side, strong=True)
    size = 13 * MM
    square = Box(x - size / 2, y + 4 * MM - size, size, size)
    figure = "runner" if side == "quarry" else "pursuer"
    figures.draw(page, figure, square, palette.side(side), palette.tint(side))
    page.rule(x - 8 * MM, square.bottom, 16 * MM, palette.ornament, 0.5)
    page.label(words("tokens")["marker"], (x, y + 6.1 * MM), colour=palette.side(side), align="centre")

"""The streak system's crib. The tracker borrows its steps and its menus of moves."""

from playaid.cast.character import Side
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib import layout, parts
from playaid.sheets.crib.content import streak as content
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page


def draw(document: Document) -> None:
    scenario = document.scenario
    slips = dials.in_force(scenario.rules)["lost-round"] == "slips"
    diagram = _two_counts if slips else layout.one_track(track.streak_spaces())
    layout.draw(document, content.crib(scenario), diagram)


def menus(scenario: Scenario, side: Side) -> list[Block]:
    """A section for each menu of moves that the side picks from."""
    return [blocks.stack(*parts.pieces(menu)) for menu in content.menus(scenario) if menu.side == side]


def steps(scenario: Scenario, arrows: bool = True) -> list[Block]:
    return parts.steps(content.steps(scenario), arrows)


def _two_counts(page: Page, strip: Box) -> None:
    """Wins and losses apart, since a runner may have some of each."""
    losses, wins = track.count_spaces("pursuer")[::-1], track.count_spaces("quarry")
    row = [*losses, track.Space(0, ""), *wins]
    centres = track.along(strip, len(row), strip.h)
    for spaces, places in ((losses, centres[: len(losses)]), (wins, centres[-len(wins) :])):
        (start, y), (end, _) = places[0], places[-1]
        page.rule(start, y, end - start, page.palette.ornament, 1)
        track.draw_spaces(page, places, spaces, strip.h)
    track.captions(page, strip.below(strip.h), row, strip.h)

"""The lead track's crib. The board borrows its dice and its grid."""

from playaid.scenario.model import Scenario
from playaid.sheets.crib import layout, parts
from playaid.sheets.crib.content import lead as content
from playaid.sheets.crib.content.lead import skills, unsettled_ties
from playaid.sheets.document import Document
from playaid.sheets.drawing import track
from playaid.sheets.drawing.blocks import Block

__all__ = ["chase_grid", "complication_dice", "draw", "skills", "unsettled_ties"]


def draw(document: Document) -> None:
    scenario = document.scenario
    layout.draw(document, content.crib(scenario), layout.one_track(track.lead_spaces(scenario)))


def complication_dice(scenario: Scenario) -> Block:
    return parts.block(content.complication_dice(scenario))


def chase_grid(scenario: Scenario) -> Block:
    return parts.block(content.chase_grid(scenario))

"""The lead track's crib."""

from playaid.sheets.crib import layout
from playaid.sheets.crib.content import lead as content
from playaid.sheets.document import Document
from playaid.sheets.drawing import track


def draw(document: Document) -> None:
    scenario = document.scenario
    layout.draw(document, content.crib(scenario), layout.one_track(track.lead_spaces(scenario)))

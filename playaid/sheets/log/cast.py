"""A cast too large to name over the lead track's log: each gets a short tag to write there instead."""

from playaid.cast.character import SIDES, Character
from playaid.sheets.document import Document
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, plain, wrap
from playaid.sheets.log import rounds
from playaid.sheets.log.table import LINE, pencil
from playaid.sheets.words import words

_TAG, _HEAD = 24.0, 24.0
_FATE = 0.24  # of a row's width
_LOWEST_ROW, _TALLEST_ROW = 7, 24  # mm


def draw(document: Document) -> None:
    said, scenario = words("log"), document.scenario
    page, room = document.dry_page()
    places = room.columns(2, 5 * MM)
    lines = max(len(wrap(plain(who.name), SMALLEST, _name(places[0]).w)) for who in scenario.cast)
    lowest = max(pencil(page, _LOWEST_ROW), lines * LINE + 1)
    most = max(len(scenario.side(side)) for side in SIDES)
    for run in rounds.evenly(most, int((room.h - _HEAD) / lowest)):
        page, room = document.page(said["lead"]["cast-title"])
        height = min(room.h - _HEAD, len(run) * max(lowest, pencil(page, _TALLEST_ROW)))
        for side, place in zip(SIDES, places, strict=True):
            ornament.heading(page, said[side], place, SMALLEST, page.palette.side(side))
            at = place.right, place.y + _HEAD - 6
            page.write(plain(said["lead"]["fate"], "italic"), at, SMALLEST, page.palette.soft, "right")
            rows = place.below(_HEAD).top(height).rows(len(run))
            for who, row in zip(scenario.side(side)[run.start : run.stop], rows, strict=False):
                _row(page, row, who)
            for row in rows:
                page.rule(row.x, row.bottom, row.w)
        fields.notes(page, room.below(_HEAD + height + LINE))


def _name(row: Box) -> Box:
    return row.left(row.w * (1 - _FATE) - 3).beyond(_TAG)


def _row(page: Page, row: Box, who: Character) -> None:
    tag = words("log")["lead"]["tags"][who.side].format(number=who.place + 1)
    page.write(plain(tag, "bold"), (row.x, row.centre[1]), SMALLEST, page.palette.side(who.side))
    page.fitted(plain(who.name), _name(row), SMALLEST + 1)
    x = row.right - row.w * _FATE
    page.path([(x, row.y + 3), (x, row.bottom - 3)], page.palette.rule, 0.3)

"""The streak system's log, with a group of columns for each runner."""

from collections.abc import Sequence
from math import ceil

from playaid.cast.character import SIDES, Character
from playaid.rules.streak import moves
from playaid.rules.wording import say
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import fields
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, Line, marked
from playaid.sheets.log import rounds, table
from playaid.sheets.log.table import Column, Group, Table, pencil
from playaid.sheets.words import words

_BLANK_RUNNERS = 4
_LOWEST_ROW, _TALLEST_ROW = 11.5, 24  # mm, for two lines of handwriting
_FATES = 20.0


def draw(document: Document) -> None:
    scenario = document.scenario
    landscape = not scenario.cast or len(scenario.quarry) > _most_runners(document, False)
    most = _most_runners(document, landscape)
    parties = [
        scenario.quarry[run.start : run.stop] for run in rounds.evenly(len(scenario.quarry) or 1, most)
    ]
    page, room = document.dry_page(landscape=landscape)
    tables = [_table(page, room, scenario, party, min(most, _BLANK_RUNNERS)) for party in parties]
    rows = int(min(found.body.h for found in tables) / pencil(page, _LOWEST_ROW))
    for numbers in rounds.by_page(scenario, rows):
        for party, found in zip(parties, tables, strict=True):
            page, room = document.page(words("log")["title"], landscape=landscape)
            _page(page, room, found, numbers, _how(scenario, party))


def _most_runners(document: Document, landscape: bool) -> int:
    page, room = document.dry_page(landscape=landscape)
    spare = room.w - table.least_width([_pursuer(page, None)])
    return max(1, int(spare / (_runner(page, None).width + table.GUTTER)))


def _pursuer(page: Page, name: str | None) -> Group:
    said = words("log")["streak"]
    columns = [Column(said[key], pencil(page, 9)) for key in ("spend", "total", "obstacle")]
    return Group(name or words("log")["pursuer"], columns, "pursuer", said["action"], name is None)


def _runner(page: Page, name: str | None) -> Group:
    said = words("log")["streak"]
    columns = [Column(said[key], pencil(page, 9)) for key in ("spend", "total")]
    columns += [Column(said[key], moves.STREAK * table.tick(page) + 5, 0.5) for key in ("lost", "won")]
    return Group(name or words("log")["runner"], columns, "quarry", said["pick"], name is None)


def _how(scenario: Scenario, runners: Sequence[Character]) -> Line:
    said = words("log")["streak"]
    how = [say(said["how"])]
    if len(runners) < len(scenario.quarry):
        first, last = runners[0].place + 1, runners[-1].place + 1
        how.append(
            say(said["one" if first == last else "part"], first=first, last=last, count=len(scenario.quarry))
        )
    return marked(" ".join(how))


def _table(page: Page, room: Box, scenario: Scenario, runners: Sequence[Character], blanks: int) -> Table:
    groups = [_pursuer(page, scenario.pursuer[0].name if runners else None)]
    groups += [_runner(page, who.name) for who in runners] or [_runner(page, None)] * blanks
    foot = _FATES + page.paragraph(_how(scenario, runners), room, SMALLEST)
    return Table(groups, room.top(room.h - ceil(foot)))


def _page(page: Page, room: Box, found: Table, numbers: range, how: Line) -> None:
    (pursuer, *runners), foot = found.draw(page, numbers, pencil(page, _TALLEST_ROW))
    edge, y = table.tick(page), foot + _FATES / 2
    for columns in runners:
        for cells, side in zip(columns[-2:], reversed(SIDES), strict=True):
            corners = [
                (x - moves.STREAK * edge / 2, y - edge / 2) for x, y in (cell.centre for cell in cells)
            ]
            boxes = (Box(x + i * edge, top, edge, edge) for x, top in corners for i in range(moves.STREAK))
            table.outlines(page, boxes, page.palette.side(side), 0.45)
        middle = table.across([cells[0] for cells in columns]).centre[0]
        table.fates(page, (middle - table.fates(page.dry_run(), (0, 0)) / 2, y))
    at = pursuer[-1][0].right - 3, y
    page.label(words("log")["streak"]["fate"], at, SMALLEST, page.palette.heading, "right")
    rest = room.below(foot + _FATES - room.y)
    fields.notes(page, rest.below(page.paragraph(how, rest, SMALLEST, align="centre") + SMALLEST))

"""The streak system's log, with a group of columns for each runner."""

from collections.abc import Sequence
from math import ceil

from playaid.cast.character import SIDES, Character
from playaid.rules.streak import moves
from playaid.rules.wording import say
from playaid.sheets.document import Document
from playaid.sheets.drawing.page import Box
from playaid.sheets.drawing.typeset import LEADING, RULES_SIZE, SMALLEST, marked, plain, wrap
from playaid.sheets.log import table
from playaid.sheets.log.table import TICK, Column, Group
from playaid.sheets.words import words

_UPRIGHT_ROUNDS, _LANDSCAPE_ROUNDS = 25, 18
_UPRIGHT_RUNNERS, _MOST_RUNNERS, _BLANK_RUNNERS = 2, 5, 4


def draw(document: Document) -> None:
    runners = document.scenario.quarry
    count = ceil(len(runners) / _MOST_RUNNERS) or 1
    for n in range(count):
        _page(document, runners[ceil(n * len(runners) / count) : ceil((n + 1) * len(runners) / count)])


def _page(document: Document, runners: Sequence[Character]) -> None:
    common, said, scenario = words("log"), words("log")["streak"], document.scenario
    names = [who.name for who in runners] or [common["runner"]] * _BLANK_RUNNERS
    landscape, blank = len(names) > _UPRIGHT_RUNNERS, not runners
    page, room = document.page(common["title"], landscape=landscape)
    tight = len(names) == _MOST_RUNNERS
    number, count = 22 if tight else 26, moves.STREAK * TICK + (6 if tight else 9)
    own = [Column(said["total"], number), Column(said["lost"], count), Column(said["won"], count)]
    if len(names) < _BLANK_RUNNERS:
        own.insert(0, Column(said["spend"], number))
    rolls = [Column(said["spend"], 27), Column(said["total"], 27), Column(said["obstacle"], 38)]
    groups = [
        Group(common["pursuer"] if blank else scenario.pursuer[0].name, rolls, "pursuer", blank),
        *(Group(name, [*own, Column(said["pick"], 20, True)], "quarry", blank) for name in names),
        Group(said["acts"], [Column(said["action"], 56, True)], "pursuer"),
    ]
    longest = max(len(wrap(plain(group.title, "bold"), SMALLEST, 80)) for group in groups)
    body, rounds = room.top(room.h - 32), _LANDSCAPE_ROUNDS if landscape else _UPRIGHT_ROUNDS
    places = table.draw(page, body, groups, rounds, max(27, longest * SMALLEST * LEADING + 3))
    for cells in places[1:-1]:
        for cell, side in zip(cells[-3:-1], reversed(SIDES), strict=True):
            left = cell.centre[0] - moves.STREAK * TICK / 2
            tops = [row.centre[1] - TICK / 2 for row in cell.rows(rounds)]
            boxes = (Box(left + i * TICK, top, TICK, TICK) for top in tops for i in range(moves.STREAK))
            table.tick_boxes(page, boxes, page.palette.side(side))
        middle = (cells[0].x + cells[-1].right - table.fates(page.dry_run(), (0, 0)) + 8) / 2
        table.fates(page, (middle, body.bottom + 10))
    page.label(said["fate"], (places[0][-1].right, body.bottom + 10), 8, page.palette.heading, "right")
    how = say(said["how"])
    if len(runners) < len(scenario.quarry):
        first, last = runners[0].place + 1, runners[-1].place + 1
        how += " " + say(said["part"], first=first, last=last, count=len(scenario.quarry))
    page.paragraph(marked(how), room.below(body.h + 20), RULES_SIZE, align="centre")

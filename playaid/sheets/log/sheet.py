"""The log: a row to fill in for each round."""

from collections.abc import Sequence
from math import ceil

from playaid.cast.character import SIDES, Character, Side
from playaid.rules import lead, moves
from playaid.rules.wording import say
from playaid.scenario.dials import LeadDials
from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.palette import WHITE
from playaid.sheets.drawing.typeset import LEADING, RULES_SIZE, SMALLEST, marked, plain, wrap
from playaid.sheets.log import table as ledger
from playaid.sheets.log.table import Column, Group
from playaid.sheets.words import words

_LONG_CHASE, _STREAK_ROUNDS = 30, {False: 25, True: 18}  # the latter by whether the page is landscape
_UPRIGHT_RUNNERS, _MOST_RUNNERS, _BLANK_RUNNERS = 2, 5, 4
_NAME_LINES, _TICK = 3, 2.3 * MM


def draw(document: Document) -> None:
    if isinstance(document.scenario.rules, LeadDials):
        _lead(document, document.scenario.rules)
        return
    runners = document.scenario.quarry
    count = ceil(len(runners) / _MOST_RUNNERS) or 1
    for n in range(count):
        _streak(document, runners[ceil(n * len(runners) / count) : ceil((n + 1) * len(runners) / count)])


def _lead(document: Document, dials: LeadDials) -> None:
    common, said, scenario = words("log"), words("log")["lead"], document.scenario
    page, room = document.page(common["title"])
    places = room.columns(2, 5 * MM)
    names = [plain(" · ".join(who.name for who in scenario.side(side))) for side in SIDES]
    lines = max(1, *(len(wrap(line, RULES_SIZE + 1, places[0].w)) for line in names))
    if crowded := lines > _NAME_LINES:
        names, lines = [plain(said["elsewhere"], "italic")] * 2, 1
    used = 0.0
    for side, place, line in zip(SIDES, places, names, strict=True):
        used = ornament.heading(page, common[side], place, 9, page.palette.side(side))
        if scenario.cast:
            page.paragraph(line, place.below(used), RULES_SIZE + 1)
        else:
            page.rule(place.x, place.y + used + 14, place.w)
    room = room.below(used + (lines * (RULES_SIZE + 1) * LEADING if scenario.cast else 17) + 6)

    how = [say(said["start"], start=lead.starting_space(scenario))]
    how += [say(said["limit"], round=dials.time_limit)] if dials.time_limit else []
    table = room.top(room.h - 36)
    groups = [
        Group(said["complication"], [Column(say(said["die"]), 22), Column(said["trouble"], 110, True)]),
        Group(said["attacks"], [Column(said["harm"], 80, True)]),
        Group(said["chase"], [Column(common[side], 36) for side in SIDES]),
        Group(said["marker"], [Column("", 104)]),
    ]
    _little_tracks(page, ledger.draw(page, table, groups, _LONG_CHASE, 16)[-1][0])
    page.paragraph(marked(" ".join(how)), room.below(table.h + 4), RULES_SIZE, align="right")
    y = room.bottom - 6
    x = room.x + page.label(said["ending"], (room.x, y), 8, page.palette.heading) + 10
    x += _fates(page, (x, y))
    page.rule(x, y + 3.5, room.right - x)
    if crowded:
        _cast(document)


def _little_tracks(page: Page, column: Box) -> None:
    palette, spaces = page.palette, lead.SPACES
    xs = [place.centre[0] for place in column.inset(2, 0).columns(len(spaces))]
    ends: dict[int, Side] = {lead.CAUGHT: "pursuer", lead.GONE: "quarry"}
    for space, side in ends.items():
        ornament.ending(page, (xs[space], column.y - 7.5), 8, side)
    for row in column.rows(_LONG_CHASE):
        y = row.centre[1]
        page.rule(xs[0], y, xs[-1] - xs[0])
        for space, x in zip(spaces, xs, strict=True):
            end = ends.get(space)
            stroke = palette.side(end) if end else palette.rule
            page.circle((x, y), 5.2, stroke, 0.6 if end else 0.4, palette.tint(end) if end else WHITE)
            page.write(plain(str(space)), (x, y), 7, palette.soft, "centre")


def _fates(page: Page, at: Point) -> float:
    """A box for each way that it can end. Returns their width."""
    x, y = at
    for fate in ("caught", "escaped"):
        page.rect(Box(x, y - _TICK / 2, _TICK, _TICK), page.palette.soft, 0.45)
        x += _TICK + 3 + page.write(plain(words("log")[fate]), (x + _TICK + 3, y), RULES_SIZE) + 8
    return x - at[0]


def _cast(document: Document) -> None:
    """Too many to name over the log: each gets a short tag to write there instead."""
    common, said = words("log"), words("log")["lead"]
    page, room = document.page(said["cast-title"])
    most = max(len(document.scenario.side(side)) for side in SIDES)
    for side, place in zip(SIDES, room.columns(2, 5 * MM), strict=True):
        colour = page.palette.side(side)
        body = place.below(ornament.heading(page, common[side], place, 9, colour))
        page.write(plain(said["fate"], "italic"), (body.right, body.y + 3), 8, page.palette.soft, "right")
        for who, row in zip(document.scenario.side(side), body.below(8).rows(max(most, 12)), strict=False):
            tag = f"{common[side][0]}{who.place + 1}"
            page.write(plain(tag, "bold"), (row.x, row.centre[1]), 9.5, colour)
            page.fitted(plain(who.name), row.beyond(24).left(row.w - 84).inset(0, 0.5), 10)
            page.path([(row.right - 57, row.y + 3), (row.right - 57, row.bottom - 3)], page.palette.rule, 0.3)
            page.rule(row.x, row.bottom, row.w)


def _streak(document: Document, runners: Sequence[Character]) -> None:
    common, said, scenario = words("log"), words("log")["streak"], document.scenario
    names = [who.name for who in runners] or [common["runner"]] * _BLANK_RUNNERS
    landscape, blank = len(names) > _UPRIGHT_RUNNERS, not runners
    page, room = document.page(common["title"], landscape=landscape)
    tight = len(names) == _MOST_RUNNERS
    number, count = 22 if tight else 26, moves.STREAK * _TICK + (6 if tight else 9)
    own = [Column(said["total"], number), Column(said["lost"], count), Column(said["won"], count)]
    own = [Column(said["spend"], number)] * (len(names) < _BLANK_RUNNERS) + own
    rolls = [Column(said["spend"], 27), Column(said["total"], 27), Column(said["obstacle"], 38)]
    groups = [
        Group(common["pursuer"] if blank else scenario.pursuer[0].name, rolls, "pursuer", blank),
        *(Group(name, [*own, Column(said["pick"], 20, True)], "quarry", blank) for name in names),
        Group(said["acts"], [Column(said["action"], 56, True)], "pursuer"),
    ]
    longest = max(len(wrap(plain(group.title, "bold"), SMALLEST, 80)) for group in groups)
    table, rounds = room.top(room.h - 32), _STREAK_ROUNDS[landscape]
    places = ledger.draw(page, table, groups, rounds, max(27, longest * SMALLEST * LEADING + 3))
    for cells in places[1:-1]:
        for cell, side in zip(cells[-3:-1], reversed(SIDES), strict=True):
            left = cell.centre[0] - moves.STREAK * _TICK / 2
            boxes = (
                Box(left + i * _TICK, row.centre[1] - _TICK / 2, _TICK, _TICK)
                for row in cell.rows(rounds)
                for i in range(moves.STREAK)
            )
            ledger.tick_boxes(page, boxes, page.palette.side(side))
        middle = (cells[0].x + cells[-1].right - _fates(page.rehearsal(), (0, 0)) + 8) / 2
        _fates(page, (middle, table.bottom + 10))
    page.label(said["fate"], (places[0][-1].right, table.bottom + 10), 8, page.palette.heading, "right")
    how = say(said["how"])
    if len(runners) < len(scenario.quarry):
        first, last = runners[0].place + 1, runners[-1].place + 1
        how += " " + say(said["part"], first=first, last=last, count=len(scenario.quarry))
    page.paragraph(marked(how), room.below(table.h + 20), RULES_SIZE, align="centre")

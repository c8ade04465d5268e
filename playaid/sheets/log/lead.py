"""The lead track's log, with a little track in each row."""

from playaid.cast.character import SIDES, Side
from playaid.rules import lead
from playaid.rules.wording import say
from playaid.scenario import dials
from playaid.sheets import extras
from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import LEADING, RULES_SIZE, marked, plain, wrap
from playaid.sheets.log import table
from playaid.sheets.log.table import Column, Group
from playaid.sheets.words import words

_LONG_CHASE, _NAME_LINES = 30, 3


def draw(document: Document) -> None:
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
    if limit := dials.in_force(scenario.rules)["time-limit"]:
        how.append(say(said["limit"], round=limit))
    body = room.top(room.h - 36)
    groups = [
        Group(said["complication"], [Column(say(said["die"]), 22), Column(said["trouble"], 110, True)]),
        Group(said["attacks"], [Column(said["harm"], 80, True)]),
        Group(said["chase"], [Column(common[side], 36) for side in SIDES]),
    ]
    on, ours = extras.in_play(scenario)._asdict(), words("extras")["log"]
    if keys := [key for key in ("turns", "ways", "luck") if on[key]]:
        across = max(32, 60 / len(keys))  # a lone column is as wide as the title
        groups.append(Group(ours["title"], [Column(ours[key], across, size=RULES_SIZE) for key in keys]))
    groups.append(Group(said["marker"], [Column("", 104)]))
    _little_tracks(page, table.draw(page, body, groups, _LONG_CHASE, 16)[-1][0])
    page.paragraph(marked(" ".join(how)), room.below(body.h + 4), RULES_SIZE, align="right")
    y = room.bottom - 6
    x = room.x + page.label(said["ending"], (room.x, y), 8, page.palette.heading) + 10
    x += table.fates(page, (x, y))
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
            page.circle((x, y), 5.2, stroke, 0.6 if end else 0.4, palette.tint(end) if end else palette.paper)
            page.write(plain(str(space)), (x, y), 7, palette.soft, "centre")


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

"""The lead track's log, with a little track in each row."""

from collections.abc import Sequence

from playaid.cast.character import SIDES, Side
from playaid.rules import lead
from playaid.rules.wording import say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.document import Document
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, marked, plain, width
from playaid.sheets.log import cast, rounds, table
from playaid.sheets.log.table import Column, Group, Table, pencil
from playaid.sheets.words import words

_LOWEST_ROW, _TALLEST_ROW = 7, 20  # mm
_SPACE = 12.6  # of the little track, which has room for a figure
_MOST_FOR_NAMES = 0.16  # of the page's height
_ENDING = 21.0


def draw(document: Document) -> None:
    scenario = document.scenario
    page, room = document.dry_page()
    groups = _groups(page, scenario)
    landscape = table.least_width(groups) > room.w
    page, room = document.dry_page(landscape=landscape)
    crowded = bool(scenario.cast) and _sides(page, room, scenario, False) > room.h * _MOST_FOR_NAMES
    box = room.below(_sides(page, room, scenario, crowded))
    found = Table(groups, box.top(box.h - _foot(page, box, scenario)))
    for numbers in rounds.by_page(scenario, int(found.body.h / pencil(page, _LOWEST_ROW))):
        page, room = document.page(words("log")["title"], landscape=landscape)
        _sides(page, room, scenario, crowded)
        cells, foot = found.draw(page, numbers, pencil(page, _TALLEST_ROW))
        _little_tracks(page, cells[-1][0])
        rest = room.below(foot - room.y)
        fields.notes(page, rest.below(_foot(page, rest, scenario) + SMALLEST))
    if crowded:
        cast.draw(document)


def _groups(page: Page, scenario: Scenario) -> list[Group]:
    said, number = words("log")["lead"], pencil(page, 9)
    trouble = [Column(say(said["die"]), pencil(page, 7), 0), Column(said["trouble"], pencil(page, 32), 3)]
    groups = [
        Group(said["complication"], trouble),
        Group(said["attacks"], [Column(said["harm"], pencil(page, 20), 2)]),
        Group(said["chase"], [Column(said["rolls"][side], number, 0.2) for side in SIDES]),
    ]
    on, ours = extras.in_play(scenario)._asdict(), words("extras")["log"]
    if keys := [key for key in ("turns", "ways", "luck") if on[key]]:
        groups.append(Group(ours["title"], [Column(ours[key], number, 0.3) for key in keys]))
    return [*groups, Group(said["marker"], [Column("", len(lead.SPACES) * _SPACE + 4, 0.6)])]


def _sides(page: Page, room: Box, scenario: Scenario, crowded: bool) -> float:
    """Who is on each side, or a line to write them on. Returns the height."""
    said, heights = words("log"), []
    for side, place in zip(SIDES, room.columns(2, 5 * MM), strict=True):
        used = ornament.heading(page, said[side], place, SMALLEST, page.palette.side(side))
        names = plain(" · ".join(who.name for who in scenario.side(side)))
        if crowded:
            used += page.paragraph(plain(said["lead"]["elsewhere"], "italic"), place.below(used), SMALLEST)
        elif scenario.cast:
            size = SMALLEST + 1 if width(names, SMALLEST + 1) <= place.w else SMALLEST
            used += page.paragraph(names, place.below(used), size)
        else:
            used += pencil(page, 5.5)
            page.rule(place.x, place.y + used - 1, place.w)
        heights.append(used + 5)
    return max(heights)


def _foot(page: Page, box: Box, scenario: Scenario) -> float:
    """How to keep the log, and how it ended. Returns the height."""
    said = words("log")["lead"]
    how = [say(said["start"], start=lead.starting_space(scenario))]
    if limit := dials.in_force(scenario.rules)["time-limit"]:
        how.append(say(said["limit"], round=limit))
    used = 4 + page.paragraph(marked(" ".join(how)), box.below(4), SMALLEST, align="right") + _ENDING
    y = box.y + used - 8
    x = box.x + page.label(said["ending"], (box.x, y), SMALLEST, page.palette.heading) + 10
    x += table.fates(page, (x, y)) + 8
    page.rule(x, y + 4.5, box.right - x)
    return used


def _little_tracks(page: Page, cells: Sequence[Box]) -> None:
    palette, spaces = page.palette, lead.SPACES
    xs = [place.centre[0] for place in cells[0].inset(2, 0).columns(len(spaces))]
    ends: dict[int, Side] = {lead.CAUGHT: "pursuer", lead.GONE: "quarry"}
    for space, side in ends.items():
        ornament.ending(page, (xs[space], cells[0].y - 7.5), 9, side)
    for cell in cells:
        y = cell.centre[1]
        page.rule(xs[0], y, xs[-1] - xs[0])
        for space, x in zip(spaces, xs, strict=True):
            end = ends.get(space)
            stroke, fill = (palette.side(end), palette.tint(end)) if end else (palette.rule, palette.paper)
            page.circle((x, y), _SPACE / 2 - 0.4, stroke, 0.6 if end else 0.4, fill)
            page.write(plain(str(space)), (x, y), SMALLEST, palette.soft, "centre")

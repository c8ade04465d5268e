"""The board: the lead track for miniatures, with the round's beats and both sides' numbers."""

from math import ceil

from playaid.cast.character import Side, other
from playaid.odds.board import EVEN_SKILL, board_odds
from playaid.odds.report import percent
from playaid.rules import lead
from playaid.rules.wording import say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.board import cast
from playaid.sheets.crib import lead as crib_lead
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, ornament, track
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, marked, plain, width
from playaid.sheets.words import if_turned, words

SPACE = 31 * MM  # its inner ring clears a 25 mm base
_GUTTER, _METER = 7 * MM, 13 * MM
_SIDES: tuple[Side, Side] = ("pursuer", "quarry")  # each under the end of the track that it wants


def draw(document: Document) -> None:
    scenario, said = document.scenario, words("board")
    page, room = document.page(said["title"], landscape=True, ruler=True)
    room = room.below(_track(page, room, scenario))
    shown = document.options.odds and not document.options.for_players
    room = room.below(_odds(page, room, scenario) if shown else 4 * MM)
    room = room.below(_beats(page, room, scenario) + 1.5 * MM)
    room = room.below(_extras(page, room, scenario))
    waiting = {side: scenario.side(side) for side in _SIDES}
    first = True
    while True:
        for side, box in zip(_SIDES, room.columns(2, _GUTTER), strict=True):
            if not first and not waiting[side] and waiting[other(side)]:
                side = other(side)
            waiting[side] = waiting[side][cast.column(document, page, box, side, waiting[side]) :]
        if not any(waiting.values()):
            return
        (page, room), first = document.page(said["more"], landscape=True), False


def _odds(page: Page, room: Box, scenario: Scenario) -> float:
    """A figure and a small bar under each space, and what they assume. Returns their height."""
    odds, said, y = board_odds(scenario), words("board")["odds"], room.y + 3.2 * MM
    if odds is None:
        note = marked(said["too-long"])
        return 3 * MM + page.paragraph(note, room.below(1.7 * MM), RULES_SIZE, page.palette.soft, "centre")
    pitch = (room.w - SPACE) / (lead.GONE - lead.CAUGHT)
    for space, chance in sorted(odds.escape.items()):
        if odds.margin and space in lead.SPACES_IN_PLAY:  # where chance may have hidden a rare ending
            figure = plain(say(said["about"], chance=percent(min(0.99, max(0.01, chance)), 0)), "bold")
        else:
            figure = plain(percent(chance, 0), "bold")
        wide = width(figure, 12) + 1.5 * MM
        x = room.x + SPACE / 2 + (space - lead.CAUGHT) * pitch - (wide + _METER) / 2
        page.write(figure, (x, y), 12)
        meter = Box(x + wide, y - 0.9 * MM, _METER, 1.8 * MM)
        page.rect(meter, page.palette.soft, 0.4, page.palette.paper)
        if chance:
            page.rect(meter.left(_METER * chance), None, fill=page.palette.quarry)
    level = "" if scenario.cast or lead.faster_side(scenario) else said["level"]
    key = "even" if not scenario.cast else "simulated" if odds.margin else "exact"
    basis = say(said[key], skill=EVEN_SKILL, level=level, points=max(2, ceil(odds.margin * 100)))
    if not scenario.cast and any(extras.in_play(scenario)):
        basis += " " + words("extras")["board"]["odds"]
    note = marked(f"{said['title']} {basis}")
    return 7 * MM + page.paragraph(note, room.below(5.7 * MM), RULES_SIZE, page.palette.soft, "centre")


def _extras(page: Page, room: Box, scenario: Scenario) -> float:
    on, said = extras.in_play(scenario), words("extras")["board"]
    rules = [said[key] for key, shown in (("luck", on.luck), ("turns", on.turns)) if shown]
    if not rules:
        return 0
    return page.paragraph(marked(" ".join([said["title"], *rules])), room, RULES_SIZE, align="centre")


def _bold_way(scenario: Scenario) -> str:
    if not extras.in_play(scenario).ways:
        return ""
    rule = extras.bold_rule(scenario, "board")
    if not extras.rolls_for_way(scenario):
        return rule
    wording = words("extras")["board"]["face"]
    faces = (say(wording, face=extras.face_of(way), skill=extras.short_skill(way)) for way in lead.WAYS)
    return f"{rule} {', '.join(faces)}."


def _track(page: Page, room: Box, scenario: Scenario) -> float:
    said, y = words("board"), room.y + 1.5 * MM
    spaces = track.lead_spaces(scenario)
    centres = track.draw(page, room.below(5 * MM).top(SPACE), spaces, SPACE)
    for side, edge in zip(_SIDES, (room.x, room.right), strict=True):
        way, colour = lead.TOWARDS[side], page.palette.side(side)
        for i in range(3):
            ornament.chevron(page, (edge - way * (3 + 4.5 * i), y), 6, way, colour)
        page.label(said["gains"][side], (edge - way * 19, y), 8, colour, "right" if way > 0 else "left")
    if not scenario.cast and not dials.turned(scenario.rules).keys() & {"start", "faster"}:
        starts = {lead.EVEN + lead.TOWARDS[side]: said["starts"][side] for side in _SIDES}
        for space, (x, _) in zip(spaces, centres, strict=True):
            if space.number in starts:
                page.write(plain(starts[space.number], "italic"), (x, y), RULES_SIZE, align="centre")
    return 5 * MM + SPACE


def _beats(page: Page, room: Box, scenario: Scenario) -> float:
    said = words("board")["beats"]

    def beat(key: str, purpose: lead.Purpose = "chase") -> str:
        return say(said[key], skill=crib_lead.skills(scenario, purpose))

    big = beat("big") if if_turned(scenario, "big") else ""
    trouble = blocks.text(
        beat("trouble", "complication"), if_turned(scenario, "group", "check"), big, _bold_way(scenario)
    )
    roll = blocks.text(beat("roll"), crib_lead.unsettled_ties(scenario), if_turned(scenario, "extremes"))
    check = blocks.text(beat("check"), if_turned(scenario, "time-limit"))
    beats = [
        blocks.step(1, said["complication"], crib_lead.complication_dice(scenario), trouble, arrow=False),
        blocks.step(2, said["attacks"], blocks.text(beat("cost")), blocks.text(beat("reach")), arrow=False),
        blocks.step(3, said["chase"], roll, crib_lead.chase_grid(scenario), check, arrow=False),
    ]
    gap, pad = 3 * MM, 2 * MM

    def layout(first: float, second: float) -> tuple[float, list[Box]]:
        one = room.left(room.w * first)
        two = room.beyond(one.w + gap).left(room.w * second)
        places = [one, two, room.beyond(one.w + two.w + 2 * gap)]
        pairs = zip(beats, places, strict=True)
        return 2 * pad + max(block(page.dry_run(), p.inset(pad), RULES_SIZE) for block, p in pairs), places

    height, places = min(layout(first, second) for first in (0.28, 0.33, 0.38) for second in (0.21, 0.25))
    for block, place in zip(beats, places, strict=True):
        ornament.plaque(page, place.top(height), page.palette.ornament, page.palette.panel)
        block(page, place.inset(pad), RULES_SIZE)
    return height

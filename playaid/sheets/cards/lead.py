"""A card for each of a setting's complications, numbered as on the oracle's tables."""

from functools import partial
from itertools import cycle, product
from typing import NamedTuple

from playaid.cast.character import SIDES
from playaid.errors import InputError
from playaid.rules import lead
from playaid.rules.wording import say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.complications import Row, roll_table
from playaid.sheets.document import Document
from playaid.sheets.drawing import deck, ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, RULES_SIZE, Line, marked, plain, width, wrap
from playaid.sheets.words import words

_HEAD, _FOOT, _NAME, _PITCH = 42, 48, 42, 19  # heights; the last is of a line to write on
_BOLD = 24  # the height of the bold way, over the foot
_SIZES = (10.5, 10, 9, 8)


class _Kind(NamedTuple):
    """What all the cards of one table share."""

    label: str
    big: bool
    test: str
    cost: tuple[str, ...]
    bold: str  # the bold way of a hazard that names none; empty if there are no bold ways


class _Face(NamedTuple):
    row: Row
    die: str = ""
    lines: tuple[Line, ...] = ()
    size: float = _SIZES[0]
    first: bool = True
    last: bool = True


def draw(document: Document) -> None:
    """A whole kit has only the complications that have a number on the oracle's tables."""
    if document.options.for_players:
        raise InputError(
            "The complication cards would spoil the chase, so --for-players leaves nothing to print. "
            "Leave it out, or print the players' cards: playaid sheet crib --pocket"
        )
    scenario, library, grid = document.scenario, document.library, deck.poker(document)
    roads = [False] if scenario.vehicles == "none" else [False, True]
    # With nothing written for the road, drivers make do with what there is.
    if scenario.vehicles == "both" and any(library.hazards(True, False)):
        roads = [True]
    cards: list[deck.Card] = []
    for big, road in product((False, True), roads):
        if table := roll_table(library, road, big, extras.rolls_for_way(scenario)):
            kind = _kind(scenario, road, big)
            for row in table.rows if document.whole_kit else table.rows + table.spare:
                cards += [
                    partial(_card, kind, face) for face in _faces(row, table.die, _body(kind, grid.card))
                ]
    usual = [_kind(scenario, road, big) for big in (False, False, True) for road in roads]
    blanks = cycle(partial(_card, kind, _Face(Row("", "", ""))) for kind in usual)
    deck.deal(document, words("cards")["title"]["lead"], grid, cards, blanks)


def _kind(scenario: Scenario, road: bool, big: bool) -> _Kind:
    said = words("cards")["complication"]
    quarry, pursuer = (skill_name(lead.skill_for(scenario, side, "complication")) for side in SIDES)
    shared = dials.in_force(scenario.rules)["passengers"] == "share"
    aboard = shared and scenario.vehicles == "both"
    if quarry == pursuer:
        test = say(said["drivers" if aboard else "roll"], skill=quarry)
    else:
        test = say(said["each"], quarry=quarry, pursuer=pursuer)
    fail = "fail-aboard" if aboard else "fail-mixed" if shared and quarry != pursuer else "fail"
    cost = [said[fail], *said["big" if big else "step"]]
    label = said["label"][("big-" if big else "") + ("road" if road else "foot")]
    bold = ""
    if ways := extras.bold_ways(scenario):
        bold = (
            words("extras")["card"]["any"] if extras.rolls_for_way(scenario) else extras.with_skill(ways[0])
        )
    return _Kind(label, big, test, tuple(map(say, cost)), bold)


def _body(kind: _Kind, place: Box) -> Box:
    room = deck.inside(place)
    if kind.bold:
        room = room.top(room.h - _BOLD)
    return Box(room.x + 2, room.y + _HEAD + _NAME + 6, room.w - 4, room.h - _HEAD - _NAME - _FOOT - 9)


def _faces(row: Row, die: str, body: Box) -> list[_Face]:
    """One card, in the largest type that fits, or several if the text is too long for the smallest."""
    text = plain(" ".join(row.text.split()), "italic")
    for size in _SIZES:
        lines = (deck.balanced if size > _SIZES[-2] else wrap)(text, size, body.w)
        if len(lines) * size * LEADING <= body.h:
            return [_Face(row, die, tuple(lines), size)]
    each = int(body.h / (size * LEADING)) - 1
    return [
        _Face(row, die, tuple(lines[i : i + each]), size, i == 0, i + each >= len(lines))
        for i in range(0, len(lines), each)
    ]


def _card(kind: _Kind, face: _Face, page: Page, place: Box) -> None:
    said, palette, room, body = (
        words("cards")["complication"],
        page.palette,
        deck.inside(place),
        _body(kind, place),
    )
    colour = palette.pursuer if kind.big else palette.heading
    deck.stamp(page, place, repr(kind), partial(_shared, kind))
    _number(page, room.below(17).top(_HEAD - 17), face, colour)
    if kind.bold:
        _bold_way(page, room.below(room.h - _FOOT - _BOLD).top(_BOLD), kind, face.row)
    name = room.below(_HEAD).top(_NAME)
    if face.row.name:
        title = plain(face.row.name, "display")
        lines = deck.balanced(title, 13.5, name.w)
        if len(lines) <= 2:
            page.centred(lines, name, 13.5, colour)
        else:  # the display face clots when it is small
            page.fitted(plain(face.row.name, "bold"), name, 9, colour, "centre")
    else:
        page.rule(body.x, name.bottom - 9, body.w, palette.soft)
    if not face.lines:
        for row in body.top(body.h - 6).rows(int(body.h / _PITCH)):
            page.rule(row.x, row.bottom, row.w)
    if face.first and face.last and face.size > _SIZES[-2]:
        page.centred(face.lines, body, face.size)
    else:
        page.lines(face.lines, body, face.size, None, "left")
    if not face.last:
        page.label(said["more"], (body.right, body.bottom - 3), align="right")


def _bold_way(page: Page, box: Box, kind: _Kind, row: Row) -> None:
    x, title = box.centre[0], plain(words("extras")["card"]["title"], "italic")
    page.write(title, (x, box.y + 5), RULES_SIZE, page.palette.soft, "centre")
    way = plain(extras.with_skill(row.way) if row.way else kind.bold, "bold")
    page.write(way, (x, box.y + 16), RULES_SIZE, page.palette.heading, "centre")


def _number(page: Page, box: Box, face: _Face, colour: str) -> None:
    said, (x, y), roll = words("cards")["complication"], box.centre, face.row.roll
    if not face.first or not roll:
        word = "continued" if not face.first else "spare" if face.row.name else "own"
        page.label(said[word], (x, y + 2), 8, align="centre")
        return
    shown, die = plain(roll, "display"), plain(face.die, "italic")
    size = 20 if len(roll) < 4 else 16
    across = width(die, 9) + 4
    start = x - (across + width(shown, size)) / 2
    page.write(die, (start, y + 1 + (size - 9) / 3), 9, page.palette.soft)
    page.write(shown, (start + across, y + 1), size, colour)


def _shared(kind: _Kind, page: Page, place: Box) -> None:
    palette, room = page.palette, deck.inside(place)
    colour = palette.pursuer if kind.big else palette.heading
    tint = palette.pursuer_tint if kind.big else palette.quarry_tint
    deck.frame(page, place, colour)
    band = room.top(14)
    solid = kind.big and tint != palette.paper  # a page of solid bands would not save ink
    ornament.plaque(page, band, colour, colour if solid else tint, 1.3 if kind.big else 0.6, 3)
    page.label(kind.label, band.centre, 8, palette.paper if solid else colour, "centre")
    for x in (room.x + 20, room.right - 20):
        if not kind.big:
            ornament.motif(page, (x, room.y + _HEAD - 4), 17)
            continue
        for step in (-7, 0, 7):
            inwards = 1 if x < room.centre[0] else -1
            ornament.chevron(page, (x + step, room.y + _HEAD - 11), 13, inwards, colour)
    deck.divider(page, room, room.y + _HEAD + _NAME + 2)
    foot = room.below(room.h - _FOOT)
    ornament.plaque(page, foot, colour if kind.big else palette.rule, tint, 0.6, 3)
    page.fitted(plain(kind.test, "bold"), foot.inset(3, 2.5).top(13.5), 10.5, colour, "centre")
    cost = [line for sentence in kind.cost for line in wrap(marked(sentence), 8, foot.w - 4)]
    page.centred(cost, foot.below(15).inset(0, 1.5), 8)

"""A card for each of the streak system's twelve moves."""

from functools import partial
from itertools import cycle
from math import cos, pi, sin

from playaid.cast.character import Side
from playaid.rules.streak import moves
from playaid.rules.wording import move_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import deck, icons, ornament
from playaid.sheets.drawing.page import Box, Page, Point
from playaid.sheets.drawing.typeset import LEADING, marked, plain
from playaid.sheets.words import words

_EMBLEM = 29  # its radius
_EFFECT_SIZES = (10.5, 9.5, 9, 8.5, 8)


def draw(document: Document) -> None:
    scenario, said, grid = document.scenario, words("cards"), deck.poker(document)
    cards = [partial(_move, scenario, key) for key in moves.MOVES]
    copies = cycle(partial(_move, scenario, key) for key in said["copies"])
    deck.deal(document, said["title"]["streak"], grid, cards, copies)


def _move(scenario: Scenario, key: str, page: Page, place: Box) -> None:
    move, palette = move_text(key, scenario), page.palette
    said, kind = words("cards")["moves"][key], words("cards")["kinds"][move.kind]
    side: Side = "quarry" if move.kind == "benefit" else "pursuer"
    colour, room = palette.side(side), deck.inside(place)
    deck.frame(page, place, colour)
    _band(page, room.top(14), move.kind, kind["label"], side)
    name = deck.balanced(plain(move.name, "display"), 13.5, room.w)
    page.centred(name, room.below(16).top(33), 13.5, colour)

    left, right = room.below(53).top(2 * _EMBLEM).inset(3, 0).columns(2)
    _emblem(page, left.centre, move.kind, key, side)
    page.write(plain(say(said["number"]), "display"), (right.centre[0], right.y + 24), 36, colour, "centre")
    page.write(plain(said["of"], "bold"), (right.centre[0], right.y + 49), 8.5, palette.soft, "centre")

    body = Box(room.x + 2, left.bottom + 4, room.w - 4, room.bottom - left.bottom - 50)
    for size in _EFFECT_SIZES:
        effect = deck.balanced(marked(move.effect), size, body.w)
        if len(effect) * size * LEADING <= body.h:
            break
    page.centred(effect, body, size)

    foot = room.below(room.h - 41).top(26)
    when = kind.get(str(dials.in_force(scenario.rules)["sweep"]), kind["when"])
    ornament.plaque(page, foot, palette.rule, palette.tint(side), 0.5, 3)
    page.centred(deck.balanced(marked(when), 8, foot.w - 8), foot, 8)
    page.fitted(plain(said["flavour"], "italic"), room.below(room.h - 12), 8, palette.soft, "centre")


def _band(page: Page, box: Box, kind: str, label: str, side: Side) -> None:
    """Rings for a benefit, chevrons for an action, and chevrons on a solid ground for a sweep."""
    colour, solid = page.palette.side(side), kind == "sweep"
    ink = page.palette.paper if solid else colour
    ornament.plaque(page, box, colour, colour if solid else page.palette.tint(side), 0.7, 3)
    page.label(label, box.centre, 8, ink, "centre")
    for direction, x in ((1, box.x), (-1, box.right)):
        if kind == "benefit":
            page.circle((x + direction * 12, box.centre[1]), 2.4, colour, 0.7)
            continue
        for step in (8, 13, 18):
            ornament.chevron(page, (x + direction * step, box.centre[1]), 7, direction, ink)


def _emblem(page: Page, centre: Point, kind: str, key: str, side: Side) -> None:
    """A ring for a benefit, a spiked ring for an action, and a solid octagon for a sweep."""
    colour, tint = page.palette.side(side), page.palette.tint(side)

    def star(*radii: float, points: int) -> list[Point]:
        turns = [(radii[i % len(radii)], (i + 0.5) * 2 * pi / points) for i in range(points)]
        return [(centre[0] + r * cos(angle), centre[1] + r * sin(angle)) for r, angle in turns]

    if kind == "benefit":
        ornament.space(page, centre, 2 * _EMBLEM, side)
    elif kind == "action":
        page.path(star(_EMBLEM + 1.5, _EMBLEM - 4, points=40), None, fill=colour)
        page.circle(centre, _EMBLEM - 5, None, fill=tint)
    else:
        page.path(star(_EMBLEM + 2, points=8), None, fill=colour)
        page.path(star(_EMBLEM - 0.5, points=8), page.palette.paper, 0.5, closed=True)
    ink, ground = (page.palette.paper, colour) if kind == "sweep" else (colour, tint)
    icons.draw(page, key, centre, _EMBLEM * 1.36, ink, ground)

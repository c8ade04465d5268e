"""A card for each of the streak system's twelve moves."""

from functools import partial
from itertools import cycle, product

from playaid import files
from playaid.cast.character import Side
from playaid.rules.streak import moves
from playaid.rules.wording import move_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.cards import parts
from playaid.sheets.document import Document
from playaid.sheets.drawing import deck, icons, ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, marked, plain
from playaid.sheets.words import words

_RIMS: dict[str, parts.Rim] = {"benefit": "ring", "action": "spikes", "sweep": "octagon"}
_EMBLEMS = (58, 52, 46, 40)  # diameters
_EFFECT_SIZES = (10.5, 10, 9.5, SMALLEST)
_NAME, _GAP = 26, 4  # the least height of a name, and the space between parts


def draw(document: Document) -> None:
    scenario, said, grid = document.scenario, words("cards"), deck.poker(document)
    cards = [partial(_move, scenario, key) for key in moves.MOVES]
    copies = cycle(partial(_move, scenario, key) for key in said["copies"])
    back = partial(parts.back, said["back"]["streak"], files.asset("sheets", "icons.toml")["distance"])
    deck.deal(document, said["title"]["streak"], grid, cards, copies, back)


def _move(scenario: Scenario, key: str, page: Page, place: Box) -> None:
    move, palette = move_text(key, scenario), page.palette
    said, kind = words("cards")["moves"][key], words("cards")["kinds"][move.kind]
    side: Side = "quarry" if move.kind == "benefit" else "pursuer"
    colour, tint, room, rim = palette.side(side), palette.tint(side), deck.inside(place), _RIMS[move.kind]
    deck.frame(page, place, colour)
    solid = rim == "octagon" and not parts.saves_ink(page)
    parts.band(page, room, kind["label"], colour, colour if solid else tint, rim)
    name = parts.name(move.name, room)
    title = room.below(parts.BAND).top(max(_NAME, name.height + _GAP + 2))
    page.centred(name.lines, title, name.size, colour)

    sweep = str(dials.in_force(scenario.rules)["sweep"])
    when = parts.text(marked(kind.get(sweep, kind["when"])), room.w - 6)
    flavour = parts.text(plain(said["flavour"], "italic"), room.w)
    rest = room.below(title.bottom - room.y)
    # The effect's type gives way first, then the emblem, and last of all the line of flavour.
    for under, emblem, size in product((flavour.height + 2, 0), _EMBLEMS, _EFFECT_SIZES):
        foot = rest.below(rest.h - under - when.height - 5).top(when.height + 5)
        body = rest.top(foot.y - rest.y).below(emblem).inset(1, _GAP / 2)
        effect = parts.text(marked(move.effect), body.w, size)
        if effect.height + _GAP <= body.h:
            break

    _emblem_and_number(parts.lightened(page), rest.top(emblem), key, rim, side)
    page.centred(effect.lines, body, effect.size)
    ornament.plaque(page, foot, palette.rule, tint, 0.5, 3)
    page.centred(when.lines, foot, when.size)
    if under:
        page.centred(flavour.lines, rest.below(rest.h - flavour.height), flavour.size, palette.soft)


def _emblem_and_number(page: Page, box: Box, key: str, rim: parts.Rim, side: Side) -> None:
    said, palette = words("cards")["moves"][key], page.palette
    left, right = box.left(_EMBLEMS[0] + 3 * _GAP), box.beyond(_EMBLEMS[0] + 2 * _GAP)
    ink, ground = parts.badge(page, left.centre, box.h / 2, rim, side)
    icons.draw(page, key, left.centre, box.h * 0.68, ink, ground)
    figure = right.top(right.h - SMALLEST * LEADING - 3)
    page.write(
        plain(say(said["number"]), "display"), figure.centre, figure.h * 0.8, palette.side(side), "centre"
    )
    page.lines([plain(said["of"], "bold")], right.below(figure.h), SMALLEST, palette.soft, "centre")

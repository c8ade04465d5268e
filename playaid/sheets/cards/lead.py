"""A card for each of a setting's complications, numbered as on the oracle's tables."""

from functools import partial
from itertools import cycle, product

from playaid.cast.character import SIDES
from playaid.errors import InputError
from playaid.rules import lead
from playaid.rules.wording import say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.cards import complication, parts
from playaid.sheets.cards.complication import Face, Kind
from playaid.sheets.complications import Row, roll_table
from playaid.sheets.document import Document
from playaid.sheets.drawing import deck
from playaid.sheets.words import words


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
            for row in table.rows if document.whole_kit else table.rows + table.spare:
                cards += complication.cards(_face(scenario, road, big, row, table.die), grid.card)
    usual = [_face(scenario, road, big, Row("", "", "")) for big in (False, False, True) for road in roads]
    blanks = cycle(card for face in usual for card in complication.cards(face, grid.card))
    said = words("cards")
    back = partial(parts.back, said["back"]["lead"], complication.emblem("terrain", "general"))
    deck.deal(document, said["title"]["lead"], grid, cards, blanks, back)


def _face(scenario: Scenario, road: bool, big: bool, row: Row, die: str = "") -> Face:
    kind, ways = _kind(scenario, road, big), extras.bold_ways(scenario)
    if not ways:  # the emblem is then only a picture of the trouble
        return Face(kind, row, die, "drive" if road else row.invites, "")
    if way := row.way if extras.rolls_for_way(scenario) else ways[0]:
        return Face(kind, row, die, way, extras.with_skill(way))
    return Face(kind, row, die, "any", words("extras")["card"]["any"])


def _kind(scenario: Scenario, road: bool, big: bool) -> Kind:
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
    return Kind(label, big, test, tuple(map(say, cost)))

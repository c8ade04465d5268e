"""Which of our extras are in play."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.rules import lead
from playaid.rules.events import Way
from playaid.rules.lead.sides import LeadSides
from playaid.rules.wording import say
from playaid.scenario.model import Scenario
from playaid.sheets.words import words


class Extras(NamedTuple):
    ways: bool = False
    luck: bool = False
    turns: bool = False


def in_play(scenario: Scenario) -> Extras:
    if scenario.system != "lead":
        return Extras()
    sides = LeadSides(scenario)
    return Extras(sides.dials.ways, sides.dials.luck, sides.takes_turns(scenario.players))


def bold_ways(scenario: Scenario) -> Sequence[Way]:
    """Those that the players can be offered, in the order of the d6."""
    if not in_play(scenario).ways:
        return ()
    return ("drive",) if scenario.drives(scenario.players) else tuple(lead.WAYS)


def rolls_for_way(scenario: Scenario) -> bool:
    return len(bold_ways(scenario)) > 1


def face_of(way: Way) -> int:
    return list(lead.WAYS).index(way) + 1


def bold_rule(scenario: Scenario, sheet: str) -> str:
    """Who may take the bold way, in one sheet's wording."""
    said = words("extras")[sheet]
    if not rolls_for_way(scenario):
        return say(said["driving"])
    return say(said["ways"], who=said.get("in-turn" if in_play(scenario).turns else "best"))

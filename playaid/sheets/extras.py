"""Our extras on paper: which of them are in play, and the blocks that several sheets share."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.rules import lead
from playaid.rules.events import Way
from playaid.rules.lead.sides import LeadSides
from playaid.rules.wording import say, skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import plain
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


def with_skill(way: Way) -> str:
    return say(words("extras")["way"], way=way_name(way), skill=skill_name(lead.bold_skill(way)))


def short_skill(way: Way) -> str:
    skill = lead.bold_skill(way)
    return str(words("extras")["short"].get(skill, skill_name(skill)))


def bold_rule(scenario: Scenario, sheet: str) -> str:
    """Who may take the bold way, in one sheet's wording."""
    said = words("extras")[sheet]
    if not rolls_for_way(scenario):
        return say(said["driving"])
    return say(said["ways"], who=said.get("in-turn" if in_play(scenario).turns else "best"))


def luck_boxes(page: Page, box: Box, luck: int | None, size: float, across: float) -> None:
    """The Luck in hand, and then boxes about `across` wide for what is left after each spend."""
    label = f"{skill_name('luck')} {'' if luck is None else luck}".strip()
    rest = box.beyond(page.write(plain(label, "bold"), (box.x, box.centre[1]), size) + 4)
    for place in rest.columns(max(1, int(rest.w / across)), 2):
        fields.number_box(page, place)


def way_die(page: Page, way: Way, x: float, middle: float, edge: float) -> None:
    ornament.die(page, (x, middle - edge / 2), edge, face_of(way))

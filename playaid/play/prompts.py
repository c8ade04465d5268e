"""The prompts that no system's menus make, and the advice on those that they do."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from playaid.cast.character import SIDES, TEMPERAMENTS
from playaid.oracle.log import Round
from playaid.oracle.minds import minds_for
from playaid.oracle.tactic import Tactic
from playaid.play.view import DiceWanted, Entry, Item, Menu
from playaid.play.words import worded, words
from playaid.rules import d100
from playaid.rules.lead import Purpose
from playaid.rules.prompts import Choice, Roll
from playaid.rules.systems import rules_for
from playaid.rules.wording import skill_name
from playaid.scenario.model import Scenario


def fork_menu(places: Sequence[str]) -> Menu:
    items = [Item(place, worded("way", "by", place=place)) for place in places]
    return Menu(worded("ask", "fork"), items, items[0])


def dice_wanted(roll: Roll, luck: int) -> DiceWanted:
    assert roll.who
    dice = f"{roll.number if roll.number > 1 else 'a '}d{roll.sides}"
    question = worded("ask", "roll", who=roll.who.name, dice=dice, purpose=words("roll")[roll.purpose])
    if roll.skill is None:
        return DiceWanted(question, roll.number, roll.sides)
    question += " " + worded("ask", "against", skill=skill_name(roll.skill_key), value=roll.skill)
    # The worst of each band, so that a bare word earns no extreme success.
    passing = d100.ceiling(roll.skill)
    verdicts = {"pass": passing, "fail": max(d100.ceiling(roll.skill, "failure"), passing + 1)}
    may_buy = luck > 0 and roll.purpose in get_args(Purpose)
    return DiceWanted(question, roll.number, roll.sides, roll.skill, verdicts, may_buy)


def topic_of(asked: Roll | Choice | None) -> str:
    return "" if asked is None else asked.purpose if isinstance(asked, Roll) else asked.kind


def entries(rounds: Sequence[Round]) -> list[Entry]:
    return [
        Entry(rolled.key, now.number, f"{rolled.who}, {words('roll')[rolled.purpose]}", rolled.said)
        for now in rounds
        for rolled in now.rolls
        if rolled.typed
    ]


def adviser(scenario: Scenario) -> Tactic:
    """What a sensible player would do, whatever tactic the scenario gives the oracle."""
    for side in SIDES:
        known = TEMPERAMENTS[scenario.system, side]
        tactic = "sensible" if "sensible" in known else known[0]
        scenario = replace(scenario, **{side: tuple(replace(c, tactic=tactic) for c in scenario.side(side))})
    return minds_for(rules_for(scenario))

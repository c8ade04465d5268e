"""Who decides: each character's tactic, behind one function."""

from functools import partial
from typing import Any

from playaid.oracle.fixed import lead_fixed, streak_fixed
from playaid.oracle.tactic import Picks, Tactic, just
from playaid.rules.lead import LeadRules
from playaid.rules.prompts import Choice, Rules
from playaid.rules.streak import StreakRules
from playaid.scenario.model import Character, FixedTactic

_DEFAULT = {
    "quarry": FixedTactic(spend=2, test_spend=2, prefer=("shoot", "distance")),
    "pursuer": FixedTactic(attack_within=0, spend=2, test_spend=2, prefer=("swipe", "gaining")),
}


def minds_for(rules: Rules[Any]) -> Tactic:
    tactics = {who.name: _tactic(rules, who) for who in rules.scenario.cast}

    def decide(choice: Choice) -> Picks:
        return (
            tactics[choice.who.name](choice) if choice.who else just(choice.options[0], "as the die has it")
        )

    return decide


def _tactic(rules: Rules[Any], who: Character) -> Tactic:
    fixed = who.tactic if isinstance(who.tactic, FixedTactic) else _DEFAULT[who.side]
    if isinstance(rules, LeadRules):
        return partial(lead_fixed, rules, fixed)
    assert isinstance(rules, StreakRules)
    return partial(streak_fixed, rules, fixed)

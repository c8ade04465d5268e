"""Who decides: each character's tactic, behind one function."""

from functools import partial
from typing import Any

from playaid.cast.character import Character, FixedTactic
from playaid.oracle.cunning import Cunning
from playaid.oracle.fixed import lead_fixed, streak_fixed
from playaid.oracle.lead_minds import LeadMind
from playaid.oracle.pursuers import TablePursuer
from playaid.oracle.runners import RunnerMind
from playaid.oracle.tables import streak_tables
from playaid.oracle.tactic import Picks, Tactic, just
from playaid.rules.lead import LeadRules
from playaid.rules.prompts import Choice, Rules
from playaid.rules.streak import StreakRules


def minds_for(rules: Rules[Any]) -> Tactic:
    tactics = {who.name: _tactic(rules, who) for who in rules.scenario.cast}

    def decide(choice: Choice) -> Picks:
        if choice.who is None:
            return just(choice.options[0], "as the die has it")
        return tactics[choice.who.name](choice)

    return decide


def _tactic(rules: Rules[Any], who: Character) -> Tactic:
    if isinstance(rules, LeadRules):
        fixed = isinstance(who.tactic, FixedTactic) and who.tactic
        return partial(lead_fixed, rules, fixed) if fixed else LeadMind(rules, who)
    assert isinstance(rules, StreakRules)
    if isinstance(who.tactic, FixedTactic):
        return partial(streak_fixed, rules, who.tactic)
    if who.side == "quarry":
        return RunnerMind(rules, who)
    return Cunning(rules) if who.tactic == "cunning" else TablePursuer(rules, streak_tables()[who.tactic])

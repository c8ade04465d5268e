"""The tactic of each character in a streak chase."""

from functools import partial

from playaid.cast.character import Character, FixedTactic
from playaid.oracle.streak.cunning import Cunning
from playaid.oracle.streak.fixed import follow_fixed
from playaid.oracle.streak.pursuers import TablePursuer
from playaid.oracle.streak.runners import RunnerMind
from playaid.oracle.tables import streak_tables
from playaid.oracle.tactic import Tactic
from playaid.rules.streak.round import StreakRules


def streak_mind(rules: StreakRules, who: Character) -> Tactic:
    if isinstance(who.tactic, FixedTactic):
        return partial(follow_fixed, rules, who.tactic)
    if who.side == "quarry":
        return RunnerMind(rules, who)
    return Cunning(rules) if who.tactic == "cunning" else TablePursuer(rules, streak_tables()[who.tactic])

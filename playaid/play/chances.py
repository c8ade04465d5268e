"""The chances that a menu shows, as shares of 1."""

from collections.abc import Sequence
from itertools import product

from playaid.cast.character import Character, Weapon
from playaid.oracle.minds import minds_for
from playaid.oracle.tables import streak_tables
from playaid.rules import d100, moves
from playaid.rules.prompts import Choice
from playaid.rules.streak import StreakRules
from playaid.rules.streak_state import Runner, Streak, faces_reaching

SUPPOSED_SPEND = 2  # of an opponent who follows no printed table


def passing(skill: int) -> float:
    return d100.ceiling(skill) / d100.SIDES


def hitting(weapon: Weapon, target: Character) -> float:
    if weapon.ranged:
        return passing(weapon.skill)
    levels = (d100.level_of(face, weapon.skill) for face in range(1, d100.ceiling(weapon.skill) + 1))
    return sum(d100.SIDES - d100.ceiling(target.dodge, level) for level in levels) / d100.SIDES**2


def reaching(need: int) -> float:
    return faces_reaching(need) / moves.DIE


def follows_table(rules: StreakRules) -> bool:
    return rules.pursuer.tactic in streak_tables()


def pursuer_totals(rules: StreakRules, state: Streak) -> Sequence[int]:
    """Its next total, for each way that its dice could fall. No die is looked at."""
    spends = [min(state.pool, SUPPOSED_SPEND)]
    if follows_table(rules) and state.pool:
        picks = minds_for(rules)(Choice(rules.pursuer, "spend", range(state.pool + 1), state, "chase"))
        spends = [int(pick.answer) for pick in picks]
    return [face + spend + state.bonus for face, spend in product(moves.FACES, spends)]


def winning(rules: StreakRules, state: Streak, runner: Runner, spend: int, totals: Sequence[int]) -> float:
    """A runner's chance that the round counts as a win."""
    edge = spend + runner.modifier + runner.penalty
    held = state.obstacle or 0
    return sum(1 if total < held else reaching(rules.total_needed(total) - edge) for total in totals) / len(
        totals
    )


def beating(rules: StreakRules, state: Streak, runner: Runner, spend: int) -> float:
    """The pursuer's chance that the round counts as a loss for this runner."""
    totals = [face + spend + state.bonus for face in moves.FACES]
    return 1 - winning(rules, state, runner, min(runner.chase_pool, SUPPOSED_SPEND), totals)


def holding(edge: int, totals: Sequence[int]) -> float:
    """An obstacle's chance, with this much added to its die."""
    return sum(reaching(total + 1 - edge) for total in totals) / len(totals)

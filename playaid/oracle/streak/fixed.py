"""Fixed tactics: a table settles every choice, so that anyone can check the odds."""

from collections.abc import Sequence
from typing import assert_never

from playaid.cast.character import FixedTactic
from playaid.oracle.tactic import Picks, just
from playaid.rules.prompts import DECLINE, Option
from playaid.rules.streak import choices, moves
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Streak


def follow_fixed(rules: StreakRules, tactic: FixedTactic, choice: choices.StreakChoice) -> Picks:
    match choice:
        case choices.Spend():
            wanted = tactic.spend if choice.purpose == "chase" else tactic.test_spend
            return just(min(wanted, choice.most), "a steady effort")
        case choices.PickBenefit() | choices.PickAction() | choices.PickSweep():
            key = next((key for key in tactic.prefer if key in choice.options), DECLINE)
            return just(key, "no time for anything else" if key == DECLINE else "an old habit")
        case choices.PickRunner():
            return just(hindmost(rules, choice.state, choice.options), "the one furthest behind")
        case choices.PickAbility(move=moves.OBSTACLE.key):
            handy = choice.state.runners[choice.who.place].mechanics > 0
            return just("mechanics", "clever hands") if handy else just("athletics", "brute force will do")
        case choices.PickAbility() | choices.PickWeapon():
            return just(choice.options[0], "the first to hand")
    assert_never(choice)


def hindmost(rules: StreakRules, state: Streak, names: Sequence[Option]) -> str:
    """Of the runners on offer, the one with the most losses, then the fewest wins, then the first listed."""
    runners = {str(name): state.runners[rules.moves.place[str(name)]] for name in names}
    return min(runners, key=lambda name: (-runners[name].losses, runners[name].wins))

"""Fixed tactics: a table settles every choice, so that anyone can check the odds."""

from collections.abc import Sequence

from playaid.cast.character import FixedTactic
from playaid.oracle.tactic import Picks, just
from playaid.rules.lead import LeadRules, Purpose
from playaid.rules.prompts import DECLINE, Choice, Option
from playaid.rules.streak import STAND, StreakRules
from playaid.rules.streak_state import Streak


def lead_fixed(rules: LeadRules, tactic: FixedTactic, choice: Choice) -> Picks:
    if choice.kind == "leader":
        assert choice.who
        purpose: Purpose = "chase" if choice.about == "chase" else "complication"
        return just(rules.best_leader(choice.state, choice.who.side, purpose).name, "best fitted for it")
    if choice.kind == "conduct":
        near = tactic.attack_within is not None and choice.state.marker <= tactic.attack_within
        if near and "attack" in choice.options:
            return just("attack", "near enough to try")
        return just("run", "nothing for it but to keep going")
    return just(choice.options[0], "the first to hand")


def streak_fixed(rules: StreakRules, tactic: FixedTactic, choice: Choice) -> Picks:
    assert choice.who
    match choice.kind:
        case "spend":
            wanted = tactic.spend if choice.about == "chase" else tactic.test_spend
            return just(min(wanted, most_to_spend(choice)), "a steady effort")
        case "benefit" | "action" | "sweep":
            key = next((key for key in tactic.prefer if key in choice.options), DECLINE)
            return just(key, "no time for anything else" if key == DECLINE else "an old habit")
        case "target":
            return just(hindmost(rules, choice.state, choice.options), "the one furthest behind")
        case "ability" if choice.about == "obstacle":
            handy = choice.state.runners[choice.who.place].mechanics > 0
            return just("mechanics", "clever hands") if handy else just("athletics", "brute force will do")
    return just(choice.options[0], "the first to hand")


def most_to_spend(choice: Choice) -> int:
    return int(choice.options[-2] if choice.options[-1] == STAND else choice.options[-1])


def hindmost(rules: StreakRules, state: Streak, names: Sequence[Option]) -> str:
    """Of the runners on offer, the one with the most losses, then the fewest wins, then the first listed."""
    runners = {str(name): state.runners[rules.moves.place[str(name)]] for name in names}
    return min(runners, key=lambda name: (-runners[name].losses, runners[name].wins))

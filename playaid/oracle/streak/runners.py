"""Streak runners: `sensible`, `selfish` and `loyal`. None of them sees what the pursuer is spending."""

from functools import lru_cache
from typing import assert_never

from playaid.cast.character import Character
from playaid.oracle.streak.fixed import hindmost
from playaid.oracle.streak.pursuers import best_weapon
from playaid.oracle.tables import because
from playaid.oracle.tactic import Picks
from playaid.rules.prompts import Choice
from playaid.rules.streak import choices, moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Runner, Streak

USUAL_SPEND = 2  # what a runner expects of a pursuer that is not yet spent
_EDGE, _DECISIVE_EDGE = 1, 3  # how far ahead of that a runner tries to be
_OUTLASTING = 5  # a pursuer with this much more in hand will wear a party down


def behind(rules: StreakRules, runner: Runner, bonus: int, pursuer_pool: int) -> int:
    """How many points a runner must spend to expect an even roll."""
    return rules.total_needed(bonus + min(pursuer_pool, USUAL_SPEND)) - runner.edge


def is_decisive(runner: Runner) -> bool:
    return runner.at_the_brink or runner.wins == moves.BRINK


def chase_spend(runner: Runner, deficit: int) -> int:
    """Enough for an edge, shared over the wins still needed, unless this round could settle it."""
    if is_decisive(runner):
        return max(0, min(runner.chase_pool, deficit + _DECISIVE_EDGE))
    share = -(-runner.chase_pool // (moves.STREAK - runner.wins))
    edge = _EDGE + 1 if share > deficit + 2 else _EDGE
    return max(0, min(runner.chase_pool, max(share, deficit), deficit + edge))


def hiding_faces(rules: StreakRules, runner: Runner) -> int:
    """On how many faces a hide would work, with all Stealth spent."""
    return sums.faces_reaching(sums.hide_difficulty(rules.pursuer) - runner.stealth - runner.penalty)


class RunnerMind:
    def __init__(self, rules: StreakRules, who: Character) -> None:
        self.rules, self.who = rules, who
        self._spend = lru_cache(4096)(self._chase_spend)

    def __call__(self, choice: choices.RunnerChoice) -> Picks:
        state = choice.state
        me = state.runners[self.who.place]
        match choice:
            case choices.RunnerSpend():
                return self._spend(me, state.bonus, min(state.pool, USUAL_SPEND))
            case choices.ObstacleSpend():
                return because(min(choice.most, state.bonus + USUAL_SPEND + _DECISIVE_EDGE), "sure")
            case choices.TestSpend():
                return self._test_spend(choice)
            case choices.PickBenefit():
                return self._benefit(choice, state, me)
            case choices.PickRunner():
                return because(hindmost(self.rules, state, choice.options), "hindmost")
            case choices.PickAbility(move=moves.OBSTACLE.key):
                return because("mechanics", "clever") if me.mechanics else because("athletics", "brute")
            case choices.PickAbility():
                return because(choice.options[0], "only")
            case choices.PickWeapon():
                return best_weapon(choice)
        assert_never(choice)

    def _chase_spend(self, me: Runner, bonus: int, pursuer_pool: int) -> Picks:
        spend = chase_spend(me, behind(self.rules, me, bonus, pursuer_pool))
        if not me.chase_pool:
            return because(spend, "spent")
        return because(spend, "all-out" if is_decisive(me) else "pace")

    def _test_spend(self, choice: choices.TestSpend) -> Picks:
        most = choice.most
        sure = max(0, choice.need - 1)
        if choice.purpose == "scare":
            # Points spent are lost as surely as points scared away, so it pays only to stay unshaken.
            at_risk = most - moves.SCARE.amount <= 0
            return because(min(sure, most - 1) if at_risk else 0, "nerve", self.who.pronouns)
        return because(min(most, sure), "sure")

    def _benefit(self, choice: Choice, state: Streak, me: Runner) -> Picks:
        temper = self.who.tactic
        others = [state.runners[place] for place in state.running if place != self.who.place]
        deficit = behind(self.rules, me, state.bonus, state.pool)
        short = me.chase_pool < (moves.STREAK - me.wins) * deficit  # it cannot keep up to the end
        trailing = max((friend.losses for friend in others), default=0)

        losing = short and state.bonus > 0
        harmless = self.rules.dials.failed_hide == "runs" and me.wins < moves.BRINK
        enough = 3 if harmless or losing else 4 if short else 5
        if hiding_faces(self.rules, me) >= enough and not (temper == "loyal" and others):
            return because(moves.HIDE.key, "hide")
        if moves.SHOOT.key in choice.options and self._can_stop_it(state, me):
            return because(moves.SHOOT.key, "shoot")
        if others and temper == "selfish" and (trailing or any(f.wins < me.wins for f in others) or short):
            return because(moves.SPLIT.key, "split-selfish")
        outlasted = trailing and state.pool > me.chase_pool + _OUTLASTING
        if others and temper == "sensible" and (losing or trailing > 1 or outlasted):
            return because(moves.SPLIT.key, "split")
        if (
            state.obstacle is None
            and me.mechanics + me.penalty >= state.bonus + min(state.pool, USUAL_SPEND) > 0
        ):
            return because(moves.OBSTACLE.key, "obstacle")
        if trailing and (temper == "loyal" or (temper == "sensible" and not short)):
            return because(moves.HELP.key, "help")
        restored = next((self.who.rating(p) - me.pool(p) for p in sums.breathless(self.who, me)), 0)
        if short and restored > moves.DISTANCE.amount:
            return because(moves.BREATHER.key, "breather")
        return because(moves.DISTANCE.key, "distance")

    def _can_stop_it(self, state: Streak, me: Runner) -> bool:
        """Whether the shots that there is time for are likely to hit, and to be enough."""
        it = self.rules.pursuer
        too_few = moves.DIE // 2 if me.shooting else moves.DIE // 2 + 1
        if sums.faces_reaching(it.hit_threshold - me.shooting - me.penalty) <= too_few:
            return False
        gun = max(int(self.who.weapons[n].damage) for n in sums.guns(self.who))
        return sums.damage_dealt(moves.DIE - 1, gun, it) * (moves.STREAK - me.wins) >= state.health

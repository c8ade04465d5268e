"""The `cunning` pursuer, which looks a few rounds ahead against each runner in turn.

It supposes that a runner spends as a sensible one would, so it needs no sight of the real spend.
Chances are whole numbers out of `_SURE`, so that every machine breaks ties alike.
Asking the rules at every node would be too slow, so tests hold `action_results` and `losses_in` to them.
"""

from functools import lru_cache
from typing import assert_never

from msgspec.structs import replace

from playaid.oracle.streak.pursuers import aimed_at, best_weapon, open_to, swipe_modifier
from playaid.oracle.streak.runners import behind, chase_spend, hiding_faces
from playaid.oracle.tables import because
from playaid.oracle.tactic import Picks
from playaid.rules.prompts import DECLINE, Choice
from playaid.rules.streak import choices, moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Runner, Streak

_SURE = 10**6
_ROUNDS_AHEAD = 4
_DEEP = 30  # pools deeper than this are all alike, which keeps the cache small
_AMPLE = 22  # a starting pool that can beat a whole party three rounds running
_PAIRS = moves.DIE**2
_CAUGHT = Runner(fate="caught")


@lru_cache(maxsize=4096)
def _beating(lead: int, lowest: int) -> int:
    """On how many pairs of faces a pursuer with this lead wins, if its own must be `lowest` or more."""
    return sum(moves.DIE - sums.faces_reaching(mine + lead) for mine in moves.FACES if mine >= lowest)


class Cunning:
    def __init__(self, rules: StreakRules) -> None:
        self.rules = rules
        self._prospect = lru_cache(maxsize=100_000)(self._look_ahead)
        self._round = lru_cache(maxsize=100_000)(self._after_round)

    def __call__(self, choice: choices.PursuerChoice) -> Picks:
        state = choice.state
        match choice:
            case choices.PursuerSpend():
                return self._spend(state)
            case choices.SwipeSpend():
                return because(max(0, min(choice.most, choice.need - 1)), "blow")
            case choices.PickAction() | choices.PickSweep():
                return self._move(choice, state)
            case choices.PickRunner(move=moves.SPLIT.key):
                alone = replace(state, split=state.split + moves.SPLIT.amount)
                place = max(state.running, key=lambda i: self._chance(alone, state.runners[i]))
                return because(self.rules.runners[place].name, "cunning-follow")
            case choices.PickRunner():
                _, place = self._aim(state, choice.move)
                return because(self.rules.runners[place].name, "cunning-follow")
            case choices.PickWeapon():
                return best_weapon(choice)
        assert_never(choice)

    def _spend(self, state: Streak) -> Picks:
        pool, runners = min(state.pool, _DEEP), [_essentials(state.runners[i]) for i in state.running]
        totals = [0] * pool
        for runner in runners:
            chances = self._round(runner, pool, state.bonus, state.obstacle or 0, _ROUNDS_AHEAD)
            totals = [total + chances[min(n, len(chances) - 1)] for n, total in enumerate(totals)]
        spend = 1 + totals.index(max(totals))
        it = self.rules.pursuer
        if len(runners) > 1 and it.pool(it.runs_on) >= _AMPLE:
            # Looking at one runner at a time misses that any who wins a round can split the party up.
            spend = max(spend, pool // (moves.STREAK - min(runner.losses for runner in runners)))
        if spend == 1:
            return because(spend, "cunning-save")
        if any(runner.at_the_brink for runner in runners):
            return because(spend, "cunning-pounce")
        return because(spend, "cunning-stop" if any(r.wins for r in runners) else "cunning-match")

    def _move(self, choice: Choice, state: Streak) -> Picks:
        runners = [state.runners[i] for i in state.running]
        gains: dict[str, tuple[int, int]] = {}
        for key in map(str, choice.options):
            if key == moves.GAINING.key and not state.giving_up:
                faster = replace(state, gaining=state.gaining + moves.GAINING.amount)
                gains[key] = sum(self._chance(faster, r) - self._chance(state, r) for r in runners), 0
            elif key == moves.DEAD_END.key and not state.giving_up and any(r.wins for r in runners):
                again = (self._chance(state, replace(r, wins=0)) - self._chance(state, r) for r in runners)
                gains[key] = sum(again), 0
            elif moves.MOVES.get(key) in moves.ACTIONS and open_to(self.rules, state, key):
                gains[key] = self._aim(state, key)
        if not gains:
            return because(DECLINE, "idle")
        best = max(gains, key=lambda key: (gains[key][0], key == moves.TRIP.key))
        reason = f"cunning-{best}" if best in (moves.SWIPE.key, moves.SCARE.key) else best
        return because(best, reason, self.rules.runners[gains[best][1]].pronouns)

    def _aim(self, state: Streak, action: str) -> tuple[int, int]:
        """The most that this action could add to its chances, and against whom."""
        gains = []
        for place in aimed_at(self.rules, state, action):
            runner = state.runners[place]
            now = self._chance(state, runner)
            results = self.action_results(state, place, action)
            gain = sum(ways * (self._chance(state, after) - now) for after, ways in results)
            gains.append((gain // moves.DIE**3, place))
        return max(gains, key=lambda pair: pair[0])

    def action_results(self, state: Streak, place: int, action: str) -> list[tuple[Runner, int]]:
        """What an action may do to a runner, each on so many throws of three dice."""
        who, runner = self.rules.runners[place], state.runners[place]
        if action == moves.TRIP.key:
            return [(replace(runner, modifier=runner.modifier + moves.TRIP.amount), moves.DIE**3)]
        if action == moves.SCARE.key:
            failing = moves.DIE - sums.faces_reaching(moves.SCARE.difficulty - runner.penalty)
            return [(replace(runner, stability=runner.stability - moves.SCARE.amount), failing * _PAIRS)]
        hitting = sums.faces_reaching(sums.swipe_difficulty(who) - state.scuffling - state.split)
        down = hurt = 0
        for face in moves.FACES:
            damage = sums.damage_dealt(face, swipe_modifier(self.rules.pursuer), who)
            up = sums.faces_reaching(sums.roll_to_stay_up(damage, runner.health - damage))
            down += moves.DIE - up
            if runner.health <= damage:
                hurt += up
        return [(_CAUGHT, hitting * down), (replace(runner, health=0), hitting * hurt)]

    def _chance(self, state: Streak, runner: Runner) -> int:
        """Of catching this runner, from the end of this round."""
        if runner.fate or state.giving_up:
            return _SURE if runner.fate == "caught" else 0
        return self._prospect(_essentials(runner), min(state.pool, _DEEP), state.bonus, _ROUNDS_AHEAD)

    def _look_ahead(self, runner: Runner, pool: int, bonus: int, rounds: int) -> int:
        if runner.losses == moves.STREAK:
            return _SURE
        if runner.wins == moves.STREAK or not (pool or runner.at_the_brink):
            return 0
        if rounds:
            return max(self._round(runner, pool, bonus, 0, rounds))
        strength = 1 + pool + moves.STREAK * (bonus + runner.losses)
        return _SURE * strength // (strength + 6 + runner.chase_pool + 2 * moves.STREAK * runner.wins)

    def losses_in(self, runner_adds: int, pursuer_adds: int, obstacle: int) -> int:
        """On how many pairs of faces a round is a loss for the runner."""
        return _beating(self.rules.total_needed(pursuer_adds) - runner_adds, obstacle - pursuer_adds)

    def _after_round(self, runner: Runner, pool: int, bonus: int, obstacle: int, rounds: int) -> list[int]:
        """Its chance after each spend from 1 up, as far as the spend that cannot lose."""
        rules = self.rules
        theirs = chase_spend(runner, behind(rules, runner, bonus, pool))
        left = runner.chase_pool - theirs

        def counted(won: bool, modifier: int) -> Runner:
            wins, losses = rules.counted(runner, won)
            return replace(runner, fleeing=left, wins=wins, losses=losses, modifier=modifier)

        ahead = counted(True, 0 if obstacle else moves.DISTANCE.amount)
        tripped = counted(False, moves.TRIP.amount)
        sweeps = rules.dials.sweep == "also" and len(rules.runners) == 1
        faster = bonus + moves.GAINING.amount if sweeps else bonus
        hides = not obstacle and hiding_faces(rules, runner) >= moves.DIE - 1
        chances = []
        for spend in range(1, pool + 1) or (0,):
            beaten = self.losses_in(runner.edge + theirs, bonus + spend, obstacle)
            chance = 0
            if beaten:
                chance += beaten * self._prospect(tripped, pool - spend, faster, rounds - 1)
            if beaten < _PAIRS and not hides:
                chance += (_PAIRS - beaten) * self._prospect(ahead, pool - spend, bonus, rounds - 1)
            chances.append(chance // _PAIRS)
            if beaten == _PAIRS:
                break
        return chances


def _essentials(runner: Runner) -> Runner:
    """Only what the look ahead uses, so that like runners share a cached answer."""
    return Runner(
        fleeing=min(runner.chase_pool, _DEEP),
        stealth=runner.stealth,
        health=0 if runner.hurt else 1,
        stability=0 if runner.shaken else 1,
        wins=runner.wins,
        losses=runner.losses,
        modifier=runner.modifier,
    )

"""What each of the streak system's twelve moves does."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec.structs import replace

from playaid.cast.character import Character
from playaid.rules.events import Fate, Harm, Leave, Move, Reason, Test, TestPurpose
from playaid.rules.prompts import Roll, choose
from playaid.rules.streak import choices, moves, sums
from playaid.rules.streak.choices import Flow
from playaid.rules.streak.state import OBSTACLE_POOLS, Streak
from playaid.scenario.dials import StreakDials


def cut_at(face: int) -> tuple[int, ...]:
    """The cuts of a d6 that must show `face` or more."""
    return (face - 1,) if 1 < face <= moves.DIE else ()


class StreakMoves:
    def __init__(self, runners: Sequence[Character], pursuer: Character, dials: StreakDials) -> None:
        self.runners, self.pursuer, self.dials = runners, pursuer, dials
        self.place = {who.name: who.place for who in runners}
        # The ability and the Difficulty of each test that a runner can face.
        self.tests: dict[TestPurpose, tuple[str, int]] = {
            "hide": ("stealth", sums.hide_difficulty(pursuer)),
            "shoot": ("shooting", pursuer.hit_threshold),
            "scare": ("stability", moves.SCARE.difficulty),
        }
        self._open = cache(self._benefits_open)

    def leave(self, state: Streak, places: Sequence[int], fate: Fate, reason: Reason) -> Flow[Streak]:
        for i in places:
            yield Leave(self.runners[i].name, fate, reason)
            state = state.changed(i, fate=fate)
        return state

    def catch(self, state: Streak, places: Sequence[int], reason: Reason) -> Flow[Streak]:
        state = yield from self.leave(state, places, "caught", reason)
        if self.dials.after_catch == "stops":
            state = yield from self.leave(state, state.running, "escaped", "pursuer-busy")
        return state

    def benefits_open(self, state: Streak, place: int) -> tuple[str, ...]:
        breathless = sums.breathless(self.runners[place], state.runners[place])
        return self._open(place, len(state.running) > 1, bool(breathless))

    def _benefits_open(self, place: int, company: bool, breathless: bool) -> tuple[str, ...]:
        needs = {
            moves.HELP: company,
            moves.BREATHER: breathless,
            moves.SHOOT: bool(sums.guns(self.runners[place])),
            moves.SPLIT: company,
        }
        return tuple(move.key for move in moves.BENEFITS if needs.get(move, True))

    def benefit(self, state: Streak, place: int, key: str) -> Flow[Streak]:
        who, runner = self.runners[place], state.runners[place]
        match moves.MOVES[key]:
            case moves.DISTANCE:
                yield Move(who.name, key)
                return state.changed(place, modifier=runner.modifier + moves.DISTANCE.amount)
            case moves.HELP:
                friend = yield from self._target(who, [i for i in state.running if i != place], state, key)
                yield Move(who.name, key, self.runners[friend].name)
                return state.changed(friend, modifier=state.runners[friend].modifier + moves.HELP.amount)
            case moves.OBSTACLE:
                ability = yield from choose(choices.PickAbility(who, OBSTACLE_POOLS, state, key))
                yield Move(who.name, key)
                return (yield from self.build_obstacle(state, place, ability))
            case moves.HIDE:
                return (yield from self._hide(state, place))
            case moves.BREATHER:
                pool = yield from choose(choices.PickAbility(who, sums.breathless(who, runner), state, key))
                yield Move(who.name, key)
                restored = min(who.rating(pool), runner.pool(pool) + moves.BREATHER.amount)
                return state.changed(place, **{pool: restored})
            case moves.SHOOT:
                return (yield from self._shoot(state, place))
        followed = yield from self._target(self.pursuer, state.running, state, key)
        yield Move(who.name, key, self.runners[followed].name)
        state = yield from self.leave(state, [i for i in state.running if i != followed], "escaped", "split")
        return replace(state, split=state.split + moves.SPLIT.amount)

    def action(self, state: Streak, key: str) -> Flow[Streak]:
        place = yield from self._target(self.pursuer, state.targets, state, key)
        who = self.runners[place]
        yield Move(self.pursuer.name, key, who.name)
        if key == moves.SWIPE.key:
            return (yield from self._swipe(state, place))
        if key == moves.TRIP.key:
            return state.changed(place, modifier=state.runners[place].modifier + moves.TRIP.amount)
        state, test = yield from self.test(state, place, "scare")
        if test.passed:
            return state
        stability = state.runners[place].stability - moves.SCARE.amount
        yield Harm(who.name, "scare", moves.SCARE.amount, stability)
        return state.changed(place, stability=stability)

    def sweep(self, state: Streak, key: str) -> Flow[Streak]:
        yield Move(self.pursuer.name, key)
        if key == moves.GAINING.key:
            return replace(state, gaining=state.gaining + moves.GAINING.amount)
        for i in state.running:
            state = state.changed(i, wins=0)
        return state

    def build_obstacle(self, state: Streak, place: int, ability: str) -> Flow[Streak]:
        state, test = yield from self._runner_test(state, place, "obstacle", ability, None)
        standing = test.total if state.obstacle is None else state.obstacle
        return replace(state, obstacle=max(standing, test.total))

    def _hide(self, state: Streak, place: int) -> Flow[Streak]:
        yield Move(self.runners[place].name, moves.HIDE.key)
        state, test = yield from self.test(state, place, "hide")
        if test.passed:
            return (yield from self.leave(state, [place], "escaped", "hid"))
        if self.dials.failed_hide == "runs":
            return state.changed(place, wins=0)
        return (yield from self.catch(state, [place], "found"))

    def _shoot(self, state: Streak, place: int) -> Flow[Streak]:
        who, it = self.runners[place], self.pursuer
        gun = who.weapons[(yield from choose(choices.PickWeapon(who, sums.guns(who), state)))]
        yield Move(who.name, moves.SHOOT.key, it.name)
        state, test = yield from self.test(state, place, "shoot")
        if not test.passed:
            return state
        harm = yield from _wound(who, int(gun.damage), it, state.health, "shoot")
        state = replace(state, health=harm.left)
        if state.health <= 0:
            return (yield from self.leave(state, state.running, "escaped", "pursuer-stopped"))
        return state

    def _swipe(self, state: Streak, place: int) -> Flow[Streak]:
        who, it = self.runners[place], self.pursuer
        modifier = 0
        if it.weapons:
            weapon = yield from choose(choices.PickWeapon(it, range(len(it.weapons)), state))
            modifier = int(it.weapons[weapon].damage)
        state, test = yield from self.swipe_test(state, place)
        if not test.passed:
            return state
        harm = yield from _wound(it, modifier, who, state.runners[place].health, "swipe")
        state = state.changed(place, health=harm.left)
        need = sums.roll_to_stay_up(harm.amount, harm.left)
        down = need > moves.DIE
        if need and not down:
            down = not (yield from _test(who, "stay-up", "health", 0, 0, need)).passed
        return (yield from self.catch(state, [place], "downed")) if down else state

    def swipe_test(self, state: Streak, place: int) -> Flow[tuple[Streak, Test]]:
        it, need = self.pursuer, sums.swipe_difficulty(self.runners[place])
        spend = yield from choose(
            choices.SwipeSpend(it, _up_to(state.scuffling), state, "swipe", need - state.split, place)
        )
        test = yield from _test(it, "swipe", "scuffling", spend, state.split, need)
        return replace(state, scuffling=state.scuffling - spend), test

    def test(self, state: Streak, place: int, purpose: TestPurpose) -> Flow[tuple[Streak, Test]]:
        """A runner hides, shoots or is scared."""
        return self._runner_test(state, place, purpose, *self.tests[purpose])

    def _target(self, chooser: Character, places: Sequence[int], state: Streak, key: str) -> Flow[int]:
        names = [self.runners[i].name for i in places]
        return self.place[(yield from choose(choices.PickRunner(chooser, names, state, key)))]

    def _runner_test(
        self, state: Streak, place: int, purpose: TestPurpose, ability: str, need: int | None
    ) -> Flow[tuple[Streak, Test]]:
        who, runner = self.runners[place], state.runners[place]
        spends = _up_to(runner.pool(ability))
        if need is None:
            spend = yield from choose(choices.ObstacleSpend(who, spends, state, purpose, ability))
        else:
            spend = yield from choose(choices.TestSpend(who, spends, state, purpose, need - runner.penalty))
        state = state.changed(place, **{ability: runner.pool(ability) - spend})
        # The penalty is judged after the spend: the last point of Stability leaves one shaken.
        return state, (yield from _test(who, purpose, ability, spend, state.runners[place].penalty, need))


def _up_to(pool: int) -> range:
    return range(max(0, pool) + 1)


def _test(
    who: Character, purpose: TestPurpose, ability: str, spend: int, modifier: int, need: int | None
) -> Flow[Test]:
    (face,) = yield Roll(who, purpose, moves.DIE, None if need is None else cut_at(need - spend - modifier))
    test = Test(who.name, purpose, ability, face, spend, modifier, face + spend + modifier, need)
    yield test
    return test


def _wound(
    attacker: Character, modifier: int, victim: Character, health: int, cause: Literal["shoot", "swipe"]
) -> Flow[Harm]:
    (face,) = yield Roll(attacker, "damage", moves.DIE)
    damage = sums.damage_dealt(face, modifier, victim)
    harm = Harm(victim.name, cause, damage, health - damage, (face,), victim.armour)
    yield harm
    return harm

"""The search: try the set-up that looks best, learn from it, and confirm a likely one by the full odds.

Its allowance is counted in trials and not in seconds, so every machine finds the same set-ups.
"""

import gc
from collections.abc import Iterator
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from playaid.errors import InputError
from playaid.odds.solver import FULL, ROUGH, Solver, full_effort, no_collecting, solve
from playaid.odds.tally import Tally
from playaid.odds.tuning.forecast import Belief, Forecast
from playaid.odds.tuning.knobs import Edit, Setup, edited, edits_of, ln, log_odds
from playaid.odds.tuning.order import CHANCE_WITHIN, ROUNDS_WITHIN, Order, players_chance
from playaid.odds.tuning.systems import SYSTEMS, free_knobs
from playaid.progress import Progress
from playaid.scenario.model import Scenario

OFFERS = 3
_GLANCE, _ROUGH, _FULL = range(3)
# In the solver's work: all that a search should take, and what it may take if it has yet to find anything.
_ALLOWANCE, _FIRST_ALLOWANCE = 1_400_000, 3_000_000
_THINKING = 8_000  # the work of choosing a trial
_TO_CONFIRM = (14, 6, 1)  # times the work of a trial at each effort
_TRIALS = 30  # for any one offer
_NEAREST_TRIALS = 8
_POOL, _BEAM = 160, 2
_MOST_CHANGES = 5
_WORTH_TRYING = (6.0, 4.0, 2.5)  # the worst miss, as `_miss` scores it, that is worth each of those efforts
_FAR_DEARER = 3.2  # than the least change, and so not worth offering


class Found(NamedTuple):
    edits: list[Edit]
    tally: Tally  # the full odds
    cost: float


class _Window(NamedTuple):
    middle: float
    half: float

    @classmethod
    def between(cls, one: float, another: float) -> "_Window":
        return cls((one + another) / 2, abs(one - another) / 2)

    def miss(self, value: float, variance: float) -> float:
        """How far a value is outside the safe part, in standard deviations; and a little if off centre."""
        off = abs(value - self.middle)
        outside = max(0, off - 0.75 * self.half) / sqrt(variance + 0.03 * self.half * self.half)
        return 2 * outside + 0.4 * off / sqrt(variance + self.half * self.half)


class Search:
    def __init__(self, scenario: Scenario, order: Order, progress: Progress | None = None) -> None:
        self.scenario, self.order, self._progress = scenario, order, progress
        self.knobs = free_knobs(scenario, order)
        self._unchanged: Setup = (0,) * len(self.knobs)
        first = solve(scenario, ROUGH)
        self.as_it_stands, self._spent = first.tally, first.work
        self._confirming = 0  # the work that the full odds are expected to take
        self._forecast = Forecast(self.knobs, self.as_it_stands)
        self._tried = {self._unchanged: (_ROUGH if first.tally.margin else _FULL, first.tally)}
        self._latest: tuple[Setup, Solver] | None = None  # for a finer trial to carry on with
        self._dropped: set[Setup] = set()
        self._landed: list[Setup] = []
        self._length_doubt = SYSTEMS[scenario.system].LENGTH_DOUBT
        self._escape = self._length = None
        if order.chance is not None:
            aim = order.chance if scenario.players == "quarry" else 1 - order.chance
            self._escape = _Window.between(log_odds(aim - CHANCE_WITHIN), log_odds(aim + CHANCE_WITHIN))
        if order.rounds is not None:
            self._length = _Window.between(ln(order.rounds - ROUNDS_WITHIN), ln(order.rounds + ROUNDS_WITHIN))

    def run(self) -> list[Found]:
        """Set-ups that meet the order, least change first; or else the nearest alone."""
        with no_collecting():
            try:
                return self._offers()
            finally:
                self._let_go()

    def _offers(self) -> list[Found]:
        if self._miss(self._forecast.of(self._unchanged)) < _WORTH_TRYING[_ROUGH]:
            self._try(self._unchanged, _FULL, only_if_it_lands=True)
        level, self.as_it_stands = self._tried[self._unchanged]
        if level == _FULL and self._meets(self._unchanged):
            return [self._found(self._unchanged)]
        if (setup := self._land()) is None:
            self._look_about()
            setup = self._land()  # with what that has taught us
        while setup:
            self._landed.append(setup)
            setup = self._land() if len(self._landed) < OFFERS else None
        return sorted(map(self._found, self._landed or [self._nearest()]), key=lambda found: found.cost)

    def tallies(self) -> list[Tally]:
        return [tally for _, tally in self._tried.values()]

    def _found(self, setup: Setup) -> Found:
        return Found(edits_of(self.knobs, setup), self._tried[setup][1], self._forecast.of(setup).cost)

    def _meets(self, setup: Setup) -> bool:
        return self._lands(self._tried[setup][1])

    def _lands(self, tally: Tally) -> bool:
        return self.order.is_met(players_chance(self.scenario, tally), tally.mean)

    def _meets_safely(self, setup: Setup) -> bool:
        """Whether it would still do so if the simulation were a little out, either way."""
        tally = self._tried[setup][1]
        chance = players_chance(self.scenario, tally)
        slip, drift = min(tally.margin, CHANCE_WITHIN / 3), min(tally.mean_margin, ROUNDS_WITHIN / 3)
        return all(self.order.is_met(chance + way * slip, tally.mean + way * drift) for way in (-1, 1))

    def _land(self) -> Setup | None:
        """One more set-up that meets the order, of a kind not yet found."""
        pool, grown, began, only_just = self._seeds(), set[Setup](), self._spent, None
        for trial in range(_TRIALS):
            allowance = _ALLOWANCE if self._landed or only_just else _FIRST_ALLOWANCE
            if self._spent + self._confirming > allowance:
                break
            # As trials and work go by, a sure thing counts for more than a small change.
            pool = self._ranked(pool, grown, 0.1 + 0.03 * trial + 2 * (self._spent - began) / _ALLOWANCE)
            if (setup := next(filter(self._is_worth_trying, pool), None)) is None:
                break
            self._try(setup, self._level(setup, self._forecast.of(setup)), only_if_it_lands=True)
            if setup not in self._dropped and self._tried[setup][0] == _FULL:
                if self._meets_safely(setup):
                    is_dearer = only_just and self._found(setup).cost > self._found(only_just).cost + 1
                    return only_just if is_dearer else setup
                if self._meets(setup):
                    if only_just:
                        break
                    only_just = setup
                self._dropped.add(setup)
            pool = [one for one in pool if one not in self._dropped]
        return only_just

    def _is_worth_trying(self, setup: Setup) -> bool:
        belief = self._forecast.of(setup)
        return self._miss(belief) < _WORTH_TRYING[self._level(setup, belief)] and not self._is_padded(setup)

    def _level(self, setup: Setup, belief: Belief) -> int:
        """The effort that is worth spending next."""
        done = self._tried[setup][0] if setup in self._tried else -1
        if done >= _ROUGH or (done == _GLANCE and self._doubt(belief) < 0.45 and self._miss(belief) < 0.5):
            return _FULL
        return _ROUGH if done == _GLANCE or self._doubt(belief) < 0.7 else _GLANCE

    def _try(self, setup: Setup, level: int, *, only_if_it_lands: bool = False) -> None:
        if setup in self._tried and self._tried[setup][0] >= level:
            return
        scenario = edited(self.scenario, edits_of(self.knobs, setup))
        exact = 0 if self.as_it_stands.margin else ROUGH.exact
        rough = ROUGH._replace(exact=exact)
        effort = (rough._replace(samples=rough.samples // 3), rough, full_effort(scenario))[level]
        before = self._spent

        def progress(done: float) -> None:
            if self._progress:
                work = self._confirming if level == _FULL else 0
                self._progress(min(0.99, (before + done * work) / _ALLOWANCE))

        if not self._latest or self._latest[0] != setup:
            self._let_go()
            self._latest = setup, Solver(scenario)
        will_do = self._lands if only_if_it_lands and level == _FULL else None
        try:
            odds = self._latest[1].odds(effort, progress, will_do)
        except InputError:  # it would never end
            self._dropped.add(setup)
            self._spent += _ALLOWANCE // 4
            self._let_go()
            return
        self._spent += odds.work + _THINKING
        if not odds.is_finished:
            self._dropped.add(setup)
            level = _ROUGH
        elif odds.tally.margin:
            self._confirming = min(self._latest[1].sampled * _TO_CONFIRM[level], FULL.simulated or 0)
        self._tried[setup] = (level if odds.tally.margin else _FULL, odds.tally)
        self._forecast.learn(setup, odds.tally)

    def _let_go(self) -> None:
        if self._latest:
            self._latest[1].close()
        self._latest = None
        gc.collect(0)  # its rules and tactics, whose caches refer back to them

    def _distance(self, setup: Setup) -> float:
        belief = self._forecast.of(setup)
        return self._miss(belief, variance=0) + 1.5 * belief.cost

    def _look_about(self) -> None:
        """Try whatever seems nearest, however far that is."""
        pool = [self._unchanged, *self._seeds()]
        for _ in range(_NEAREST_TRIALS):
            for _ in range(2):
                pool = sorted({*pool, *self._around(min(pool, key=self._distance))} - self._dropped)
                pool = sorted(pool, key=self._distance)[:_POOL] or [self._unchanged]
            if pool[0] in self._tried or self._spent > _ALLOWANCE:
                break
            self._try(pool[0], _GLANCE)

    def _nearest(self) -> Setup:
        self._try(min(self._tried, key=self._distance), _FULL)
        confirmed = [setup for setup, (level, _) in self._tried.items() if level == _FULL]
        if not confirmed:
            self._tried[self._unchanged] = (_FULL, solve(self.scenario, full_effort(self.scenario)).tally)
        return min(
            confirmed or [self._unchanged], key=lambda one: (not self._meets(one), self._distance(one))
        )

    def _miss(self, belief: Belief, variance: float | None = None) -> float:
        variance = belief.variance if variance is None else variance
        miss = self._escape.miss(belief.escape, variance) if self._escape else 0
        if self._length:
            miss += self._length.miss(belief.length, variance * self._length_doubt * self._length_doubt)
        return miss

    def _side_effect(self, belief: Belief) -> float:
        """Whichever of chance and length was not ordered should stay much as it is."""
        before = self._forecast.of(self._unchanged)
        if not self._escape:
            return 1.5 * max(0, abs(belief.escape) - abs(before.escape), -belief.escape * before.escape)
        return 0 if self._length else 2 * max(0, belief.length - before.length)

    def _doubt(self, belief: Belief) -> float:
        """A standard deviation, as a share of the narrower tolerance."""
        escape = 1 / self._escape.half if self._escape else 0
        length = self._length_doubt / self._length.half if self._length else 0
        return sqrt(belief.variance) * max(escape, length)

    def _ranked(self, pool: list[Setup], grown: set[Setup], caution: float) -> list[Setup]:
        """The best of the pool, once the neighbours of its very best have joined it."""
        scores: dict[Setup, float] = {}
        while True:
            for setup in pool:
                if setup not in scores:
                    belief = self._forecast.of(setup)
                    change = belief.cost + self._side_effect(belief)
                    scores[setup] = self._miss(belief) + change + caution * self._doubt(belief)
            pool = sorted(scores, key=scores.__getitem__)[:_POOL]
            if not (fresh := [setup for setup in pool[:_BEAM] if setup not in grown]):
                grown.difference_update(pool[:1])  # what we learn may favour a neighbour that was let go
                return pool
            grown.update(fresh)
            pool = [near for setup in fresh for near in self._around(setup) if self._is_wanted(near)]

    def _around(self, setup: Setup) -> Iterator[Setup]:
        for place, knob in enumerate(self.knobs):
            if setup[place] or len(setup) - setup.count(0) < _MOST_CHANGES:
                yield from (_with(setup, place, n) for n in range(len(knob.settings)))

    def _seeds(self) -> list[Setup]:
        """Every change of one or two knobs, in round numbers."""
        turns = [
            (place, n)
            for place, knob in enumerate(self.knobs)
            for n, setting in enumerate(knob.settings)
            if n and not setting.is_fine
        ]
        seeds = [_with(self._unchanged, *turn) for turn in turns]
        seeds += [_with(_with(self._unchanged, *a), *b) for a, b in combinations(turns, 2) if a[0] != b[0]]
        return list(filter(self._is_wanted, seeds))

    def _kind(self, setup: Setup) -> set[str]:
        groups: set[str] = {knob.group for knob, n in zip(self.knobs, setup, strict=True) if n}
        return {"temperament"} if "temperament" in groups else groups

    def _is_wanted(self, setup: Setup) -> bool:
        if setup == self._unchanged or setup in self._dropped:
            return False
        kind = self._kind(setup)
        return all(kind != self._kind(landed) for landed in self._landed)

    def _is_padded(self, setup: Setup) -> bool:
        """Whether it differs from the offers in hand only by a change that does next to nothing."""
        if not self._landed:
            return False
        belief = self._forecast.of(setup)
        if belief.cost > self._forecast.of(self._landed[0]).cost + _FAR_DEARER:
            return True
        turned, before = _turned(setup), self._forecast.of(self._unchanged)
        for place in turned:
            without = self._forecast.of(_with(setup, place, 0))
            # What is only added to the knobs of an earlier offer must make a real difference.
            is_added = any(_turned(landed) <= turned - {place} for landed in self._landed)
            least = 2.5 if is_added else 0.5
            moves_chance = self._escape and abs(belief.escape - without.escape) > least * self._escape.half
            gain, whole = belief.escape - without.escape, belief.escape - before.escape
            if is_added and gain * whole < 0 and self.knobs[place].group != "temperament":
                moves_chance = False  # it only pulls against them
            moves_length = self._length and abs(belief.length - without.length) > least * self._length.half
            if not moves_chance and not moves_length:
                return True
        return False


def _turned(setup: Setup) -> set[int]:
    return {place for place, setting in enumerate(setup) if setting}


def _with(setup: Setup, place: int, setting: int) -> Setup:
    return (*setup[:place], setting, *setup[place + 1 :])

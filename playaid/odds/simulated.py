"""Odds by playing many chases, with no log and no story.

The rules are asked only about what no earlier chase has met. Each step's dice are kept as a tree of forks,
and each state remembers where the leaves of its tree lead, so most of a chase is a walk over known ground.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any, get_args

from playaid import limits
from playaid.odds.branches import Answers, pick_answers, roll_answers
from playaid.odds.course import Course
from playaid.odds.exact import ENDLESS
from playaid.odds.fortune import allowing_for_fortune
from playaid.odds.tally import Getaway, Tally
from playaid.oracle.loop import endless
from playaid.oracle.tactic import Picks
from playaid.rules.events import Event, Fate
from playaid.rules.prompts import Roll

_MOST_KEPT = 700_000  # in work: under 100 MB
_LONGEST = 5 * limits.ROUNDS  # the odd chase may pass the limit, as in the exact odds
_FEWEST_OVERLONG = 3
_MOST_FORTUNES = 120_000  # more than any space is given
_CAST_PER_WORK = 12  # in a new state
_STEPS_PER_WORK = 4  # over known ground
_EVENTS = frozenset(get_args(Event))

# Where one answer's share of 0 to 1 ends and the next begins, and the answers.
Die = tuple[list[float], list[Any]]
# A die's bounds, what follows each answer if that is known, its answers, and the first so many of a list
# of answers that lead here. A leaf is a number instead: that of the step's result.
Fork = tuple[list[float], list[Any], list[Any], list[Any], int]


class _Spot:
    """A state, before one of the steps."""

    __slots__ = ("fates", "leads_to", "part", "state", "step", "tree")
    fates: tuple[Fate, ...] | None
    leads_to: dict[int, "_Spot"]
    part: object
    state: object
    step: int
    tree: list[Any]  # its first fork, alone in a list that like states share


class Simulator:
    """The same calls always give the same answers."""

    def __init__(self, course: Course, *, with_fortune: bool = True) -> None:
        self.course, self.work = course, 0
        self._fortune = course.system.fortune if with_fortune else None
        self._random = Random(0).random  # the one method that Python promises not to change
        self._spots: list[dict[object, _Spot]] = [{} for _ in course.shortcuts]
        self._trees: list[dict[object, list[Any]]] = [{} for _ in course.shortcuts]
        self._results: list[object] = []
        self._fortunes: list[float] = []
        self._work_per_spot = 1 + len(course.rules.scenario.cast) // _CAST_PER_WORK
        self._kept = 0

    @property
    def states(self) -> int:
        return sum(map(len, self._spots))

    def forget(self) -> None:
        """Frees the memory at once, which the rings of spots would hold until a collection."""
        for spots, trees in zip(self._spots, self._trees, strict=True):
            for spot in spots.values():
                spot.leads_to.clear()
            spots.clear()
            trees.clear()
        self._results.clear()
        self._fortunes.clear()
        self._kept = 0

    def play(self, start: object) -> tuple[tuple[Fate, ...], int, float]:
        """One chase: its fates, its length and its fortune."""
        if self._kept > _MOST_KEPT:
            self.forget()
        random, rounds, spot = self._random, 0, self._spots[0].get(start) or self._new_spot(0, start)
        fortunes, fortune = self._fortunes, 0.0
        while not spot.fates:
            if not spot.step:
                rounds += 1
                if rounds == _LONGEST:
                    raise endless(self.course.rules)
            fork = spot.tree[0]
            if fork is None:
                fork = self._grow(spot, spot.tree, 0, [], None)
            while type(fork) is tuple:
                bounds, below, faces, answers, count = fork
                way = bisect(bounds, random())
                if (fork := below[way]) is None:
                    fork = self._grow(spot, below, way, answers[:count], faces[way])
            fortune += fortunes[fork]
            spot = spot.leads_to.get(fork) or self._follow(spot, fork)
        self.work += 1 + rounds * len(self._spots) // _STEPS_PER_WORK
        return spot.fates, rounds, fortune

    def _grow(self, spot: _Spot, slots: list[Any], way: int, answers: list[Any], answer: Any) -> int:
        """Plays a step again with these answers and one more, then by chance, adding forks up to a leaf."""
        rules, tactic, random = self.course.rules, self.course.tactic, self._random
        flow = rules.steps[spot.step](spot.part)
        happened = list(map(flow.send, answers)) if answers else []
        try:
            while True:
                answers.append(answer)
                item = flow.send(answer)
                if type(item) in _EVENTS:
                    happened.append(item)
                    answer = None
                    continue
                if type(item) is Roll:
                    bounds, faces = _roll_die(item.number, item.sides, item.cuts)
                elif len(picks := tactic(item)) > 1:
                    bounds, faces = _pick_die(picks)
                else:
                    answer = picks[0].answer
                    continue
                if bounds:
                    below = [None] * len(faces)
                    slots[way] = (bounds, below, faces, answers, len(answers))
                    slots, way = below, bisect(bounds, random())
                    answer = faces[way]
                    self._kept += len(faces) // 8
                else:
                    answer = faces[0]
        except StopIteration as done:
            leaf = slots[way] = len(self._results)
            self._results.append(rules.forget(done.value))
        self._fortunes.append(self._fortune(rules, happened) if self._fortune else 0.0)
        self.work += len(answers)
        self._kept += len(answers)
        return leaf

    def _follow(self, spot: _Spot, leaf: int) -> _Spot:
        course = self.course
        state = course.shortcuts[spot.step].widen(spot.state, spot.part, self._results[leaf])
        step = course.step_after(spot.step, state)
        after = spot.leads_to[leaf] = self._spots[step].get(state) or self._new_spot(step, state)
        return after

    def _new_spot(self, step: int, state: object) -> _Spot:
        spot = self._spots[step][state] = _Spot()
        spot.step, spot.state, spot.leads_to = step, state, {}
        spot.fates = self.course.rules.fates(state)
        if not spot.fates:
            spot.part = self.course.shortcuts[step].narrow(state)
            spot.tree = self._trees[step].setdefault(spot.part, [None])
        self.work += self._work_per_spot
        self._kept += 3 + self._work_per_spot
        return spot


class Sample:
    """The chases played so far from one start."""

    def __init__(self, simulator: Simulator, start: object) -> None:
        self._simulator, self._start = simulator, simulator.course.rules.forget(start)
        self._chases: Counter[tuple[tuple[Fate, ...], int]] = Counter()
        self._fortunes: list[tuple[float, float]] = []
        self.played = self.work = self.rounds = self._overlong = 0

    def extend(self, chases: int, work: int | None, fewest: int, progress: Callable[[float], None]) -> None:
        """Plays on until there are so many in all, or else the work is done and there are the fewest."""
        simulator = self._simulator
        before = simulator.work - self.work
        while self.played < chases and (work is None or self.work < work or self.played < fewest):
            fates, rounds, fortune = simulator.play(self._start)
            self._chases[fates, rounds] += 1
            if self.played < _MOST_FORTUNES:
                self._fortunes.append((fortune, 1.0 if "escaped" in fates else 0.0))
            self.played, self.work = self.played + 1, simulator.work - before
            self.rounds += rounds
            if rounds >= limits.ROUNDS:
                self._overlong += 1
                if self._overlong >= max(_FEWEST_OVERLONG, ENDLESS * self.played):
                    raise endless(simulator.course.rules)
            if self.played % 20 == 0:
                progress(min(1.0, max(self.played / chases, self.work / work if work else 0)))

    def getaway(self) -> Getaway:
        return allowing_for_fortune(self._fortunes)

    def tally(self) -> Tally:
        endings: Counter[tuple[Fate, ...]] = Counter()
        lengths: Counter[int] = Counter()
        for (fates, rounds), count in self._chases.items():
            endings[fates] += count
            lengths[rounds] += count
        by_round = [lengths[n] / self.played for n in range(1, max(lengths) + 1)]
        return Tally({fates: n / self.played for fates, n in endings.items()}, by_round, self.played)


@lru_cache(maxsize=4096)
def _roll_die(number: int, sides: int, cuts: tuple[int, ...] | None) -> Die:
    return _die(roll_answers(number, sides, cuts))


@lru_cache(maxsize=4096)
def _pick_die(picks: Picks) -> Die:
    return _die(pick_answers(picks))


def _die(ways: Answers) -> Die:
    return list(accumulate(share for _, share in ways[:-1])), [answer for answer, _ in ways]

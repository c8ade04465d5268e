"""The odds of a scenario: exact within one work limit, and otherwise simulated within another."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from playaid.cast.character import FixedTactic
from playaid.odds.course import Course
from playaid.odds.exact import Chain, TooMuchWorkError
from playaid.odds.simulated import Sample, Simulator
from playaid.odds.systems import SYSTEMS
from playaid.odds.tally import OUTCOMES, Getaway, Tally
from playaid.oracle.tactic import Tactic
from playaid.progress import Progress
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario


class Effort(NamedTuple):
    """The work that each method may do. A million is a second or two."""

    exact: int
    simulated: int | None
    samples: int = 9604  # for a margin of one point


FULL = Effort(720_000, 800_000)
QUICK = Effort(60_000, 200_000, 2401)
ROUGH = Effort(30_000, 400_000, 1068)  # good to 3 points
_SMALL_CAST = 2  # times the exact limit, for the casts whose odds are promised to be exact
_OTHER_SPACES = 9  # times fewer samples from each, for three times the margin
_FEWEST = 30  # chases, however long they are
_GLANCE = 4_000  # the work that solves a plain chase, which is tried before anything else
_SMALL_CAST_GLANCE = 8  # times as much, for a cast whose odds are nearly always exact
_SCOUTS = 200  # chases played to see how many states there are
_WORK_PER_ROUND = 12  # about, for each state that they meet and each round of an average chase
_SMALL_CAST_STATES = 2  # times as many, before such a cast is given up on
_SECOND_THOUGHTS = (4, 2)  # a simulation may be called off a quarter of the way, or half
_LONG_SIMULATION = 250_000  # the work that makes it worth calling off


class Odds(NamedTuple):
    scenario: Scenario
    tally: Tally
    spaces: dict[int, Getaway]  # from each space of the lead track
    work: int = 0  # that the tally took
    is_finished: bool = True

    def as_json(self) -> dict[str, Any]:
        data = summary(self.scenario, self.tally)
        if self.spaces:
            data["spaces"] = {str(space): round(t.getaway, 10) for space, t in self.spaces.items()}
            data["spaces-margin"] = round(max(t.margin for t in self.spaces.values()), 6)
        data["tactics"] = {who.name: tactic_text(self.scenario, who.tactic) for who in self.scenario.cast}
        return data


def summary(scenario: Scenario, tally: Tally) -> dict[str, Any]:
    median, p90 = tally.rounds_for(0.5), tally.rounds_for(0.9)
    return {
        "method": "simulated" if tally.samples else "exact",
        "margin": round(tally.margin, 6),
        "samples": tally.samples,
        "outcomes": {outcome: round(tally.outcome(outcome), 10) for outcome in OUTCOMES},
        "escape": {who.name: round(tally.escape(who.place), 10) for who in scenario.quarry},
        "rounds": {"mean": round(tally.mean, 7), "median": median, "p90": p90},
    }


def tactic_text(scenario: Scenario, tactic: str | FixedTactic) -> str:
    if isinstance(tactic, str):
        return tactic
    return f"fixed: {SYSTEMS[scenario.system].tactic_text(tactic)}"


def full_effort(scenario: Scenario, samples: int | None = None) -> Effort:
    exact = FULL.exact * (_SMALL_CAST if SYSTEMS[scenario.system].is_small(scenario) else 1)
    return Effort(exact, None, samples) if samples else FULL._replace(exact=exact)


def solve(
    scenario: Scenario,
    effort: Effort,
    *,
    by_space: bool = False,
    tactic: Tactic | None = None,
    progress: Progress | None = None,
) -> Odds:
    with no_collecting(), closing(Solver(scenario, tactic, by_space)) as solver:
        odds = solver.odds(effort, progress)
        if not by_space:
            return odds
        work = effort.simulated and effort.simulated // _OTHER_SPACES
        fewer = Effort(0 if odds.tally.samples else effort.exact, work, effort.samples // _OTHER_SPACES + 1)
        return odds._replace(spaces=solver.spaces(fewer, _FEWEST, odds.tally))


def solve_spaces(scenario: Scenario, effort: Effort) -> dict[int, Getaway]:
    """Every space alike, each with this much simulation and no more, however few chases that is."""
    with no_collecting(), closing(Solver(scenario, by_space=True)) as solver:
        return solver.spaces(effort if solver.may_be_exact(effort) else effort._replace(exact=_GLANCE), 1)


class _Scouted(NamedTuple):
    chases: int
    rounds: int
    states: int


class Solver:
    """It may be asked again with more effort, and carries on to just the odds that a new one would give."""

    def __init__(self, scenario: Scenario, tactic: Tactic | None = None, by_space: bool = False) -> None:
        self._scenario, self._by_space = scenario, by_space
        self._course = course = Course(rules_for(scenario), tactic)
        self._start, system = course.rules.start(), course.system
        self._few_states = system.few_states(scenario) * (
            _SMALL_CAST_STATES if system.is_small(scenario) else 1
        )
        self._glance = _GLANCE * _SMALL_CAST_GLANCE if system.is_small(scenario) else _GLANCE // 4
        self._chain, self._exact_work = Chain(course), 0
        self._begin_sampling()

    @property
    def sampled(self) -> int:
        """The work of all its chases so far."""
        return self._simulator.work

    def close(self) -> None:
        self._simulator.forget()

    def odds(
        self, effort: Effort, progress: Progress | None = None, will_do: Callable[[Tally], bool] | None = None
    ) -> Odds:
        """A long simulation is left unfinished if `will_do` refuses what it has found part of the way."""
        tell = progress or (lambda done: None)
        if self._sample.played and self._scouted.chases < _SCOUTS:
            self.close()  # with more effort, the scouts would have gone further
            self._begin_sampling()
        chain = self._chain = Chain(
            self._course, lambda: tell(0.5 - 0.5 * chain.work_left / self._exact_work)
        )
        before = self._simulator.work
        with no_collecting():
            tally = self._exactly(effort)
            is_finished = tally is not None or self._simulate(effort, tell, will_do)
        work = self._simulator.work - before + self._exact_work - chain.work_left
        return Odds(self._scenario, tally or self._sample.tally(), {}, work, is_finished)

    def may_be_exact(self, effort: Effort) -> bool:
        """A few chases show whether there are too many states, and are not wasted if there are."""
        if not self._sample.played:
            work = min(filter(None, (effort.exact, effort.simulated)), default=None)
            self._sample.extend(min(_SCOUTS, effort.samples), work, 0, lambda done: None)
            self._scouted = _Scouted(self._sample.played, self._sample.rounds, self._simulator.states)
        chases, rounds, states = self._scouted
        if states * rounds * _WORK_PER_ROUND > effort.exact * chases:
            return False
        # The work of solving grows about as the cube of what they meet.
        return states**3 * 10**6 < self._few_states**3 * effort.exact

    def spaces(self, effort: Effort, fewest: int, known: Tally | None = None) -> dict[int, Getaway]:
        if not (starts := self._course.system.starts(self._start)):
            return {}
        with self._trying(effort.exact):
            return dict(zip(starts, map(Getaway, self._chain.getaways(starts.values())), strict=True))
        spaces = {}
        for space, start in starts.items():
            if known and start == self._start:
                spaces[space] = Getaway(known.getaway, known.margin)
            else:
                sample = self._sample if start == self._start else Sample(self._simulator, start)
                sample.extend(effort.samples, effort.simulated, fewest, lambda done: None)
                spaces[space] = sample.getaway()
        return spaces

    def _begin_sampling(self) -> None:
        self._simulator = Simulator(self._course, with_fortune=self._by_space)
        self._sample, self._scouted = Sample(self._simulator, self._start), _Scouted(0, 0, 0)

    def _exactly(self, effort: Effort) -> Tally | None:
        with self._trying(min(self._glance, effort.exact)):
            return self._chain.solve(self._start)
        if self.may_be_exact(effort):
            with self._trying(effort.exact):
                return self._chain.solve(self._start)
        return None

    def _simulate(self, effort: Effort, tell: Progress, will_do: Callable[[Tally], bool] | None) -> bool:
        """Whether it went on to the end."""
        sample = self._sample
        for part in _SECOND_THOUGHTS if will_do else ():
            work = effort.simulated and effort.simulated // part
            sample.extend(effort.samples // part, work, _FEWEST, partial(_tell_part, tell, part))
            if will_do and sample.work * part > _LONG_SIMULATION and not will_do(sample.tally()):
                return False
        sample.extend(effort.samples, effort.simulated, _FEWEST, tell)
        return True

    def _trying(self, work: int) -> suppress:
        """Lets the chain do this much, and carries on below if that is not enough."""
        self._chain.work_left, self._exact_work = work, max(1, work)
        return suppress(TooMuchWorkError)


def _tell_part(tell: Progress, part: int, done: float) -> None:
    tell(done / part)


@contextmanager
def no_collecting() -> Iterator[None]:
    """All that the solver makes stays in use, so looking for garbage would only take time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()

"""The odds of a scenario: exact within one work limit, and otherwise simulated within another."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


class Odds(NamedTuple):
    scenario: Scenario
    tally: Tally
    spaces: dict[int, Getaway]  # from each space of the lead track
    work: int = 0  # that the tally took, if no spaces were asked for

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
    with _solving(scenario, effort, tactic, progress, by_space) as solver:
        tally = solver.tally()
        if not by_space:
            return Odds(scenario, tally, {}, solver.work)
        work = effort.simulated and effort.simulated // _OTHER_SPACES
        fewer = Effort(0 if tally.samples else effort.exact, work, effort.samples // _OTHER_SPACES + 1)
        return Odds(scenario, tally, solver.spaces(fewer, _FEWEST, tally))


def solve_spaces(scenario: Scenario, effort: Effort) -> dict[int, Getaway]:
    """Every space alike, each with this much simulation and no more, however few chases that is."""
    with _solving(scenario, effort, None, None, by_space=True) as solver:
        return solver.spaces(effort if solver.may_be_exact() else effort._replace(exact=_GLANCE), 1)


class _Solver:
    def __init__(self, course: Course, effort: Effort, progress: Progress, by_space: bool) -> None:
        self.effort, self.progress, self.start = effort, progress, course.rules.start()
        scenario, system = course.rules.scenario, course.system
        self.starts = system.starts(self.start)
        self._few_states = system.few_states * (_SMALL_CAST_STATES if system.is_small(scenario) else 1)
        self._glance = _GLANCE * _SMALL_CAST_GLANCE if system.is_small(scenario) else _GLANCE // 4
        self.chain = Chain(course, lambda: progress(0.5 - 0.5 * self.chain.work_left / self._exact_work))
        self.simulator = Simulator(course, with_fortune=by_space)
        self.sample = Sample(self.simulator, self.start)

    @property
    def work(self) -> int:
        return self.simulator.work + self._exact_work - self.chain.work_left

    def tally(self) -> Tally:
        effort = self.effort
        with self._trying(min(self._glance, effort.exact)):
            return self.chain.solve(self.start)
        if self.may_be_exact():
            with self._trying(effort.exact):
                return self.chain.solve(self.start)
        self.sample.extend(effort.samples, effort.simulated, _FEWEST, self.progress)
        return self.sample.tally()

    def may_be_exact(self) -> bool:
        """A few chases show whether there are too many states, and are not wasted if there are."""
        effort = self.effort
        work = min(effort.exact, effort.simulated or effort.exact)
        self.sample.extend(min(_SCOUTS, effort.samples), work, 0, lambda done: None)
        states, sample = self.simulator.states, self.sample
        if states * sample.rounds * _WORK_PER_ROUND > effort.exact * sample.played:
            return False
        # The work of solving grows about as the cube of what they meet.
        return states**3 * 10**6 < self._few_states**3 * effort.exact

    def spaces(self, effort: Effort, fewest: int, known: Tally | None = None) -> dict[int, Getaway]:
        if not self.starts:
            return {}
        with self._trying(effort.exact):
            chances = self.chain.getaways(self.starts.values())
            return dict(zip(self.starts, map(Getaway, chances), strict=True))
        spaces = {}
        for space, start in self.starts.items():
            if known and start == self.start:
                spaces[space] = Getaway(known.getaway, known.margin)
            else:
                sample = self.sample if start == self.start else Sample(self.simulator, start)
                sample.extend(effort.samples, effort.simulated, fewest, lambda done: None)
                spaces[space] = sample.getaway()
        return spaces

    def _trying(self, work: int) -> suppress:
        """Lets the chain do this much, and carries on below if that is not enough."""
        self.chain.work_left, self._exact_work = work, max(1, work)
        return suppress(TooMuchWorkError)


@contextmanager
def _solving(
    scenario: Scenario, effort: Effort, tactic: Tactic | None, progress: Progress | None, by_space: bool
) -> Iterator[_Solver]:
    rules = rules_for(scenario)
    solver = _Solver(Course(rules, tactic), effort, progress or (lambda done: None), by_space)
    collecting = gc.isenabled()
    gc.disable()  # all that is made here stays in use, so looking for garbage would only take time
    try:
        yield solver
    finally:
        solver.simulator.forget()
        if collecting:
            gc.enable()

"""The odds of a scenario: exact within one work limit, and otherwise simulated within another."""

from typing import Any, NamedTuple

from playaid.cast.character import FixedTactic
from playaid.odds.exact import Chain, TooMuchWorkError
from playaid.odds.simulated import simulate
from playaid.odds.systems import SYSTEMS
from playaid.odds.tally import OUTCOMES, Tally
from playaid.oracle.minds import minds_for
from playaid.oracle.tactic import Tactic
from playaid.progress import Progress
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario


class Effort(NamedTuple):
    """The work that each method may do. A million is two or three seconds."""

    exact: int
    simulated: int | None
    samples: int = 9604  # for a margin of one point


FULL = Effort(720_000, 680_000)
QUICK = Effort(60_000, 200_000, 2401)
ROUGH = Effort(20_000, 100_000, 1068)  # good to 3 points
_SMALL_CAST = 5  # times the exact limit, for the casts whose odds are promised to be exact
_OTHER_SPACES = 9  # times fewer samples from each, for three times the margin


class Odds(NamedTuple):
    scenario: Scenario
    tally: Tally
    spaces: dict[int, Tally]  # from each space of the lead track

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
    rules = rules_for(scenario)
    chain, start = Chain(rules, tactic or minds_for(rules), effort.exact), rules.start()
    tally = _tally(chain, start, effort, progress)
    spaces = {}
    if by_space:
        chain.work_left = 0 if tally.samples else effort.exact * 2
        work = effort.simulated and effort.simulated // _OTHER_SPACES
        fewer = Effort(0, work, effort.samples // _OTHER_SPACES + 1)
        for space, elsewhere in SYSTEMS[scenario.system].starts(start).items():
            spaces[space] = tally if elsewhere == start else _tally(chain, elsewhere, fewer, None)
    return Odds(scenario, tally, spaces)


def _tally(chain: Chain, start: object, effort: Effort, progress: Progress | None) -> Tally:
    try:
        return chain.solve(start)
    except TooMuchWorkError:
        return simulate(chain, start, effort.samples, effort.simulated, progress)

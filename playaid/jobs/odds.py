"""The odds of a chase, and what each dial would do to them."""

from playaid import limits
from playaid.errors import InputError
from playaid.odds import comparison, solver
from playaid.progress import Progress
from playaid.scenario.model import Scenario


def find_odds(
    scenario: Scenario,
    samples: int | None,
    compare: bool,
    progress: Progress | None = None,
    *,
    rough: bool = False,
) -> tuple[solver.Odds, list[comparison.Change] | None]:
    if samples is not None and not 1 <= samples <= limits.SAMPLES:
        raise InputError(f"samples must be from 1 to {limits.SAMPLES:,}.")
    if rough and samples:
        raise InputError("Ask for rough odds or for a number of samples, not both.")
    effort = solver.ROUGH if rough else solver.full_effort(scenario, samples)
    odds = solver.solve(scenario, effort, by_space=True, progress=progress)
    return odds, comparison.compare(odds, samples, progress) if compare else None

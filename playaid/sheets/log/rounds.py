"""How many rows the log has, and which go on each page."""

from itertools import pairwise
from math import ceil

from playaid.odds.length import likely_rounds
from playaid.scenario import dials
from playaid.scenario.model import Scenario

_USUAL = {"lead": 20, "streak": 10}  # with no cast to go by
_FEWEST, _MOST = 8, 60
_NEARLY = 1.25  # the odds are rough, so this much over a page is not worth another


def by_page(scenario: Scenario, most_on_a_page: int) -> list[range]:
    """Up to the time limit, or else as many as nine chases in ten need."""
    limit = dials.in_force(scenario.rules).get("time-limit")
    if isinstance(limit, int) and limit <= _MOST:
        count = limit
    else:
        likely = (likely_rounds(scenario) or _MOST) if scenario.cast else _USUAL[scenario.system]
        count = min(max(likely, _FEWEST), _MOST)
        if count <= most_on_a_page * _NEARLY or not scenario.cast:
            count = min(count, most_on_a_page)
    return [range(run.start + 1, run.stop + 1) for run in evenly(count, most_on_a_page)]


def evenly(count: int, most: int) -> list[range]:
    """As few runs as will hold so many things, all of much the same length."""
    runs = ceil(count / most)
    return [range(*ends) for ends in pairwise(ceil(n * count / runs) for n in range(runs + 1))]

"""Chases that the oracle plays."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from playaid.progress import Progress, counted
from playaid.record.model import Record
from playaid.record.recorder import played, series
from playaid.record.seed_search import Found, Order, read_rounds, search
from playaid.scenario.model import Scenario


@dataclass(frozen=True)
class Wish:
    """Which chases of a seed's series are wanted."""

    count: int = 1
    number: int = 1  # of the first
    outcome: str | None = None
    rounds: str | None = None


def play_chases(
    scenario: Scenario, seed: str, wish: Wish, progress: Progress | None = None
) -> tuple[Iterator[Record], Found | None]:
    """The records, played as they are taken, and the seeds of any search for an outcome or a length."""
    total, found = wish.number - 1 + wish.count, None
    records = series(scenario, seed, total)
    if wish.outcome or wish.rounds:
        found = search(scenario, seed, total, Order(wish.outcome, read_rounds(wish.rounds or "1-")))
        asked_for = ["--seed", seed]
        if wish.outcome:
            asked_for += ["--outcome", wish.outcome]
        if wish.rounds:
            asked_for.append(f"--rounds={wish.rounds}")
        records = played(scenario, found.seeds, asked_for)
    return islice(counted(records, total, progress), wish.number - 1, None), found

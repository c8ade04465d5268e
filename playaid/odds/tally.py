"""How chases end and how long they last, as either method finds it."""

from itertools import accumulate
from math import fsum, sqrt
from typing import NamedTuple

from playaid.rules.events import Fate
from playaid.rules.prompts import outcome_of

OUTCOMES = ("escaped", "caught", "mixed")
Z95 = 1.96


class Getaway(NamedTuple):
    """The chance that anyone gets away from one space of a track."""

    getaway: float
    margin: float = 0.0


class Tally(NamedTuple):
    endings: dict[tuple[Fate, ...], float]  # the chance of each set of fates
    lengths: list[float]  # the chance of ending in round 1, 2, ...
    samples: int | None = None  # None if it is exact

    @property
    def margin(self) -> float:
        """The 95% half-width of a simulated chance, at its widest, which is for a chance of a half."""
        return Z95 * 0.5 / sqrt(self.samples) if self.samples else 0.0

    def outcome(self, outcome: str) -> float:
        return fsum(p for fates, p in self.endings.items() if outcome_of(fates) == outcome)

    def escape(self, place: int) -> float:
        return fsum(p for fates, p in self.endings.items() if fates[place] == "escaped")

    @property
    def getaway(self) -> float:
        """The chance that anyone at all gets away."""
        return fsum(p for fates, p in self.endings.items() if "escaped" in fates)

    @property
    def mean(self) -> float:
        return fsum(n * p for n, p in enumerate(self.lengths, 1))

    @property
    def mean_margin(self) -> float:
        mean = self.mean
        spread = fsum((n - mean) ** 2 * p for n, p in enumerate(self.lengths, 1))
        return Z95 * sqrt(spread / self.samples) if self.samples else 0.0

    def rounds_for(self, share: float) -> int:
        """The fewest rounds by which this share of chases have ended."""
        ended = enumerate(accumulate(self.lengths), 1)
        return next((n for n, so_far in ended if so_far >= share - 1e-9), len(self.lengths))

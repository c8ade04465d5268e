"""What an untried set-up would do, judged from the knobs' guesses and from every set-up tried so far.

This is Gaussian process regression on the guesses' errors, in the log odds of escape and the log of the
length. Each knob has an error of its own, and so, more faintly, has each combination. It uses only
arithmetic that is rounded alike everywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, prod, sqrt
from operator import getitem, mul

from playaid.odds.comparison import escaping
from playaid.odds.tally import Tally
from playaid.odds.tuning.knobs import Knob, Setting, Setup, ln, log_odds

_STRAY = 0.0006  # the variance of a set-up's own quirk, which no other tells us about
_LONGEST = 25  # the most that a chase is guessed to last when its time limit is lifted


@dataclass(slots=True)
class Belief:
    escape: float
    length: float
    variance: float  # of `escape`
    cost: float
    weights: list[float] = field(default_factory=list)  # one for each trial taken into account


@dataclass(slots=True)
class _Trial:
    setup: Setup
    likeness: list[list[float]]  # of each setting of each knob to this trial's
    weights: list[float]
    spread: float
    escape: float  # the surprises, in units of `spread`
    length: float


class Forecast:
    def __init__(self, knobs: Sequence[Knob], as_it_stands: Tally) -> None:
        self._settings = [knob.settings for knob in knobs]
        self._own = [[_likeness(one, one) for one in knob.settings] for knob in knobs]
        self._beliefs: dict[Setup, Belief] = {}
        self._trials: list[_Trial] = []
        mean, caps = as_it_stands.mean, [knob.settings[0].cap for knob in knobs]
        room = 1 / (mean * mean) - fsum(1 / (cap * cap) for cap in caps if cap)
        uncapped = 1 / sqrt(max(room, 1 / _LONGEST**2)) if any(caps) else mean
        self._escape = log_odds(escaping(as_it_stands)) / sqrt(min(1, mean / uncapped))
        self._even_length = uncapped / _haste(self._escape)
        self.learn((0,) * len(knobs), as_it_stands)

    def of(self, setup: Setup) -> Belief:
        if (belief := self._beliefs.get(setup)) is None:
            belief = self._beliefs[setup] = self._guess(setup)
        for trial in self._trials[len(belief.weights) :]:
            shared = prod(map(getitem, trial.likeness, setup)) + (_STRAY if setup == trial.setup else 0)
            weight = (shared - fsum(map(mul, belief.weights, trial.weights))) / trial.spread
            belief.weights.append(weight)
            belief.escape += weight * trial.escape
            belief.length += weight * trial.length
            belief.variance = max(0, belief.variance - weight * weight)
        return belief

    def learn(self, setup: Setup, tally: Tally) -> None:
        belief, chance = self.of(setup), escaping(tally)
        noise = tally.margin * tally.margin / max(chance * (1 - chance), 0.06)
        spread = sqrt(belief.variance + noise + 1e-6)
        likeness = [
            [_likeness(s, all_[n]) for s in all_] for all_, n in zip(self._settings, setup, strict=True)
        ]
        escape, length = log_odds(chance) - belief.escape, ln(tally.mean) - belief.length
        self._trials.append(
            _Trial(setup, likeness, belief.weights.copy(), spread, escape / spread, length / spread)
        )

    def _guess(self, setup: Setup) -> Belief:
        chosen: list[Setting] = list(map(getitem, self._settings, setup))
        escape = self._escape + fsum([one.escape for one in chosen])
        length = uncapped = self._even_length * _haste(escape) * prod([one.pace for one in chosen])
        for one in chosen:
            if one.cap:
                length = 1 / sqrt(1 / (length * length) + 1 / (one.cap * one.cap))
        escape *= sqrt(length / uncapped)  # an edge tells less in a chase that is cut short
        variance = prod(map(getitem, self._own, setup)) + _STRAY
        return Belief(escape, ln(length), variance, fsum([one.cost for one in chosen]))


def _haste(escape: float) -> float:
    """A lopsided chase is over sooner."""
    return 1 / sqrt(sqrt(1 + escape * escape / 5))


def _likeness(one: Setting, another: Setting) -> float:
    """An unknown slope, and a wander about it that grows with the distance from where the knob stands."""
    slope = one.doubt * another.doubt
    wander = 0.04 * min(abs(one.doubt), abs(another.doubt)) if slope > 0 else 0
    is_named = one.edits and isinstance(one.edits[0].value, str)  # names have no order
    if is_named and one is not another:
        return 1 + 0.4 * slope
    return 1 + (slope if slope > 0 else 0.7 * slope) + wander

"""What each dial would do to a chase, and a word of advice."""

from collections.abc import Iterator
from math import hypot
from typing import Any, NamedTuple

from msgspec.structs import replace

from playaid.errors import InputError
from playaid.odds.solver import QUICK, Effort, Odds, full_effort, solve, summary
from playaid.odds.systems import SYSTEMS
from playaid.odds.tally import Tally
from playaid.progress import Progress
from playaid.scenario import dials
from playaid.scenario.model import Scenario

_TIME_LIMITS = (None, 6, 10)
_LOPSIDED = 0.25  # from an even chance
_LONG = 10  # rounds, on average
_WORTH_SAYING = 0.05
_NEEDS = {"ways": "STR, POW, Climb, Jump, Spot Hidden and talking skills", "luck": "Luck"}


class Change(NamedTuple):
    dial: str
    value: dials.Value
    tally: Tally | None  # None if the chase would not end
    odds_in_noise: bool = False
    length_in_noise: bool = False

    @property
    def typed(self) -> str:
        return f"{self.dial}={dials.typed(self.value)}"

    def as_json(self, scenario: Scenario) -> dict[str, Any]:
        noise = {"odds": self.odds_in_noise, "rounds": self.length_in_noise}
        odds = summary(scenario, self.tally) if self.tally else {"method": "endless"}
        return {"dial": self.dial, "value": self.value, **odds, "within-noise": noise}


def escaping(tally: Tally) -> float:
    """The chance that one of the quarry gets away, averaged over them."""
    return sum(p * fates.count("escaped") / len(fates) for fates, p in tally.endings.items())


def compare(odds: Odds, samples: int | None = None, progress: Progress | None = None) -> list[Change]:
    base, turns = odds.tally, list(_turns(odds.scenario))
    effort = Effort(QUICK.exact, None, samples) if samples else QUICK
    if not base.samples:
        effort = effort._replace(exact=full_effort(odds.scenario).exact)
    changes = []
    for done, (dial, value) in enumerate(turns):
        if progress:
            progress(done / len(turns))
        rules = replace(odds.scenario.rules, **{dial.replace("-", "_"): value})
        try:
            tally = solve(replace(odds.scenario, rules=rules), effort).tally
        except InputError:
            changes.append(Change(dial, value, None))
            continue
        odds_in_noise = abs(escaping(tally) - escaping(base)) < hypot(tally.margin, base.margin)
        length_in_noise = abs(tally.mean - base.mean) < hypot(tally.mean_margin, base.mean_margin)
        changes.append(Change(dial, value, tally, odds_in_noise, length_in_noise))
    return changes


def _turns(scenario: Scenario) -> Iterator[tuple[str, dials.Value]]:
    """Each other value of each dial, but for those that only restate the set-up."""
    now = dials.in_force(scenario.rules) | SYSTEMS[scenario.system].implied_dials(scenario)
    for dial, values in dials.choices(scenario.system).items():
        for value in _TIME_LIMITS if dial == "time-limit" else values:
            if value not in (now[dial], "auto"):
                yield dial, value


def advice(odds: Odds, changes: list[Change]) -> str | None:
    """What to do about a chase that is lopsided or long."""
    base, system, said = odds.tally, SYSTEMS[odds.scenario.system], []
    chance, ending = escaping(base), [(c, c.tally) for c in changes if c.tally]
    if abs(chance - 0.5) > _LOPSIDED:
        ahead = system.quarry if chance > 0.5 else "pursuer"
        change, tally = min(ending, key=lambda pair: abs(escaping(pair[1]) - 0.5), default=(None, base))
        evener = abs(chance - 0.5) - abs(escaping(tally) - 0.5)
        if change and not change.odds_in_noise and evener > _WORTH_SAYING:
            mend = f"--set {change.typed} would bring the chance of escape to {escaping(tally):.0%}"
            mend += _caveat(change)
        else:
            mend = f"no one dial evens it, so change the {system.numbers} if you want it close"
        said.append(f"This chase strongly favours the {ahead}: {mend}.")
    if base.mean > _LONG:
        fair = [pair for pair in ending if abs(escaping(pair[1]) - chance) < 2 * _WORTH_SAYING]
        change, tally = min(fair or ending, key=lambda pair: pair[1].mean, default=(None, base))
        helps = tally.mean < base.mean - 1
        mend = ""
        if change and helps:
            mend = f": --set {change.typed} would cut that to {tally.mean:.0f}{_caveat(change)}"
        said.append(f"It is long, at {base.mean:.0f} rounds on average{mend}.")
    return " ".join(said) or None


def worth_ordering(tally: Tally) -> list[str]:
    """What to ask `tune` for, if a chase is lopsided or long."""
    lopsided, long = abs(escaping(tally) - 0.5) > _LOPSIDED, tally.mean > _LONG
    return [*(["chance"] if lopsided else []), *(["rounds"] if long else [])]


def _caveat(change: Change) -> str:
    if change.dial not in _NEEDS or not change.value:
        return ""
    return f" (it needs the players' {_NEEDS[change.dial]}; any not given are taken at the default)"


def as_json(odds: Odds, changes: list[Change] | None) -> dict[str, Any]:
    if changes is None:
        return odds.as_json()
    compared = [change.as_json(odds.scenario) for change in changes]
    return odds.as_json() | {"compare": compared, "advice": advice(odds, changes)}

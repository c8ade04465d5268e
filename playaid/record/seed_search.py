"""Chases to order: a search among seeds, which never bends a die."""

import re
from typing import NamedTuple

from playaid import limits
from playaid.errors import InputError, shown
from playaid.oracle.dice import series_seed
from playaid.oracle.loop import Oracle, play_rounds
from playaid.oracle.minds import minds_for
from playaid.record.recorder import fates_in
from playaid.rules.prompts import outcome_of
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario

_WORK = 300_000  # events, for each chase wanted up to `_MOST_WORK`: two or three seconds
_MOST_WORK = 5 * _WORK
_TO_JUDGE = 300  # seeds to try in any case, to say how rare the chase is


class Order(NamedTuple):
    outcome: str | None = None
    rounds: range = range(1, limits.ROUNDS)


class Found(NamedTuple):
    seeds: list[str]
    matched: int
    tried: int

    @property
    def rarity(self) -> str:
        share = self.matched / self.tried
        how_many = f"{share:.0%} of chases are" if share > 0.4 else f"1 chase in {1 / share:,.0f} is"
        return f"About {how_many} like this ({self.matched:,} of the {self.tried:,} tried)."


def read_rounds(text: str) -> range:
    """`6`, `4-8`, `10-` or `-5`."""
    found = re.fullmatch(r"([0-9]{0,4})\s*(?:(-|–|\.\.|to|\+)\s*([0-9]{0,4}))?", text.strip().lower())
    if found and (found[1] or found[3]):
        low = int(found[1] or 1)
        if rounds := range(max(1, low), (int(found[3] or limits.ROUNDS) if found[2] else low) + 1):
            return rounds
    raise InputError(f"--rounds cannot be {shown(text)}. Give a number of rounds, or a range such as 4-8.")


def search(scenario: Scenario, seed: str, count: int, order: Order) -> Found:
    """The first `count` seeds of this seed's series whose chases fit the order."""
    if order.outcome == "mixed" and len(scenario.quarry) == 1:
        raise InputError("With only one running, there is no mixed outcome. Ask for escaped or caught.")
    rules = rules_for(scenario)
    minds = minds_for(rules)
    seeds: list[str] = []
    tried = work = 0
    while work < min(_WORK * count, _MOST_WORK) and (
        len(seeds) < count or (tried < _TO_JUDGE and work < _WORK // 5)
    ):
        tried += 1
        own_seed, rounds = series_seed(seed, tried), []
        for now in play_rounds(rules, Oracle(rules, own_seed, minds)):
            rounds.append(now)
            work += len(now.events) + len(now.choices)
            if now.number >= order.rounds.stop:
                break
        fates = [leave.fate for leave in fates_in(rounds)]
        if len(rounds) in order.rounds and order.outcome in (None, outcome_of(fates)):
            seeds.append(own_seed)
    if len(seeds) < count:
        found = f"Only {len(seeds)}" if seeds else "None"
        raise InputError(
            f"{found} of the {tried:,} chases tried went that way, so it is rare or impossible. "
            "Widen --rounds, or see what is likely with `playaid odds`."
        )
    return Found(seeds[:count], len(seeds), tried)

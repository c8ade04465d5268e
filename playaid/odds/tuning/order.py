"""What a GM asks for, and how near a chase comes to it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from playaid import limits
from playaid.errors import InputError, nearest, shown
from playaid.odds.comparison import escaping
from playaid.odds.tally import Tally
from playaid.scenario.model import Scenario
from playaid.table import key_of

CHANCE_WITHIN, ROUNDS_WITHIN = 0.03, 0.5
KEEPS = ("stats", "dials")
Typed = str | float | None


class Order(NamedTuple):
    chance: float | None  # the players', from 0 to 1
    rounds: float | None
    keep: frozenset[str] = frozenset()

    def chance_miss(self, chance: float) -> float:
        """How far over the order, or under it if negative; 0 if near enough."""
        return _miss(chance, self.chance, CHANCE_WITHIN)

    def rounds_miss(self, rounds: float) -> float:
        return _miss(rounds, self.rounds, ROUNDS_WITHIN)

    def is_met(self, chance: float, rounds: float) -> bool:
        return not self.chance_miss(chance) and not self.rounds_miss(rounds)


def _miss(found: float, wanted: float | None, within: float) -> float:
    return 0 if wanted is None or abs(found - wanted) <= within else found - wanted


def players_chance(scenario: Scenario, tally: Tally) -> float:
    return escaping(tally) if scenario.players == "quarry" else 1 - escaping(tally)


def read_order(chance: Typed, rounds: Typed, keep: Iterable[str] = ()) -> Order:
    """An order as it is typed, with the chance in per cent."""
    if chance is None and rounds is None:
        raise InputError("Say what to tune it to: a chance, a length or both, as in --chance 60 --rounds 5.")
    per_cent, length, problems = _number(str(chance).strip().removesuffix("%")), _number(str(rounds)), []
    if chance is not None and not 1 <= per_cent <= 99:
        mend = "Give the players' chance in per cent, from 1 to 99."
        hint = f" For {per_cent * 100:g}%, write {per_cent * 100:g}." if 0.01 <= per_cent <= 0.99 else ""
        problems.append(f"chance cannot be {shown(chance)}. {mend}{hint}")
    if rounds is not None and not 1 <= length <= limits.TUNED_ROUNDS:
        mend = f"Give the average length as one number, from 1 to {limits.TUNED_ROUNDS}."
        problems.append(f"rounds cannot be {shown(rounds)}. {mend}")
    kept = {key_of(word): word for word in keep}
    problems += [f"keep cannot be {shown(kept[k])}. {nearest(k, KEEPS)}" for k in kept if k not in KEEPS]
    if problems:
        raise InputError(*problems)
    return Order(
        None if chance is None else per_cent / 100, None if rounds is None else length, frozenset(kept)
    )


def _number(text: str) -> float:
    """0 if it is not one, which no order allows."""
    found = re.fullmatch(r"[0-9]{0,9}[.,]?[0-9]{1,20}", text.strip())
    return float(found[0].replace(",", ".")) if found else 0

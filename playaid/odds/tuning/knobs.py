"""The things that tuning may change, each with a first guess at what it would do.

A guess only says where to look first. Every figure that is shown comes from the solver.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from playaid.cast.character import Character, Side, field_of, other
from playaid.scenario import dials
from playaid.scenario.model import Scenario

Group = Literal["dials", "stats", "temperament"]
Setup = tuple[int, ...]  # which setting each knob is on; 0 is as it stands


class Edit(NamedTuple):
    key: str
    value: dials.Value
    place: int | None = None  # on the GM's side; None for a dial


class Setting(NamedTuple):
    edits: tuple[Edit, ...] = ()
    cost: float = 0  # how much of a change a GM would think it; turning one dial is about 1
    escape: float = 0  # the guess at what it adds to the log odds of escape
    pace: float = 1  # and at what it multiplies the length by
    doubt: float = 0  # how far off `escape` may be; settings of one sign are taken to err together
    cap: float | None = None  # a length that the mean can hardly pass
    is_fine: bool = False  # between the round numbers


class Knob(NamedTuple):
    key: str
    group: Group
    settings: tuple[Setting, ...]


def ln(number: float) -> float:
    """Good to three places, and the same to the last bit everywhere, which `math.log` does not promise."""
    root = sqrt(sqrt(sqrt(sqrt(sqrt(number)))))
    ratio = (root - 1) / (root + 1)
    return 64 * ratio * (1 + ratio * ratio / 3)


def log_odds(chance: float) -> float:
    chance = min(max(chance, 0.004), 0.996)
    return ln(chance / (1 - chance))


def gm_side(scenario: Scenario) -> Side:
    return other(scenario.players)


def gm_cast(scenario: Scenario) -> tuple[Character, ...]:
    return scenario.side(gm_side(scenario))


def towards_escape(side: Side) -> int:
    return 1 if side == "quarry" else -1


def knob(key: str, group: Group, others: Iterable[Setting], cap: float | None = None) -> Knob:
    return Knob(key, group, (Setting(cap=cap), *others))


def dial(scenario: Scenario, key: str, guesses: Mapping[Any, tuple[float, float]], cost: float = 1) -> Knob:
    """`guesses` has each value's effect on escape and on pace."""
    now = dials.in_force(scenario.rules)[key]
    return knob(key, "dials", _choices(key, guesses, now, [None], cost))


def temperament(scenario: Scenario, guesses: Mapping[str, tuple[float, float]]) -> Knob:
    """A fixed tactic was written on purpose, and is left alone."""
    cast = [who for who in gm_cast(scenario) if isinstance(who.tactic, str)]
    others = _choices("tactic", guesses, cast[0].tactic, [who.place for who in cast], 1.1) if cast else []
    return knob("tactic", "temperament", others)


def _choices(
    key: str, guesses: Mapping[Any, tuple[float, float]], now: Any, places: Sequence[int | None], cost: float
) -> list[Setting]:
    was_escape, was_pace = guesses.get(now, (0, 1))
    settings = []
    for value, (escape, pace) in guesses.items():
        if value != now:
            gain = escape - was_escape
            doubt = 0.12 + 0.35 * abs(gain) + abs(pace - was_pace)
            edits = tuple(Edit(key, value, place) for place in places)
            settings.append(Setting(edits, cost, gain, pace / was_pace, doubt if gain >= 0 else -doubt))
    return settings


def edits_of(knobs: Sequence[Knob], setup: Setup) -> list[Edit]:
    return [edit for one, n in zip(knobs, setup, strict=True) for edit in one.settings[n].edits]


def edited(scenario: Scenario, edits: Iterable[Edit]) -> Scenario:
    rules, cast = scenario.rules, list(gm_cast(scenario))
    for key, value, place in edits:
        if place is None:
            rules = replace(rules, **{field_of(key): value})
        else:
            left = tuple(pair for pair in cast[place].left if pair[0] != key)  # a new pool starts full
            cast[place] = replace(cast[place], left=left, **{field_of(key): value})
    return replace(scenario, rules=rules, arguments=(), **{gm_side(scenario): tuple(cast)})

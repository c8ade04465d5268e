"""Carrying people on from one chase into the next."""

from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from playaid.cast.character import POOLS, SIDES, Character, System
from playaid.play.words import worded
from playaid.record.model import Record
from playaid.rules.streak import moves
from playaid.scenario.model import Scenario
from playaid.story.library.threads import threads_opened_by
from playaid.story.passage import Previous, Scene

Rest = Literal["none", "breath", "full"]

FIRST_AID = 1  # HP or Health, from catching one's breath
_BREATH = ("fleeing", "athletics", "aberrance", "scuffling", "shooting")
_CHASES_REMEMBERED = 20
_NEEDS_POOLS = {("streak", "pursuer")}  # who cannot give chase without a chase pool and Health


def rests(system: System) -> dict[Rest, str]:
    return {
        "none": worded("rest", "none"),
        "breath": worded("rest", f"breath-{system}", aid=FIRST_AID),
        "full": worded("rest", "full"),
    }


def as_data(scenario: Scenario) -> dict[str, Any]:
    """What a scenario file would say, so that options can be laid over it."""
    data = _stated(msgspec.to_builtins(replace(scenario, seed=None)))
    data["system"] = data["rules"].pop("system")
    data["setting"] = list(scenario.route)
    del data["arguments"], data["onward"]
    for who in (who for side in SIDES for who in data[side]):
        del who["side"], who["place"]
        who["left"] = dict(who["left"])
    return dict(data)


def _stated(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _stated(inner) for key, inner in value.items() if inner is not None}
    return list(map(_stated, value)) if isinstance(value, list | tuple) else value


def previous_chase(record: Record) -> Previous:
    """What the next chase's opening may look back on."""
    scenario, fates = record.scenario, {leave.who: leave.fate for leave in record.fates}
    names = [tuple(c.name for c in scenario.side(side)) for side in SIDES]
    escaped = tuple(name for name, fate in fates.items() if fate == "escaped")
    return Previous(names[0], names[1], escaped, record.scene or Scene())


def heard_in(record: Record) -> list[list[str]]:
    """The lines, title and threads of a chase and of those before it, for the narrator's memory."""
    earlier = record.game.earlier if record.game else []
    lines = [told.line for passage in record.story for told in passage.lines]
    lines += [record.title, *(f"thread-{name}" for name in threads_opened_by(lines))]
    return [*earlier, lines][-_CHASES_REMEMBERED:]


def carried(scenario: Scenario, record: Record, rest: Rest) -> tuple[Scenario, list[str]]:
    """The scenario with everyone who was in the record as it left them, and any liberties taken."""
    standing = record.rounds[-1].after
    assert standing
    notes: list[str] = []

    def carry(who: Character) -> Character:
        if who.name not in standing.cast:
            return who
        if rest == "full":
            return replace(who, hp=who.max_hp, left=(), luck=standing.cast[who.name].get("luck", who.luck))
        numbers = dict(standing.cast[who.name])
        if "pool" in numbers:
            numbers[record.scenario.named(who.name).runs_on] = numbers["pool"]
        return _fit_to_run(_wounded(who, numbers, rest), scenario, notes)

    sides = {side: tuple(map(carry, scenario.side(side))) for side in SIDES}
    return replace(scenario, quarry=sides["quarry"], pursuer=sides["pursuer"]), notes


def _wounded(who: Character, numbers: dict[str, int], rest: Rest) -> Character:
    aid = FIRST_AID if rest == "breath" else 0
    left = dict(who.left) | {pool: numbers[pool] for pool in POOLS if pool in numbers}
    left["health"] = left.get("health", who.health) + aid
    spent = {p: n for p, n in left.items() if n < who.rating(p) and not (rest == "breath" and p in _BREATH)}
    who = replace(who, luck=numbers.get("luck", who.luck))
    return replace(who, hp=min(who.max_hp, numbers.get("hp", who.hp) + aid), left=tuple(spent.items()))


def _fit_to_run(who: Character, scenario: Scenario, notes: list[str]) -> Character:
    """Nobody can start a chase already out of it."""
    left = dict(who.left)
    if who.hp == 0:
        who = replace(who, hp=1)
        notes.append(f"{who.name}: back up, with 1 HP.")
    if (scenario.system, who.side) in _NEEDS_POOLS:
        for pool in (pool for pool in (who.runs_on, "health") if who.pool(pool) <= 0):
            del left[pool]
            notes.append(f"{who.name}: {pool.capitalize()} restored, or there would be no chase.")
    elif who.pool("health") <= moves.DOWN_AT:
        left["health"] = moves.DOWN_AT + 1
        notes.append(f"{who.name}: back up, with Health {left['health']}.")
    return replace(who, left=tuple(left.items()))

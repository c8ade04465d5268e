"""The rules in words, from `assets/rules.toml`, with the rules' own numbers put in."""

import re
from typing import NamedTuple

from playaid.cast import streak
from playaid.language import wording
from playaid.rules import d100, lead
from playaid.rules.streak import moves
from playaid.scenario import dials
from playaid.scenario.model import Scenario

_NUMBERS = {
    name.lower(): value
    for module in (streak, d100, lead, moves)
    for name, value in vars(module).items()
    if name.isupper() and isinstance(value, int | moves.Move)
}


class MoveText(NamedTuple):
    key: str
    kind: str
    name: str
    effect: str


def say(text: str, **more: object) -> str:
    """Fill in `{gone}`, `{trip.amount:+}` and the like: any of the rules' constants, in lower case."""
    return re.sub(r"(?<![^ (])-(?=\d)", "−", text.format(**_NUMBERS, **more))


def skill_name(key: str) -> str:
    name: str = wording("rules.toml")["skills"].get(key, key[:1].upper() + key[1:])
    return name


def way_name(way: str) -> str:
    name: str = wording("rules.toml")["ways"][way]
    return name


def move_name(key: str) -> str:
    name: str = wording("rules.toml")["moves"][key]["name"]
    return name


def move_text(key: str, scenario: Scenario) -> MoveText:
    """A move as it works under the scenario's dials."""
    entry = wording("rules.toml")["moves"][key]
    turned = (f"{name}={dials.typed(value)}" for name, value in dials.turned(scenario.rules).items())
    effect = next((entry[dial] for dial in turned if dial in entry), entry["effect"])
    return MoveText(key, moves.MOVES[key].kind, entry["name"], say(effect))


def dial_text(system: str, name: str, value: dials.Value) -> str:
    """What a dial does at this value, as a sentence."""
    entry = wording("rules.toml")["dials"][system][name]
    return say(entry.get(dials.typed(value)) or entry["set"], value=value)


def credit(system: str) -> str:
    text: str = wording("rules.toml")["credit"][system]
    return text

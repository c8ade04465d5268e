"""Any scenario as a tidy file, which leaves out all that goes without saying."""

import os
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from msgspec.structs import replace
from tomlkit.items import AoT

from playaid import files
from playaid.cast.character import SIDES, Character, FixedTactic, Side, Weapon
from playaid.cast.keys import COUNTED, ORDINALS, read_characters
from playaid.cast.naming import guess_from_name
from playaid.cast.words import is_gun
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.table import Report, Table, key_of

_PATH_KEYS = ("setting", "kind", "from")
Keys = MutableMapping[str, Any]


def as_toml(scenario: Scenario, folder: Path | None = None) -> str:
    """The text of a file to be saved in `folder`. With none, any paths in it are absolute."""
    document = tomlkit.document()
    usual = top_keys(Scenario())
    if scenario.hour or scenario.era or scenario.weather or scenario.goal or scenario.hazards:
        del usual["setting"]  # a scene of one's own has another default
    keys = {"title": None, "system": scenario.system} | top_keys(scenario)
    document.update({key: inline(value) for key, value in keys.items() if value != usual.get(key)})
    if turned := dials.turned(scenario.rules):
        document["rules"] = turned
    for side in SIDES:
        if scenario.side(side):
            document[side] = side_tables(scenario, side)
    move_paths(document, Path(), folder)
    return tomlkit.dumps(document)


def top_keys(scenario: Scenario) -> dict[str, Any]:
    keys = msgspec.to_builtins(scenario) | {"hazards": list(scenario.hazards)}
    if scenario.onward:
        keys["setting"] = list(scenario.route)
    return {key: value for key, value in keys.items() if key not in ("rules", "arguments", "onward", *SIDES)}


def side_tables(scenario: Scenario, side: Side) -> AoT:
    tables, cast = tomlkit.aot(), scenario.side(side)
    while cast:
        keys, (noun, count) = _needed_keys(scenario, cast[0]), _crowd(cast)
        if count > 1:
            keys = {"name": noun, "count": count} | {key: keys[key] for key in keys if key != "name"}
        tables.append({key: inline(value) for key, value in keys.items()})
        cast = cast[count:]
    return tables


def _crowd(cast: Sequence[Character]) -> tuple[str, int]:
    """The name and `count` that would make the first few of these."""
    noun, count = COUNTED.sub("", cast[0].name, count=1), 0
    for who, nth in zip(cast, ORDINALS, strict=False):
        if who != replace(cast[0], name=f"the {nth} {noun}", place=who.place):
            break
        count += 1
    has_article = noun.lower().startswith(("the ", "a ", "an "))  # which `count` would drop
    return noun, 1 if has_article else max(1, count)


def character_keys(who: Character) -> dict[str, Any]:
    """Every key that a character's table can have."""
    keys: dict[str, Any] = msgspec.to_builtins(who)
    del keys["side"], keys["place"], keys["weapons"]
    if isinstance(who.tactic, FixedTactic):
        usual = msgspec.to_builtins(FixedTactic())
        keys["tactic"] = {key: value for key, value in keys["tactic"].items() if value != usual[key]}
    keys |= {"left": dict(who.left), "weapons": list(map(_weapon_keys, who.weapons))}
    return {key: value for key, value in keys.items() if value is not None}


def _weapon_keys(weapon: Weapon) -> dict[str, Any]:
    keys: dict[str, Any] = {"name": weapon.name}
    if isinstance(weapon.damage, str):
        keys["skill"] = weapon.skill
    keys["damage"] = weapon.damage
    if weapon.ranged or is_gun(weapon.name):
        keys["ranged"] = weapon.ranged
    if isinstance(weapon.damage, str) and weapon.impales != weapon.ranged:
        keys["impales"] = weapon.impales
    return keys


def _needed_keys(scenario: Scenario, who: Character) -> dict[str, Any]:
    """The reader alone knows the defaults, so a key goes if it neither misses it nor remarks on it."""
    turned = dials.turned(scenario.rules) if who.side == scenario.players else {}

    def read(keys: dict[str, Any]) -> tuple[Character, Report]:
        table = Table(keys | {"kind": None}, "", Report())
        guess_from_name(table, is_stranger=who.side != scenario.players)
        (found,) = read_characters(
            table, scenario.system, who.side, scenario.drives(who.side), Path(), turned
        )
        return replace(found, kind=keys.get("kind")), table.report

    keys = character_keys(who)
    whole = read(keys)
    for key in [*reversed(keys)] * 2:  # one key's going can free another
        fewer = {other: value for other, value in keys.items() if other != key}
        if key in keys and read(fewer) == whole:
            keys = fewer
    return keys


def inline(value: Any) -> Any:
    """A value that is written after its key, and not under a heading of its own."""
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: inline(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(inline, value))
        return array.multiline(len(value) > 1 and isinstance(value[0], dict))
    return value


def move_paths(keys: Any, origin: Path, folder: Path | None) -> None:
    """Make each path that leads from `origin` lead to the same file from `folder`."""
    for holder, key in _paths(keys):
        path = str(holder[key]).strip().replace("\\", "/")
        if folder and (Path(path).is_absolute() or origin.resolve() == folder.resolve()):
            continue
        target = (origin / path).parent.resolve() / Path(path).name
        if folder:
            with suppress(ValueError):  # on another drive there is only the absolute path
                target = Path(os.path.relpath(target, folder.resolve()))
        holder[key] = target.as_posix() if files.looks_like_path(target.as_posix()) else f"./{target}"


def _paths(holder: Any, may_be_path: bool = False) -> Iterator[tuple[Any, Any]]:
    is_table = isinstance(holder, MutableMapping)
    for key, value in list(holder.items() if is_table else enumerate(holder)):
        is_path_key = key_of(str(key)) in _PATH_KEYS if is_table else may_be_path
        if isinstance(value, MutableMapping | list):
            yield from _paths(value, is_path_key)
        elif is_path_key and isinstance(value, str) and (files.looks_like_path(value) or key == "from"):
            yield holder, key

"""A saved party: the TOML or the JSON that `playaid import` prints."""

from typing import Any

from playaid import files
from playaid.cast.character import SIDES, STATS
from playaid.cast.keys import SYNONYMS
from playaid.cast.systems import SYSTEMS
from playaid.errors import InputError, shown
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node
from playaid.table import Report, Table, key_of

_SIDE_WORDS: dict[str, str] = files.asset("characters", "keys.toml")["sides"]


def sides_of(data: dict[str, Any]) -> list[str]:
    """The sides in a TOML file that holds characters and nothing else."""
    sides = [_SIDE_WORDS.get(key_of(key), key_of(key)) for key in data]
    return sides if set(sides) <= set(SIDES) else []


def uses_files(data: dict[str, Any]) -> bool:
    return any("from" in table for tables in data.values() for table in Node(tables).objects)


def read_tables(data: dict[str, Any]) -> list[Found]:
    """One side's characters will serve for either. With both sides, each keeps to its own."""
    sides, cast = sides_of(data), []
    for side, tables in zip(sides, data.values(), strict=True):
        for table in tables if isinstance(tables, list) else [tables]:
            if not isinstance(table, dict):
                raise InputError(f"{side} holds {shown(table)}. Start each character with [[{side}]].")
            (found,) = read(table)
            found.is_creature = side == "pursuer"
            if len(set(sides)) > 1:
                found.keys["side"] = side
            cast.append(found)
    return cast


def recognises(data: object) -> bool:
    if not isinstance(data, dict) or not isinstance(data.get("name"), str):
        return False
    return "pronouns" in data or any(Node(data)[key].number is not None for key in STATS)


def read(data: dict[str, Any]) -> list[Found]:
    """Keys that are not numbers are judged later, as a scenario's are."""
    table = Table(data, shown(data.get("name", "a character")), Report(), SYNONYMS)
    found = Found(
        table.text("name"), keys={key: value for key, value in table.values.items() if key != "name"}
    )
    found.keys |= {key: table.number(key, lowest) for key, lowest in STATS.items() if key in table}
    if "left" in table:
        found.keys["left"] = table.table("left").values
    if "side" in table:
        found.keys["side"] = table.word("side", SIDES, _SIDE_WORDS)
    if "from" in table:
        table.problem("a character file cannot use from. Import that file, and paste it here.")
    table.report.stop_if_wrong()
    found.is_creature = found.keys.setdefault("pronouns", "they") == "it"
    suits = [system for system, needs in SYSTEMS.items() if needs.STATS & found.keys.keys()]
    found.system = suits[0] if len(suits) == 1 else None
    return [found]

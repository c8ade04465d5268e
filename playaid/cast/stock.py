"""The stock characters: `stock = "ghoul"`."""

from typing import Any

from playaid import files
from playaid.cast.character import System
from playaid.cast.naming import guess_from_name
from playaid.cast.systems import SYSTEMS
from playaid.table import Table, whole_number


def stock_characters() -> dict[str, Any]:
    return files.asset("stock.toml")


def keys_of(kind: str, system: System) -> dict[str, Any]:
    """All that a stock character brings to a chase of this system."""
    stock = stock_characters()[kind]
    numbers = {key: value for other in SYSTEMS for key, value in stock[other].items()} | stock[system]
    weapons = stock.get("weapons", {}).get(system, [])
    return {"name": stock["name"], "pronouns": stock["pronouns"], "kind": kind, **numbers, "weapons": weapons}


def fill_in(table: Table, system: System, is_stranger: bool) -> None:
    """From its stock, if it names one, and then from its name. Whatever the table states wins."""
    if "stock" not in table:
        guess_from_name(table, is_stranger)
        return
    if (kind := table.word("stock", stock_characters())) is None:
        table.values.setdefault("name", table.where[:40])  # one fault is enough
        return
    stock, keys = stock_characters()[kind], keys_of(kind, system)
    if "name" in table:
        guess_from_name(table, is_stranger=False)
    if (whole_number(table.values.get("count")) or 1) > 1:
        keys |= {"name": stock["one"], "pronouns": stock["one-pronouns"]}
    elif "name" in table and keys["pronouns"] == "plural":
        keys["pronouns"] = stock["one-pronouns"]
    if "max-hp" in table:
        del keys["hp"]
    if "aberrance" in table or "fleeing" in table:
        del keys["athletics"]
    table.values = keys | table.values

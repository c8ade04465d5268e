"""Imported characters, checked and written with a scenario's keys."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomli_w

from playaid.cast.keys import read_characters
from playaid.cast.systems import DEFAULT_SYSTEM
from playaid.errors import shown
from playaid.importers.character_file import read_character_file
from playaid.importers.shared.found import Found
from playaid.table import Report, Table


def keys_of(found: Found) -> dict[str, Any]:
    """The name first, and the lists last."""
    keys = {"name": found.name, "pronouns": None} | {k: v for k, v in found.keys.items() if k != "side"}
    return dict(sorted(keys.items(), key=lambda item: isinstance(item[1], list | dict)))


def checked(sources: Sequence[str]) -> list[Found]:
    """Everyone in these files, unless a scenario would refuse something in them."""
    everyone, report = [], Report()
    for source in sources:
        for found in read_character_file(source):
            # A tactic and a chase pool depend on the side, and are judged where that is known.
            table = Table(keys_of(found) | {"tactic": {}}, f"{source}, {shown(found.name)}", report)
            read_characters(table, found.system or DEFAULT_SYSTEM, "quarry", False, Path())
            table.done()
            everyone.append(found)
    report.stop_if_wrong()
    return everyone


def as_toml(found: Found) -> str:
    side = found.keys.get("side", "pursuer" if found.is_creature else "quarry")
    lines = [f"[[{side}]]"]
    for key, value in keys_of(found).items():
        if isinstance(value, list):
            lines += [f"{key} = [", *(f"    {_inline(entry)}," for entry in value), "]"]
        else:
            lines.append(_pair(key, value))
    return "\n".join([*lines, *(f"# {line[:1].upper()}{line[1:]}" for line in found.account()), ""])


def _pair(key: str, value: object) -> str:
    return f"{key} = {_inline(value)}" if isinstance(value, dict) else tomli_w.dumps({key: value}).strip()


def _inline(table: dict[str, Any]) -> str:
    return "{ " + ", ".join(_pair(key, value) for key, value in table.items()) + " }"

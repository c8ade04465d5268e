"""Where and when a chase happens, and what the quarry is making for. None of it changes a roll."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from playaid import files, limits
from playaid.cast.keys import reference
from playaid.errors import listed
from playaid.scenario.model import CONDITIONS, Scenario
from playaid.table import Table


def with_scene(scenario: Scenario, file: Table, typed: Table, folder: Path) -> Scenario:
    """What is typed overrides the file."""
    words, scene = files.asset("scene.toml"), dict[str, Any]()
    for table, base in ((file, folder), (typed, Path())):
        stated: dict[str, Any] = {
            key: table.word(key, known, words["synonyms"]) for key, known in CONDITIONS.items()
        }
        stated |= {"goal": table.text("goal"), "hazards": _hazards(table), "route": _route(table, base)}
        scene |= {key: value for key, value in stated.items() if value}
    # Whoever describes a scene of their own does not mean our foggy docks.
    first, *onward = scene.pop("route", None) or [words["neutral"] if scene else scenario.setting]
    scenario = replace(scenario, setting=first, onward=tuple(onward), **scene)
    closed = [
        name for name in scenario.route if name in files.built_in("settings") and name not in words["driven"]
    ]
    if closed and scenario.vehicles != "none":
        (typed if "setting" in typed or "vehicles" in typed else file).problem(
            f"{listed(closed)} cannot be driven. Leave out vehicles, or use {listed(words['driven'], 'or')}."
        )
    return scenario


def settings_on_offer(vehicles: str | None = None) -> list[str]:
    """The three whole settings come first, for piped answers count on their numbers."""
    words = files.asset("scene.toml")
    names = list(dict.fromkeys([*words["whole"], *files.built_in("settings")]))
    return names if vehicles in (None, "none") else [name for name in names if name in words["driven"]]


def _hazards(table: Table) -> tuple[str, ...]:
    typed = table.items("hazards")
    if len(typed) > limits.HAZARDS:
        table.problem(
            f"there are {len(typed):,} hazards. The limit is {limits.HAZARDS}: put more in a setting."
        )
        return ()
    return tuple(dict.fromkeys(filter(None, (table.as_text("hazards", text, limits.LINE) for text in typed))))


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path's raises on a name that is too long)


def _route(table: Table, folder: Path) -> list[str]:
    names = []
    for value in table.items("setting"):
        is_one = not isinstance(value, str) or (table.report.may_name(value) and _is_file(folder / value))
        names += [value] if is_one else [name for name in value.split(",") if name.strip()] or [value]
    if len(names) > limits.ROUTE:
        table.problem(f"the route has {len(names)} settings. The limit is {limits.ROUTE}.")
        return []
    each = (Table({"setting": name}, table.where, table.report) for name in names)
    return list(filter(None, (reference(one, "setting", "settings", folder) for one in each)))

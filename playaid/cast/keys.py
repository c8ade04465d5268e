"""Reading one character's table, with the defaults for what it leaves out."""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from playaid import files, limits
from playaid.cast import character
from playaid.cast.character import POOLS, STATS, Character, FixedTactic, Side, System, Weapon
from playaid.cast.damage import parse_damage
from playaid.cast.systems import SYSTEMS
from playaid.cast.words import is_gun
from playaid.errors import InputError, nearest, shown
from playaid.table import Table, key_of, whole_number

_WORDS = files.asset("characters", "keys.toml")
SYNONYMS: dict[str, str] = _WORDS["synonyms"]
ORDINALS: list[str] = _WORDS["ordinals"]
COUNTED = re.compile(f"the (?:{'|'.join(ORDINALS)}) ")


def read_characters(
    table: Table, system: System, side: Side, driving: bool, folder: Path, dials: Collection[str] = ()
) -> list[Character]:
    """The character that a table describes, `count` times over. The caller sets places and calls `done`.

    `dials` names those that are turned from their defaults, if this is the players' side.
    """
    name = table.text("name", _longest_name(table), required=True) or table.where
    count = table.number("count", 1, limits.SIDE) or 1
    stats = {key: n for key, low in STATS.items() if (n := table.number(key, low)) is not None}
    for needs in SYSTEMS.values():  # a character has every system's stats
        stats = needs.defaults(table, stats, side) | stats
    SYSTEMS[system].note_defaults(table, side, driving, dials)
    values: dict[str, Any] = {character.field_of(key): n for key, n in stats.items()}
    runs_on = table.word("runs-on", ("athletics", "aberrance"))
    who = Character(
        name=name,
        side=side,
        place=0,
        pronouns=table.word("pronouns", get_args(character.Pronouns), _WORDS["pronouns"]) or "they",
        kind=reference(table, "kind", "pursuers", folder),
        tactic=_tactic(table, system, side),
        weapons=_weapons(table, system),
        runs_on="athletics" if runs_on != "aberrance" and stats.get("athletics") else "aberrance",
        **values,
    )
    who = replace(who, left=_left(table.table("left"), who))
    SYSTEMS[system].check(table, who)
    if count == 1:
        return [who]
    noun = re.sub(r"(?i)^(the|an?) ", "", name)
    return [replace(who, name=f"the {nth} {noun}") for nth in ORDINALS[:count]]


def _longest_name(table: Table) -> int:
    """What `count` puts before a name does not count against the limit, for we must read what we write."""
    counted = COUNTED.match(str(table.values.get("name")))
    return limits.NAME + len(counted[0]) if counted and "count" not in table else limits.NAME


def reference(table: Table, key: str, built_in: str, folder: Path) -> str | None:
    """The name of something built in, or the path of a file from `folder`."""
    if (text := table.text(key, longest=1000)) is None:
        return None
    if files.looks_like_path(text) and not table.report.may_name(text):
        table.problem(f"{key} is {shown(text)}, and a file cannot be named here. Use a built-in one.")
        return None
    if files.looks_like_path(text):
        path = folder / text.replace("\\", "/")
        name = path.as_posix() if files.looks_like_path(path.as_posix()) else f"./{path}"
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            table.report.files.append((built_in, name))
            with suppress(InputError):  # only its encoding is noted here: its faults are told when it is used
                files.read_text(Path(name), limits.SCENARIO_MB, "a setting", table.report.notes)
        else:
            table.problem(f"{key} is {shown(text)}, but {path} is not a regular file. Check the path.")
        return name
    if key_of(text) not in (known := files.built_in(built_in)):
        advice = (
            nearest_file(text, known, folder) if table.report.only_files is None else nearest(text, known)
        )
        table.problem(f"{key} cannot be {shown(text)}. {advice} Or give a file's path.")
    return key_of(text)


def nearest_file(name: str, known: Iterable[str], folder: Path) -> str:
    """Windows hides a file's extension, so people leave it off."""
    found = os.path.isfile(folder / f"{name}.toml")  # noqa: PTH113 (as in `reference`)
    return f"Did you mean {shown(f'{name}.toml')}?" if found else nearest(name, known)


def _left(table: Table, who: Character) -> tuple[tuple[str, int], ...]:
    left = [(pool, table.number(pool, STATS[pool], who.rating(pool))) for pool in POOLS]
    table.done()
    return tuple((pool, points) for pool, points in left if points is not None)


def _weapons(table: Table, system: System) -> tuple[Weapon, ...]:
    tables = table.tables("weapons", limits.WEAPONS, sample='name = "...", skill = 45, damage = "1d10"')
    return tuple(filter(None, (_weapon(weapon, system) for weapon in tables)))


def _weapon(table: Table, system: System) -> Weapon | None:
    name = table.text("name", required=True) or "weapon"
    skill, ranged, impales = table.number("skill"), bool(table.flag("ranged")), table.flag("impales")
    damage = table.raw("damage")
    table.done()
    if "ranged" not in table and is_gun(name):
        table.note("it can only be used hand to hand. If it shoots, add ranged = true.")
    if isinstance(damage, str) and whole_number(damage) is None:
        try:
            damage = str(parse_damage(damage))
        except ValueError as error:
            table.problem(f"damage is {shown(damage)}: {error}.")
            return None
    else:
        damage = table.number("damage", -limits.STAT) or 0
    stated = Weapon(name, damage, skill or 0, ranged, ranged if impales is None else impales)
    return SYSTEMS[system].weapon(table, stated)


def _tactic(table: Table, system: System, side: Side) -> str | FixedTactic:
    names = character.TEMPERAMENTS[system, side]
    value = table.raw("tactic")
    if not isinstance(value, dict):
        if why := SYSTEMS[system].STAND_INS.get(key_of(str(value))):
            table.note(f"{shown(value)} {why}")
            return "sensible"
        return table.word("tactic", names) or names[0]
    fixed = table.table("tactic")
    pursuing = get_args(character.Action) + get_args(character.Sweep)
    moves = get_args(character.Benefit) if side == "quarry" else pursuing
    tactic = FixedTactic(
        attack_within=fixed.number("attack-within"),
        bold_from=fixed.number("bold-from"),
        luck_within=fixed.number("luck-within"),
        spend=fixed.number("spend") or 0,
        test_spend=fixed.number("test-spend") or 0,
        prefer=tuple(dict.fromkeys(fixed.one_of("prefer", m, moves) or "" for m in fixed.items("prefer"))),
    )
    fixed.done()
    return tactic

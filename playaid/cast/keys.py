"""Reading one character's table, with the defaults for what it leaves out."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from playaid import files, limits
from playaid.cast.character import (
    TEMPERAMENTS,
    Action,
    Benefit,
    Character,
    FixedTactic,
    Pronouns,
    Side,
    Sweep,
    System,
    Weapon,
)
from playaid.cast.damage import parse_damage
from playaid.cast.guns import is_gun
from playaid.errors import listed, nearest, shown
from playaid.table import Table, key_of, whole_number

SYNONYMS = {
    "dexterity": "dex",
    "constitution": "con",
    "hit-points": "hp",
    "hitpoints": "hp",
    "max-hit-points": "max-hp",
    "move": "mov",
    "move-rate": "mov",
    "drive-auto": "drive",
    "firearms": "shooting",
    "hand-to-hand": "scuffling",
    "hiding": "stealth",
    "infiltration": "stealth",
    "mechanical-repair": "mechanics",
    "alertness": "awareness",
    "temperament": "tactic",
    "tactics": "tactic",
}
POOLS = (
    "fleeing",
    "athletics",
    "aberrance",
    "mechanics",
    "stealth",
    "shooting",
    "scuffling",
    "health",
    "stability",
)
HIT_THRESHOLD, NIMBLE_THRESHOLD, NIMBLE_FROM = 3, 4, 8  # the last is an Athletics rating
# Each stat, with the lowest value that makes sense.
STATS = {
    **dict.fromkeys(("dex", "con", "mov", "drive", "vehicle-mov", "dodge", "armour", *POOLS), 0),
    **{"hp": 1, "max-hp": 1, "health": -5, "stability": -limits.STAT},
    **{"hit-threshold": 0, "awareness": -limits.STAT},
}
_PRONOUNS = {"he/him": "he", "she/her": "she", "they/them": "they", "it/its": "it"}
_PRONOUNS |= {"he/him/his": "he", "she/her/hers": "she", "they/them/theirs": "they", "you/your": "you"}
ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first "
    "twenty-second twenty-third twenty-fourth"
).split()


def read_characters(
    table: Table,
    system: System,
    side: Side,
    driving: bool,
    folder: Path,
    misplaced: Mapping[str, str] | None = None,
) -> list[Character]:
    """The character that a table describes, `count` times over. Places are set by the caller."""
    name = table.text("name", required=True) or table.where
    count = table.number("count", 1, limits.SIDE) or 1
    stats = {key: n for key, low in STATS.items() if (n := table.number(key, low)) is not None}
    stats |= _lead_defaults(table, stats, system == "lead", driving)
    stats |= _streak_defaults(table, stats, system == "streak", side)
    values: dict[str, Any] = {key.replace("-", "_"): n for key, n in stats.items()}
    runs_on = table.word("runs-on", ("athletics", "aberrance"))
    character = Character(
        name=name,
        side=side,
        place=0,
        pronouns=table.word("pronouns", get_args(Pronouns), _PRONOUNS) or "they",
        kind=reference(table, "kind", "pursuers", folder),
        tactic=_tactic(table, system, side),
        weapons=_weapons(table, system),
        runs_on="athletics" if runs_on != "aberrance" and stats.get("athletics") else "aberrance",
        **values,
    )
    character = replace(character, left=_left(table.table("left"), character))
    if system == "streak" and side == "pursuer":
        _check_pursuer(table, character)
    table.done(misplaced)
    if count == 1:
        return [character]
    noun = re.sub(r"(?i)^(the|an?) ", "", name)
    return [replace(character, name=f"the {nth} {noun}") for nth in ORDINALS[:count]]


def reference(table: Table, key: str, built_in: str, folder: Path) -> str | None:
    """The name of something built in, or the path of a file from `folder`."""
    if (text := table.text(key, longest=1000)) is None:
        return None
    if files.looks_like_path(text):
        path = folder / text.replace("\\", "/")
        name = path.as_posix() if files.looks_like_path(path.as_posix()) else f"./{path}"
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            table.report.files.append((built_in, name))
        else:
            table.problem(f"{key} is {shown(text)}, but {path} is not a regular file. Check the path.")
        return name
    if key_of(text) not in (known := files.built_in(built_in)):
        table.problem(
            f"{key} cannot be {shown(text)}. {nearest_file(text, known, folder)} Or give a file's path."
        )
    return key_of(text)


def nearest_file(name: str, known: Iterable[str], folder: Path) -> str:
    """Windows hides a file's extension, so people leave it off."""
    found = os.path.isfile(folder / f"{name}.toml")  # noqa: PTH113 (as in `reference`)
    return f"Did you mean {shown(f'{name}.toml')}?" if found else nearest(name, known)


def _lead_defaults(table: Table, stats: dict[str, int], in_use: bool, driving: bool) -> dict[str, int]:
    usual = Character(name="", side="quarry", place=0, tactic="")
    hp = stats.get("hp", stats.get("max-hp", usual.hp))
    if hp > stats.get("max-hp", hp):
        table.problem(f"hp is {hp}, which is over max-hp, {stats['max-hp']}. Lower one or raise the other.")
    if in_use and (
        missing := [key for key in (["drive"] if driving else ["dex", "con"]) if key not in table]
    ):
        table.note(f"not stated, so using {listed(f'{key} = {usual.rating(key)}' for key in missing)}.")
    dodge = stats.get("dodge", stats.get("dex", usual.dex) // 2)
    return {"hp": hp, "max-hp": stats.get("max-hp", hp), "dodge": dodge}


def _streak_defaults(table: Table, stats: dict[str, int], in_use: bool, side: Side) -> dict[str, int]:
    pool, rating, instead = (
        ("fleeing", 8, "athletics") if side == "quarry" else ("athletics", 10, "aberrance")
    )
    defaults = {"health": 6 if side == "quarry" else 8}
    if pool not in table and instead not in table:
        defaults[pool] = rating
        if in_use:
            table.note(f"no chase pool ({pool} or {instead}) is stated, so using {pool} = {rating}.")
    nimble = (defaults | stats).get("athletics", 0) >= NIMBLE_FROM
    defaults["hit-threshold"] = NIMBLE_THRESHOLD if nimble else HIT_THRESHOLD
    return defaults | stats


def _check_pursuer(table: Table, pursuer: Character) -> None:
    if any(problem.startswith(table.where) for problem in table.report.problems):
        return  # a stat that could not be read would be blamed twice
    if pursuer.pool(pursuer.runs_on) <= 0:
        pool = "aberrance" if "runs-on" in table or "athletics" not in table else "athletics"
        table.problem(f"its chase pool is 0, so it would give up at once. Set {pool} to 1 or more.")
    if pursuer.pool("health") <= 0:
        table.problem("it has no health, so it could not give chase. Set health to 1 or more.")


def _left(table: Table, character: Character) -> tuple[tuple[str, int], ...]:
    left = [(pool, table.number(pool, STATS[pool], character.rating(pool))) for pool in POOLS]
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
    is_dice = isinstance(damage, str) and whole_number(damage) is None
    if is_dice:
        try:
            damage = str(parse_damage(damage))
        except ValueError as error:
            table.problem(f"damage is {shown(damage)}: {error}.")
            return None
    else:
        damage = table.number("damage", -limits.STAT)

    if system == "streak":
        if not is_dice:
            return Weapon(name, damage or 0, ranged=ranged)
        if "skill" in table:
            table.note("left out, for its damage is dice. A streak weapon has a modifier, as in damage = 1.")
        else:
            table.problem(f"damage is {shown(damage)}. In a streak chase it is a modifier: damage = 1.")
    elif "skill" not in table and "damage" in table and not is_dice:
        table.note('left out, for it is a streak weapon. Here it needs skill = 45 and damage = "1d10", say.')
    elif missing := [key for key in ("skill", "damage") if key not in table]:
        table.problem(f'it has no {listed(missing, "or")}. Write, say, skill = 45, damage = "1d10".')
    else:
        return Weapon(name, str(damage), skill or 0, ranged, ranged if impales is None else impales)
    return None


def _tactic(table: Table, system: System, side: Side) -> str | FixedTactic:
    names = TEMPERAMENTS[system, side]
    value = table.raw("tactic")
    if not isinstance(value, dict):
        if system == "lead" and key_of(str(value)) in ("cunning", "selfish", "loyal"):
            table.note(f"{shown(value)} is a streak temperament. On the lead track it plays as sensible.")
            return "sensible"
        return table.word("tactic", names) or names[0]
    fixed = table.table("tactic")
    moves = get_args(Benefit) if side == "quarry" else get_args(Action) + get_args(Sweep)
    tactic = FixedTactic(
        attack_within=fixed.number("attack-within"),
        spend=fixed.number("spend") or 0,
        test_spend=fixed.number("test-spend") or 0,
        prefer=tuple(dict.fromkeys(fixed.one_of("prefer", m, moves) or "" for m in fixed.items("prefer"))),
    )
    fixed.done()
    return tactic

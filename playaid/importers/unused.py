"""Naming what an export holds that could matter in a chase, and was not used."""

import re
from collections.abc import Iterable

from playaid import files
from playaid.cast.words import is_gun
from playaid.errors import listed, shown
from playaid.importers.shared.found import Found

_LOOKS_LIKE: dict[str, str] = files.asset("characters", "unused.toml")


def looks_like(name: str, *sorts: str) -> bool:
    return any(re.search(_LOOKS_LIKE[sort], name[:200], re.IGNORECASE) for sort in sorts)


def matters(name: str) -> bool:
    return is_gun(name[:200]) or looks_like(name, *_LOOKS_LIKE)


def mention(found: Found, what: str, names: Iterable[str]) -> None:
    if unique := list(dict.fromkeys(names)):
        found.notes.append(f"{what}: {listed(map(shown, unique))}.")


def mention_gear(found: Found, names: Iterable[str]) -> None:
    """Weapons and armour that are listed among belongings, without their numbers."""
    armed = {weapon["name"].casefold() for weapon in found.keys.get("weapons", ())}
    gear = (name for name in names if is_gun(name[:200]) or looks_like(name, "weapon", "armour"))
    mention(found, "Belongings not used as weapons or armour", (n for n in gear if n.casefold() not in armed))

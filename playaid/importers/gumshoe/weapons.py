"""A GUMSHOE stat block's weapons: `Rifle (-1)`, `bite +0` or `-2 (punch)`."""

import re

from playaid.cast.words import is_gun
from playaid.errors import shown
from playaid.importers.gumshoe.text import WORDS
from playaid.importers.shared.found import Found

_MODIFIER = re.compile(
    r"(?:(?<![\w/])(?:1?d6? ?)?([-+] ?[0-9]{1,3})|(?<=[a-z])(\+[0-9]{1,3})|(?<![\w./+-])(0))"
    r"(?![\w-]|\.\d)((?:/[-+]?[0-9]{1,3})*+)"
)
_ITEM = re.compile(r"(?:\([^()]*+\)|[^,;])++")


def add_weapons(found: Found, text: str, *, ranged: bool) -> None:
    """Add each weapon in `text`. Unless they are all `ranged`, a gun is told by its name."""
    for item in _ITEM.findall(text):
        item = item.strip().rstrip(".")
        modifiers = list(_MODIFIER.finditer(item))
        if not modifiers:
            if item.lower() not in ("", "-", "none", "n/a"):
                found.notes.append(f"Weapon {shown(item)}: left out, for it has no modifier such as +1.")
            continue
        leads = modifiers[0].start() == 0
        between = _MODIFIER.sub("\n", item).split("\n")
        names = between[1:] if leads else between[:-1]
        for modifier, before, words in zip(modifiers, between, names, strict=False):
            opened = before.rfind("(") > before.rfind(")")
            if modifier is not modifiers[0] and opened and (leads or not _name(before.rpartition("(")[0])):
                continue  # an aside, as in "+1 (shotgun, +2 at close range)"
            name = _name(words) or "attack"
            damage = int((modifier[1] or modifier[2] or modifier[3]).replace(" ", ""))
            if modifier[4]:
                found.notes.append(f"{name}: using {damage:+}, the first of {shown(modifier[0])}.")
            weapon = {"name": name, "damage": damage, "ranged": ranged or is_gun(name)}
            found.keys.setdefault("weapons", []).append(weapon)


def _name(words: str) -> str:
    words = words.strip(" :-/").lstrip(") ")
    if words.startswith("("):
        words = re.split(r"[;)]", words[1:])[0]
    elif words.count("(") > words.count(")"):
        words = words.rpartition("(")[0]
    return re.sub(rf"^(?:{WORDS['joining']}) | (?:{WORDS['joining']})$", "", words.strip(" :,-"))

"""What a spreadsheet's headings stand for."""

import re
from collections.abc import Iterable

from playaid import files, limits
from playaid.cast.character import STATS, TALKING
from playaid.cast.keys import SYNONYMS
from playaid.errors import listed
from playaid.importers.shared import extras
from playaid.importers.unused import matters
from playaid.table import key_of

WORDS = files.asset("characters", "roster.toml")
TEXTS = ("pronouns", "kind", "tactic", "runs-on")
TRAITS = ("str", "siz")  # what the formulas need, besides DEX and CON
WEAPON = ("weapons", "skill", "damage", "ranged", "impales")
_KEYS = (*STATS, *TALKING, *TEXTS, *TRAITS, *WEAPON, "count", "side", "age", "db")
_SPELLINGS = {key: key for key in _KEYS} | SYNONYMS | WORDS["synonyms"]
_HEADINGS: dict[str, str] = {typed.replace("-", ""): key for typed, key in _SPELLINGS.items()}
_MOST_NAMED = 12


def plain(heading: str) -> str:
    return key_of(re.sub(r"[%():.*#]", " ", re.sub(WORDS["base-chance"], "", heading[:80])))


def meaning(heading: str) -> str | None:
    """The key for any heading but the name's. "Damage 2" is `damage`."""
    typed = plain(heading)
    for words in (typed, re.sub(WORDS["padding"], "", typed)):
        if key := _HEADINGS.get(words.replace("-", "")) or extras.key_named(words.replace("-", " ")):
            return key
    key = _HEADINGS.get(re.sub(WORDS["numbering"], "", typed).replace("-", ""))
    return key if key in WEAPON else None


def keys_of(headings: list[str]) -> list[str | None]:
    """A weapon's keys come with its number: `damage 2`."""
    typed = list(map(plain, headings))
    name = next((name for name in WORDS["names"] if name in typed), None)
    keys: list[str | None] = []
    taken: set[str] = set()
    weapon = 1
    for heading in typed:
        key = "name" if heading == name else meaning(heading)
        if key in WEAPON:
            if number := re.search(r"\d{1,2}", heading):
                weapon = int(number[0])
            if f"{key} {weapon}" in taken and (key == "weapons" or weapon > 1):
                weapon = next((n for n in range(1, limits.WEAPONS + 1) if f"{key} {n}" not in taken), weapon)
            taken.add(key := f"{key} {weapon}")
        elif key in extras.KEYS:  # a second Luck is no reason to refuse a roster
            key = None if key in taken else key
            taken.add(str(key))
        keys.append(key)
    return keys


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def some_of(ignored: Iterable[str]) -> str:
    """A short list, from which nothing is cut that could matter in a chase."""
    names = list(dict.fromkeys(ignored))
    kept = [name for i, name in enumerate(names) if i < _MOST_NAMED or matters(name)]
    return listed(kept if kept == names else [*kept, f"{len(names) - len(kept)} more"])

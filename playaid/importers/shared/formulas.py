"""The d100 base game's formulas, for the stats that a file leaves out and the bonus in a weapon's damage."""

import re
from collections.abc import Mapping

from playaid.cast.character import Weapon
from playaid.cast.damage import parse_damage
from playaid.cast.words import any_word
from playaid.importers.shared.found import Found

_BONUSES = ((65, "-2"), (85, "-1"), (125, "0"), (165, "+1d4"), (205, "+1d6"))  # for STR + SIZ under each
_PER_DIE = 80
_SLOWS_AT = 40
_BONUS = rf"(?<![^\W\d]){any_word('bonus')}(?!\w)"
_HALF = rf"(?:1/2|½|{any_word('half')}|0\.5) ?\*? ?"


def complete(found: Found, traits: Mapping[str, int], age: int | None = None) -> None:
    """Derive HP, MOV and Dodge as far as `traits` allow. They are by `str`, `con`, `siz` and `dex`."""
    if {"con", "siz"} <= traits.keys():
        found.derive("hp", max(1, (traits["con"] + traits["siz"]) // 10), "(CON + SIZ) / 10")
    if {"str", "dex", "siz"} <= traits.keys():
        low, high = sorted((traits["str"], traits["dex"]))
        mov = 9 if low > traits["siz"] else 8 if high >= traits["siz"] else 7
        decades = 0 if found.is_creature or not age or age < _SLOWS_AT else (age - _SLOWS_AT) // 10 + 1
        how = f"STR, DEX and SIZ, at age {age}" if decades else "STR, DEX and SIZ"
        found.derive("mov", max(1, mov - decades), how)
    if "dex" in traits:
        found.derive("dodge", traits["dex"] // 2, "DEX / 2")


def damage_bonus(traits: Mapping[str, int]) -> str | None:
    if not {"str", "siz"} <= traits.keys():
        return None
    total = traits["str"] + traits["siz"]
    beyond = f"+{2 + (total - _BONUSES[-1][0]) // _PER_DIE}d6"
    return next((bonus for under, bonus in _BONUSES if total < under), beyond)


def add_weapon(found: Found, stated: Weapon, bonus: str | None) -> None:
    """Add a d100 weapon, or a note on why it was left out. `bonus` stands for any DB in its damage."""
    name, text = stated.name, re.sub(r"[−–—]", "-", str(stated.damage)[:200].lower())
    text = re.sub(rf"(?<=\d){any_word('dice')}(?=\d)", "d", text).strip()
    text = re.sub(rf"({_HALF})(?={any_word('bonus')})", "1/2 ", text)
    if re.search(_BONUS, text) and bonus is None:
        why = "its damage adds a bonus that the file does not give"
        found.notes.append(f"{name}: {why}, so that is left out.")
    text = re.sub(rf"\+? ?(?:{_HALF}{_BONUS}|{_BONUS} ?/ ?2)", lambda _: _signed(_halved(bonus)), text)
    text = re.sub(rf"\+? ?{_BONUS}", lambda _: _signed(bonus), text)
    if not (dice := re.match(r"\+? ?((?:\d*d\d+|\d+)(?: ?[-+] ?(?:\d*d\d+|\d+))*)", text)):
        found.notes.append(f"{name}: left out, for its damage is not dice.")
        return
    try:
        plain = str(parse_damage(dice[1]))
    except ValueError as error:
        found.notes.append(f"{name}: left out, for its damage cannot be used: {error}.")
        return
    if rest := text[dice.end() :].strip(" .,;"):
        without = f"only the dice, without “{rest[:30]}”"
        what = "the damage at the shortest range" if rest[0] == "/" else without
        found.notes.append(f"{name}: using {plain}, {what}.")
    weapon = {"name": name, "skill": stated.skill, "damage": plain, "ranged": stated.ranged}
    if stated.impales != stated.ranged:
        weapon["impales"] = stated.impales
    found.keys.setdefault("weapons", []).append(weapon)


def _signed(bonus: str | None) -> str:
    text = re.sub(r"[−–—]", "-", (bonus or "").lower().replace(" ", ""))
    if not re.fullmatch(r"[-+]?(\d*d\d+|[1-9]\d*)([-+](\d*d\d+|\d+))*", text):
        return ""
    return text if text[0] in "+-" else f"+{text}"


def _halved(bonus: str | None) -> str:
    """Half of 1d4 is taken as 1d2."""
    return re.sub(r"(?<![\d])(\d{1,4})(?![\dd])", lambda n: str(int(n[1]) // 2), _signed(bonus))

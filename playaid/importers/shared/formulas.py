"""The d100 base game's formulas, for whatever a file leaves out."""

from collections.abc import Mapping

from playaid.importers.shared.found import Found

_BONUSES = ((65, "-2"), (85, "-1"), (125, "0"), (165, "+1d4"), (205, "+1d6"))  # for STR + SIZ under each
_PER_DIE = 80
_SLOWS_AT = 40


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

"""Games whose characteristics run from 3 to 18, and are tested at five times their score."""

from collections.abc import Iterable, Mapping

from playaid import limits
from playaid.importers.shared import extras
from playaid.importers.shared.found import Found

# Each of our keys is the best of these skills, in the game that has willpower and no SIZ.
_STAND_INS = {
    "climb": ("athletics",),
    "jump": ("athletics",),
    "spot-hidden": ("alertness", "search"),
    "talk": ("persuade",),
}
SKILLS = ("athletics", "alertness", "search", "persuade")
_BASE_SKILLS = {"dodge": 30, "drive": 20, "climb": 30, "jump": 30, "spot-hidden": 20, "talk": 20}
_USUAL_MOV = 8
_LUCK = 50


def multiply(found: Found, traits: Mapping[str, int], keys: Iterable[str]) -> None:
    for key in keys:
        if key in traits:
            found.keys.pop(key, None)
            found.derive(key, min(traits[key] * 5, limits.STAT), f"{key.upper()} {traits[key]} × 5")


def convert(found: Found, traits: Mapping[str, int], skills: Mapping[str, int | None]) -> None:
    """For the game that has willpower and no SIZ. `skills` are by the names in `SKILLS`."""
    multiply(found, traits, ("dex", "con", *extras.TRAITS))
    if {"str", "con"} <= traits.keys():
        found.derive("hp", (traits["str"] + traits["con"] + 1) // 2, "(STR + CON) / 2")
    rated = extras.usable(skills)
    for key, names in _STAND_INS.items():
        if best := max((name for name in names if name in rated), key=rated.__getitem__, default=None):
            found.keys.pop(key, None)
            found.derive(key, rated[best], best.title())
    found.derive("luck", _LUCK, "the game's even chance")
    if not found.is_creature:
        found.derive("mov", _USUAL_MOV, "a person's usual pace")
        for key, base in _BASE_SKILLS.items():
            found.derive(key, base, "the skill's base rating")

"""Blocks whose characteristics run from 3 to 18, and not to 100."""

import re
from collections.abc import Mapping

from playaid.cast.words import any_word
from playaid.importers.shared import extras, times_five
from playaid.importers.shared.found import Found

SMALL_UNDER = 30
_TIMES_FIVE = re.compile(rf"(?i)\b{any_word('times-five')}\b\W{{0,4}}\d")


def is_times_five(body: str, traits: Mapping[str, int]) -> bool:
    """A game with willpower and no SIZ, which tests a statistic at five times its score."""
    is_small = min(traits.values(), default=SMALL_UNDER) < SMALL_UNDER
    return is_small and "siz" not in traits and bool(_TIMES_FIVE.search(body))


def convert_older(found: Found, traits: Mapping[str, int]) -> None:
    times_five.multiply(found, traits, extras.TRAITS)
    if "pow" in traits:
        found.derive("luck", found.keys["pow"], f"POW {traits['pow']} × 5")


def is_older(traits: Mapping[str, int], hp: int | None) -> bool:
    """An older edition's large creature is told by its hit points, which are half of CON + SIZ."""
    if len(traits) > 1 and max(traits.values()) < SMALL_UNDER:
        return True
    if traits.get("dex", SMALL_UNDER) >= SMALL_UNDER:
        return False
    if hp and {"con", "siz"} <= traits.keys():
        return hp * 3 > traits["con"] + traits["siz"]
    return traits.get("pow", SMALL_UNDER) < SMALL_UNDER and any(n % 5 for n in traits.values())

"""The numbers that only the dials `ways` and `luck` use. A file may lack them without a word being said."""

import re
from collections.abc import Mapping

from playaid import limits
from playaid.cast.character import EXTRAS, TALKING
from playaid.cast.words import any_word
from playaid.importers.shared.found import Found

TRAITS = ("str", "pow")
SKILLS = ("climb", "jump", "spot-hidden", *TALKING)
KEYS = (*EXTRAS, *TALKING)


def key_named(name: str) -> str | None:
    """The key for Luck or one of the skills, by its whole name in any language."""
    return next((key for key in ("luck", *SKILLS) if re.fullmatch(any_word(key), name, re.IGNORECASE)), None)


def usable(stated: Mapping[str, int | None]) -> dict[str, int]:
    """A characteristic of 0 has not been rolled."""
    numbers = {key: n for key, n in stated.items() if n is not None and 0 <= n <= limits.STAT}
    return {key: n for key, n in numbers.items() if n or key not in TRAITS}


def keep(found: Found, stated: Mapping[str, int | None]) -> None:
    numbers = usable(stated)
    if talking := [numbers[key] for key in TALKING if key in numbers]:
        numbers.setdefault("talk", max(talking))
    found.keys |= {key: numbers[key] for key in EXTRAS if key in numbers}

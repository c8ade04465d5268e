"""Whether a stat block is a person's or a creature's. To call a person "it" is the worse mistake."""

from collections.abc import Collection

from playaid.cast.naming import is_title, kind_called, phrase_of
from playaid.cast.words import is_gun, mentions
from playaid.importers.d100.layout import Rows
from playaid.importers.shared.found import Found

_OF_PEOPLE = {"luck", "charm", "fast-talk", "persuade"}


def shows_a_person(found: Found, arms: list[str], rated: Collection[str]) -> bool:
    """Monsters do not shoot, drive, persuade, have Luck, or go by "Father"."""
    words = (found.name or "").replace(".", " ").split()
    return (
        (len(words) > 1 and is_title(words[0]))
        or any(is_gun(name) or mentions(name, "person") for name in arms)
        or "drive" in found.keys
        or not _OF_PEOPLE.isdisjoint(rated)
    )


def shows_a_creature(
    found: Found, rows: Rows, traits: Collection[str], arms: list[str], armour: bool
) -> bool:
    """It has a mind, and no APP or EDU. So has a player's short note of a person, so more is needed."""
    if any(key in traits or key in rows.rolls for key in ("app", "edu")):
        return False
    name = (found.name or "?").title()
    is_called_one = bool(kind_called(name)) or phrase_of(name.lower()).is_a("creatures")
    is_bestial = is_called_one or any(mentions(arm, "natural") for arm in arms)
    is_from_a_book = "siz" in traits and (armour or bool(arms))
    return bool(rows.rolls) or (("int" in traits or "pow" in traits) and (is_bestial or is_from_a_book))

"""Fields that the d100 tools' JSON exports have in common."""

import re
from collections.abc import Mapping

from playaid.cast.damage import Damage, parse_damage
from playaid.errors import shown
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node

TRAITS = ("str", "con", "siz", "dex")


def stated(found: Found, label: str, field: Node) -> int | None:
    """A field's number, with a note if it holds something else."""
    if field.number is None and not field.is_blank and field.text.lower() not in ("auto", "none", "-"):
        found.notes.append(f"{label} is {shown(field.raw)}, which is not a whole number, so it is not used.")
    return field.number


def read_traits(found: Found, fields: Mapping[str, Node]) -> dict[str, int]:
    """The characteristics that have been rolled. DEX and CON go into the keys."""
    traits = {key: n for key, field in fields.items() if (n := stated(found, key.upper(), field) or 0) > 0}
    for key in ("dex", "con"):
        if key in traits:
            found.keys[key] = traits[key]
        else:
            found.missing[key] = "the file has no number for it"
    return traits


def set_hit_points(found: Found, now: int | None, most: int | None) -> None:
    """Call after `formulas.complete`, whose HP is the maximum where `most` gives none."""
    if most is not None and most > 0:
        found.keys["hp"] = most
        found.derived.pop("hp", None)
    full = found.keys.get("hp")
    if now is not None and now > 0:
        found.keys["hp"] = now
        how = found.derived.pop("hp", None)
        if full and full > now:
            found.keys["max-hp"] = full
            if how:
                found.derived["max-hp"] = how
        elif full and full < now:
            found.notes.append(f"Using the file's {now} hit points, though the maximum seems to be {full}.")
    elif full is None:
        found.missing["hp"] = "the file has no hit points above 0, nor both CON and SIZ"
    elif now is not None:
        found.notes.append(f"The file has {now} hit points left, so using the maximum, {full}.")


def dice(field: Node) -> Damage | None:
    try:
        return parse_damage(re.sub(r"(?i)w(?=\d)", "d", field.text))
    except ValueError:
        return None


def stated_bonus(found: Found, field: Node) -> str | None:
    if field.text.lower() == "none":
        return "0"
    if (bonus := dice(field)) is not None:
        return str(bonus)
    if not field.is_blank and field.text.lower() != "auto":
        found.notes.append(f"The damage bonus is {shown(field.raw)}, which is not dice, so it is not used.")
    return None


def age_of(field: Node) -> int | None:
    """Ages are free text: "52", "52 years", "very old"."""
    years = re.match(r"[0-9]{1,3}(?![0-9])", field.text)
    return int(years[0]) if years else None


def read_pronouns(found: Found, *fields: Node) -> None:
    """People type "she/her" where a sheet asks for gender. A gender alone is not taken for pronouns."""
    for field in fields:
        if words := re.fullmatch(r"(he|she|they|it)(?: ?/ ?[a-z]+)*", field.text.lower()):
            found.keys.setdefault("pronouns", words[1])

"""An investigator exported from The Dhole's House."""

import re
from typing import Any, NamedTuple

from playaid.cast.character import Weapon
from playaid.errors import InputError
from playaid.importers import unused
from playaid.importers.shared import extras, fields, formulas
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node

_SHOOTS = r"firearm|gun|rifle|pistol|bow\b|throw|heavy weapon|artillery"
_UNTRAINED = 25  # the highest base chance of a firearm


class _Skill(NamedTuple):
    family: str  # "firearms", for Firearms (Handgun)
    name: str
    value: Node


def recognises(data: object) -> bool:
    return "Investigator" in Node(data)


def read(data: dict[str, Any]) -> list[Found]:
    sheets = Node(data)["Investigator"].objects
    if not sheets or not all(sheet["Characteristics"].is_object for sheet in sheets):
        mend = "Export the character from The Dhole's House again."
        raise InputError(f"its Investigator has no Characteristics. {mend}")
    return [_investigator(sheet) for sheet in sheets]


def _investigator(sheet: Node) -> Found:
    details, stats = sheet["PersonalDetails"], sheet["Characteristics"]
    found = Found(details["Name"].text or None, "lead")
    fields.read_pronouns(found, details["Pronouns"], details["Pronoun"], details["Gender"])
    traits = fields.read_traits(found, {key: stats[key.upper()] for key in fields.TRAITS})
    skills = _skills(sheet)
    dodge = skills["dodge"].value if "dodge" in skills else sheet["Combat.Dodge.value"]
    drive = skills["drive auto"].value if "drive auto" in skills else Node()
    stated = {"mov": ("Move", stats["Move"]), "dodge": ("Dodge", dodge), "drive": ("Drive", drive)}
    for key, (label, field) in stated.items():
        if (value := fields.stated(found, label, field) or 0) > 0:
            found.keys[key] = value
    named = {extras.key_named(name): skill.value.number for name, skill in skills.items()}
    extras.keep(found, {key: named.get(key) for key in extras.SKILLS})
    luck = stats["Luck"].number if traits else None  # a blank sheet has 0
    extras.keep(found, {"str": traits.get("str"), "pow": stats["POW"].number, "luck": luck})
    formulas.complete(found, traits, fields.age_of(details["Age"]))
    now, most = (fields.stated(found, key, stats[key]) for key in ("HitPts", "HitPtsMax"))
    fields.set_hit_points(found, now, most)

    field = sheet["Combat.DamageBonus"] if stats["DamageBonus"].is_blank else stats["DamageBonus"]
    bonus = fields.stated_bonus(found, field) or formulas.damage_bonus(traits)
    for weapon in sheet["Weapons.weapon"].objects:
        _weapon(found, weapon, skills, bonus)
    _mention_missing_gun(found, skills)
    unused.mention_gear(found, (item["description"].plain for item in sheet["Possessions.item"].objects))
    return found


def _filled(field: Node) -> str:
    return "" if field.text.lower() == "none" else field.text


def _skills(sheet: Node) -> dict[str, _Skill]:
    """Each skill under every name that a weapon may call it, in lower case."""
    skills: dict[str, _Skill] = {}
    for entry in sheet["Skills.Skill"].objects:
        family, branch = _filled(entry["name"]).lower(), _filled(entry["subskill"])
        if not family or (not branch and family in ("fighting", "firearms")):
            continue
        skill = _Skill(family, branch or entry["name"].text, entry["value"])
        for name in (skill.name, f"{family} {branch}".strip(), f"{family} ({branch})"):
            skills.setdefault(name.lower(), skill)
    return skills


def _weapon(found: Found, weapon: Node, skills: dict[str, _Skill], bonus: str | None) -> None:
    name, damage = _filled(weapon["name"]), _filled(weapon["damage"])
    if not name and not damage:
        return
    name = name or "weapon"
    skill_name = weapon["skillname"].text.lower()
    skill = skills.get(skill_name, _Skill(skill_name, skill_name, Node()))
    chance = weapon["regular"].number or skill.value.number
    if chance is None or chance <= 0:
        found.notes.append(f"{name}: left out, for the file gives no chance to hit with it.")
        return
    # A whip has a range in feet, so the range decides only where the skill does not.
    reaches = re.search(_SHOOTS, skill.family) or re.search("[1-9]", weapon["range"].text)
    ranged = bool(reaches) and not re.match("fighting|brawl", skill.family)
    formulas.add_weapon(found, Weapon(name, damage, chance, ranged, impales=ranged), bonus)


def _mention_missing_gun(found: Found, skills: dict[str, _Skill]) -> None:
    guns = ((skill.value.number or 0, skill.name) for skill in skills.values() if skill.family == "firearms")
    value, name = max(guns, default=(0, ""))
    if value > _UNTRAINED and not any(weapon["ranged"] for weapon in found.keys.get("weapons", ())):
        found.notes.append(f"The file has {name} {value} but no gun. Add one to weapons if it is carried.")

"""An actor from Foundry VTT's Delta Green system, whose statistics of 3 to 18 become percentages."""

import re
from typing import Any

from playaid import files
from playaid.cast.character import Weapon
from playaid.cast.words import is_gun
from playaid.importers import unused
from playaid.importers.foundry import effects
from playaid.importers.shared import extras, fields, formulas, times_five
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node, system_of, type_of

_WORDS = files.asset("characters", "foundry.toml")["delta-green"]
_TO_PERCENT = 5
_STRENGTH_BONUSES = ((5, -2), (9, -1), (13, 0), (17, 1))  # for STR under each, and +2 beyond
_ARMS_REACH = 3  # metres
_NOT_LETHAL = "2d10"  # what a failed Lethality roll does


def recognises(data: object) -> bool:
    system = system_of(Node(data))
    return system["statistics.dex"].is_object and "health" in system


def read(data: dict[str, Any]) -> list[Found]:
    actor = Node(data)
    system, items = system_of(actor), actor["items"].objects
    found = Found(actor["name"].plain or None, "lead", is_creature=type_of(actor) == "unnatural")
    fields.read_pronouns(found, system["biography.pronouns"], system["biography.sex"])
    traits = fields.read_traits(found, {key: system[f"statistics.{key}.value"] for key in fields.TRAITS})
    traits |= extras.usable({"pow": system["statistics.pow.value"].number})
    for key in ("dodge", "drive"):
        if (value := fields.stated(found, key.title(), system[f"skills.{key}.proficiency"])) is not None:
            found.keys[key] = value
    skills = {name: system[f"skills.{name}.proficiency"].number for name in times_five.SKILLS}
    times_five.convert(found, traits, skills)
    now, most = (fields.stated(found, "HP", system["health"][key]) for key in ("value", "max"))
    fields.set_hit_points(found, now, most)

    gear = [item for item in items if type_of(item) in ("weapon", "armor")]
    stowed = [item for item in gear if system_of(item)["equipped"].raw is False]
    carried = [item for item in gear if system_of(item)["equipped"].raw is not False]
    if any(type_of(item) == "armor" for item in gear):
        worn = [(item["name"].plain, system_of(item)) for item in carried if type_of(item) == "armor"]
    else:
        worn = [("Armour", system["health"])]
    if armour := sum(abs(fields.stated(found, name, piece["protection"]) or 0) for name, piece in worn):
        found.keys["armour"] = armour
    bonus = 0 if found.is_creature or "str" not in traits else _strength_bonus(traits["str"])
    for item in carried:
        if type_of(item) == "weapon":
            _weapon(found, item, system, bonus)
    unused.mention(found, "Left out, being not equipped", (item["name"].plain for item in stowed))
    unused.mention_gear(found, (item["name"].plain for item in items if type_of(item) == "gear"))
    effects.mention(found, effects.changes_of(actor))
    return [found]


def _strength_bonus(strength: int) -> int:
    return next((bonus for under, bonus in _STRENGTH_BONUSES if strength < under), 2)


def _chance(weapon: Node, system: Node) -> int | None:
    """A weapon is rolled against a skill, a statistic, or a number of its own."""
    skill = weapon["skill"].text
    if skill == "custom":
        return weapon["customSkillTarget"].number
    if statistic := system["statistics"][skill]["value"].number:
        return statistic * _TO_PERCENT
    return system["skills" if skill in system["skills"] else "typedSkills"][skill]["proficiency"].number


def _weapon(found: Found, item: Node, system: Node, bonus: int) -> None:
    name, weapon = item["name"].plain or "weapon", system_of(item)
    skill, damage = weapon["skill"].text, weapon["damage"].text
    chance = (_chance(weapon, system) or 0) + (weapon["skillModifier"].number or 0)
    if chance <= 0:
        found.notes.append(f"{name}: left out, for the file gives no chance to hit with it.")
        return
    by_hand = skill in _WORDS["hand-to-hand"]
    metres = re.match(r"[0-9]{1,6}", weapon["range"].text)
    reaches = bool(metres and int(metres[0]) > _ARMS_REACH)
    ranged = not by_hand and (skill in _WORDS["shooting"] or reaches or is_gun(name))
    lethality = weapon["lethality"].number
    if lethality and (weapon["isLethal"].is_true or damage in ("", "0")):
        damage = _NOT_LETHAL
        found.notes.append(f"{name}: using {damage}, as if its Lethality roll ({lethality}%) had failed.")
    elif by_hand and bonus and fields.dice(weapon["damage"]) is not None:
        found.notes.append(f"{name}: its damage is as printed. Foundry would add {bonus:+} for STR.")
    if piercing := weapon["armorPiercing"].number:
        found.notes.append(f"{name}: its armour piercing, {piercing}, is not used.")
    formulas.add_weapon(found, Weapon(name, damage, chance, ranged, impales=ranged), None)

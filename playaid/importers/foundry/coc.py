"""An actor from Foundry VTT's CoC7 system, in any of its layouts since 2020."""

import re
import unicodedata
from typing import Any

from playaid import files
from playaid.cast.character import Weapon
from playaid.errors import InputError, shown
from playaid.importers import unused
from playaid.importers.foundry import effects
from playaid.importers.shared import extras, fields, formulas
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node, system_of, type_of

_WORDS = files.asset("characters", "foundry.toml")
_THINGS: dict[str, str] = _WORDS["things"]
_BASE = re.compile(r"(?:(\d{1,3})(?:/([1-9]))?\*?)?@([a-z]{3})(?:\*(\d{1,3}))?(?:/([1-9]))?")
_PULP_DIVISOR = 5
_ARMOUR = "attribs.armor.value"
_HALF_DEX = ("1/2*@dex", "@dex/2", "1/2@dex")


def recognises(data: object) -> bool:
    actor = Node(data)
    system = system_of(actor)
    if type_of(actor) in _THINGS:
        return system.is_object
    traits = system["characteristics"]
    # Other games have characteristics too, and some a `dex`.
    return traits.is_object and ("attribs" in system or any(key in traits for key in ("str", "con", "siz")))


def read(data: dict[str, Any]) -> list[Found]:
    actor = Node(data)
    system, actor_type = system_of(actor), type_of(actor)
    if actor_type in _THINGS:
        raise InputError(f"it is a Foundry {actor_type}, not a person or a creature. {_THINGS[actor_type]}")
    found = Found(actor["name"].plain or None, "lead", is_creature=actor_type == "creature")
    fields.read_pronouns(found, system["infos.pronouns"], system["infos.sex"])
    traits = _traits(found, system["characteristics"])
    attribs, items = system["attribs"], actor["items"].objects
    skills = _Skills(items, system["characteristics"], actor_type == "character", found)
    for key, names in _WORDS["skills"].items():
        if (skill := skills.for_key(key, names)) is None:
            continue
        if (value := skills.value(skill)) is None:
            found.missing[key] = "the file has the skill, but no number for it"
        else:
            found.keys[key] = value

    _extras(found, system, items, actor_type == "character")
    mov = fields.stated(found, "MOV", attribs["mov.value"]) or 0
    if mov > 0 and not (attribs["mov.auto"].is_true and {"str", "dex", "siz"} <= traits.keys()):
        found.keys["mov"] = mov
    formulas.complete(found, traits, fields.age_of(system["infos.age"]))
    _hit_points(found, attribs["hp"], traits)
    changes = effects.changes_of(actor)
    _armour(found, attribs["armor.value"], [change for change in changes if change.key.endswith(_ARMOUR)])

    stored, derived = fields.stated_bonus(found, attribs["db.value"]), formulas.damage_bonus(traits)
    bonus = (derived or stored) if attribs["db.auto"].is_true else (stored or derived)
    for item in items:
        if type_of(item) == "weapon":
            _weapon(found, item, skills, bonus)
    _mention_unused(found, system, items, changes)
    return [found]


def _extras(found: Found, system: Node, items: list[Node], is_character: bool) -> None:
    characteristics = system["characteristics"]
    stated = {key: characteristics[key]["value"].number for key in extras.TRAITS}
    # Only an investigator spends Luck down to 0. For anyone else, 0 is a box left empty.
    if (luck := system["attribs.lck.value"].number) or (is_character and stated["pow"]):
        stated["luck"] = luck
    skills = _Skills(items, characteristics, is_character, Found())  # whose notes would be noise
    names = {extras.key_named(item["name"].plain): item["name"].plain for item in items}
    for key in extras.SKILLS:
        if (skill := skills.find(f"i.skill.{key}", names.get(key, ""))) is not None:
            stated[key] = skills.value(skill)
    extras.keep(found, stated)


def _mention_unused(found: Found, system: Node, items: list[Node], changes: list[effects.Change]) -> None:
    def named(item_type: str) -> list[str]:
        return [item["name"].plain for item in items if type_of(item) == item_type]

    if "drive" not in found.keys:
        others = (name for name in named("skill") if unused.looks_like(name, "driving"))
        unused.mention(found, "Skills not taken for driving a car", others)
    speeds = (f"{speed['type'].plain} {speed['value'].text}" for speed in system["special.movement"].objects)
    unused.mention(found, "Other speeds not used", filter(None, map(str.strip, speeds)))
    worn = {change.source for change in changes if change.is_on and change.key.endswith(_ARMOUR)}
    unused.mention(
        found,
        "Armour left out, for its effect is off or missing",
        (n for n in named("armor") if n not in worn),
    )
    unused.mention_gear(found, (name for name in named("item") if name not in worn))
    effects.mention(found, [change for change in changes if not change.key.endswith(_ARMOUR)])


def _traits(found: Found, characteristics: Node) -> dict[str, int]:
    traits = fields.read_traits(found, {key: characteristics[key]["value"] for key in fields.TRAITS})
    for key in found.missing:
        if (formula := characteristics[key]["formula"].text) not in ("", "0"):
            found.missing[key] = f"the file has only a formula, {formula[:40]}"
    return traits


def _hit_points(found: Found, hp: Node, traits: dict[str, int]) -> None:
    now, most = fields.stated(found, "HP", hp["value"]), fields.stated(found, "Maximum HP", hp["max"])
    # An automatic maximum may be stale, unless it is what the pulp rules give.
    derivable = hp["auto"].is_true and {"con", "siz"} <= traits.keys()
    if derivable and most != (traits["con"] + traits["siz"]) // _PULP_DIVISOR:
        now, most = None if now == most else now, None  # whoever was at the old maximum is unhurt
    fields.set_hit_points(found, now, most)


def _armour(found: Found, field: Node, changes: list[effects.Change]) -> None:
    points = _points(found, field)
    for change in changes:
        if not change.is_on:
            continue
        given = _points(found, change.value)
        if change.mode == "add":
            points = max(0, points + (change.value.number or given))
        elif change.mode == "override":
            points = given
        elif change.mode == "upgrade":
            points = max(points, given)
        else:
            found.notes.append(f"{change.source}: its change to armour is not applied.")
    if points:
        found.keys["armour"] = points


def _points(found: Found, field: Node) -> int:
    if field.is_blank or field.text.lower() in ("auto", "none", "-"):
        return 0
    if field.number is not None:
        points = abs(field.number)
    elif (dice := fields.dice(field)) is not None:
        points = max(0, dice.twice_mean // 2)
        found.notes.append(f"Armour is {dice}, so using its mean, rounded down: {points}.")
    elif leading := re.match(r"(?i)([0-9]{1,3})[- ]+(?![dw] ?\d)[^\W\d]", field.plain):
        points = int(leading[1])
        found.notes.append(f"Armour is {shown(field.plain)}, so using {points}.")
    else:
        points = 0
        found.missing["armour"] = f"the file has {shown(field.raw)}, which is neither a number nor dice"
    return points


class _Skills:
    """An actor's skills, by id and by whole name."""

    def __init__(self, items: list[Node], characteristics: Node, is_character: bool, found: Found) -> None:
        self._characteristics, self._is_character, self._found = characteristics, is_character, found
        self._known: dict[str, Node] = {}
        self._short: dict[str, Node] = {}  # a weapon may say Brawl for Fighting (Brawl), or the reverse
        self._half_dex: list[Node] = []
        self._values: dict[int, int | None] = {}
        for skill in (item for item in items if type_of(item) == "skill"):
            for name in (skill["_id"].text, skill["flags.CoC7.cocidFlag.id"].text, skill["name"].plain):
                self._known.setdefault(_folded(name), skill)
            if system_of(skill)["base"].text.lower().replace(" ", "") in _HALF_DEX:
                self._half_dex.append(skill)
            self._short.setdefault(_branch(skill["name"].plain), skill)

    def find(self, *names: str) -> Node | None:
        return next((self._known[n] for n in map(_folded, names) if n and n in self._known), None)

    def for_key(self, key: str, names: list[str]) -> Node | None:
        if (skill := self.find(*names)) is None and key == "dodge" and len(self._half_dex) == 1:
            (skill,) = self._half_dex
            self._found.notes.append(f"{skill['name'].plain} is taken for Dodge, as its base is half of DEX.")
        return skill

    def of_weapon(self, link: Node) -> Node | None:
        name = link["name"].plain
        return self.find(link["id"].text, name) or (self._short.get(_branch(name)) if name else None)

    def value(self, skill: Node) -> int | None:
        """Worked out once, so that a skill shared by many weapons is noted once."""
        if id(skill) not in self._values:
            value = self._worked_out(skill["name"].plain, system_of(skill))
            self._values[id(skill)] = None if value is None or value < 0 else value
        return self._values[id(skill)]

    def _worked_out(self, name: str, skill: Node) -> int | None:
        adjustments, base = skill["adjustments"], self._base(skill["base"])
        if "value" not in skill or "base" in adjustments:  # version 8
            if total := self._sum(name, adjustments.values):
                return total
            if base:
                self._found.notes.append(f"{name} has no points, so using its base, {base}.")
            return base
        if not self._is_character or "adjustments" not in skill:
            value = fields.stated(self._found, name, skill["value"])
            return base if value in (None, -1) else value
        if extra := adjustments["archetype"].number:
            self._found.notes.append(f"{name}: its {extra} archetype points, a pulp rule, are not counted.")
        points = self._sum(name, [adjustments[key] for key in ("personal", "occupation", "experience")])
        if skill["base"].is_blank:
            return points or None
        return None if base is None else base + points

    def _sum(self, name: str, parts: list[Node]) -> int:
        return sum(fields.stated(self._found, f"An adjustment to {name}", part) or 0 for part in parts)

    def _base(self, base: Node) -> int | None:
        if not (formula := _BASE.fullmatch(re.sub(r"[ ()]", "", base.text.lower()))):
            return int(base.raw) if isinstance(base.raw, float) and 0 < base.raw < 1000 else base.number
        times, over, key, times_after, over_after = formula.groups("1")
        trait = self._characteristics[key]["value"].number
        return trait * int(times) * int(times_after) // (int(over) * int(over_after)) if trait else None


def _folded(name: str) -> str:
    return " ".join(re.sub(r"[():]", " ", unicodedata.normalize("NFKC", name).lower()).split())


def _branch(name: str) -> str:
    return name.rpartition("(")[2].strip(" )").lower()


def _weapon(found: Found, item: Node, skills: _Skills, bonus: str | None) -> None:
    name, weapon = item["name"].plain or "weapon", system_of(item)
    skill = skills.of_weapon(weapon["skill.main"])
    if skill is None or (chance := skills.value(skill)) is None:
        lack = "is not in the file" if skill is None else "has no number"
        found.notes.append(f"{name}: left out, for its skill {lack}.")
        return
    marks, damage = weapon["properties"], weapon["range.normal.damage"].text.lower().replace("@db", "db")
    extra = "+db" if marks["addb"].is_true else "+1/2db" if marks["ahdb"].is_true else ""
    if "db" not in damage:
        # The bonus goes straight after the dice, ahead of any "+ stun".
        damage = re.sub(r"^[dw]?\d+(?:(?:[dw]| ?[-+−–] ?d?)\d+)*", rf"\g<0>{extra}", damage)
    # `impl` is often unset on guns, so only a true one says anything.
    ranged = marks["rngd"].is_true
    impales = ranged or marks["impl"].is_true
    formulas.add_weapon(found, Weapon(name, damage, chance, ranged, impales), bonus)

"""An actor from Foundry VTT's GUMSHOE system, "investigator"."""

from typing import Any

from playaid import files, limits
from playaid.cast.character import POOLS, STATS
from playaid.cast.keys import SYNONYMS
from playaid.cast.words import is_gun
from playaid.errors import InputError, listed, shown
from playaid.importers import unused
from playaid.importers.foundry import effects
from playaid.importers.shared.fields import stated
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node, system_of, type_of
from playaid.table import key_of

# `stealth` is there too, but it is a monster's modifier and not the ability.
_STATS = {"hitThreshold": "hit-threshold", "armor": "armour", "alertness": "awareness"}
_RANGES = {
    "point-blank": ("isPointBlank", "pointBlankDamage"),
    "close": ("isCloseRange", "closeRangeDamage"),
    "near": ("isNearRange", "nearRangeDamage"),
    "long": ("isLongRange", "longRangeDamage"),
}
_ABILITIES: dict[str, list[str]] = files.asset("characters", "foundry.toml")["abilities"]
_TRANSLATED = {name: key for key, names in _ABILITIES.items() for name in names}


def recognises(data: object) -> bool:
    actor = Node(data)
    system, actor_type = system_of(actor), type_of(actor)
    if actor_type == "party" and system.is_object:
        return True
    has_abilities = any(type_of(item) == "generalability" for item in actor["items"].objects)
    return has_abilities or (actor_type in ("pc", "npc") and "hitThreshold" in _stats_of(system))


def read(data: dict[str, Any]) -> list[Found]:
    actor = Node(data)
    if type_of(actor) == "party":
        raise InputError("it is a Foundry party, which holds only ids. Export each of its members instead.")
    found, items = Found(actor["name"].plain or None, "streak"), actor["items"].objects
    _abilities(found, [item for item in items if type_of(item) == "generalability"])
    _stats(found, _stats_of(system_of(actor)))
    bonus = stated(found, "The damage bonus", system_of(actor)["damageBonus"]) or 0
    for item in items:
        if type_of(item) == "weapon":
            _weapon(found, item["name"].plain or "weapon", system_of(item), bonus)
    unused.mention_gear(found, (item["name"].plain for item in items if type_of(item) == "equipment"))
    effects.mention(found, effects.changes_of(actor))
    return [found]


def _key(ability: str) -> str:
    key = key_of(ability)
    return _TRANSLATED.get(key) or SYNONYMS.get(key, key)


def _stats_of(system: Node) -> Node:
    return system["stats"] if system["stats"].is_object else system


def _abilities(found: Found, items: list[Node]) -> None:
    rated: dict[str, list[tuple[int, Node]]] = {}
    for item in items:
        name = item["name"].plain
        key = _key(name)
        if key in POOLS and (rating := stated(found, name, system_of(item)["rating"])) is not None:
            rated.setdefault(key, []).append((rating, item))
    for key, abilities in rated.items():
        rating, item = max(abilities, key=lambda ability: ability[0])
        if sum(other > 0 for other, _ in abilities) > 1:
            found.notes.append(f"Several abilities count as {key}, so using {item['name'].plain} {rating}.")
        # Nobody is built with no Health or Stability: a 0 there was never filled in.
        if rating > 0 or (rating == 0 and key not in ("health", "stability")):
            found.keys[key] = rating
            _pool(found, key, rating, stated(found, f"The {key} pool", system_of(item)["pool"]))
    if "health" not in found.keys:
        found.missing["health"] = "the file has no rating for a Health ability"
    others = (item["name"].plain for item in items if system_of(item)["rating"].number)
    fights = (name for name in others if _key(name) not in POOLS and unused.looks_like(name, "fighting"))
    unused.mention(found, "Abilities not used", fights)
    if items and not rated:
        names = listed(shown(item["name"].plain) for item in items[:3])
        found.notes.append(f"No ability is used: only English names are known, and it has {names}.")


def _pool(found: Found, key: str, rating: int, pool: int | None) -> None:
    if pool is None or pool == rating:
        return
    left = min(rating, max(pool, STATS[key]))
    if left != pool:
        found.notes.append(f"The {key} pool is {pool}, past what a chase allows, so using {left}.")
    if left < rating:
        found.keys.setdefault("left", {})[key] = left


def _stats(found: Found, stats: Node) -> None:
    for name, key in _STATS.items():
        value = stated(found, name, stats[name])
        if value is None or value < -limits.STAT:  # -1000000000 stands for "not set"
            continue
        if key == "armour" and value < 0:
            found.notes.append(f"Armour is {value}, which is taken as {-value} off each hit.")
            value = -value
        if value > 0 or (value and key == "awareness"):
            found.keys[key] = value


def _weapon(found: Found, name: str, weapon: Node, bonus: int) -> None:
    damage = 0 if weapon["damage"].is_blank else weapon["damage"].number
    if damage is None:
        given = shown(weapon["damage"].raw)
        found.notes.append(f"{name}: left out, for its damage, {given}, is no modifier.")
        return
    reaches = {
        label: weapon[extra].number or 0 for label, (flag, extra) in _RANGES.items() if weapon[flag].is_true
    }
    shoots = _key(weapon["ability"].plain) == "shooting" or is_gun(name)
    ranged = "near" in reaches or "long" in reaches or ("close" in reaches and shoots)
    # A chase has one damage for a weapon: a gun's is that of its shortest range past point-blank.
    at_a_distance = (extra for label, extra in reaches.items() if label != "point-blank")
    extra = next(at_a_distance) if ranged else weapon["pointBlankDamage"].number or 0
    damage += bonus
    if others := [f"{damage + n:+} at {label} range" for label, n in reaches.items() if n != extra]:
        found.notes.append(f"{name}: using {damage + extra:+}, and not its {listed(others)}.")
    found.keys.setdefault("weapons", []).append({"name": name, "damage": damage + extra, "ranged": ranged})

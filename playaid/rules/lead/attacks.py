"""What a declared attack does."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from playaid.cast.character import Character, Weapon
from playaid.cast.damage import parse_damage
from playaid.rules import d100
from playaid.rules.events import Attack, Harm
from playaid.rules.lead import is_major_wound
from playaid.rules.lead.checks import PASS, roll_check
from playaid.rules.lead.choices import Flow
from playaid.rules.lead.state import Lead
from playaid.rules.prompts import Roll


def strike(cast: Sequence[Character], collapse: bool, attacker: int, state: Lead) -> Flow[Lead]:
    if not state.blows or state.blows[0].attacker != attacker:
        return state
    blow, state = state.blows[0], replace(state, blows=state.blows[1:])
    who, target = cast[attacker], cast[blow.target]
    weapon = who.weapons[blow.weapon]
    matters = collapse and state.hp[blow.target] > 0 and blow.target not in state.felled
    hit, extreme = yield from roll_to_hit(who, weapon, target, matters)
    if not hit:
        return state

    damage, faces = yield from _damage(who, weapon, extreme, matters)
    damage = max(0, damage - target.armour)
    hp = max(0, state.hp[blow.target] - damage)
    major = is_major_wound(damage, target)
    yield Harm(target.name, "attack", damage, hp, faces, target.armour, major)
    state = replace(state, hp=(*state.hp[: blow.target], hp, *state.hp[blow.target + 1 :]))
    if major and hp and matters:
        check = yield from roll_check(target, "major-wound", "con", PASS, None, who)
        if not check.passed:
            return replace(state, felled=state.felled | {blow.target})
    return state


def roll_to_hit(who: Character, weapon: Weapon, target: Character, matters: bool) -> Flow[tuple[bool, bool]]:
    """Whether an attack hits, and whether its roll was extreme."""
    levels = ("regular", "extreme") if weapon.ranged else d100.LEVELS[2:]
    attack = yield from roll_check(who, "attack", weapon.name, levels if matters else (), weapon.skill)
    result: Literal["miss", "dodged", "hit"] = "hit" if attack.passed else "miss"
    if attack.passed and not weapon.ranged:
        dodge = yield from roll_check(target, "dodge", "dodge", (attack.level,) if matters else (), None, who)
        result = "dodged" if d100.at_least(dodge.level, attack.level) else "hit"
    yield Attack(who.name, target.name, weapon.name, weapon.ranged, result)
    return result == "hit", d100.at_least(attack.level, "extreme")


def damage_rolls(who: Character, weapon: Weapon, matters: bool = True) -> list[Roll]:
    """The dice of an ordinary hit: one roll for each part of the weapon's damage."""
    parts = enumerate(parse_damage(str(weapon.damage)).dice)
    return [Roll(who, "damage", d.sides, None if matters else (), None, d.number, part) for part, d in parts]


def damage_total(weapon: Weapon, thrown: Sequence[tuple[int, ...]]) -> int:
    damage = parse_damage(str(weapon.damage))
    return damage.bonus + sum(dice.sign * sum(faces) for dice, faces in zip(damage.dice, thrown, strict=True))


def _damage(
    who: Character, weapon: Weapon, extreme: bool, matters: bool
) -> Flow[tuple[int, tuple[int, ...]]]:
    total = parse_damage(str(weapon.damage)).maximum if extreme else 0
    if extreme and not weapon.impales:
        return total, ()
    thrown = []
    for roll in damage_rolls(who, weapon, matters):
        thrown.append((yield roll))
    return total + damage_total(weapon, thrown), sum(thrown, ())

"""A scenario in a few words, for the head of a transcript or a script."""

from playaid.cast.character import BOLD_SKILLS, Character, Weapon
from playaid.rules.lead import dials_of, skill_for
from playaid.rules.wording import dial_text, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario

_RUNNER_POOLS = ("fleeing", "athletics", "mechanics", "stealth", "shooting", "health", "stability")
_PURSUER_POOLS = ("scuffling", "health", "awareness")


def _lead_stats(scenario: Scenario, who: Character) -> list[str]:
    skills = dict.fromkeys(skill_for(scenario, who.side, p) for p in ("complication", "chase"))
    hp = f"HP {who.hp}" + (f" of {who.max_hp}" if who.hp < who.max_hp else "")
    dials, extras = dials_of(scenario), list[str]()
    if who.side == scenario.players:
        if dials.ways and not scenario.drives(who.side):
            extras += BOLD_SKILLS
        if dials.luck:
            extras.append("luck")
    first, rest = ([f"{skill_name(key)} {who.rating(key)}" for key in keys] for keys in (skills, extras))
    return [*first, hp, *rest]


def _streak_stats(scenario: Scenario, who: Character) -> list[str]:
    pools = _RUNNER_POOLS if who.side == "quarry" else (who.runs_on, *_PURSUER_POOLS)
    return [
        f"{skill_name(pool)} {who.pool(pool)}" + (f" of {who.rating(pool)}" if pool in dict(who.left) else "")
        for pool in pools
        if who.rating(pool) or pool in ("health", "stability")
    ]


_STATS = {"lead": _lead_stats, "streak": _streak_stats}


def stats_of(scenario: Scenario, who: Character) -> list[str]:
    """The numbers that matter in this chase."""
    armour = [f"Armour {who.armour}"] if who.armour else []
    return [*_STATS[scenario.system](scenario, who), *armour, *map(weapon_text, who.weapons)]


def weapon_text(weapon: Weapon) -> str:
    if isinstance(weapon.damage, int):
        return f"{weapon.name} " + f"{weapon.damage:+}".replace("-", "−")
    return f"{weapon.name} {weapon.skill}% ({weapon.damage})"


def dials_in_force(scenario: Scenario) -> list[str]:
    """A sentence for each dial that is not at its default."""
    return [dial_text(scenario.system, name, value) for name, value in dials.turned(scenario.rules).items()]

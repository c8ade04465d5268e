"""Hypothesis strategies for whole scenarios, with every dial, weapons, vehicles, parties and tactics."""

from typing import get_args

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from playaid.cast.character import SIDES, TEMPERAMENTS, Action, Benefit, Pronouns, Sweep
from playaid.scenario import dials
from playaid.scenario.model import Vehicles
from playaid.scenario.reader import from_data

NAMES = {"quarry": ("Ada Quill", "Tomas Reke", "Ash Okoro"), "pursuer": ("the warden", "Mr Eel", "Zoë")}

seeds = st.integers(0, 10**6).map(str)
_skill = st.integers(20, 80) | st.sampled_from([0, 1, 99, 100, 150])
_pool = st.integers(0, 10)
_armour = st.sampled_from([0, 0, 1, 3])
_weapon_names = st.sampled_from(["knife", "revolver", "boathook"])


def repeatable(examples):
    """Settings that try the same examples on every run, however slow the machine."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],  # shrinking a whole chase takes minutes
        suppress_health_check=[HealthCheck.too_slow],
    )


def _dials(system):
    values = {name: st.sampled_from(allowed[:12]) for name, allowed in dials.choices(system).items()}
    return st.fixed_dictionaries({}, optional=values)


def _lead_keys():
    weapon = st.fixed_dictionaries(
        {
            "name": _weapon_names,
            "skill": _skill,
            "damage": st.sampled_from(["1d3", "1d10", "2d6+1", "1d6+1d4", "1d4-1d6", "1d3-2"]),
            "ranged": st.booleans(),
        },
        optional={"impales": st.booleans()},
    )
    stated = {"dex": _skill, "con": _skill, "hp": st.integers(1, 15), "weapons": st.lists(weapon, max_size=2)}
    optional = {
        "max-hp": st.integers(15, 20),
        "mov": st.integers(6, 9),
        "vehicle-mov": st.integers(12, 15),
        "drive": _skill,
        "dodge": _skill,
        "luck": _skill,
        "str": _skill,
        "talk": _skill,
    }
    fixed = {"attack-within": st.integers(0, 6), "bold-from": _skill, "luck-within": st.integers(0, 30)}
    return stated, optional, st.fixed_dictionaries({}, optional=fixed)


def _streak_keys(side):
    weapon = st.fixed_dictionaries(
        {"name": _weapon_names, "damage": st.integers(-2, 4), "ranged": st.booleans()}
    )
    stated = {"weapons": st.lists(weapon, max_size=2)}
    optional = {"hit-threshold": st.integers(2, 5), "athletics": _pool}
    if side == "quarry":
        moves = get_args(Benefit)
        optional |= dict.fromkeys(("fleeing", "mechanics", "stealth", "shooting"), _pool)
        optional |= dict.fromkeys(("health", "stability"), st.integers(-2, 8))
    else:
        moves = get_args(Action) + get_args(Sweep)
        stated |= {"aberrance": st.integers(1, 14), "scuffling": _pool}
        optional |= {"health": st.integers(1, 10), "awareness": st.integers(-2, 3)}
        optional["runs-on"] = st.sampled_from(["athletics", "aberrance"])
    prefer = st.lists(st.sampled_from(moves), max_size=3, unique=True)
    fixed = {"spend": st.integers(0, 4), "test-spend": st.integers(0, 4), "prefer": prefer}
    return stated, optional, st.fixed_dictionaries(fixed)


def _side(system, side):
    stated, optional, fixed = _lead_keys() if system == "lead" else _streak_keys(side)
    stated["tactic"] = fixed | st.sampled_from(TEMPERAMENTS[system, side])
    optional |= {"armour": _armour, "pronouns": st.sampled_from(get_args(Pronouns))}
    most = 1 if (system, side) == ("streak", "pursuer") else len(NAMES[side])
    members = st.lists(st.fixed_dictionaries(stated, optional=optional), min_size=1, max_size=most)
    return members.map(lambda cast: [{"name": NAMES[side][i], **c} for i, c in enumerate(cast)])


def scenario_data(system=None):
    """What a scenario file would hold, for one system or for either."""
    if system is None:
        return scenario_data("lead") | scenario_data("streak")
    keys = {"system": st.just(system), "players": st.sampled_from(SIDES), "rules": _dials(system)}
    if system == "lead":
        keys["vehicles"] = st.sampled_from(get_args(Vehicles))
    return st.fixed_dictionaries(keys | {side: _side(system, side) for side in SIDES})


def scenarios(system=None):
    return scenario_data(system).map(from_data)

"""The lead track: one marker between caught and gone. Here are its numbers, and the sums made with them."""

from collections.abc import Mapping
from typing import Literal

from playaid.cast.character import BOLD_SKILLS, SIDES, Character, Side, Weapon
from playaid.rules.events import Way
from playaid.scenario.dials import LeadDials
from playaid.scenario.model import Scenario

CAUGHT, EVEN, GONE = 0, 3, 6
SPACES = range(CAUGHT, GONE + 1)
SPACES_IN_PLAY = SPACES[1:-1]
COMPLICATION_DIE, COMPLICATION_FROM, BIG_ON = 6, 4, 6
COMPLICATION_HP = 1
STEP, BIG_STEP, EXTREME_STEP = 1, 2, 2
BOLD_STEP = 1
MELEE_WITHIN = 1
# In the order of the d6 that names one, each with its skill.
WAYS: dict[Way, str] = dict(
    zip(("force", "climb", "jump", "spot", "talk", "nerve"), BOLD_SKILLS, strict=True)
)
TOWARDS: dict[Side, int] = {"quarry": +1, "pursuer": -1}

Purpose = Literal["complication", "chase"]


def dials_of(scenario: Scenario) -> LeadDials:
    assert isinstance(scenario.rules, LeadDials)
    return scenario.rules


def skill_for(scenario: Scenario, side: Side, purpose: Purpose) -> str:
    if scenario.drives(side):
        return "drive"
    return "dex" if purpose == "complication" else "con"


def speed(scenario: Scenario, side: Side) -> tuple[bool, int]:
    """Whether it drives, and its lowest MOV."""
    driving = scenario.drives(side)
    return driving, min((c.vehicle_mov if driving else c.mov for c in scenario.side(side)), default=0)


def faster_side(scenario: Scenario) -> Side | None:
    stated = dials_of(scenario).faster
    if stated != "auto":
        return None if stated == "neither" else stated
    quarry, pursuer = speed(scenario, "quarry"), speed(scenario, "pursuer")
    return None if quarry == pursuer else "quarry" if quarry > pursuer else "pursuer"


def starting_space(scenario: Scenario) -> int:
    faster = faster_side(scenario)
    return dials_of(scenario).start or EVEN + (TOWARDS[faster] if faster else 0)


def usable(weapon: Weapon, marker: int) -> bool:
    return weapon.ranged or marker <= MELEE_WITHIN


def usable_weapons(who: Character, marker: int) -> list[Weapon]:
    return [weapon for weapon in who.weapons if usable(weapon, marker)]


def is_major_wound(damage: int, victim: Character) -> bool:
    return 2 * damage >= victim.max_hp


def bold_skill(way: Way) -> str:
    return "drive" if way == "drive" else WAYS[way]


def complication_swing(passed: Mapping[Side, bool], big: bool, bold: Side | None = None) -> int:
    """How far a complication moves the marker. `bold` is the side that took the bold way."""
    steps = sum(TOWARDS[side] for side in SIDES if passed[side]) * (BIG_STEP if big else STEP)
    if bold:
        steps += TOWARDS[bold] * (BOLD_STEP if passed[bold] else -BOLD_STEP)
    return steps


def on_the_track(marker: int) -> int:
    return min(GONE, max(CAUGHT, marker))

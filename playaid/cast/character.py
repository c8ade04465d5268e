"""A character once it has been read, with every default filled in."""

from functools import cache
from typing import Literal

from msgspec import Struct, field

from playaid import limits

Side = Literal["quarry", "pursuer"]
System = Literal["lead", "streak"]
Pronouns = Literal["he", "she", "they", "it", "plural", "you"]
Benefit = Literal["distance", "help", "obstacle", "hide", "breather", "shoot", "split"]
Action = Literal["swipe", "trip", "scare"]
Sweep = Literal["gaining", "dead-end"]

SIDES: tuple[Side, Side] = ("quarry", "pursuer")
CHASE_POOLS = ("fleeing", "athletics", "aberrance")
POOLS = (*CHASE_POOLS, "mechanics", "stealth", "shooting", "scuffling", "health", "stability")
BOLD_SKILLS = ("str", "climb", "jump", "spot-hidden", "talk", "pow")
TALKING = ("fast-talk", "intimidate", "charm", "persuade")  # `talk` is the best of these
EXTRAS = (*BOLD_SKILLS, "luck")  # of use only with the dials `ways` and `luck`
# Each stat, with the lowest value that makes sense.
STATS = {
    **dict.fromkeys(("dex", "con", "mov", "drive", "vehicle-mov", "dodge", "armour", *POOLS), 0),
    **dict.fromkeys(EXTRAS, 0),
    **{"hp": 1, "max-hp": 1, "health": -5, "stability": -limits.STAT},
    **{"hit-threshold": 0, "awareness": -limits.STAT},
}

# The default comes first.
TEMPERAMENTS: dict[tuple[System, Side], tuple[str, ...]] = {
    ("lead", "quarry"): ("sensible", "relentless", "cruel", "erratic"),
    ("lead", "pursuer"): ("relentless", "cruel", "erratic", "sensible"),
    ("streak", "quarry"): ("sensible", "selfish", "loyal"),
    ("streak", "pursuer"): ("relentless", "cruel", "erratic", "cunning"),
}


@cache
def field_of(key: str) -> str:
    return "strength" if key == "str" else key.replace("-", "_")


def other(side: Side) -> Side:
    return "pursuer" if side == "quarry" else "quarry"


class Weapon(Struct, frozen=True):
    name: str
    damage: str | int  # dice in the lead system, a modifier in the streak system
    skill: int = 0
    ranged: bool = False
    impales: bool = False


class FixedTactic(Struct, frozen=True, rename="kebab"):
    attack_within: int | None = None
    bold_from: int | None = None
    luck_within: int | None = None
    spend: int = 0
    test_spend: int = 0
    prefer: tuple[str, ...] = ()


class Character(Struct, frozen=True, rename="kebab", kw_only=True):
    name: str
    side: Side
    place: int  # on its side, from 0
    pronouns: Pronouns = "they"
    kind: str | None = None
    tactic: str | FixedTactic
    armour: int = 0
    weapons: tuple[Weapon, ...] = ()

    dex: int = 50
    con: int = 50
    hp: int = 10
    max_hp: int = 10
    mov: int = 8
    drive: int = 20
    vehicle_mov: int = 14
    dodge: int = 25
    strength: int = field(default=50, name="str")
    pow: int = 50
    luck: int = 50
    climb: int = 20
    jump: int = 20
    spot_hidden: int = 25
    talk: int = 15

    fleeing: int = 0
    athletics: int = 0
    aberrance: int = 0
    mechanics: int = 0
    stealth: int = 0
    shooting: int = 0
    scuffling: int = 0
    health: int = 6
    stability: int = 6
    awareness: int = 0
    hit_threshold: int = 3
    runs_on: Literal["athletics", "aberrance"] = "athletics"
    left: tuple[tuple[str, int], ...] = ()  # pools that start below their rating

    def rating(self, ability: str) -> int:
        return int(getattr(self, field_of(ability)))

    def pool(self, ability: str) -> int:
        """What is in a pool when the chase starts."""
        return dict(self.left).get(ability, self.rating(ability))

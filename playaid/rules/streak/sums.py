"""The small sums of the streak system."""

from playaid.cast.character import Character
from playaid.rules.streak import moves
from playaid.rules.streak.state import CHASE_POOLS, Runner


def breathless(who: Character, runner: Runner) -> list[str]:
    """The pools that a breather could restore."""
    return [pool for pool in CHASE_POOLS if runner.pool(pool) < who.rating(pool)]


def guns(who: Character) -> list[int]:
    return [n for n, weapon in enumerate(who.weapons) if weapon.ranged]


def damage_dealt(face: int, modifier: int, victim: Character) -> int:
    return max(0, face + modifier - victim.armour)


def roll_to_stay_up(damage: int, health: int) -> int:
    """The plain d6 that a runner needs after a hit that leaves this Health: 0 for no roll, 7 for no hope."""
    if health <= moves.DOWN_AT:
        return moves.DIE + 1
    return -health if damage and health < 0 else 0


def hide_difficulty(pursuer: Character) -> int:
    return moves.HIDE.difficulty + pursuer.awareness


def swipe_difficulty(runner: Character) -> int:
    return runner.hit_threshold + moves.SWIPE.difficulty


def faces_reaching(need: int) -> int:
    """How many of a d6's faces are `need` or more."""
    return max(0, min(moves.DIE, moves.DIE + 1 - need))

"""The d100 roll of the base game."""

from functools import cache
from typing import get_args

from playaid.rules.events import Level

LEVELS: tuple[Level, ...] = get_args(Level)  # worst first
SIDES = 100
HARD, EXTREME = 2, 5  # the skill is divided by these
CLUMSY_BELOW, CLUMSY_FUMBLE = 50, 96


@cache
def ceiling(skill: int, level: Level = "regular") -> int:
    """The highest face that is this level or better."""
    passes = max(1, min(skill, SIDES - 1))
    match level:
        case "critical":
            return 1
        case "extreme" | "hard":
            return max(1, min(skill // (EXTREME if level == "extreme" else HARD), passes))
        case "regular":
            return passes
        case "failure":
            return (CLUMSY_FUMBLE if skill < CLUMSY_BELOW else SIDES) - 1
    return SIDES


@cache
def level_of(face: int, skill: int) -> Level:
    return next(level for level in reversed(LEVELS) if face <= ceiling(skill, level))


@cache
def cuts(skill: int, levels: tuple[Level, ...], luck: int = 0) -> tuple[int, ...]:
    """Where to cut the faces to tell each of these levels from those below it, and each price in Luck."""
    priced = range(ceiling(skill), buyable(skill, luck) + 1) if luck else ()
    return tuple(sorted({*(ceiling(skill, level) for level in levels), *priced}))


@cache
def buyable(skill: int, luck: int) -> int:
    """The highest face that this much Luck could make a pass. A fumble cannot be bought."""
    return min(skill + luck, ceiling(skill, "failure"))


@cache
def at_least(level: Level, mark: Level) -> bool:
    return LEVELS.index(level) >= LEVELS.index(mark)

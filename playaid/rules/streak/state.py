"""Where a streak chase stands."""

from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playaid.cast.character import Character
from playaid.rules.events import Fate
from playaid.rules.streak import moves

CHASE_POOLS = ("fleeing", "athletics")  # in the order that they are spent
OBSTACLE_POOLS = ("mechanics", "athletics")


class Runner(Struct, frozen=True, gc=False, cache_hash=True):
    fleeing: int = 0
    athletics: int = 0
    mechanics: int = 0
    stealth: int = 0
    shooting: int = 0
    health: int = 0
    stability: int = 0
    wins: int = 0
    losses: int = 0
    modifier: int = 0  # held for the next chase roll
    fate: Fate | None = None

    @classmethod
    def starting(cls, who: Character) -> "Runner":
        return cls(**{name: who.pool(name) for name in RUNNER_POOLS}, fate=None)

    def pool(self, ability: str) -> int:
        points: int = getattr(self, ability)
        return points

    @property
    def chase_pool(self) -> int:
        return self.fleeing + self.athletics

    @property
    def hurt(self) -> bool:
        return self.health <= 0

    @property
    def shaken(self) -> bool:
        return self.stability <= 0

    @property
    def penalty(self) -> int:
        return (moves.HURT if self.hurt else 0) + (moves.SHAKEN if self.shaken else 0)

    @property
    def edge(self) -> int:
        """All that is added to the next chase roll, but for the spend."""
        return self.modifier + self.penalty

    @property
    def at_the_brink(self) -> bool:
        """One loss from capture, which keeps even a spent pursuer going."""
        return self.losses == moves.BRINK


RUNNER_POOLS = (*CHASE_POOLS, "mechanics", "stealth", "shooting", "health", "stability")


@lru_cache(maxsize=20_000)
def shared(runner: Runner) -> Runner:
    """One object for equal runners, which the odds can then compare at a glance."""
    return runner


class Streak(Struct, frozen=True, gc=False):
    runners: tuple[Runner, ...]
    pool: int
    scuffling: int
    health: int
    gaining: int = 0
    split: int = 0
    obstacle: int | None = None
    # The rest lasts only for the round. Runners are numbered by their place.
    picking: tuple[int, ...] = ()
    beaten: tuple[int, ...] = ()
    swept: bool = False

    @property
    def running(self) -> list[int]:
        return [i for i, runner in enumerate(self.runners) if runner.fate is None]

    @property
    def bonus(self) -> int:
        """The pursuer's lasting bonuses to its chase roll."""
        return self.gaining + self.split

    @property
    def giving_up(self) -> bool:
        return self.pool == 0 and not any(self.runners[i].at_the_brink for i in self.running)

    @property
    def targets(self) -> list[int]:
        """The runners whom the pursuer may act against."""
        return [i for i in self.beaten if self.runners[i].fate is None]

    def holds(self, pursuer_total: int) -> bool:
        """Whether an obstacle stands, and stops a pursuer with this total."""
        return self.obstacle is not None and pursuer_total < self.obstacle

    def changed(self, place: int, **changes: Any) -> "Streak":
        runners = list(self.runners)
        runners[place] = replace(runners[place], **changes)
        return replace(self, runners=tuple(runners))

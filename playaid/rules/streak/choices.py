"""Every decision in a streak chase. No state here shows a spend that has yet to be revealed."""

from collections.abc import Generator
from typing import Any

from playaid.cast.character import Character
from playaid.rules.events import Event, TestPurpose
from playaid.rules.prompts import Choice, Roll, T
from playaid.rules.streak.state import Streak

STAND = "stand"


class _Own(Choice, frozen=True):
    who: Character
    state: Streak


class Spend(_Own, frozen=True):
    purpose: TestPurpose
    kind = "spend"

    @property
    def about(self) -> str:
        return self.purpose

    @property
    def most(self) -> int:
        return int(self.options[-2] if self.options[-1] == STAND else self.options[-1])


class RunnerSpend(Spend, frozen=True):
    """On the chase roll. The runner may stand and fight instead."""


class PursuerSpend(Spend, frozen=True):
    """On the chase roll."""


class ObstacleSpend(Spend, frozen=True):
    """On an obstacle, which has no Difficulty."""

    ability: str


class TestSpend(Spend, frozen=True):
    """On hiding, shooting or keeping one's nerve."""

    need: int  # what die and spend must come to


class SwipeSpend(Spend, frozen=True):
    need: int
    target: int


class PickBenefit(_Own, frozen=True):
    kind = "benefit"


class PickAction(_Own, frozen=True):
    kind = "action"


class PickSweep(_Own, frozen=True):
    kind = "sweep"


class PickWeapon(_Own, frozen=True):
    kind = "weapon"


class _ForMove(_Own, frozen=True):
    move: str

    @property
    def about(self) -> str:
        return self.move


class PickAbility(_ForMove, frozen=True):
    """What to build an obstacle with, or what a breather restores."""

    kind = "ability"


class PickRunner(_ForMove, frozen=True):
    """Whom to help, to act against, or to follow."""

    kind = "target"


RunnerChoice = RunnerSpend | ObstacleSpend | TestSpend | PickBenefit | PickAbility | PickRunner | PickWeapon
PursuerChoice = PursuerSpend | SwipeSpend | PickAction | PickSweep | PickRunner | PickWeapon
StreakChoice = RunnerChoice | PursuerChoice
Flow = Generator[Roll | StreakChoice | Event, Any, T]

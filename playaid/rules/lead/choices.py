"""Every decision on the lead track."""

import re
from collections.abc import Generator
from typing import Any, NamedTuple

from playaid import limits
from playaid.cast.character import Character, Weapon
from playaid.rules.events import Event, Way
from playaid.rules.lead import Purpose
from playaid.rules.lead.state import Lead
from playaid.rules.prompts import Choice, Option, Roll, T


class PickSize(Choice, frozen=True):
    """Whether a complication is big. It belongs to the table, and to neither side."""

    state: Lead
    way: Way | None = None
    kind = "size"


class _Own(Choice, frozen=True):
    who: Character
    state: Lead


class PickLeader(_Own, frozen=True):
    purpose: Purpose
    kind = "leader"

    @property
    def about(self) -> str:
        return self.purpose


class OwnWay(NamedTuple):
    who: Character
    skill: str
    chance: int

    @property
    def answer(self) -> str:
        return f"{self.who.name}: {self.skill} {self.chance}"


class PickWay(_Own, frozen=True):
    """The usual way past a complication, or the bold one. A person may answer with an `OwnWay`."""

    way: Way
    big: bool
    able: tuple[Character, ...]  # those who could take a way of their own
    kind = "way"

    def own_way(self, answer: Option) -> OwnWay | None:
        for who in sorted(self.able, key=lambda c: -len(c.name)):
            found = re.fullmatch(re.escape(who.name) + r": (.+) ([0-9]{1,3})", str(answer))
            if found and len(found[1]) <= limits.NAME:
                return OwnWay(who, found[1], int(found[2]))
        return None

    def allows(self, answer: Option) -> bool:
        return answer in self.options or self.own_way(answer) is not None


class PickLuck(_Own, frozen=True):
    """Whether to buy a roll that has just failed."""

    purpose: Purpose
    cost: int
    leads: bool
    steps: int  # that may hang on it
    kind = "luck"

    @property
    def about(self) -> str:
        return self.purpose

    @property
    def left(self) -> int:
        return self.state.luck[self.who.place]


class PickConduct(_Own, frozen=True):
    """To run, to attack or to stop."""

    kind = "conduct"


class PickWeapon(_Own, frozen=True):
    kind = "weapon"


class PickFoe(_Own, frozen=True):
    weapon: Weapon
    kind = "target"

    @property
    def about(self) -> str:
        return "attack"


OwnChoice = PickLeader | PickWay | PickLuck | PickConduct | PickWeapon | PickFoe
LeadChoice = PickSize | OwnChoice
Flow = Generator[Roll | LeadChoice | Event, Any, T]

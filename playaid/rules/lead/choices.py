"""Every decision on the lead track."""

from collections.abc import Generator
from typing import Any

from playaid.cast.character import Character, Weapon
from playaid.rules.events import Event
from playaid.rules.lead import Purpose
from playaid.rules.lead.state import Lead
from playaid.rules.prompts import Choice, Roll, T


class PickSize(Choice, frozen=True):
    """Whether a complication is big. It belongs to the table, and to neither side."""

    state: Lead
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


OwnChoice = PickLeader | PickConduct | PickWeapon | PickFoe
LeadChoice = PickSize | OwnChoice
Flow = Generator[Roll | LeadChoice | Event, Any, T]

"""What each system asks of its characters."""

from collections.abc import Collection
from typing import Protocol

from playaid.cast import lead, streak
from playaid.cast.character import Character, Side, System, Weapon
from playaid.table import Table


class Needs(Protocol):
    NUMBERS: str  # what players call its stats
    STATS: set[str]
    TYPICAL: set[str]  # the stats that show a cast to be meant for it
    DAMAGE: str  # "dice" or "modifier"
    CAN_DRIVE: bool
    ONE_PURSUER: bool
    STAND_INS: dict[str, str]  # other systems' temperaments that play as sensible, and what to say of each

    def defaults(self, table: Table, stats: dict[str, int], side: Side) -> dict[str, int]: ...
    def note_defaults(self, table: Table, side: Side, driving: bool, dials: Collection[str]) -> None: ...
    def weapon(self, table: Table, stated: Weapon) -> Weapon | None: ...
    def check(self, table: Table, character: Character) -> None: ...
    def needed(self, has: Collection[str], is_creature: bool) -> list[str]:
        """The stats that an imported character should have."""


SYSTEMS: dict[System, Needs] = {"lead": lead, "streak": streak}
DEFAULT_SYSTEM: System = "lead"

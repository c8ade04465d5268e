"""A scenario once it has been read: every default is filled in, and nothing more can be wrong with it."""

from typing import Literal

from msgspec import Struct

from playaid.cast.character import Character, Side, System
from playaid.scenario.dials import Dials, LeadDials

Vehicles = Literal["none", "both", "quarry", "pursuer"]


class Scenario(Struct, frozen=True, rename="kebab", kw_only=True):
    title: str | None = None
    setting: str = "docks"
    players: Side = "quarry"
    vehicles: Vehicles = "none"
    seed: str | None = None
    rules: Dials = LeadDials()
    quarry: tuple[Character, ...] = ()
    pursuer: tuple[Character, ...] = ()
    arguments: tuple[str, ...] = ()  # what to type after a command's name to get this scenario

    @property
    def system(self) -> System:
        return self.rules.system

    @property
    def cast(self) -> tuple[Character, ...]:
        """Everyone, quarry first. Empty for blank sheets."""
        return self.quarry + self.pursuer

    def side(self, side: Side) -> tuple[Character, ...]:
        return self.quarry if side == "quarry" else self.pursuer

    def drives(self, side: Side) -> bool:
        return self.vehicles in ("both", side)

    def named(self, name: str) -> Character:
        return next(c for c in self.cast if c.name == name)

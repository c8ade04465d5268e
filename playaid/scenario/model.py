"""A scenario once it has been read: every default is filled in, and nothing more can be wrong with it."""

from typing import Literal, get_args

from msgspec import Struct

from playaid.cast.character import Character, Side, System
from playaid.scenario.dials import Dials, LeadDials

Vehicles = Literal["none", "both", "quarry", "pursuer"]
Hour = Literal["day", "dusk", "night"]
Era = Literal["gaslight", "1920s", "modern"]
Weather = Literal["clear", "rain", "fog", "snow", "heat"]
CONDITIONS: dict[str, tuple[str, ...]] = {
    "hour": get_args(Hour),
    "era": get_args(Era),
    "weather": get_args(Weather),
}


class Scenario(Struct, frozen=True, rename="kebab", kw_only=True):
    title: str | None = None
    setting: str = "docks"
    players: Side = "quarry"
    vehicles: Vehicles = "none"
    seed: str | None = None
    rules: Dials = LeadDials()
    quarry: tuple[Character, ...] = ()
    pursuer: tuple[Character, ...] = ()
    onward: tuple[str, ...] = ()  # the settings that the route goes on through
    hour: Hour | None = None
    era: Era | None = None
    weather: Weather | None = None
    goal: str | None = None
    hazards: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()  # what to type after a command's name to get this scenario

    @property
    def system(self) -> System:
        return self.rules.system

    @property
    def cast(self) -> tuple[Character, ...]:
        """Everyone, quarry first. Empty for blank sheets."""
        return self.quarry + self.pursuer

    @property
    def route(self) -> tuple[str, ...]:
        return (self.setting, *self.onward)

    def side(self, side: Side) -> tuple[Character, ...]:
        return self.quarry if side == "quarry" else self.pursuer

    def drives(self, side: Side) -> bool:
        return self.vehicles in ("both", side)

    def named(self, name: str) -> Character:
        return next(c for c in self.cast if c.name == name)

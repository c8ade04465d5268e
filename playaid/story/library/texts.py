"""Settings and pursuers, once they have been read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.story.grammar.template import Piece

Facts = frozenset[str]


class Line(NamedTuple):
    id: str
    beat: str
    text: str
    pieces: tuple[Piece, ...]
    roles: frozenset[str] = frozenset()
    values: frozenset[str] = frozenset()
    solo: frozenset[str] = frozenset()  # roles that speak or possess, and so read badly as a party
    sets: Facts = frozenset()


class Block(NamedTuple):
    """Lines that share their conditions. `on` is among the facts, as `foot` or `road`."""

    beat: str
    when: Facts
    unless: Facts
    zones: frozenset[str]
    lines: tuple[Line, ...]
    where: str


class Hazard(NamedTuple):
    id: str
    name: str
    road: bool
    big: bool
    zones: frozenset[str]
    text: Line | None
    outcomes: dict[str, Line]  # passes, fails, clears and falters, as far as they are written
    where: str
    way: str | None = None  # the bold way that it invites; None suits any


class Place(NamedTuple):
    id: str
    name: str
    here: str
    zone: str | None
    road: bool
    text: Line | None


@dataclass
class Zone:
    exits: list[str] = field(default_factory=list)
    facts: Facts = frozenset()
    covers: list[str] = field(default_factory=list)
    barricades: list[str] = field(default_factory=list)


@dataclass
class Setting:
    name: str = ""
    about: str = ""
    zones: dict[str, Zone] = field(default_factory=dict)
    anywhere: Zone = field(default_factory=Zone)
    places: list[Place] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    inherited: frozenset[str] = frozenset()  # the ids of hazards that came by `extends`

    def hazards_for(self, road: bool, big: bool) -> list[Hazard]:
        return [hazard for hazard in self.hazards if hazard.road == road and hazard.big == big]


@dataclass
class Kind:
    """What a pursuer file describes."""

    name: str = ""
    about: str = ""
    body: Facts = frozenset({"hands", "feet", "voice", "drives"})
    epithets: dict[str, list[str]] = field(default_factory=lambda: {"one": [], "many": []})
    blocks: list[Block] = field(default_factory=list)

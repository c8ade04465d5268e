"""Settings, kinds and threads, once they have been read."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from playaid.story.grammar import names, typed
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
    own: bool = False  # the user's, which comes first and is printed as it was typed


class Needs(NamedTuple):
    when: Facts = frozenset()
    unless: Facts = frozenset()

    def met_by(self, facts: Set[str]) -> bool:
        return self.when <= facts and self.unless.isdisjoint(facts)


class Block(NamedTuple):
    """Lines that share their conditions. `on` is among the facts, as `foot` or `road`."""

    beat: str
    when: Facts
    unless: Facts
    zones: frozenset[str]
    lines: tuple[Line, ...]
    where: str


class Lines:
    """Blocks by their beat. A chase needs few of them, so our own are read only when they are asked for."""

    def __init__(self) -> None:
        self._blocks: dict[str, list[Block]] = defaultdict(list)
        self._unread: dict[str, list[Callable[[], Block | None]]] = defaultdict(list)

    def add(self, block: Block | None) -> None:
        if block:
            self._blocks[block.beat].append(block)

    def add_later(self, beat: str, read: Callable[[], Block | None]) -> None:
        self._unread[beat].append(cache(read))

    def copy(self) -> "Lines":
        """What one copy has read, the others need not read again."""
        lines = Lines()
        lines._blocks.update({beat: [*blocks] for beat, blocks in self._blocks.items()})
        lines._unread.update({beat: [*reads] for beat, reads in self._unread.items()})
        return lines

    def __getitem__(self, beat: str) -> list[Block]:
        for read in self._unread.pop(beat, ()):
            self.add(read())
        return self._blocks[beat]

    def __iter__(self) -> Iterator[Block]:
        return (block for beat in dict.fromkeys([*self._blocks, *self._unread]) for block in self[beat])


class LinesByKey(Mapping[str, Line]):
    """A hazard's outcomes or a place's causes, read when the first is asked for."""

    def __init__(self, read: Callable[[], dict[str, Line]]) -> None:
        self._read = read

    @cached_property
    def _lines(self) -> dict[str, Line]:
        return self._read()

    def __getitem__(self, key: str) -> Line:
        return self._lines[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


class Hazard(NamedTuple):
    id: str
    name: str
    road: bool
    big: bool
    zones: frozenset[str]
    text: Line | None
    outcomes: Mapping[str, Line]  # passes, fails, clears, falters, dared and foiled, if written
    where: str
    way: str | None = None  # the bold way that it invites; None suits any
    needs: Needs = Needs()
    past: str | None = None  # how the next paragraph may begin: "Beyond the sacks"
    own: bool = False
    terrain: str = ""  # the built-in setting that it is from

    @property
    def spoken(self) -> str:
        """Its name, without any note for the GM."""
        return typed.parts(self.name)[0] if self.own else self.name

    @property
    def noun(self) -> str | None:
        """Its name as it stands in a sentence, if it can."""
        if self.own:
            return typed.as_noun(self.spoken)
        return names.in_a_sentence(self.name) if names.is_plain_noun(self.name) else None


class Place(NamedTuple):
    id: str
    name: str
    here: str
    zone: str | None
    road: bool
    text: Line | None
    needs: Needs
    facts: Facts
    past: str | None
    gaps: Mapping[str, Line]  # widens and narrows, with this place for their cause
    where: str


class Refuge(NamedTuple):
    """Somewhere to be making for."""

    name: str
    needs: Needs
    arrives: Line | None
    where: str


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
    conditions: dict[str, str] = field(default_factory=dict)  # the hour, era and weather that it supplies
    zones: dict[str, Zone] = field(default_factory=dict)
    anywhere: Zone = field(default_factory=Zone)
    places: list[Place] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    refuges: list[Refuge] = field(default_factory=list)
    lines: Lines = field(default_factory=Lines)
    _in_zone: dict[tuple[str, bool, bool], list[Hazard]] = field(default_factory=dict)

    def copy(self) -> "Setting":
        """For one scenario, which may leave out places and hazards, or add lines."""
        places, hazards = [*self.places], [*self.hazards]
        return replace(self, places=places, hazards=hazards, lines=self.lines.copy(), _in_zone={})

    @cached_property
    def has_own_hazards(self) -> bool:
        return any(hazard.own for hazard in self.hazards)

    def places_for(self, road: bool) -> list[Place]:
        return [place for place in self.places if place.road == road]

    def hazards_in(self, zone: str, road: bool, big: bool) -> list[Hazard]:
        if (key := (zone, road, big)) not in self._in_zone:
            self._in_zone[key] = [h for h in self.hazards_for(road, big) if not h.zones or zone in h.zones]
        return self._in_zone[key]

    def hazards_for(self, road: bool, big: bool) -> list[Hazard]:
        """With nothing of their own for the road, the user's bare names do for it too."""
        found = [hazard for hazard in self.hazards if hazard.road == road and hazard.big == big]
        if road and not any(hazard.own for hazard in found):
            return [h for h in self.hazards if h.own and h.big == big and not (h.outcomes or h.zones)] + found
        return found


@dataclass
class Kind:
    """What a pursuer file describes."""

    name: str = ""
    about: str = ""
    body: Facts = frozenset({"hands", "feet", "voice", "drives"})
    human: bool | None = None
    epithets: dict[str, list[str]] = field(default_factory=lambda: {"one": [], "many": []})
    lines: Lines = field(default_factory=Lines)


class Thread(NamedTuple):
    """A few lines written together: a set-up, turns in their order, and a pay-off for each ending."""

    name: str
    needs: Needs
    titles: tuple[str, ...]
    setup: Line | None
    turns: tuple[Mapping[str, Line], ...]  # each by the sort of round that it waits for
    payoffs: Mapping[str, Line]
    has_friend: bool
    values: frozenset[str]  # the placeholders that it needs

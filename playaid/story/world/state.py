"""All that a story knows, as one frozen value. The teller owns it, and every fact is derived from it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, Side
from playaid.oracle.log import Round
from playaid.story.library.beats import STAGES
from playaid.story.library.index import Library, implied
from playaid.story.library.texts import Facts, Place, Refuge, Setting, Thread, Zone
from playaid.story.world.sides import Group, Sides, is_many

_SHELTER = frozenset({"indoors", "outdoors", "underground"})


class Person(Struct, frozen=True):
    facts: Facts = frozenset()  # injuries, and whatever else a line has set
    gap: str = "middling"  # of one of the quarry
    recalled: int = 0  # how often an injury has been brought up
    won: bool | None = None  # the last round of a streak
    brinks: Facts = frozenset()  # the gaps that they have been at


class Landmark(NamedTuple):
    """The last thing passed, which the next paragraph may start from."""

    name: str
    past: str | None
    own: bool = False  # the user's hazard


class Whereabouts(Struct, frozen=True):
    leg: int = 0  # of the route
    stops: int = 0  # places and hazards on this leg
    place: Place | None = None
    trail: tuple[str, ...] = ()  # the zone of each place on this leg
    landmark: Landmark | None = None
    fork: tuple[Place, ...] = ()  # the ways on offer, or the one that was taken


class OpenThread(NamedTuple):
    thread: Thread
    owner: str
    friend: str = ""
    words: str = ""  # of the note that opened it
    turn: int = 0  # the next to be told


class World(Struct, frozen=True):
    sides: Sides
    library: Library
    scene: Facts
    people: Mapping[str, Person]
    drivers: Mapping[Side, str]
    still_in: Mapping[Side, Group]
    where: Whereabouts = Whereabouts()
    goal: Refuge | None = None
    goal_is_near: bool = False
    threads: tuple[OpenThread, ...] = ()
    stage: int = 0  # how much has been seen of the stranger, in STAGES
    named: Facts = frozenset()  # the people and weapons that have been
    unpaid: Facts = frozenset()  # facts that no line has yet made anything of
    unknown: Facts = frozenset()  # facts that no line may lean on, for a script cannot know them
    phrases: frozenset[str] = frozenset()  # the turns of phrase that have been heard
    refrain: frozenset[str] = frozenset()  # the words that the last paragraph ended by repeating
    round: int = 0
    paragraph: int = 0
    last: Mapping[str, int] = {}  # the paragraph in which each sort of flourish was last told
    quiet: tuple[Round, ...] = ()  # rounds that wait to be told as a lull
    heading: int = 0  # which way the marker last went
    cover: str | None = None
    barricade: tuple[int, str | None] | None = None  # the highest total, and what it is made of

    @classmethod
    def at_the_start(cls, sides: Sides, library: Library) -> "World":
        scenario = sides.scenario
        drivers = {s: max(scenario.side(s), key=lambda c: c.drive).name for s in SIDES if sides.drives[s]}
        people = {c.name: Person() for c in scenario.cast}
        everyone = {side: scenario.side(side) for side in SIDES}
        colour = frozenset(library.conditions.values())
        return cls(sides, library, library.scene | sides.facts(), people, drivers, everyone, unpaid=colour)

    def with_people(self, names: Iterable[str], **changes: Any) -> "World":
        return replace(self, people={**self.people, **{n: replace(self.people[n], **changes) for n in names}})

    def with_facts(self, names: Iterable[str], facts: Iterable[str]) -> "World":
        world = self
        for name in names:
            world = world.with_people([name], facts=self.people[name].facts.union(facts))
        return world

    def running(self, side: Side) -> Group:
        """Those still in the chase or, when none is, the whole side."""
        return self.still_in[side] or self.sides.scenario.side(side)

    def without(self, names: Iterable[str]) -> "World":
        gone = set(names)
        left = {side: tuple(c for c in who if c.name not in gone) for side, who in self.still_in.items()}
        return replace(self, still_in=left)

    def is_out(self, name: str) -> bool:
        return all(c.name != name for who in self.still_in.values() for c in who)

    def all_out(self, side: Side) -> bool:
        return not self.still_in[side]

    def acting(self, side: Side) -> Group:
        """Whoever does a side's running for it: in the players' vehicle, the driver. Strangers go as one."""
        running = self.running(side)
        if side not in self.drivers or side == self.sides.theirs:
            return running
        return (self.driver(side),)

    def driver(self, side: Side) -> Character:
        running = self.running(side)
        return next((c for c in running if c.name == self.drivers[side]), running[0])

    def gap_of(self, runners: Group) -> str | None:
        gaps = {self.people[c.name].gap for c in runners}
        return gaps.pop() if len(gaps) == 1 else None

    def since(self, flourish: str) -> int:
        return self.paragraph - self.last.get(flourish, 0)

    @property
    def terrain(self) -> Setting:
        return self.library.route[self.where.leg]

    @property
    def on_the_last_leg(self) -> bool:
        return self.where.leg == len(self.library.route) - 1

    @property
    def zone_name(self) -> str:
        return self.where.trail[-1] if self.where.trail else ""

    @property
    def zone(self) -> Zone:
        return self.terrain.zones.get(self.zone_name, self.terrain.anywhere)

    @property
    def surroundings(self) -> Facts:
        """The facts of the scene and of this spot. A roof over the spot outweighs the terrain's sky."""
        facts, place = self.terrain.anywhere.facts, self.where.place
        for nearer in (self.zone.facts, place.facts if place else frozenset[str]()):
            facts = (facts if nearer.isdisjoint(_SHELTER) else facts - _SHELTER) | nearer
        return self.scene | implied(facts)

    def facts(self, roles: Mapping[str, Group]) -> set[str]:
        sides, who = self.sides, roles["who"]
        side = who[0].side
        facts = {*self.surroundings, *sides.body(who + roles["other"]), STAGES[self.stage]}
        facts.update(f"{role}-{'many' if is_many(group) else 'one'}" for role, group in roles.items())
        facts.update(frozenset.intersection(*(self.people[c.name].facts for c in who)))
        facts.add("many" if is_many(who) else "one")
        facts.add("ours" if side == sides.ours else "theirs")
        facts.add("flees" if side == "quarry" else "chases")
        if len(self.running(sides.ours)) > 1:
            facts.add("party")
        if side in self.drivers:
            facts.add("driving" if self.driver(side) in who else "passenger")
        if gap := self.gap_of(roles["runner"]):
            facts.add(gap)
        if self.goal_is_near:
            facts.add("goal-near")
        elif not self.on_the_last_leg or self.paragraph <= 2:
            facts.add("goal-far")
        return facts

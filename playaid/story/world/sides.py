"""The cast as the story sees it: whose side it takes, what bodies they have, and who is still running."""

from playaid.cast.character import SIDES, Character, Side, other
from playaid.scenario.model import Scenario
from playaid.story.library.index import Library
from playaid.story.library.texts import Facts, Kind

Group = tuple[Character, ...]

_PERSON = Kind().body
_CREATURE = frozenset({"feet", "drives"})
_LIMBS = {"hands", "feet"}


def is_many(group: Group) -> bool:
    return len(group) > 1 or group[0].pronouns == "plural"


class Sides:
    def __init__(self, scenario: Scenario, library: Library) -> None:
        self.scenario, self.kinds = scenario, library.kinds
        self.out: set[str] = set()
        self.bodies = {c.name: self._body(c) for c in scenario.cast}
        # The lines are written from among people, so if the players are not, the story joins those who are.
        people = [side for side in SIDES if self.body(scenario.side(side)) >= _LIMBS]
        self.ours: Side = scenario.players if scenario.players in people or not people else people[0]
        self.theirs = other(self.ours)
        self.has_people = bool(people)
        self.drives = {s: scenario.drives(s) and "drives" in self.body(scenario.side(s)) for s in SIDES}
        self.on_road = any(self.drives.values())

    def _body(self, who: Character) -> Facts:
        if who.kind:
            return self.kinds[who.kind].body
        is_strange = who.side != self.scenario.players and who.pronouns in ("it", "plural")
        return _CREATURE if is_strange else _PERSON

    def body(self, group: Group) -> Facts:
        """What all of them have."""
        return _PERSON.intersection(*(self.bodies[c.name] for c in group))

    def kind_of(self, group: Group) -> Kind | None:
        """A kind's lines are written of a stranger."""
        kind = group[0].kind
        alike = kind and group[0].side == self.theirs and all(c.kind == kind for c in group)
        return self.kinds[kind] if kind and alike else None

    def running(self, side: Side) -> Group:
        """Those still in the chase or, when none is, the whole side."""
        members = self.scenario.side(side)
        if not self.out:
            return members
        return tuple(c for c in members if c.name not in self.out) or members

    def all_out(self, side: Side) -> bool:
        return all(c.name in self.out for c in self.scenario.side(side))

    def group(self, *names: str) -> Group:
        return tuple(c for c in self.scenario.cast if c.name in names)

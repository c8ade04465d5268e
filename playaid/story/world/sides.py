"""The cast as the story sees it: whose side it takes, and what bodies they have."""

from playaid.cast.character import SIDES, Character, Side, other
from playaid.cast.naming import phrase_of
from playaid.scenario.model import Scenario
from playaid.story.library.index import Library
from playaid.story.library.texts import Facts, Kind

Group = tuple[Character, ...]

_PERSON = Kind().body
_CREATURE = frozenset({"feet", "drives"})
_LIMBS = {"hands", "feet"}


def is_many(group: Group) -> bool:
    return len(group) > 1 or group[0].pronouns == "plural" or phrase_of(group[0].name).is_a("crowds")


class Sides:
    def __init__(self, scenario: Scenario, library: Library) -> None:
        self.scenario, self.kinds = scenario, library.kinds
        self.bodies = {c.name: self._body(c) for c in scenario.cast}
        # The lines are written from among people, so if the players are not, the story joins those who are.
        people = [side for side in SIDES if self.body(scenario.side(side)) >= _LIMBS]
        self.ours: Side = scenario.players if scenario.players in people or not people else people[0]
        self.theirs = other(self.ours)
        self.has_people = bool(people)
        self.drives = {s: scenario.drives(s) and "drives" in self.body(scenario.side(s)) for s in SIDES}
        self.on_road = any(self.drives.values())
        self.one_side_walks = self.on_road and not all(self.drives.values())

    def facts(self) -> set[str]:
        """Those that hold for the whole chase."""
        facts = {
            "players-flee" if self.ours == "quarry" else "players-chase",
            "road" if self.on_road else "foot",
        }
        facts |= {
            fact for fact, side in (("we-drive", self.ours), ("they-drive", self.theirs)) if self.drives[side]
        }
        if "feet" not in self.body(self.scenario.side(self.theirs)):
            facts.add("footless")
        natures = {self._is_human(who) for who in self.scenario.side(self.theirs)}
        if natures in ({True}, {False}):
            facts.add("human" if True in natures else "inhuman")
        return facts

    def _is_human(self, who: Character) -> bool | None:
        if who.kind:
            return self.kinds[who.kind].human
        phrase = phrase_of(who.name)
        if any(map(phrase.is_a, ("people", "he", "she"))) or phrase.noun.endswith("man"):
            return who.pronouns != "it" or phrase.is_a("crowds")
        if phrase.is_a("vehicles") or (who.pronouns == "plural" and not phrase.is_a("creatures")):
            return None
        return who.pronouns != "it" and not phrase.is_a("creatures")

    def _body(self, who: Character) -> Facts:
        if who.kind:
            return self.kinds[who.kind].body
        if phrase_of(who.name).is_a("vehicles"):
            return frozenset({"drives"})
        if who.side == self.scenario.players or self._is_human(who):
            return _PERSON
        # Nobody knows that "Something Under The Floor" has feet to trip over.
        return _CREATURE - {"feet"} if who.name.lower().startswith("something ") else _CREATURE

    def body(self, group: Group) -> Facts:
        """What all of them have."""
        return _PERSON.intersection(*[self.bodies[c.name] for c in group])

    def kind_of(self, group: Group) -> Kind | None:
        """A kind's lines are written of a stranger."""
        kind = group[0].kind
        alike = kind and group[0].side == self.theirs and all(c.kind == kind for c in group)
        return self.kinds[kind] if kind and alike else None

    def group(self, *names: str) -> Group:
        return tuple(c for c in self.scenario.cast if c.name in names)

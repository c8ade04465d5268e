"""Lines to read aloud, which take for granted nothing that the players' dice decide."""

from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from playaid.cast.character import Character, other
from playaid.rules.events import Way
from playaid.scenario.model import Scenario
from playaid.script.words import word
from playaid.story.grammar import names
from playaid.story.library.beats import GAPS, HURTS, STAGES, true_facts
from playaid.story.library.index import Library
from playaid.story.library.texts import Hazard, Setting
from playaid.story.telling import journey, pace
from playaid.story.telling.hazards import tell_outcome
from playaid.story.telling.memory import Memory
from playaid.story.telling.opening import begin
from playaid.story.telling.teller import Teller
from playaid.story.world import route
from playaid.story.world.sides import Group, Sides
from playaid.story.world.state import Whereabouts

_UNKNOWN = frozenset({*GAPS, *STAGES, *HURTS, "again", "turn", "brink-again", "goal-near", "goal-far"})
_WHEN_AND_WHERE = frozenset({"early", "late", "indoors", "outdoors", "underground", "crowd", "water"})
_LAST_WORDS = {"escaped": "arrives", "caught": "short"}  # with a goal, unless the user has written their own


def _as_two(scenario: Scenario) -> Scenario:
    """Each side as one character, for nobody knows who will lead or who will still be running."""

    def as_one(members: Group) -> Character:
        first = members[0]
        first = first if all(c.kind == first.kind for c in members) else replace(first, kind=None)
        if first.side == scenario.players:
            return replace(first, name="you", pronouns="you")
        if len(members) == 1:
            return first
        noun = names.shared_noun(members)
        return replace(first, name=f"the {noun}" if noun else word(f"side.{first.side}"), pronouns="plural")

    return replace(scenario, quarry=(as_one(scenario.quarry),), pursuer=(as_one(scenario.pursuer),))


class Prose:
    def __init__(self, scenario: Scenario, library: Library, seed: str, memory: Memory) -> None:
        memory.begin()
        two = _as_two(scenario)
        self.you, self.them = two.side(two.players), two.side(other(two.players))
        self.runner, self._two, self._seed = two.quarry, two, seed
        self._teller = Teller(two, library, seed, memory)
        self._teller.change(unknown=_UNKNOWN)
        self._start = self._teller.world

    @property
    def place(self) -> str:
        place = self._teller.world.where.place
        return names.capitalised(place.name) if place else ""

    def is_monster(self, who: Character) -> bool:
        """Whether one of the GM's side is known to be no person."""
        alone = replace(self._two, **{who.side: (who,)})
        sides = Sides(alone, self._teller.world.library)
        return sides.theirs == who.side and "inhuman" in sides.facts()

    def opening(self, gap: str) -> tuple[str, str]:
        """The title, and the first words."""
        self._teller.people(self._start.people, gap=gap)
        return begin(self._teller, with_threads=False), self._take()

    def onward(self, number: int) -> str:
        """The start of a round with no complication."""
        pace.begin_round(self._teller, number)
        if not journey.move_on(self._teller) and number > 1:
            self._teller.say("atmosphere")
        return self._take()

    def trouble(self, number: int, big: bool, way: Way | None) -> tuple[Hazard | None, str]:
        pace.begin_round(self._teller, number)
        return journey.meet_hazard(self._teller, big, way), self._take()

    def hazard(self, big: bool, way: Way | None) -> Hazard | None:
        """One for a round that has no prose."""
        if hazard := route.next_hazard(self._teller.world, self._teller.chooser, big, way):
            self._teller.memory.note(hazard.id)
        return hazard

    def outcome(self, hazard: Hazard | None, who: Group, passed: bool, big: bool) -> str:
        tell_outcome(self._teller, hazard, who, passed, true_facts(big=big))
        return self._take()

    def leave_the_route(self) -> None:
        """From here on, lines must do for any place and any round."""
        teller, anywhere = self._teller, Setting()
        library = copy(teller.world.library)
        for block in (block for setting in library.route for block in setting.lines):
            if block.lines and block.lines[0].own:
                anywhere.lines.add(block)
        library.route = [anywhere]
        teller.change(library=library, where=Whereabouts(), unknown=_UNKNOWN | _WHEN_AND_WHERE)

    def one_at_a_time(self, name: str) -> None:
        """From here on, off the route, a band of runners is any one of them, who goes by this name."""
        if self.runner[0].pronouns == "plural":
            self.them = self.runner = (replace(self.runner[0], name=name, pronouns="they"),)
            two, before = replace(self._two, quarry=self.runner), self._teller
            self._teller = Teller(two, before.world.library, self._seed, before.memory)
            self._start = self._teller.world
            self._teller.change(goal=before.world.goal)
            self.leave_the_route()

    def line(self, *beats: str, who: Group = (), facts: Iterable[str] = ()) -> str:
        for beat in beats:
            if self._teller.world.goal and beat in _LAST_WORDS and not self._teller.has_own(beat):
                beat = _LAST_WORDS[beat]
            self._teller.say(beat, who, facts=facts, flourish=False)
        return self._take()

    def ending(self, beat: str, *last_words: str, who: Group = ()) -> str:
        self._teller.say(beat, who or self.runner)
        return self.line(*last_words)

    def close_look(self) -> str:
        self._teller.people(self._start.people, gap="close")
        self._teller.change(stage=STAGES.index("seen"))
        return self.line("glimpse")

    def _take(self) -> str:
        """What was said. It may never be read out, so nothing later may lean on it."""
        teller = self._teller
        teller.change(scene=teller.world.scene & (self._start.scene | _WHEN_AND_WHERE), unpaid=frozenset())
        teller.people(self._start.people, facts=frozenset())
        return teller.take()[0]

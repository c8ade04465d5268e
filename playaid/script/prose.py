"""Lines to read aloud, which take for granted nothing that the players' dice decide."""

from collections import defaultdict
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
from playaid.story.library.texts import Block, Hazard
from playaid.story.narrator import begin
from playaid.story.telling.lead import tell_outcome, tell_trouble
from playaid.story.telling.memory import Memory
from playaid.story.telling.pace import Pace
from playaid.story.telling.teller import Teller
from playaid.story.world.route import Route
from playaid.story.world.sides import Group

_STRIDE = 2  # rounds in one place
_UNKNOWN = frozenset({*GAPS, *STAGES, *HURTS, "again", "turn", "brink-again"})
_WHEN_AND_WHERE = frozenset({"early", "late", "indoors", "outdoors"})


def _without(library: Library, facts: frozenset[str]) -> Library:
    """Less every line that needs one of these facts to hold, or not to. A glimpse is always given its own."""

    def sifted(index: dict[str, list[Block]]) -> dict[str, list[Block]]:
        kept: dict[str, list[Block]] = defaultdict(list)
        for beat, blocks in index.items():
            unknown = facts.difference(GAPS, STAGES) if beat == "glimpse" else facts
            kept[beat] = [block for block in blocks if unknown.isdisjoint(block.when | block.unless)]
        return kept

    safe = copy(library)
    safe.setting_lines, safe.shared_lines = sifted(library.setting_lines), sifted(library.shared_lines)
    safe.kind_lines = {name: sifted(index) for name, index in library.kind_lines.items()}
    return safe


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
        self._teller = Teller(two, _without(library, _UNKNOWN), seed, memory)
        self._pace = Pace(self._teller, _STRIDE)
        self._scene = set(self._teller.scene)

    @property
    def place(self) -> str:
        place = self._teller.route.place
        return names.capitalised(place.name) if place else ""

    def opening(self, gap: str) -> tuple[str, str]:
        """The title, and the first words."""
        self._teller.gap = dict.fromkeys(self._teller.gap, gap)
        return begin(self._teller, self._pace), self._take()

    def onward(self, number: int) -> str:
        """The start of a round with no complication."""
        self._pace.begin(number)
        if not self._pace.move_on() and number > 1:
            self._teller.say("atmosphere")
        return self._take()

    def trouble(self, number: int, big: bool, way: Way | None) -> tuple[Hazard | None, str]:
        self._pace.begin(number)
        return tell_trouble(self._teller, self._pace, big, way), self._take()

    def hazard(self, big: bool, way: Way | None) -> Hazard | None:
        """One for a round that has no prose."""
        hazard, place = self._teller.route.hazard(big, may_move=True, way=way)
        if place:
            self._teller.route.enter(place)
        return hazard

    def outcome(self, hazard: Hazard | None, who: Group, passed: bool, big: bool) -> str:
        tell_outcome(self._teller, hazard, who, passed, true_facts(big=big))
        return self._take()

    def leave_the_route(self) -> None:
        """From here on, lines must do for any place and any round."""
        teller = self._teller
        teller.library = _without(teller.library, _WHEN_AND_WHERE)
        teller.route = Route(teller.library.setting, teller.sides.on_road, teller.chooser)
        teller.scene -= _WHEN_AND_WHERE

    def one_at_a_time(self, name: str) -> None:
        """From here on, off the route, a band of runners is any one of them, who goes by this name."""
        if self.runner[0].pronouns == "plural":
            self.them = self.runner = (replace(self.runner[0], name=name, pronouns="they"),)
            two, before = replace(self._two, quarry=self.runner), self._teller
            self._teller = Teller(two, before.library, self._seed, before.memory)
            self.leave_the_route()

    def line(self, *beats: str, who: Group = (), facts: Iterable[str] = ()) -> str:
        for beat in beats:
            self._teller.say(beat, who, facts=facts, flourish=False)
        return self._take()

    def ending(self, beat: str, *last_words: str, who: Group = ()) -> str:
        self._teller.say(beat, who or self.runner)
        return self.line(*last_words)

    def close_look(self) -> str:
        self._teller.gap = dict.fromkeys(self._teller.gap, "close")
        self._teller.stage = STAGES.index("seen")
        return self.line("glimpse")

    def _take(self) -> str:
        """What was said. It may never be read out, so nothing later may lean on it."""
        teller = self._teller
        teller.scene &= self._scene | _WHEN_AND_WHERE
        teller.unpaid.clear()
        for facts in teller.ledger.values():
            facts.clear()
        return teller.take()[0]

"""A chase's log, as a story. Nothing here looks ahead, so more rounds never change what was already told."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import takewhile
from typing import NamedTuple

from playaid.oracle.log import Round
from playaid.rules.events import DropOut, Leave
from playaid.scenario.model import Scenario
from playaid.story.grammar.names import title_case
from playaid.story.library.index import Library
from playaid.story.passage import Passage, When
from playaid.story.telling.fates import last_words, tell_fates
from playaid.story.telling.lead import LeadStory
from playaid.story.telling.memory import Memory
from playaid.story.telling.pace import Pace
from playaid.story.telling.streak import StreakStory
from playaid.story.telling.teller import Teller

_SYSTEMS: dict[str, type[LeadStory | StreakStory]] = {"lead": LeadStory, "streak": StreakStory}


class Story(NamedTuple):
    title: str
    passages: list[Passage]


def narrate(
    scenario: Scenario, library: Library, seed: str, rounds: Sequence[Round], memory: Memory
) -> Story:
    """`memory` is of earlier chases, and gains this one."""
    narrator = Narrator(scenario, library, seed, memory)
    for now in rounds:
        narrator.tell(now)
    return Story(narrator.title, narrator.passages)


class Narrator:
    def __init__(self, scenario: Scenario, library: Library, seed: str, memory: Memory) -> None:
        memory.begin()
        self._scenario, self._library = scenario, library
        self._teller = teller = Teller(scenario, library, seed, memory)
        system = _SYSTEMS[scenario.system]
        pace = Pace(teller, system.STRIDE)
        self._story = system(teller, pace)
        self._fates: list[Leave] = []
        self.title = begin(teller, pace)
        self.passages = teller.paragraph(kind="opening")
        self.rounds: list[Round] = []

    def tell(self, now: Round, notes: Sequence[tuple[When, str]] = ()) -> None:
        """`notes` are the person's, made in this round. One ends a lull, so as to stand where it was made."""
        teller, story = self._teller, self._story

        def note(wanted: When) -> None:
            if texts := [text for when, text in notes if when == wanted]:
                self.passages += story.lull() + [Passage(text, (), "note") for text in texts]

        note("before")
        self.rounds.append(now)
        self._fates += [event for event in now.events if isinstance(event, Leave)]
        last = _closing(now) if len(self._fates) == len(self._scenario.quarry) else []
        self.passages += story.tell(now, [event for event in now.events if event not in last])
        note("during")
        if last:
            self.passages += story.lull()
            tell_fates(teller, last, story.cover)
            last_words(teller, self._fates, last)
            untold = [] if any(now.number in p.rounds for p in self.passages) else [now.number]
            self.passages += teller.paragraph(untold, "ending")
        note("after")

    def fork(self) -> "Narrator":
        """One that can go on from here without changing this one."""
        library, scenario = self._library, self._scenario
        fixed = (library, library.kinds, library.setting, *library.setting.places, scenario, *scenario.cast)
        shared: dict[int, object] = {id(thing): thing for thing in (*fixed, *self.rounds)}
        return deepcopy(self, shared | {id(own): own[:] for own in (self.passages, self.rounds)})


def begin(teller: Teller, pace: Pace) -> str:
    """Say the opening, and return the title."""
    pace.begin(0)
    if place := teller.route.onward():
        teller.route.enter(place)
    teller.say("title")
    title = title_case(teller.aside())
    teller.say("opening")
    teller.say("start")
    if place:
        pace.describe(place)
    if teller.chooser.chance(70):
        pace.glimpse(only_news=False)
    return title


def _closing(now: Round) -> list[Leave]:
    """The fates with which a last round ends."""
    closing = takewhile(lambda event: isinstance(event, Leave | DropOut), reversed(now.events))
    return [event for event in closing if isinstance(event, Leave)][::-1]

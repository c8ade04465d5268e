"""A chase's log, as a story. Nothing here looks ahead, so more rounds never change what was already told."""

from collections.abc import Sequence
from copy import copy
from itertools import takewhile
from typing import NamedTuple

from playaid.oracle.log import Round
from playaid.rules.events import DropOut, Leave
from playaid.scenario.model import Scenario
from playaid.story.library.beats import HURTS
from playaid.story.library.index import Library
from playaid.story.passage import Passage, Previous, Scene, When
from playaid.story.telling import threads
from playaid.story.telling.fates import last_words, tell_fates
from playaid.story.telling.lead import LeadStory
from playaid.story.telling.memory import Memory
from playaid.story.telling.opening import begin
from playaid.story.telling.streak import StreakStory
from playaid.story.telling.teller import Teller

_SYSTEMS: dict[str, type[LeadStory | StreakStory]] = {"lead": LeadStory, "streak": StreakStory}


class Story(NamedTuple):
    title: str
    passages: list[Passage]
    scene: Scene


class Aside(NamedTuple):
    """A person's note, or an answer of the oracle's."""

    when: When
    text: str
    opens: str  # the sort of thread that it may open


def narrate(
    scenario: Scenario, library: Library, seed: str, rounds: Sequence[Round], memory: Memory
) -> Story:
    """`memory` is of earlier chases, and gains this one."""
    narrator = Narrator(scenario, library, seed, memory)
    for now in rounds:
        narrator.tell(now)
    return narrator.story


class Narrator:
    def __init__(
        self,
        scenario: Scenario,
        library: Library,
        seed: str,
        memory: Memory,
        previous: Previous | None = None,
    ) -> None:
        memory.begin()
        self._teller, self._system = Teller(scenario, library, seed, memory), _SYSTEMS[scenario.system]
        self._system(self._teller).begin()
        self._title = begin(self._teller, previous)
        self._passages = self._teller.paragraph(kind="opening")
        self._fates: tuple[Leave, ...] = ()
        self.rounds: list[Round] = []

    @property
    def story(self) -> Story:
        world = self._teller.world
        hurts = {name: tuple(sorted(p.facts & HURTS)) for name, p in world.people.items() if p.facts & HURTS}
        goal, place = (thing.name if thing else None for thing in (world.goal, world.where.place))
        return Story(
            self._title, self._passages, Scene(world.library.conditions.get("era"), goal, place, hurts)
        )

    @property
    def fork_ahead(self) -> list[str]:
        """The two places on offer, if the latest round ended at a fork."""
        ways = self._teller.world.where.fork
        is_latest = self.rounds and self.rounds[-1].number in self._passages[-1].rounds
        return [place.name for place in ways] if is_latest and len(ways) > 1 else []

    def take(self, way: int) -> None:
        self._teller.move(fork=self._teller.world.where.fork[way : way + 1])

    def tell(self, now: Round, asides: Sequence[Aside] = ()) -> None:
        teller, story = self._teller, self._system(self._teller)
        self.rounds.append(now)
        self._note(asides, "before")
        self._fates += tuple(event for event in now.events if isinstance(event, Leave))
        last = _closing(now) if len(self._fates) == len(teller.sides.scenario.quarry) else []
        told = story.tell(now, [event for event in now.events if event not in last])
        self._passages += told
        self._note(asides, "during")
        if last:
            told += (lull := story.lull())
            tell_fates(teller, last)
            last_words(teller, self._fates, last)
            untold = [] if any(now.number in passage.rounds for passage in told) else [now.number]
            self._passages += lull + teller.paragraph(untold, "ending")
        self._note(asides, "after")

    def _note(self, asides: Sequence[Aside], when: When) -> None:
        """It ends a lull, so as to stand where it was made."""
        for aside in (aside for aside in asides if aside.when == when):
            self._passages += [*self._system(self._teller).lull(), Passage(aside.text, (), "note")]
            if aside.opens and when != "after":
                threads.open_thread(
                    self._teller, threads.choose_thread(self._teller, aside.opens, aside.text)
                )

    def fork(self) -> "Narrator":
        """One that can go on from here without changing this one."""
        twin = copy(self)
        twin._teller, twin._passages, twin.rounds = self._teller.fork(), self._passages[:], self.rounds[:]
        return twin


def _closing(now: Round) -> list[Leave]:
    """The fates with which a last round ends."""
    closing = takewhile(lambda event: isinstance(event, Leave | DropOut), reversed(now.events))
    return [event for event in closing if isinstance(event, Leave)][::-1]

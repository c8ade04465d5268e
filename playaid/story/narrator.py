"""A chase's log, as a story. Nothing here looks ahead, so more rounds never change what was already told."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from playaid.oracle.log import Round
from playaid.rules.events import DropOut, Leave
from playaid.scenario.model import Scenario
from playaid.story.grammar.names import title_case
from playaid.story.library.index import Library
from playaid.story.passage import Passage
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
    memory.begin()
    teller = Teller(scenario, library, seed, memory)
    system = _SYSTEMS[scenario.system]
    pace = Pace(teller, system.STRIDE)
    story = system(teller, pace)
    title = begin(teller, pace)
    passages = teller.paragraph(kind="opening")
    fates: list[Leave] = []
    for now in rounds:
        fates += [event for event in now.events if isinstance(event, Leave)]
        last = _closing(now) if len(fates) == len(scenario.quarry) else []
        passages += story.tell(now, [event for event in now.events if event not in last])
        if last:
            passages += story.lull()
            tell_fates(teller, last, story.cover)
            last_words(teller, fates, last)
            untold = [] if now.number in passages[-1].rounds else [now.number]
            passages += teller.paragraph(untold, "ending")
    return Story(title, passages)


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

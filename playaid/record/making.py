"""Playing chases and making their records."""

from collections.abc import Iterator, Sequence

from playaid._version import __version__
from playaid.oracle.dice import series_seed
from playaid.oracle.log import Round
from playaid.oracle.loop import Oracle, play_rounds
from playaid.record.model import Record
from playaid.rules.events import Leave
from playaid.rules.prompts import outcome_of
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario
from playaid.story.library import Library
from playaid.story.memory import Memory
from playaid.story.narrator import narrate


def series(scenario: Scenario, seed: str, count: int) -> Iterator[Record]:
    """Chases played by the oracle, one at a time so that memory does not grow with the count."""
    rules, library, memory = rules_for(scenario), Library(scenario), Memory()
    for number in range(1, count + 1):
        own_seed = series_seed(seed, number)
        rounds = list(play_rounds(rules, Oracle(rules, own_seed)))
        command = ("playaid", "chase", *scenario.arguments, "--seed", seed)
        command += ("--number", str(number)) if number > 1 else ()
        fates, story = fates_in(rounds), narrate(scenario, library, own_seed, rounds, memory)
        yield Record(
            version=__version__,
            system=scenario.system,
            seed=own_seed,
            title=story.title,
            outcome=outcome_of([leave.fate for leave in fates]),
            fates=fates,
            command=command,
            scenario=scenario,
            start=rules.standing(rules.start()),
            rounds=rounds,
            story=story.passages,
        )


def fates_in(rounds: Sequence[Round]) -> list[Leave]:
    return [event for now in rounds for event in now.events if isinstance(event, Leave)]

"""Playing chases and making their records."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from playaid._version import __version__
from playaid.oracle.dice import series_seed
from playaid.oracle.log import Round
from playaid.oracle.loop import Oracle, play_rounds
from playaid.record.model import Record
from playaid.rules.events import Leave
from playaid.rules.prompts import Rules, outcome_of
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario
from playaid.story.library.index import Library
from playaid.story.narrator import Story, narrate
from playaid.story.telling.memory import Memory


def series(scenario: Scenario, seed: str, count: int) -> Iterator[Record]:
    """Chases played by the oracle, one at a time so that memory does not grow with the count."""
    seeds = (series_seed(seed, number) for number in range(1, count + 1))
    return played(scenario, seeds, ("--seed", seed))


def played(scenario: Scenario, seeds: Iterable[str], asked_for: Sequence[str]) -> Iterator[Record]:
    """A chase for each seed, with one memory. `asked_for` are the options that give these seeds."""
    rules, library, memory = rules_for(scenario), Library(scenario), Memory()
    for number, seed in enumerate(seeds, 1):
        rounds = list(play_rounds(rules, Oracle(rules, seed)))
        which = (*asked_for, "--number", str(number)) if number > 1 else ("--seed", seed)
        story = narrate(scenario, library, seed, rounds, memory)
        yield record_of(rules, seed, rounds, story, ("playaid", "chase", *scenario.arguments, *which))


def record_of(
    rules: Rules[Any], seed: str, rounds: list[Round], story: Story, command: tuple[str, ...]
) -> Record:
    scenario, fates = rules.scenario, fates_in(rounds)
    return Record(
        version=__version__,
        system=scenario.system,
        seed=seed,
        title=story.title,
        outcome=outcome_of([leave.fate for leave in fates]) if len(fates) == len(scenario.quarry) else None,
        fates=fates,
        command=command,
        scenario=scenario,
        start=rules.standing(rules.start()),
        rounds=rounds,
        story=story.passages,
        scene=story.scene,
    )


def fates_in(rounds: Sequence[Round]) -> list[Leave]:
    return [event for now in rounds for event in now.events if isinstance(event, Leave)]

"""Tells each event in a plain sentence."""

from collections.abc import Sequence

from msgspec import to_builtins

from playaid import files
from playaid.oracle.log import Round
from playaid.scenario.model import Scenario
from playaid.story.names import capitalised
from playaid.story.passage import Passage


def narrate(scenario: Scenario, rounds: Sequence[Round]) -> list[Passage]:
    lines = files.asset("plain.toml")
    passages = []
    for now in rounds:
        sentences = []
        for event in map(to_builtins, now.events):
            moved = event.get("after", 0) - event.get("before", 0)
            variants = [event.get(key) for key in ("size", "result", "move", "fate", "won", "held", "passed")]
            variant = next(
                (str(v).lower() for v in variants if v is not None), str((moved > 0) - (moved < 0))
            )
            if line := lines.get(f"{event['event']}/{variant}") or lines.get(event["event"]):
                sentences.append(capitalised(line.format_map(event)))
        passages.append(Passage(" ".join(sentences), (now.number,)))
    return passages

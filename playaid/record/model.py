"""A record holds all that a page needs, so that rendering never plays the chase again."""

from msgspec import Struct

from playaid.oracle.log import Round
from playaid.rules.events import Leave, Outcome, Standing
from playaid.scenario.model import Scenario, System
from playaid.story.passage import Passage

FORMAT = 1


class Record(Struct, kw_only=True, rename="kebab"):
    format: int = FORMAT
    version: str
    system: System
    seed: str
    title: str
    outcome: Outcome | None  # None in a save that is not finished
    fates: list[Leave]
    command: tuple[str, ...]  # the words that give this chase again
    scenario: Scenario
    start: Standing
    rounds: list[Round]
    story: list[Passage]

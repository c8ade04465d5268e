"""The parts of a script. `read` and `say` are to be read aloud; all other text is for the GM."""

from collections.abc import Sequence
from typing import NamedTuple


class Die(NamedTuple):
    face: int
    owner: str = ""
    verdict: str = ""
    passed: bool | None = None


class Branch(NamedTuple):
    when: str
    say: str = ""
    move: str = ""
    aside: str = ""


class Step(NamedTuple):
    name: str
    note: str = ""
    read: str = ""
    dice: Sequence[Die] = ()
    branches: Sequence[Branch] = ()


class Tally(NamedTuple):
    """Boxes to tick, or with no `marks` one box to write in."""

    name: str
    marks: Sequence[str] = ()


class Round(NamedTuple):
    number: int
    place: str
    read: str
    steps: Sequence[Step]
    tallies: Sequence[Tally] = ()


class Table(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Panel(NamedTuple):
    title: str
    steps: Sequence[Step] = ()
    tables: Sequence[Table] = ()
    note: str = ""


class Script(NamedTuple):
    title: str
    kicker: str | None
    seed: str
    sides: Sequence[tuple[str, Sequence[tuple[str, Sequence[str]]]]]
    facts: Sequence[Step]
    how: Panel
    tallies: Sequence[Tally]
    opening: str
    rounds: Sequence[Round]
    brief_rounds: Sequence[Round]
    beyond: str
    endings: Panel
    panels: Sequence[Panel]
    version: str
    command: Sequence[str]
    credit: str

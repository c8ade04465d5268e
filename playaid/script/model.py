"""The parts of a script. `read` and `say` are to be read aloud; all other text is for the GM."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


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


class Figure(NamedTuple):
    """A number that is set large. The `main` one is what its round turns on."""

    number: int
    before: str = ""
    after: str = ""
    passed: bool | None = None
    main: bool = True


class Tally(NamedTuple):
    """Boxes: one for each mark, to tick any of, to choose one of, or to write in."""

    name: str
    marks: Sequence[str] = ("",)
    use: Literal["tick", "choose", "write"] = "write"


class Step(NamedTuple):
    name: str
    note: str = ""
    read: str = ""
    dice: Sequence[Die] = ()
    branches: Sequence[Branch] = ()
    figure: Figure | None = None
    instead: Figure | None = None  # what takes the figure's place, and when
    boxes: Tally | None = None
    spares: Sequence[Die] = ()  # small print: dice that play may never call for


class Round(NamedTuple):
    number: int
    place: str
    read: str
    steps: Sequence[Step]
    tallies: Sequence[Tally] = ()
    spares: Sequence[Step] = ()
    track: Tally | None = None


class Table(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Panel(NamedTuple):
    title: str
    steps: Sequence[Step] = ()
    tables: Sequence[Table] = ()
    note: str = ""


class Sheet(NamedTuple):
    """The page that lies beside the rounds. It has all that a round needs and does not have itself."""

    tallies: Sequence[Tally]
    panels: Sequence[Panel]


class Script(NamedTuple):
    title: str
    kicker: str | None
    seed: str
    sides: Sequence[tuple[str, Sequence[tuple[str, Sequence[str]]]]]
    facts: Sequence[Step]
    how: Panel
    opening: str
    sheet: Sheet
    rounds: Sequence[Round]
    brief_rounds: Sequence[Round]
    beyond: Panel
    endings: Panel
    version: str
    command: Sequence[str]
    credit: str

"""What a one-page script says. How many of its rows there is room for is the page's affair."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from playaid.cast.character import Side


class Entry(NamedTuple):
    """Our own wording, in which stars mark bold. It never holds a user's text."""

    heading: str
    text: str


class Menu(NamedTuple):
    heading: str
    side: Side
    entries: list[Entry]


class Column(NamedTuple):
    heading: str
    group: str = ""  # a heading shared with its neighbours
    kind: Literal["text", "hazard", "die", "box", "track"] = "text"  # the last two are for a pencil
    opens: bool = False  # whether it begins a new part of the round


class Cell(NamedTuple):
    text: str = ""
    strong: str = ""  # follows the text, in bold
    passed: bool | None = None
    before: str = ""  # comes before the text, in bold
    faint: bool = False


class Pool(NamedTuple):
    label: str
    boxes: int = 0  # to cross off; with none, there is a box to write in
    spare: bool = False  # a player can keep it instead, if the page is full


class Member(NamedTuple):
    name: str
    side: Side
    facts: list[str]
    pools: list[Pool]


class QuickScript(NamedTuple):
    seed: str
    rules: list[Entry]
    menus: Sequence[Menu]
    key: str  # how to read the rows
    columns: list[Column]  # after the round's number
    rows: list[list[Cell]]
    cast: list[Member]
    endings: list[Entry]
    past: str  # what to do after the last row, whichever that is

"""A paragraph of the story. Records keep these, so this is a file format."""

from typing import Literal

from msgspec import Struct

PassageKind = Literal["opening", "chase", "ending", "note"]
When = Literal["before", "during", "after"]  # of a note: in its round, or after the ending


class Told(Struct, frozen=True, omit_defaults=True, gc=False):
    """Which line was used, and of whom, so that it can be checked against the dice."""

    line: str
    who: tuple[str, ...] = ()
    other: tuple[str, ...] = ()


class Passage(Struct, frozen=True, omit_defaults=True):
    text: str
    rounds: tuple[int, ...]
    kind: PassageKind = "chase"
    lines: tuple[Told, ...] = ()

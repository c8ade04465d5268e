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


class Scene(Struct, frozen=True, omit_defaults=True):
    """What a story settled on that its scenario left open, and where it left off."""

    era: str | None = None
    goal: str | None = None
    place: str | None = None
    hurts: dict[str, tuple[str, ...]] = {}


class Previous(Struct, frozen=True):
    """The chase before this one."""

    quarry: tuple[str, ...]
    pursuer: tuple[str, ...]
    escaped: tuple[str, ...]
    scene: Scene


class Passage(Struct, frozen=True, omit_defaults=True):
    text: str
    rounds: tuple[int, ...]
    kind: PassageKind = "chase"
    lines: tuple[Told, ...] = ()

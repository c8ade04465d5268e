"""The parts that a crib is made of. In their words, *stars* mark bold."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.rules.events import Way


class Entry(NamedTuple):
    name: str
    effect: str


class Dice(NamedTuple):
    groups: Sequence[tuple[range, str]]  # a d6's faces, and what they mean


class Grid(NamedTuple):
    across: Sequence[str]
    rows: Sequence[tuple[str, Sequence[tuple[str, Side | None]]]]  # each cell, and whom it favours


class Ways(NamedTuple):
    ways: Sequence[Way]  # in the order of the d6


Part = str | Entry | Dice | Grid | Ways


class Section(NamedTuple):
    title: str
    parts: Sequence[Part]
    side: Side | None = None


class Crib(NamedTuple):
    title: str
    before: Section
    round_title: str
    steps: Sequence[Section]
    reference: Sequence[Section]


def paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def section(title: str, *parts: Part, side: Side | None = None) -> Section:
    """Paragraphs that the dials have left empty are dropped."""
    return Section(title, [part for part in parts if part], side)

"""A paragraph of the story. Records keep these, so this is a file format."""

from typing import Literal

from msgspec import Struct


class Passage(Struct, frozen=True, omit_defaults=True):
    text: str
    rounds: tuple[int, ...]
    kind: Literal["opening", "chase", "ending", "note"] = "chase"

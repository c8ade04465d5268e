"""The log of a chase: every die, choice and event. Records keep it, so it is a file format."""

from typing import Literal

from msgspec import Struct

from playaid.rules.events import Event, Ruling, Standing
from playaid.rules.prompts import Option


class Rolled(Struct, frozen=True, omit_defaults=True):
    key: str
    who: str | None
    purpose: str
    sides: int
    faces: tuple[int, ...]
    typed: bool = False  # from the player's own dice
    bare: str = ""  # "pass" or "fail", if they said no more than that, and the face only stands for it

    @property
    def said(self) -> str:
        return self.bare or " ".join(map(str, self.faces))


class Chosen(Struct, frozen=True, omit_defaults=True):
    who: str | None
    kind: str
    answer: Option
    reason: str
    at: int  # how many of the round's events came before it
    about: str = ""
    by: Literal["oracle", "player"] = "oracle"
    ruling: Ruling | None = None  # which answers no prompt, but is undone like any decision


class Round(Struct):
    number: int
    rolls: list[Rolled]
    choices: list[Chosen]
    events: list[Event]
    after: Standing | None = None  # None while the round is being played

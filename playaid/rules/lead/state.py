"""Where a lead chase stands."""

from typing import NamedTuple

from msgspec import Struct

from playaid.cast.character import Side
from playaid.rules.events import Fate


class Blow(NamedTuple):
    """A declared attack. Characters are numbered as in `Scenario.cast`."""

    attacker: int
    weapon: int
    target: int


class Lead(Struct, frozen=True, gc=False):
    marker: int
    hp: tuple[int, ...]
    out: tuple[bool, ...]
    round: int = 0  # counted only as far as a time limit
    ending: Fate | None = None
    luck: tuple[int, ...] = ()  # of each of the players, if it can be spent
    turn: int = 0  # the place of the one who leads this round, if they take turns
    away: frozenset[int] = frozenset()  # out of the chase by a ruling, and safe
    # The rest lasts only for the round.
    big: bool = False
    forfeits: tuple[Side, ...] = ()
    blows: tuple[Blow, ...] = ()
    felled: frozenset[int] = frozenset()

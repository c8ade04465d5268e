"""The dials of each system: the values that each may take, its default first."""

from typing import ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import fields

from playaid import limits
from playaid.cast.character import System

Value = str | int | bool | None


class LeadDials(Struct, frozen=True, rename="kebab", tag="lead", tag_field="system"):
    system: ClassVar[System] = "lead"
    faster: Literal["auto", "quarry", "pursuer", "neither"] = "auto"
    start: int | None = None
    ties: Literal["hold", "faster", "faster-on-success"] = "hold"
    big: bool = False
    helpers: bool = False
    group: Literal["leader", "half", "all"] = "leader"
    passengers: Literal["share", "roll"] = "share"
    time_limit: int | None = None
    check: Literal["round", "step"] = "round"
    extremes: bool = False
    collapse: bool = True
    ways: bool = False
    luck: bool = False
    leader: Literal["best", "turns"] = "best"


class StreakDials(Struct, frozen=True, rename="kebab", tag="streak", tag_field="system"):
    system: ClassVar[System] = "streak"
    ties: Literal["runner", "pursuer"] = "runner"
    sweep: Literal["also", "instead"] = "also"
    lost_round: Literal["resets", "slips"] = "resets"
    failed_hide: Literal["caught", "runs"] = "caught"
    after_catch: Literal["continues", "stops"] = "continues"


Dials = LeadDials | StreakDials
DIALS: dict[str, type[Dials]] = {"lead": LeadDials, "streak": StreakDials}
# The extras that give the players something to decide, as they are when on.
DECISIONS: dict[str, Value] = {"ways": True, "luck": True, "leader": "turns"}
_NUMBERS = {"start": range(1, 6), "time-limit": range(1, limits.ROUNDS)}


def choices(system: str) -> dict[str, tuple[Value, ...] | range]:
    """Each dial of a system, by the name that users type, with what it may be set to."""
    return {
        f.encode_name: _NUMBERS.get(f.encode_name) or get_args(f.type) or (f.default, not f.default)
        for f in fields(DIALS[system])
    }


def in_force(dials: Dials) -> dict[str, Value]:
    return {f.encode_name: getattr(dials, f.name) for f in fields(dials)}


def turned(dials: Dials) -> dict[str, Value]:
    """The dials that are not at their defaults."""
    usual = in_force(type(dials)())
    return {name: value for name, value in in_force(dials).items() if value != usual[name]}


def typed(value: Value) -> str:
    """A dial's value as it is typed after `--set`."""
    return "unset" if value is None else str(value).lower()

"""What the rules report. Records keep these as they are, so their names and fields are a file format."""

from typing import Literal

from msgspec import Struct

from playaid.cast.character import Side

Level = Literal["fumble", "failure", "regular", "hard", "extreme", "critical"]
CheckPurpose = Literal["complication", "chase", "helper", "attack", "dodge", "major-wound"]
TestPurpose = Literal["chase", "obstacle", "hide", "shoot", "swipe", "scare", "stay-up"]
Fate = Literal["escaped", "caught", "stood"]
Outcome = Literal["escaped", "caught", "mixed", "stood"]
_LeadReason = Literal["track", "time-limit", "dropped-out", "pursuers-down"]  # "track": the marker's end
_RunnerReason = Literal["streak", "hid", "found", "split", "downed", "stood"]  # "streak": three in a row
Reason = Literal[_LeadReason, _RunnerReason, "pursuer-stopped", "pursuer-busy", "gave-up", "ruling"]
MarkerCause = Literal["complication", "chase", "tie", "ruling"]
Way = Literal["force", "climb", "jump", "spot", "talk", "nerve", "drive"]  # by a d6; the last, in a vehicle


def _tag(name: str) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name)[1:]


class _Event(Struct, frozen=True, gc=False, rename="kebab", tag_field="event", tag=_tag):
    pass


class Complication(_Event, frozen=True, omit_defaults=True):
    face: int
    size: Literal["none", "ordinary", "big"]
    way: Way | None = None  # the bold one


class Bold(_Event, frozen=True):
    """Someone takes the bold way past a complication, or one of their own."""

    who: str
    way: Way | Literal["own"]
    skill: str
    chance: int


class Luck(_Event, frozen=True):
    """The roll just failed is bought, and counts as a regular pass."""

    who: str
    purpose: Literal["complication", "chase"]
    spent: int
    left: int


class Ruling(_Event, frozen=True):
    """A person overrules the state. It `sets` the marker, someone's number or fate, or the outcome."""

    sets: str
    to: int | str
    who: str | None = None
    reason: str = ""


class Check(_Event, frozen=True):
    """A d100 against a skill."""

    who: str
    purpose: CheckPurpose
    skill: str
    chance: int
    face: int
    level: Level
    passed: bool


class SideResult(_Event, frozen=True):
    """How a side did at a complication or a chase roll. `forfeit` is a roll lost by attacking or stopping."""

    side: Side
    purpose: Literal["complication", "chase"]
    leader: str
    passed: bool
    forfeit: bool = False


class Marker(_Event, frozen=True):
    """Reported after every complication and chase roll, whether or not the marker moved."""

    cause: MarkerCause
    before: int
    after: int


class Stop(_Event, frozen=True):
    """A character stops for some business other than running."""

    who: str


class Attack(_Event, frozen=True):
    who: str
    target: str
    weapon: str
    ranged: bool
    result: Literal["miss", "dodged", "hit"]


class Harm(_Event, frozen=True):
    """A loss of HP, Health or Stability. `amount` is after armour, and may be 0."""

    who: str
    cause: Literal["complication", "attack", "shoot", "swipe", "scare"]
    amount: int
    left: int
    faces: tuple[int, ...] = ()
    armour: int = 0
    major: bool = False


class DropOut(_Event, frozen=True):
    who: str
    cause: Literal["complication", "attack", "ruling"]


class Test(_Event, frozen=True):
    """A d6 with a spend. `need` is None where the total is compared with something else."""

    who: str
    purpose: TestPurpose
    ability: str
    face: int
    spend: int
    modifier: int
    total: int
    need: int | None = None

    @property
    def passed(self) -> bool:
        return self.need is not None and self.total >= self.need


class Barrier(_Event, frozen=True):
    """The pursuer reaches a standing obstacle."""

    total: int
    held: bool


class Count(_Event, frozen=True):
    who: str
    beaten: bool
    won: bool
    wins: int
    losses: int


class Move(_Event, frozen=True):
    """A benefit, an action or a sweep. Any test that it calls for follows it."""

    who: str
    move: str
    target: str | None = None


class Leave(_Event, frozen=True):
    """One of the quarry meets a fate."""

    who: str
    fate: Fate
    reason: Reason


_LeadEvent = Complication | Bold | Luck | Check | SideResult | Marker | Stop | Attack | DropOut
_StreakEvent = Test | Barrier | Count | Move
Event = _LeadEvent | _StreakEvent | Harm | Leave | Ruling


class Standing(Struct, frozen=True, omit_defaults=True):
    """Where things stand between rounds: each character's numbers by name, and who is out of the chase."""

    cast: dict[str, dict[str, int]]
    out: tuple[str, ...] = ()
    marker: int | None = None
    obstacle: int | None = None
    turn: str | None = None  # who leads, when the players take turns

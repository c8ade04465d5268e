"""What a rule may ask for, and the shape that both systems share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from playaid.cast.character import Character
from playaid.rules.events import Event, Fate, Outcome, Standing
from playaid.scenario.model import Scenario

Option = str | int
State = TypeVar("State")
T = TypeVar("T")
Picked = TypeVar("Picked", bound=Option)

DECLINE = "decline"


class Roll(Struct, frozen=True, gc=False):
    """A request for dice. The answer is a tuple of faces.

    `cuts` are the totals at which the rule's reading changes: (50,) reads 1-50 alike and 51-100 alike,
    () reads every total alike, and None tells them all apart. The odds branch only that far.
    """

    who: Character | None  # None for a die that belongs to the table
    purpose: str
    sides: int
    cuts: tuple[int, ...] | None = None
    against: Character | None = None
    number: int = 1
    part: int = 0  # tells apart the several rolls of one blow's damage


class Choice(Struct, frozen=True, gc=False):
    """A request for a decision. The answer is one of `options`.

    `state` is all that the chooser may know, so it never shows a spend that has yet to be revealed.
    """

    who: Character | None
    kind: str
    options: Sequence[Option]
    state: Any
    about: str = ""  # the roll or the move that it is for
    need: int | None = None  # what die and spend must come to, where that is known
    against: Character | None = None


Flow = Generator[Roll | Choice | Event, Any, T]
Step = Callable[[State], Flow[State]]


def choose(
    who: Character | None, kind: str, options: Sequence[Picked], state: object, about: str = ""
) -> Flow[Picked]:
    """Ask, unless there is nothing to decide."""
    if len(options) == 1:
        return options[0]
    picked: Picked = yield Choice(who, kind, options, state, about)
    return picked


class Rules(ABC, Generic[State]):
    """One system, set up for one scenario. A round is its `steps` in order, until the chase is over."""

    steps: tuple[Step[State], ...]

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def fates(self, state: State) -> tuple[Fate, ...] | None:
        """What became of each of the quarry, or None while the chase goes on."""

    @abstractmethod
    def forget(self, state: State) -> State:
        """The state without whatever cannot affect the future, so that like states merge in the odds."""

    @abstractmethod
    def standing(self, state: State) -> Standing:
        """The state as the record keeps it."""


def outcome_of(fates: Sequence[Fate]) -> Outcome:
    if "stood" in fates:
        return "stood"
    return "mixed" if len(set(fates)) > 1 else fates[0]

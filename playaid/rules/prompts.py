"""What a rule may ask for, and the shape that both systems share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from playaid.cast.character import Character
from playaid.rules.events import Event, Fate, Outcome, Ruling, Standing
from playaid.scenario.model import Scenario

Option = str | int
State = TypeVar("State")
T = TypeVar("T")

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
    skill: int | None = None  # that a d100 is rolled against
    skill_key: str = ""

    def can_show(self, faces: Sequence[int]) -> bool:
        return len(faces) == self.number and all(1 <= face <= self.sides for face in faces)


class Choice(Struct, frozen=True, gc=False):
    """A request for a decision. The answer is one of `options`.

    Each sort of choice is a subclass, whose `state` is all that the chooser may know.
    """

    who: Character | None
    options: Sequence[Option]
    state: object
    # These two name it in the log, and in the key of any die that decides it, so they never change.
    kind: ClassVar[str]

    @property
    def about(self) -> str:
        return ""

    def allows(self, answer: Option) -> bool:
        return answer in self.options


class Overrulable(NamedTuple):
    """Something that a ruling may set."""

    sets: str
    who: str | None
    options: Sequence[Option]
    now: int | None = None


Asked = TypeVar("Asked", bound=Choice)
Step = Callable[[State], Generator[Roll | Choice | Event, Any, State]]


def choose(choice: Asked) -> Generator[Asked, Any, Any]:
    """Ask, unless there is nothing to decide."""
    if len(choice.options) == 1:
        return choice.options[0]
    return (yield choice)


class Rules(ABC, Generic[State]):
    """One system, set up for one scenario. A round is its `steps` in order, until the chase is over."""

    steps: tuple[Step[State], ...]
    why_endless: str  # the cause of a chase that never ends, and the mend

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

    @abstractmethod
    def overrulable(self, state: State) -> list[Overrulable]: ...

    @abstractmethod
    def overrule(self, state: State, ruling: Ruling) -> Generator[Any, Any, State]:
        """What follows from a ruling that `allows` has passed. It rolls nothing and asks nothing."""

    def allows(self, state: State, ruling: Ruling) -> bool:
        offers = self.overrulable(state)
        return any((o.sets, o.who) == (ruling.sets, ruling.who) and ruling.to in o.options for o in offers)


def outcome_of(fates: Sequence[Fate]) -> Outcome:
    if "stood" in fates:
        return "stood"
    return "mixed" if len(set(fates)) > 1 else fates[0]

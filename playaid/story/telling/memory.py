"""What has been said, and choosing so as not to say it again."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from random import Random
from typing import Protocol, TypeVar


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T")
Known = TypeVar("Known", bound=_HasId)

RECENT = 3  # a line heard within this many chases is stale
_CHASE = 10**7


class Memory:
    """When each line was last used. A series shares one; nothing on disk does."""

    def __init__(self, earlier: Iterable[Iterable[str]] = ()) -> None:
        # A time is the chase's number in units of `_CHASE`, and within this chase a count of lines besides.
        self.last: dict[str, int] = {}
        self._start = RECENT * _CHASE
        self._now: set[str] = set()
        self._count = 0
        for chase in earlier:
            self.begin()
            for key in chase:
                self.note(key)

    def fork(self) -> "Memory":
        twin = copy(self)
        twin.last, twin._now = dict(self.last), set(self._now)
        return twin

    def begin(self) -> None:
        self.last |= dict.fromkeys(self._now, self._start)
        self._start, self._now, self._count = self._start + _CHASE, set(), 0

    def note(self, key: str) -> None:
        self._now.add(key)
        self._count += 1
        self.last[key] = self._start + self._count

    def is_used(self, key: str) -> bool:
        """In this chase."""
        return key in self._now

    def is_stale(self, key: str) -> bool:
        return self.last.get(key, 0) >= self._start - RECENT * _CHASE


class Chooser:
    """The narrator's own dice, which have nothing to do with the chase's."""

    def __init__(self, seed: str, memory: Memory) -> None:
        self.memory = memory
        self._dice = Random(f"story/{seed}")

    def fork(self) -> "Chooser":
        twin = copy(self)
        twin.memory, twin._dice = self.memory.fork(), copy(self._dice)
        return twin

    def _random(self) -> float:
        return self._dice.random()  # the one method that is stable between versions

    def chance(self, percent: int) -> bool:
        return self._random() * 100 < percent

    def any_of(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def freshest(self, options: Sequence[tuple[str, int, T]]) -> T | None:
        """Of (key, weight, thing), one of those longest unused, by weight."""
        if not options:
            return None
        last = self.memory.last.get
        ages = [last(option[0], 0) for option in options]
        oldest = min(ages)
        tied = [option for option, age in zip(options, ages, strict=True) if age == oldest]
        point = int(self._random() * sum(option[1] for option in tied))
        for _, weight, thing in tied:
            if (point := point - weight) < 0:
                return thing
        raise AssertionError("the weights add up to more than the point")

    def freshest_of(self, things: Sequence[Known], weight: Callable[[Known], int]) -> Known | None:
        """The same, weighing only those that tie."""
        last = self.memory.last.get
        ages = [last(thing.id, 0) for thing in things]
        oldest = min(ages, default=0)
        return self.freshest(
            [(t.id, weight(t), t) for t, age in zip(things, ages, strict=True) if age == oldest]
        )

"""Telling whoever waits how much of a long job is done."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]  # takes the share that is done


def counted(items: Iterable[T], total: int, progress: Progress | None) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        if progress and total > 1:
            progress(done / total)
        yield item

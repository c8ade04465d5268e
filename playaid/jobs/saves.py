"""The file that an open game is kept in."""

import os
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Self

from playaid import writing
from playaid.documents.shell import play_command
from playaid.errors import InputError
from playaid.record import storage
from playaid.record.model import Record
from playaid.writing import InUseError, WriteError

_PAUSES = (0.05, 0.15, 0.4, 0.8)  # seconds; a virus scanner lets go within about one


class SaveFile:
    """It is locked from the moment that it is claimed until it is closed."""

    path: Path

    def __init__(self) -> None:
        self._lock = ExitStack()
        self._is_ours = False  # whether a file of that name is this game's
        self.failure: WriteError | None = None  # of the latest attempt

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.close()

    def claim(self, path: Path, resuming: bool = False) -> None:
        """In place of any earlier claim, which stands if this one is refused."""
        with ExitStack() as lock:
            lock.enter_context(writing.locked(path))
            if not resuming:
                _check_free(path)
            self._lock.close()
            self._lock, self.path, self._is_ours = lock.pop_all(), path, resuming

    def claim_unused(self, first: Path) -> None:
        for number in count(1):
            path = first.with_stem(f"{first.stem}-{number}") if number > 1 else first
            with suppress(InUseError):
                if not path.exists():
                    self.claim(path)
                    return

    def write(self, record: Record) -> None:
        """A failure is noted, and not raised: it must not end the game."""
        try:
            if not self._is_ours and self.path.exists():
                raise WriteError(self.path, "another program has made a file of that name")
            # A lasting fault must not slow every answer.
            write = writing.write if self.failure else write_patiently
            write(self.path, storage.as_json([record]))
        except WriteError as error:
            self.failure = error
        except InputError as error:  # its folder has been swapped for something else
            self.failure = WriteError(self.path, str(error).removeprefix(f"{self.path}: "))
        else:
            self.failure, self._is_ours = None, True


def write_patiently(path: Path, data: bytes) -> None:
    for pause in _PAUSES:
        with suppress(WriteError):
            writing.write(path, data)
            return
        time.sleep(pause)
    writing.write(path, data)


def _check_free(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        raise InputError(f"{path}: this is a folder. Give a file name.")
    if os.path.lexists(path):
        again = play_command("--resume", path)
        raise InputError(f"{path}: there is already such a file. Name another, or go on with it: {again}")

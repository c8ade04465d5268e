"""Writing a file whole or not at all, and keeping a game's save to one game."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from playaid.errors import InputError, PlayaidError

_BAD_NAME = (errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.EINVAL, errno.ELOOP)


class WriteError(PlayaidError):
    """The name was sound, and yet the file could not be written."""

    def __init__(self, path: Path, cause: str) -> None:
        mend = "Choose another place, or close any program that has it open."
        super().__init__(f"{path}: cannot be written ({cause}). {mend}")
        self.cause = cause


class InUseError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: a game that is open has this save. Quit that one, or name another file.")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in _BAD_NAME:
            raise InputError(f"{path}: cannot be written ({error.strerror}). Check the path.") from error
        raise WriteError(path, error.strerror or str(error)) from error


def check_writable(path: Path) -> None:
    """A file is replaced through its folder, which would take no notice of its own permissions."""
    with _explained(path):
        if path.is_dir():
            raise InputError(f"{path}: this is a folder. Give a file name.")
        if path.is_file() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise WriteError(path, "it is read-only")


@contextmanager
def atomic(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes reach `path` whole or not at all."""
    check_writable(path)
    with _explained(path):
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".playaid-{secrets.token_hex(4)}.part")
        try:
            with draft.open("xb") as stream:
                with suppress(OSError):  # there may be no such file yet, or no modes on this disk
                    shutil.copymode(target, draft)
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def write(path: Path, data: bytes) -> None:
    with atomic(path) as stream:
        stream.write(data)


def _lock_file(path: Path) -> Path:
    target = path.resolve()
    return target.with_name(f".{target.name}.lock")


@contextmanager
def locked(path: Path, wait: float = 0) -> Iterator[None]:
    """Keeps other games from this save. The system lets go of the lock if the process dies."""
    import filelock

    with _explained(path):
        name = _lock_file(path)
        name.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(name, timeout=wait)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InUseError(path) from None
    try:
        yield
    finally:
        with suppress(OSError):  # on Windows it cannot go while it is held, and `release` removes it
            name.unlink()
        lock.release()


def check_not_in_use(path: Path) -> None:
    if os.path.exists(_lock_file(path)):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        with locked(path):
            pass

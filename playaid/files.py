"""Where the data folder is, reading within a limit, and safe names."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import tomli

from playaid.errors import InputError

MB = 1024 * 1024
# The files that a command has read, if it asks to be told, so that it can keep from writing over them.
INPUTS: ContextVar[list[os.stat_result] | None] = ContextVar("inputs", default=None)


class NotTextError(InputError):
    """The bytes cannot be decoded."""


def data_path(*parts: str) -> Path:
    """A file under `assets/` or `templates/`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return (package if (package / "assets").is_dir() else package.parent).joinpath(*parts)


@cache
def asset(*parts: str) -> dict[str, Any]:
    """One of our own TOML files under `assets/`."""
    return tomli.loads(data_path("assets", *parts).read_text(encoding="utf-8"))


@cache
def built_in(folder: str) -> dict[str, Path]:
    """The built-in scenarios, settings or pursuers, by name."""
    return {path.stem: path for path in sorted(data_path("assets", folder).glob("*.toml"))}


def looks_like_path(text: str) -> bool:
    return bool(re.search(r"[/\\]|\S\.[A-Za-z][A-Za-z0-9]{1,4}$", text))


def note_input(file: Path | int) -> None:
    if (inputs := INPUTS.get()) is not None:
        inputs.append(os.stat(file))  # noqa: PTH116 (it may be an open file's number)


def read_bytes(path: Path, megabytes: int, what: str) -> bytes:
    with opened(path, what) as stream:
        return read_stream(stream, str(path), megabytes, what)


@contextmanager
def opened(path: Path, what: str) -> Iterator[BinaryIO]:
    """A regular file. A pipe or a device could keep us waiting for ever."""
    try:
        if not path.exists():
            raise InputError(f"{path}: there is no such file. Check the name and the folder.")
        if not path.is_file():
            found = "a folder" if path.is_dir() else "not a regular file"
            raise InputError(f"{path}: this is {found}. Give the path of {what}.")
        with path.open("rb") as stream:
            note_input(path)
            yield stream
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check its permissions.") from error


def read_stream(stream: BinaryIO, name: str, megabytes: int, what: str) -> bytes:
    with suppress(OSError):  # a stream need not have a file behind it
        note_input(stream.fileno())
    # In pieces: to ask for the whole limit would reserve it, and a browser never gives memory back.
    pieces = [stream.read(MB)]
    while len(pieces[-1]) == MB and len(pieces) <= megabytes:
        pieces.append(stream.read(MB))
    data = b"".join(pieces)
    if len(data) > megabytes * MB:
        raise InputError(f"{name}: too large. The limit for {what} is {megabytes} MB.")
    return data


def read_text(path: Path, megabytes: int, what: str, notes: list[str] | None = None) -> str:
    """A text file. `notes` is told if its encoding had to be assumed."""
    data, doubts = read_bytes(path, megabytes, what), list[str]()
    try:
        text = as_text(data, doubts)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error
    if notes is not None:
        notes += [note for doubt in doubts if (note := f"{path}: {doubt}") not in notes]
    return text


def as_text(data: bytes, notes: list[str] | None = None) -> str:
    """Text as an editor or a spreadsheet saved it, with plain line ends."""
    words = asset("encodings.toml")
    try:
        text, encoding = _decoded(data)
    except UnicodeError as error:
        raise NotTextError(words["undecodable"].format(mend=words["mend"])) from error
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("{\\rtf"):
        raise InputError(words["rich-text"])
    if "\0" in text:
        raise NotTextError(words["undecodable"].format(mend=words["mend"]))
    if notes is not None and encoding in words["assumed"]:
        notes.append(words["not-unicode"].format(encoding=words["assumed"][encoding], mend=words["mend"]))
    return re.sub(r"\r\n?", "\n", text)


def _decoded(data: bytes) -> tuple[str, str]:
    with suppress(UnicodeError):  # our own saves need no guessing, nor its library
        return data.decode(), "utf-8"
    from ftfy import guess_bytes

    return guess_bytes(data)


def slug(text: str, longest: int = 32) -> str:
    """Part of a file name that is safe on every system. It may be empty."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain))[:longest].strip("-")

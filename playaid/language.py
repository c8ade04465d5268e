"""The language of the sheets. Another is a folder in `assets/languages/`, whose files stand over our own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from playaid import files

ENGLISH = "en"
_SPOKEN = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    folders = files.data_path("assets", "languages").glob("*/")
    return [ENGLISH, *sorted(folder.name for folder in folders if folder.is_dir())]


def spoken() -> str:
    return _SPOKEN.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def wording(*parts: str) -> dict[str, Any]:
    """A file of `assets/`, in the language being spoken as far as that has it."""
    return _in(_SPOKEN.get(), parts)


@cache
def _in(language: str, parts: tuple[str, ...]) -> dict[str, Any]:
    if not files.data_path("assets", "languages", language, *parts).exists():
        return files.asset(*parts)
    return _laid_over(files.asset(*parts), files.asset("languages", language, *parts))


def _laid_over(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    tables = {
        key: _laid_over(under.get(key, {}), value) for key, value in over.items() if isinstance(value, dict)
    }
    return under | over | tables

"""Chases for horror role-playing games. What `__all__` lists is public; every submodule is private."""

from typing import TYPE_CHECKING

from playaid._version import __version__
from playaid.errors import InputError, PlayaidError

if TYPE_CHECKING:
    from playaid._api import (
        Scenario,
        chase,
        import_characters,
        kit,
        load,
        odds_of,
        preroll,
        render,
        series,
        sheet,
        tune,
        vtt,
    )

__all__ = [
    "InputError",
    "PlayaidError",
    "Scenario",
    "__version__",
    "chase",
    "import_characters",
    "kit",
    "load",
    "odds_of",
    "preroll",
    "render",
    "series",
    "sheet",
    "tune",
    "vtt",
]


def __getattr__(name: str) -> object:
    """The API is loaded on first use, so that each command pays only for its own imports."""
    if name not in __all__:
        raise AttributeError(f"module 'playaid' has no attribute {name!r}")
    from playaid import _api

    return getattr(_api, name)


def __dir__() -> list[str]:
    return __all__

"""A game's own wording, from `assets/play.toml`."""

from typing import Any

from playaid import files
from playaid.rules.wording import say


def words(group: str) -> Any:
    return files.asset("play.toml")[group]


def worded(group: str, key: str, **values: object) -> str:
    return say(words(group)[key], **values)


def percent(chance: float) -> str:
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)}%"

"""A script's own wording, from `assets/script.toml`."""

from collections.abc import Sequence

from playaid import files
from playaid.rules.wording import say
from playaid.script.model import Branch, Step, Tally

_MOST_BOXES = 24


def word(key: str, **values: object) -> str:
    section, name = key.split(".")
    return say(files.asset("script.toml")[section][name], **values)


def entry(key: str, *branches: Branch, more: Sequence[str] = (), **values: object) -> Step:
    """An instruction, whose wording is a heading and a text."""
    section, name = key.split(".")
    heading, text = (say(part, **values) for part in files.asset("script.toml")[section][name])
    return Step(heading, " ".join(filter(None, (text, *more))), branches=branches)


def cue(key: str, line: str) -> Branch:
    return Branch(word(f"cue.{key}"), line)


def countdown(name: str, points: int) -> Tally:
    if not 0 < points <= _MOST_BOXES:
        return running_total(name, points)
    return Tally(name, [str(left) for left in range(points, 0, -1)], "tick")


def running_total(name: str, points: int) -> Tally:
    """For points that are too many to tick, or that can go up or below 0."""
    return Tally(word("all.from", name=name, points=points))

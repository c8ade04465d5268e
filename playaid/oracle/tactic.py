"""What a tactic is: a function from a choice to what it would pick."""

from collections.abc import Callable
from typing import Any, NamedTuple

from playaid.rules.prompts import Option


class Pick(NamedTuple):
    answer: Option
    reason: str = ""


# One pick is a certainty. Several are the faces of a die that the oracle rolls, and the odds weigh.
Picks = tuple[Pick, ...]
Tactic = Callable[[Any], Picks]  # each takes the choices of its own system and side


def just(answer: Option, reason: str = "") -> Picks:
    return (Pick(answer, reason),)

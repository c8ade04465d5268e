"""What can go wrong, and how to say so."""

from collections.abc import Iterable
from difflib import get_close_matches


class PlayaidError(Exception):
    """A job could not be done. The message is written for the user."""


class InputError(PlayaidError):
    """The user's input is wrong. `problems` holds one message for each fault found."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def shown(value: object) -> str:
    """A value as its author would know it, short and safe to print."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = str(value)
    text = printable(text if len(text) <= 40 else text[:37] + "...").replace("\n", " ")
    return f'"{text}"' if isinstance(value, str) else text


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return "".join("\ufffd" if is_control(c) and c != "\n" else c for c in text)


def is_control(c: str) -> bool:
    return c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff"


def listed(words: Iterable[str], last: str = "and") -> str:
    """ "a, b and c"."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    close = get_close_matches(word[:80].lower(), list(known), n=1)
    return f'Did you mean "{close[0]}"?' if close else None


def nearest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the closest known word; failing that, `otherwise` or all of them."""
    known = list(known)
    return did_you_mean(word, known) or otherwise or f"Use {listed(known, 'or')}."

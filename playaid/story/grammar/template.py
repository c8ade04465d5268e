"""A line's text, split into plain words and placeholders."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from playaid.errors import nearest, shown
from playaid.story.library.beats import ROLES

_CASES = {"": "they", "they": "they", "them": "them", "their": "their", "name": "name", "self": "themself"}
_CASES["one"] = "one"  # "one of the policemen"
_PIECE = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")
_SINGULAR = re.compile(r" (?!(?:as|always|perhaps|sometimes|afterwards|thus)\b)([a-z]*[^\Ws]s)\b")
_AFTER_PREPOSITION = re.compile(
    r"(?i)\b(?:with|without|at|to|of|from|on|into|onto|towards?|behind|between|against|upon|beside|under|by) "
    r"\{(\w+)(?:\.they)?\}(?! (?:\w+ )?(?:\{[^}]*\||can|could|will|would|must|may|might|had|did))"
)
_PAIR = re.compile(r"(?:(\w+)([:#]))?([^|:#]*)\|([^|]*)")


class Mention(NamedTuple):
    role: str
    case: str  # a field of the pronoun's forms, or "name"

    @property
    def is_subject(self) -> bool:
        return self.case in ("they", "name", "one")


class Agreement(NamedTuple):
    """A verb that follows the words printed, or a noun that follows how many there are."""

    role: str
    one: str
    many: str
    is_verb: bool


class Value(NamedTuple):
    name: str


Names = tuple[str, ...]
Piece = str | Mention | Agreement | Value


def parse(text: str, values: Names = (), roles: Names = ROLES) -> tuple[Piece, ...]:
    """Raises ValueError, with words for the author."""
    pieces: list[Piece] = []
    for number, part in enumerate(_PIECE.split(text)):
        if number % 2 == 0:
            pieces += [part] if part else []
        elif part in ("{{", "}}"):
            pieces.append(part[0])
        elif len(part) == 1:
            raise ValueError(f"a {part} has no partner. For the brace itself, write it twice.")
        else:
            pieces.append(_placeholder(part[1:-1], values, roles))
    subjects = [piece.role for piece in pieces if type(piece) is Mention and piece.is_subject]
    subject = subjects[0] if subjects else ""
    for at, piece in enumerate(pieces):
        if type(piece) is Mention and piece.is_subject:
            subject = piece.role
        elif type(piece) is Agreement and not piece.role:
            if not subject:
                pair = f"{piece.one}|{piece.many}"
                raise ValueError(f"{{{pair}}} has no subject to agree with. Write {{who:{pair}}}.")
            pieces[at] = piece._replace(role=subject)
    return tuple(pieces)


def stiff_verb(pieces: Sequence[Piece]) -> str:
    """The verb, if the line opens with a subject and then a verb in its singular form alone."""
    match pieces:
        case [Mention(is_subject=True), str(rest), *_] if found := _SINGULAR.match(rest):
            return found[1]
    return ""


def wrong_case(text: str) -> str:
    """A subject where only an object can stand, as in "with {who} inside", which would print "with she"."""
    found = _AFTER_PREPOSITION.search(text)
    return found[0] if found and found[1].lower() in (*ROLES, "friend") else ""


@lru_cache(maxsize=4096)
def _placeholder(inside: str, values: Names, roles: Names) -> Piece:
    name, _, case = inside.strip().lower().partition(".")
    if name in values and not case:
        return Value(name)
    if name in roles and case in _CASES:
        return Mention(name, _CASES[case])
    if pair := _PAIR.fullmatch(inside):
        name = (pair[1] or "").lower()
        if name in roles or (roles and not name):
            return Agreement(name, pair[3], pair[4], pair[2] != "#")
    if not (roles or values):
        advice = "This text is also printed on cards, so it can have none."
    elif name in roles:
        advice = nearest(case, filter(None, _CASES))
    else:
        advice = nearest(name, (*roles, *values))
    raise ValueError(f"unknown placeholder {shown('{' + inside + '}')}. {advice}")

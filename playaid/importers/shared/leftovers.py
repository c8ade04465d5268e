"""Accounting for pasted text: what looks like part of a stat block, and was not used, gets a note."""

import re
from collections.abc import Iterable

from playaid.cast.words import any_word
from playaid.importers.shared.found import Found

Span = tuple[int, int]

_NEAR = r"[^\n;]{0,30}?"
_ARMOUR = rf"\b{any_word('armour')}\b"
_SPEED = rf"\b{any_word('speed')}\b"
_SIGNS = (
    rf"{_ARMOUR}{_NEAR}\d|\d{_NEAR}{_ARMOUR}",
    rf"\d[ -]?{any_word('points')}\b{_NEAR}\b{any_word('worn')}\b",
    rf"\b{any_word('worn')}\b{_NEAR}\d[ -]?{any_word('points')}\b",
    rf"\b{any_word('carries')}\b{_NEAR}{any_word('gun', 'gun-make')}",
    rf"\b{any_word('harm')}\b:? ?\d",
    rf"^(?:{_SPEED}:? ){{1,2}}\d\d?\.?$",
    rf"\b{any_word('version')}\b{_NEAR}\d",
)
_NO_USE = re.compile(
    rf"(?i){any_word('spells', 'sanity-loss')}\b"
)  # lines with dice that a chase never needs
_CLAUSE_END = re.compile(r"\n|(?<=\w{3}|..[%)\d])\. ")
# One item of a list, as in "Spot 45," or "Art (Oils): 30%".
_RATING = re.compile(
    r"(?m)(?:^|(?<=[,;:|\t%\d]))[ ]?(?P<name>[^\W\d_][^\W\d_'./-]*+(?:[ './-]{1,2}[^\W\d_]++){0,2}+)"
    r"(?: ?\([^()\n\d]{1,30}\))?[ :=|]{1,3}(?P<number>\d{1,3}+)(?: ?%)?+(?= ?(?:[,;|\t(]|\.?$|\. )| [A-Z])"
)
_LONGEST_CLAUSE = 400
_LONGEST_QUOTE = 70
_MOST_QUOTES = 6


def signs(*own: str) -> re.Pattern[str]:
    """What looks like a stat in any game, and in a reader's `own`."""
    return re.compile("|".join((*_SIGNS, *own)), re.IGNORECASE)


def without(text: str, used: Iterable[Span]) -> str:
    """The text with a line break in place of each part that was used."""
    kept, at = [], 0
    for start, end in sorted(used):
        kept.append(text[at:start])
        at = max(at, end)
    return "\n".join((*kept, text[at:]))


def suspects(text: str, pattern: re.Pattern[str]) -> list[str]:
    """The clauses of unused text that show one of the signs."""
    clauses = (clause.strip(" \t|,;") for clause in _CLAUSE_END.split(text))
    return [
        clause for clause in clauses if pattern.search(clause[:_LONGEST_CLAUSE]) and not _NO_USE.match(clause)
    ]


def ratings_in(text: str) -> list[re.Match[str]]:
    """Whatever is written as a `name` and its `number`, in a list or on a line of its own."""
    return list(_RATING.finditer(text))


def note_unused(found: Found, pieces: Iterable[str]) -> None:
    quotes = list(dict.fromkeys(map(_quoted, pieces)))
    if quotes:
        more = f", and {len(quotes) - _MOST_QUOTES} more" if len(quotes) > _MOST_QUOTES else ""
        found.notes.append(f"not used: {'; '.join(quotes[:_MOST_QUOTES])}{more}.")


def _quoted(piece: str) -> str:
    text = " ".join(piece.replace("|", " ").split()).rstrip(".,;")
    return f"“{text[:_LONGEST_QUOTE]}…”" if len(text) > _LONGEST_QUOTE else f"“{text}”"

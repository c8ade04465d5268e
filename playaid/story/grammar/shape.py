"""What can be known of a line's grammar before it is known whom it is about."""

import re
from functools import lru_cache
from typing import NamedTuple

from playaid.story.grammar.template import Agreement, Mention, Piece

_STOP = re.compile(r"[.!?][”’\"]?\s")
AT_START = re.compile(r"[.!?][”’\"]?\s[‘\"(]?$|^[‘\"(]$|“$")
_IT = re.compile(r"\b[Ii]ts?\b")
_THEY = re.compile(r"\b[Tt]he(?:y|m|ir)\b")
_HE_OR_SHE = re.compile(r"\b(?:[Hh]e|[Hh]is|him|[Ss]he|[Hh]er)\b")


class Shape(NamedTuple):
    """Pieces go by their place in the line."""

    # Of something that is no character: "It does not slow the ghoul" cannot be "It does not slow it".
    has_an_it: bool
    has_a_they: bool
    has_a_bystander: bool
    stops: dict[int, int]  # how many sentences end in each run of plain words
    leading_in: set[int]
    agreements: list[tuple[int, Agreement]]
    may_open: list[int]  # the placeholders that could need a capital


@lru_cache(maxsize=8192)
def shape_of(pieces: tuple[Piece, ...]) -> Shape:
    plain = {at: piece for at, piece in enumerate(pieces) if type(piece) is str}
    words, placeholders = " ".join(plain.values()), [at for at in range(len(pieces)) if at not in plain]
    return Shape(
        has_an_it=bool(_IT.search(words)),
        has_a_they=bool(_THEY.search(words)),
        has_a_bystander=bool(_HE_OR_SHE.search(words)),
        stops={at: len(_STOP.findall(piece)) for at, piece in plain.items()},
        leading_in={at for at in placeholders if _leads_in(pieces, at)},
        agreements=[(at, piece) for at, piece in enumerate(pieces) if type(piece) is Agreement],
        may_open=[at for at in placeholders if at - 1 not in plain or AT_START.search(plain[at - 1][-4:])],
    )


def _leads_in(pieces: tuple[Piece, ...], at: int) -> bool:
    """Whether this is a possessive before its own subject, as in "Using her teeth, Ada knots it"."""
    match pieces[at : at + 3]:
        case Mention(owner, "their"), str(between), Mention(subject, "they"):
            return at > 0 and owner == subject and between.endswith(", ") and not _STOP.search(between)
    return False

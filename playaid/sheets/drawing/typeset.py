"""Breaking text into lines. Nothing here parses a user's text: only `marked` reads emphasis."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from playaid.sheets.drawing.fonts import Face, em_width
from playaid.sheets.words import words

SMALLEST = 9.0  # for all that is read in play
CREDIT_SIZE = 7.0  # for the credit line and the ruler alone
RULES_SIZE = SMALLEST
LEADING = 1.2
_TIE = "\u00a0"


class Span(NamedTuple):
    text: str
    face: Face


Line = tuple[Span, ...]


def plain(text: str, face: Face = "text") -> Line:
    # Composed, because a separate accent would not be placed over its letter.
    return (Span(unicodedata.normalize("NFC", text), face),)


def marked(text: str) -> Line:
    """Our own wording, in which *stars* mark bold. A number is kept with the word that it belongs to."""
    text = re.sub(r"(?<=\*)-(?=\d)", "−", text)
    units = "|".join(map(re.escape, words("common")["units"]))
    text = re.sub(rf"(?<=\d) (?={units})| (?=\*?\d+\*?\.)|(?<=÷) | (?=÷|\S{{1,6}}$)", _TIE, text)
    return tuple(Span(part, "bold" if i % 2 else "text") for i, part in enumerate(text.split("*")) if part)


def width(line: Line, size: float) -> float:
    return size * sum(em_width(*span) for span in line)


def wrap(text: Line, size: float, measure: float) -> list[Line]:
    return list(_wrap(text, size, measure, width(text, size)))


@lru_cache(maxsize=2048)
def _wrap(text: Line, size: float, measure: float, unbroken: float) -> list[Line]:
    """Layouts measure the same text many times. Its unbroken width tells one font from another."""
    lines: list[Line] = []
    line: Line = ()
    used = 0.0
    for word in _words(text, size, measure):
        advance = width(word, size)
        if line and used + width(_trimmed(word), size) > measure:
            lines.append(_trimmed(line))
            line, used = (), 0.0
        line, used = line + word, used + advance
    return [*lines, _trimmed(line)] if line else lines


def fit(text: Line, largest: float, measure: float, height: float) -> tuple[list[Line], float, bool]:
    """The lines, the largest size at which they fit a box, and whether the end had to be left off."""
    size = largest
    while True:
        lines = wrap(text, size, measure)
        room = max(1, int(height / (size * LEADING)))
        if len(lines) <= room:
            return lines, size, False
        if size <= SMALLEST:
            last = "".join(span.text for span in lines[room - 1])
            face = text[0].face
            while last and size * em_width(f"{last}…", face) > measure:
                last = last[:-1]
            return [*lines[: room - 1], plain(f"{last}…", face)], size, True
        size = max(SMALLEST, size - 0.5)


def _words(text: Line, size: float, measure: float) -> list[Line]:
    """Each word with the space after it. One wider than a line breaks at a hyphen, or else anywhere."""
    found: list[Line] = []
    for span in text:
        for piece in re.findall(r"[^ ]+ *| +", span.text):
            if size * em_width(piece.rstrip(), span.face) > measure:
                for part in re.split(r"(?<=-)", piece):
                    whole = size * em_width(part, span.face) <= measure
                    found += [(Span(bit, span.face),) for bit in ([part] if whole else part) if bit]
            elif found and not found[-1][-1].text.endswith(" "):
                found[-1] += (Span(piece, span.face),)
            else:
                found.append((Span(piece, span.face),))
    return found


def _trimmed(line: Line) -> Line:
    return (*line[:-1], Span(line[-1].text.rstrip(" "), line[-1].face))

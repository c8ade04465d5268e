"""A fold-over standee: two faces that meet at the top, with a flap at the foot of each."""

import re
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, width, wrap
from playaid.sheets.tokens import chits, figures
from playaid.sheets.words import words

FACE = 36 * MM
_NAME, _NAME_SIZE = 9 * MM, 10  # the least room for a name, and its largest type
_LEAST_FIGURE = 6 * MM
_GREY = "#707070"


class Standee(NamedTuple):
    side: Side
    figure: str
    name: str | None = None  # None: a line to write on
    monogram: str | None = None  # as on this runner's counter; shown if the name does not suggest it


def draw(page: Page, cell: Box, standee: Standee) -> None:
    half = cell.below(cell.h / 2)
    _half(page, half, standee, back=False)
    if canvas := page.canvas:
        x, y = cell.centre
        canvas.saveState()
        canvas.transform(-1, 0, 0, -1, 2 * x, 2 * (page.height - y))
        _half(page, half, standee, back=True)
        canvas.restoreState()


def _parts(word: str, measure: float) -> list[str]:
    """A double-barrelled name that is too wide breaks at its hyphen."""
    if width(plain(word, "bold"), SMALLEST) <= measure:
        return [word]
    return re.split(r"(?<=\w-)(?=\w)", word, maxsplit=1)


def _height(name: Line, measure: float) -> float:
    return len(wrap(name, SMALLEST, measure)) * SMALLEST * LEADING


def _name(text: str, room: Box) -> tuple[Line, float]:
    """The name as it is to be set, and its largest size."""
    parts = [part for word in text.split(" ") for part in _parts(word, room.w)]
    bold = plain(" ".join(parts), "bold")
    if _height(bold, room.w) <= _NAME:
        # Smaller type is better than a word broken in two.
        widest = max(width(plain(part, "bold"), 1) for part in parts)
        return bold, max(SMALLEST, min(_NAME_SIZE, (room.w - 1) / max(widest, 1)))
    light = plain(" ".join(parts))
    if _height(light, room.w) <= room.h:
        return light, SMALLEST
    return plain(text.replace(" ", "\u00a0")), SMALLEST  # as one word, it fills every line


def _half(page: Page, half: Box, standee: Standee, back: bool) -> None:
    palette, side, said = page.palette, standee.side, words("tokens")
    face = half.top(FACE).inset(1.1 * MM, 1.3 * MM)
    chits.border(page, face, side, palette.panel)
    inside = face.inset(0.7 * MM, 0.6 * MM)
    name, largest = _name(standee.name or "", inside)
    # A long name takes its room from the picture.
    needed = _height(name, inside.w) + 1.6 * MM
    band = inside.below(inside.h - min(inside.h, max(_NAME, needed)))
    size = min(inside.w - 2.4 * MM, inside.h - band.h - 0.8 * MM)
    if size >= _LEAST_FIGURE:
        square = Box(inside.centre[0] - size / 2, band.y - size, size, size)
        radius = size * 0.46
        page.circle((square.centre[0], square.y + radius), radius, palette.rule, 0.3, palette.tint(side))
        ink = chits.tone(page, side, _GREY)
        # The back is mirrored so that both faces run the same way.
        figures.draw(page, standee.figure, square, ink, palette.tint(side), mirrored=back)
        page.rule(face.x, band.y - size * 0.02, face.w, chits.tone(page, side, palette.rule), 0.5)
        if standee.monogram and standee.monogram.isdigit():
            page.label(standee.monogram, (face.x + 1.1 * MM, face.y + 2.3 * MM))
    if standee.name is None:
        page.rule(band.x + 1 * MM, band.bottom - 1.6 * MM, band.w - 2 * MM)
    else:
        page.fitted(name, band, largest, align="centre")
    note = said["flap"] if back else said["sides"][side]
    page.write(plain(note, "italic"), half.below(FACE).centre, SMALLEST, palette.soft, "centre")

"""A fold-over standee: two faces that meet at the top, with a flap at the foot of each."""

from typing import NamedTuple

from playaid.cast.character import Character, Side
from playaid.scenario.model import Scenario
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, width, wrap
from playaid.sheets.tokens import chits, figures, likeness, names
from playaid.sheets.words import words
from playaid.theme import Theme

FACE = 31 * MM
_NAME_SIZES = (11, 10, SMALLEST)
_NAME = 2 * SMALLEST * LEADING + 0.4 * MM  # the height kept for it
_FIGURE = FACE - _NAME - 3.8 * MM


class Standee(NamedTuple):
    side: Side
    figure: str
    name: str | None = None  # None: a line to write on
    mark: str | None = None


def standee_of(who: Character, scenario: Scenario, theme: Theme) -> Standee:
    return Standee(who.side, likeness.figure_of(who, scenario, theme), who.name, names.mark_of(who, scenario))


def grey_for(standees: list[Standee], allowed: float) -> str:
    """The figures' grey: the usual one, unless they would ink more than the area `allowed`."""
    area = 2 * _FIGURE**2 * sum(figures.cover(one.figure) for one in standees)
    return max(chits.GREY, "#" + 3 * f"{round(255 * (1 - allowed / max(area, allowed))):02x}")


def draw(page: Page, cell: Box, standee: Standee, grey: str) -> None:
    half = cell.below(cell.h / 2)
    _half(page, half, standee, grey, back=False)
    if canvas := page.canvas:
        x, y = cell.centre
        canvas.saveState()
        canvas.transform(-1, 0, 0, -1, 2 * x, 2 * (page.height - y))
        _half(page, half, standee, grey, back=True)
        canvas.restoreState()


def _set(text: str, band: Box) -> tuple[list[Line], float] | None:
    """A name's lines and their size, if it fits the band with no word broken but at a hyphen."""
    parts = text.replace("-", "- ").split()
    for size in _NAME_SIZES:
        lines = wrap(plain(text, "bold"), size, band.w)
        is_whole = all(width(plain(part, "bold"), size) <= band.w for part in parts)
        if is_whole and len(lines) * size * LEADING <= band.h:
            return lines, size
    return None


def _half(page: Page, half: Box, standee: Standee, grey: str, back: bool) -> None:
    palette, side, said = page.palette, standee.side, words("tokens")
    face = half.top(FACE).inset(1 * MM)
    inside = face.inset(0.6 * MM)
    note = said["flap"] if back else said["sides"][side]
    page.write(plain(note, "italic"), half.below(FACE).centre, SMALLEST, palette.soft, "centre")
    name = names.counted(standee.name or "")[0]
    bands = [inside.below(inside.h - _NAME - more).inset(0.3 * MM, 0) for more in (0, SMALLEST * LEADING)]
    band = next((band for band in bands if _set(name, band)), bands[0])  # a third line is the figure's loss
    if back and not _set(name, band):
        # The front has only a short form of so long a name, so the back is given to all of it.
        page.fitted(plain(name), half.top(FACE).inset(0.8 * MM, 0.2 * MM), SMALLEST, align="centre")
        return
    chits.border(page, face, side, palette.tint(side))
    size, aside = _FIGURE + _NAME - band.h, 1.3 * MM if standee.mark else 0
    # The back is mirrored so that both faces run the same way.
    square = Box(face.centre[0] - size / 2 + (-aside if back else aside), band.y - size * 0.98, size, size)
    figures.draw(page, standee.figure, square, chits.tone(page, side, grey), palette.tint(side), back)
    page.rule(face.x, band.y, face.w, chits.tone(page, side, palette.rule), 0.5)
    if standee.mark:
        _mark(page, face, standee.mark, side, back)
    if not name:
        page.rule(band.x + 1 * MM, band.bottom - 1.4 * MM, band.w - 2 * MM)
        return
    choices = [name, *names.short_names(standee.name or "")]
    if found := next(filter(None, (_set(choice, band) for choice in choices)), None):
        page.centred(found[0], band, found[1])
    else:
        page.centred(wrap(plain(choices[-1], "bold"), SMALLEST, band.w)[:2], band, SMALLEST)


def _mark(page: Page, face: Box, mark: str, side: Side, back: bool) -> None:
    """In the top corner that is behind the figure."""
    line, size = plain(mark, "bold"), 12 if mark.isdigit() else SMALLEST
    across, down = max(5.2 * MM, width(line, size) + 1.6 * MM), 5.2 * MM
    x = face.right - 0.8 * MM - across if back else face.x + 0.8 * MM
    box, palette = Box(x, face.y + 0.8 * MM, across, down), page.palette
    page.rect(box, palette.side(side), 0.6, chits.tone(page, side, palette.paper), down / 2)
    page.write(line, box.centre, size, palette.paper if chits.in_colour(page) else palette.ink, "centre")

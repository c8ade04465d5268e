"""The token sheet's chits, and the borders and tones that all its pieces share."""

from math import cos, pi, sin

from playaid.cast.character import Side
from playaid.rules.wording import say
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.words import words

SAFE = 0.9 * MM  # so that a cut may stray


def tone(page: Page, side: Side | None, grey: str) -> str:
    """A side's colour, or a grey where it has none: a page of black pieces would use too much ink."""
    return grey if page.palette.quarry == page.palette.pursuer else page.palette.side(side)


def border(page: Page, box: Box, side: Side | None, fill: str) -> None:
    """What is the quarry's has round corners, and all else cut ones."""
    colour = tone(page, side, page.palette.rule)
    if side == "quarry":
        page.rect(box, colour, 0.6, fill, 2.6 * MM)
    else:
        ornament.plaque(page, box, colour, fill, 0.6, 1.7 * MM)


def chit(page: Page, cell: Box, key: str) -> None:
    said, palette, box = words("tokens")["chits"][key], page.palette, cell.inset(SAFE)
    side: Side | None = said.get("side")
    colour, large = palette.side(side), cell.w > 20 * MM
    border(page, box, side, palette.tint(side))
    x, small = box.centre[0], 8 if large else SMALLEST
    page.label(said["above"], (x, box.y + box.h * 0.17), 7.5 if large else SMALLEST, colour, "centre")
    foot = box.below(box.h * (0.67 if large else 0.73)).top(box.h * (0.29 if large else 0.2))
    page.fitted(plain(say(said["below"]), "italic"), foot.inset(1, 0), small, palette.ink, "centre")
    middle = x, box.y + box.h * (0.46 if large else 0.5)
    if not said["sign"]:
        fields.number_box(page, Box(x - 5.5 * MM, middle[1] - 3.4 * MM, 11 * MM, 6.8 * MM))
    elif said["sign"] in _ICONS:
        _ICONS[said["sign"]](page, middle, box.h * 0.18, colour)
    else:
        _amount(page, say(said["sign"]), middle, 16 if large else 18, colour)


def _amount(page: Page, text: str, centre: Point, size: float, colour: str) -> None:
    """The display face's plus and minus are hairlines, so they are drawn with a heavier pen."""
    line, (x, y) = plain(text, "display"), centre
    if text[0] not in "+−":
        page.write(line, centre, size, colour, "centre")
        return
    arm, weight = size * 0.2, size * 0.1
    written = page.write(plain(text[1:], "display"), (x + 1.3 * arm, y), size, colour, "centre")
    left = x - written / 2 - 0.3 * arm
    page.rule(left - arm, y, 2 * arm, colour, weight)
    if text[0] == "+":
        page.path([(left, y - arm), (left, y + arm)], colour, weight)


def _round(centre: Point, radius: float, turn: float) -> Point:
    return centre[0] + radius * sin(2 * pi * turn), centre[1] - radius * cos(2 * pi * turn)


def _star(page: Page, centre: Point, radius: float, colour: str) -> None:
    """A compass rose, each point half in shadow."""
    for i in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = _round(centre, radius * (0.75 if i % 2 else 1.1), i / 8)
        for turn, fill in ((-1, page.palette.paper), (1, colour)):
            page.path([centre, tip, _round(centre, radius * 0.3, (i + turn) / 8)], colour, 0.3, fill)


def _sights(page: Page, centre: Point, radius: float, colour: str) -> None:
    page.circle(centre, radius * 0.72, colour, 1)
    page.circle(centre, radius * 0.13, None, fill=colour)
    for i in range(4):
        page.path([_round(centre, radius * share, i / 4) for share in (0.38, 1.05)], colour, 1)


def _cross(page: Page, centre: Point, radius: float, colour: str) -> None:
    corners = (0.2, 0), (1.1, 0.08), (1.1, 0.17)
    arms = [(radius * share, i / 4 + turn) for i in range(4) for share, turn in corners]
    page.path([_round(centre, *arm) for arm in arms], None, fill=colour)


_ICONS = {"star": _star, "sights": _sights, "cross": _cross}

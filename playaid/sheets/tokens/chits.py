"""The token sheet's chits, and the borders and tones that all its pieces share."""

from math import cos, pi, sin

from playaid.cast.character import Side
from playaid.rules.wording import say
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, plain, width, wrap
from playaid.sheets.words import words

SAFE = 0.9 * MM  # so that a cut may stray
GREY = "#787878"  # of figures, where ink is to be saved
_SIGN_SIZE = 19
# Each chit's sign, and the side whose doing it is. A sign is an amount, an icon, or "" for a box to write in.
SIGNS: dict[str, tuple[str, Side | None]] = {
    "distance": ("{distance.amount:+}", "quarry"),
    "help": ("{help.amount:+}", "quarry"),
    "breather": ("{breather.amount:+}", "quarry"),
    "obstacle": ("", "quarry"),
    "trip": ("{trip.amount:+}", "pursuer"),
    "scare": ("−{scare.amount}", "pursuer"),
    "gaining": ("{gaining.amount:+}", "pursuer"),
    "split": ("{split.amount:+}", "pursuer"),
    "hurt": ("{hurt:+}", "pursuer"),
    "shaken": ("{shaken:+}", "pursuer"),
    "quarry-leader": ("star", "quarry"),
    "pursuer-leader": ("star", "pursuer"),
    "attacking": ("sights", None),
    "big": ("warning", None),
    "dropped": ("cross", None),
    "scrape": ("−{complication_hp}", "pursuer"),
    "wound": ("", "pursuer"),
}


def in_colour(page: Page) -> bool:
    return page.palette.quarry != page.palette.pursuer


def tone(page: Page, side: Side | None, grey: str) -> str:
    """A side's colour, or a grey where it has none: a page of black pieces would use too much ink."""
    return page.palette.side(side) if in_colour(page) else grey


def border(page: Page, box: Box, side: Side | None, fill: str) -> None:
    """What is the quarry's has round corners, and all else cut ones."""
    colour = tone(page, side, page.palette.rule)
    if side == "quarry":
        page.rect(box, colour, 0.6, fill, 2.6 * MM)
    else:
        ornament.plaque(page, box, colour, fill, 0.6, 1.7 * MM)


def chit(page: Page, cell: Box, key: str) -> None:
    said, palette, box = words("tokens"), page.palette, cell.inset(SAFE)
    sign, side = SIGNS[key]
    colour, room = palette.side(side), box.inset(0.7 * MM, 1.3 * MM)
    border(page, box, side, palette.tint(side))
    above, below = (
        plain(said["chits"][key]["above"], "bold"),
        plain(say(said["chits"][key]["below"]), "italic"),
    )
    size = max(SMALLEST, min(10.5, (room.w - 1) / width(above, 1)))
    room = room.below(page.paragraph(above, room, size, colour, "centre"))
    lines = wrap(below, SMALLEST, room.w)
    foot = room.below(room.h - len(lines) * SMALLEST * LEADING)
    page.centred(lines, foot, SMALLEST)
    room = room.top(room.h - foot.h)
    reach = min(room.h * 0.42, 4.6 * MM)
    if not sign:
        fields.number_box(page, room.inset(room.w / 2 - 6 * MM, room.h / 2 - reach * 0.9))
    elif sign in _ICONS:
        _ICONS[sign](page, room.centre, reach, tone(page, side, GREY))
    else:
        _amount(page, say(sign), room.centre, min(_SIGN_SIZE, room.h), colour)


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


def _warning(page: Page, centre: Point, radius: float, colour: str) -> None:
    x, y = centre[0], centre[1] + radius * 0.25
    page.path([_round((x, y), radius * 1.15, i / 3) for i in range(3)], colour, 1, closed=True)
    page.path([(x, y - radius * 0.55), (x, y + radius * 0.05)], colour, radius * 0.18)
    page.circle((x, y + radius * 0.28), radius * 0.11, None, fill=colour)


_ICONS = {"warning": _warning, "star": _star, "sights": _sights, "cross": _cross}

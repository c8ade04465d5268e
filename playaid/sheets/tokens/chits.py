"""The flat pieces of the token sheet: the marker, the runners' counters and the modifier chits."""

from collections import Counter
from collections.abc import Sequence
from math import cos, pi, sin
from unicodedata import normalize

from playaid.cast.character import Character, Side
from playaid.rules.wording import say
from playaid.sheets.drawing import fields, ornament, typeset
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.palette import WHITE
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.tokens import figures
from playaid.sheets.words import words

_SAFE = 0.9 * MM  # so that a cut may stray


def monograms(runners: Sequence[Character]) -> list[str]:
    """Initials, or the runner's number where initials would not tell two apart."""

    def initials(name: str) -> str:
        letters = [word[0].upper() for word in normalize("NFC", name).split() if word[0].isalpha()]
        return "".join(letters[:1] + letters[1:][-1:])

    found = [initials(who.name) for who in runners]
    counts = Counter(found)
    return [text if text and counts[text] == 1 else str(i + 1) for i, text in enumerate(found)]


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


def marker(page: Page, cell: Box, side: Side) -> None:
    (x, y), palette = cell.centre, page.palette
    ornament.space(page, (x, y), cell.w - 2 * _SAFE, side, strong=True)
    size = 13 * MM
    square = Box(x - size / 2, y + 4 * MM - size, size, size)
    figure = "runner" if side == "quarry" else "pursuer"
    figures.draw(page, figure, square, palette.side(side), palette.tint(side))
    page.rule(x - 8 * MM, square.bottom, 16 * MM, palette.ornament, 0.5)
    page.label(words("tokens")["marker"], (x, y + 6.1 * MM), colour=palette.side(side), align="centre")


def counter(page: Page, cell: Box, monogram: str | None, name: str | None, row: str | None) -> None:
    """A runner's coin. `row` is the row of the tracker that it is for, where there are two."""
    (x, y), palette = cell.centre, page.palette
    radius = cell.w / 2 - _SAFE
    page.circle((x, y), radius, tone(page, "quarry", palette.soft), 0.7, palette.quarry_tint)
    page.circle((x, y), radius * 0.9, palette.rule, 0.3)
    parts = (name or "").split()
    captions = [row] if row else [*parts[-1:], *parts[:1]]
    lines = (plain(caption, "italic") for caption in captions if caption)
    caption = next((line for line in lines if typeset.width(line, SMALLEST) < 10.5 * MM), None)
    if caption:
        page.write(caption, (x, y + 3.3 * MM), SMALLEST, palette.soft, "centre")
    if monogram is None:
        page.rule(x - 4.5 * MM, y + (1.2 if caption else 2.5) * MM, 9 * MM)
        return
    line = plain(monogram, "display")
    size = min(15, 10.5 * MM / max(typeset.width(line, 1), 1))
    page.write(line, (x, y - (1.2 * MM if caption else 0)), size, palette.quarry, "centre")


def chit(page: Page, cell: Box, key: str) -> None:
    said, palette, box = words("tokens")["chits"][key], page.palette, cell.inset(_SAFE)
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
    left = (
        x - page.write(plain(text[1:], "display"), (x + 1.3 * arm, y), size, colour, "centre") / 2 - 0.3 * arm
    )
    page.rule(left - arm, y, 2 * arm, colour, weight)
    if text[0] == "+":
        page.path([(left, y - arm), (left, y + arm)], colour, weight)


def _round(centre: Point, radius: float, turn: float) -> Point:
    return centre[0] + radius * sin(2 * pi * turn), centre[1] - radius * cos(2 * pi * turn)


def _star(page: Page, centre: Point, radius: float, colour: str) -> None:
    """A compass rose, each point half in shadow."""
    for i in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = _round(centre, radius * (0.75 if i % 2 else 1.1), i / 8)
        for turn, fill in ((-1, WHITE), (1, colour)):
            page.path([centre, tip, _round(centre, radius * 0.3, (i + turn) / 8)], colour, 0.3, fill)


def _sights(page: Page, centre: Point, radius: float, colour: str) -> None:
    page.circle(centre, radius * 0.72, colour, 1)
    page.circle(centre, radius * 0.13, None, fill=colour)
    for i in range(4):
        page.path([_round(centre, radius * share, i / 4) for share in (0.38, 1.05)], colour, 1)


def _cross(page: Page, centre: Point, radius: float, colour: str) -> None:
    arms = [
        (radius * share, i / 4 + turn)
        for i in range(4)
        for share, turn in ((0.2, 0), (1.1, 0.08), (1.1, 0.17))
    ]
    page.path([_round(centre, *arm) for arm in arms], None, fill=colour)


_ICONS = {"star": _star, "sights": _sights, "cross": _cross}

"""The page's running text: the five rules, the menus of moves, and the endings."""

from collections.abc import Sequence

from playaid.script.quick.model import Entry, Menu
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, marked, plain

_BETWEEN, _GUTTER = 0.22, 1.0  # in ems
_RING = 5.4  # round a rule's number; the display faces cannot be read so small


def _run_in(entry: Entry) -> Line:
    return plain(f"{entry.heading}. ", "bold") + marked(entry.text)


def rules(page: Page, entries: Sequence[Entry], box: Box, size: float) -> float:
    used = 0.0
    for number, entry in enumerate(entries, 1):
        centre = box.x + _RING, box.y + used + size * LEADING / 2
        page.circle(centre, _RING, page.palette.heading, 0.7)
        page.write(plain(str(number), "bold"), centre, SMALLEST, page.palette.heading, "centre")
        used += page.paragraph(_run_in(entry), box.below(used).beyond(2 * _RING + 4), size)
        used += _BETWEEN * size
    return used


def listed(page: Page, entries: Sequence[Entry], box: Box, size: float, colour: str | None = None) -> float:
    used, colour = 0.0, colour or page.palette.ornament
    for entry in entries:
        ornament.bullet(page, (box.x + 2.5, box.y + used + size * LEADING / 2), 2, colour, colour)
        used += page.paragraph(_run_in(entry), box.below(used).beyond(8), size) + (size - SMALLEST)
    return used


def menus(page: Page, found: Sequence[Menu], box: Box, size: float) -> float:
    """The runners' on the left and the pursuer's on the right, divided so as to take the least height."""

    def divided(page: Page, share: float) -> float:
        edge, half = box.w * share, _GUTTER * size / 2
        places = {"quarry": box.left(edge - half), "pursuer": box.beyond(edge + half)}
        for menu in found:
            place, colour = places[menu.side], page.palette.side(menu.side)
            place = place.below(ornament.heading(page, menu.heading, place, SMALLEST, colour) - 1)
            places[menu.side] = place.below(listed(page, menu.entries, place, size, colour) + 2)
        return max(place.y for place in places.values()) - box.y

    return divided(page, min((0.5, 0.55, 0.6, 0.64), key=lambda share: divided(page.dry_run(), share)))

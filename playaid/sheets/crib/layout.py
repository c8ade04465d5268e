"""The crib: all that a GM needs of one system, under the dials in force, on one page."""

from collections.abc import Callable, Sequence

from playaid.scenario import dials
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, RULES_SIZE_A5, SMALLEST, marked, plain
from playaid.sheets.words import words

Diagram = Callable[[Page, Box, float], object]  # fills its strip, given the size of type
_NOTES_ACROSS = 20 * MM  # with this much left under both columns, they share one set of lines


def one_track(spaces: Sequence[track.Space]) -> Diagram:
    return lambda page, strip, size: track.draw(page, strip, spaces, strip.h)


def draw(
    document: Document,
    diagram: Diagram,
    left: Sequence[Block],
    right: Sequence[Block],
    extras: Block | None = None,
) -> None:
    """`extras` goes under the columns, or on the back of a page too small for it."""
    scenario, small = document.scenario, document.options.paper == "a5"
    least = RULES_SIZE_A5 if small else RULES_SIZE
    title = words(f"crib-{scenario.system}")["title"]
    page, room = document.page(title)
    diameter = (6 if small else 11) * MM
    diagram(page, room.top(diameter).inset(room.w * 0.06, 0), least)
    room = room.below(diameter + (5 if small else 7) * MM)
    dials_size = SMALLEST if small else 8
    over_dials = room.top(room.h - _dials(page.dry_run(), room, scenario.rules, dials_size))
    rest = _extras_under(page, over_dials, left, right, extras) if extras else over_dials
    _columns(page, rest or room, left, right, least)
    if extras and rest is None:
        page, room = document.page(title)
        below = room.below(extras(page, room, RULES_SIZE) + 4 * MM)
        fields.notes(page, below.top(over_dials.bottom - below.y - 3 * MM))
    _dials(page, room, scenario.rules, dials_size)


def _extras_under(
    page: Page, room: Box, left: Sequence[Block], right: Sequence[Block], extras: Block
) -> Box | None:
    """Draw them at the foot, if that leaves room for the columns in type as large. Returns that room."""
    for size in (RULES_SIZE + 2, RULES_SIZE + 1, RULES_SIZE):
        above = room.top(room.h - extras(page.dry_run(), room, size) - 4 * MM)
        if blocks.fit_two_columns(page, left, right, above, size):
            extras(page, room.below(above.h + 3 * MM), size)
            return above
    return None


def _columns(page: Page, room: Box, left: Sequence[Block], right: Sequence[Block], least: float) -> None:
    rests = blocks.two_columns(page, left, right, room, least)
    if min(rest.h for rest in rests) > _NOTES_ACROSS:
        rests = [room.below(max(rest.y for rest in rests) - room.y)]
    for rest in rests:
        fields.notes(page, rest.top(rest.h - 3 * MM))


def _dials(page: Page, room: Box, rules: dials.Dials, size: float) -> float:
    """Which dials are turned, as they are typed, along the foot of the page. Returns the height taken."""
    said = words("common")["dials"]
    turned = ", ".join(f"{name}={dials.typed(value)}" for name, value in dials.turned(rules).items())
    line = marked(said["turned"]) + plain(turned) if turned else marked(said["usual"])
    height = page.dry_run().paragraph(line, room, size)
    foot = room.below(room.h - height)
    page.rule(foot.x, foot.y - 1.5, foot.w)
    page.paragraph(line, foot, size, page.palette.soft, "centre")
    return height + size * 0.7

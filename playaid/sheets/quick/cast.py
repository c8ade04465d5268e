"""The cast, a line or two each, with boxes for what they lose."""

from playaid.script.quick.model import Member, Pool
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, plain, width, wrap
from playaid.sheets.quick.rounds import PENCIL

_MOST_TICKS = 20
_WRITE_IN, _GAP, _INDENT = 7 * MM, 5.0, 8.0
_PITCH = PENCIL + 2


def draw(page: Page, cast: list[Member], box: Box, ticks: bool) -> float:
    """Without `ticks` every pool is one box to write in, which saves room. Returns the height."""
    used = 0.0
    for number, member in enumerate(cast):
        if number:
            page.rule(box.x, box.y + used, box.w, weight=0.3)
        used += _member(page, member, box.below(used + 0.5), ticks) + 1
    return used


def _member(page: Page, member: Member, box: Box, ticks: bool) -> float:
    colour = page.palette.side(member.side)
    fill = colour if member.side == "pursuer" else page.palette.paper
    ornament.bullet(page, (box.x + 2.5, box.y + _PITCH / 2), 2.2, colour, fill)
    box = box.beyond(_INDENT)
    text = plain(member.name, "bold") + plain("".join(f" · {fact}" for fact in member.facts))
    shelves = _shelves(page, member.pools, box.w, ticks)
    beside = box.w - sum(_pool(page.dry_run(), pool, (0, 0), ticks) + _GAP for pool in shelves[0])
    # The pools stand beside the words, unless it takes fewer lines to put them underneath.
    lines, top = wrap(text, SMALLEST, box.w), 0.0
    if (
        len(shelves) == 1
        and beside > box.w / 5
        and len(narrow := wrap(text, SMALLEST, beside)) <= len(lines) + 1
    ):
        lines = narrow
    else:
        top = len(lines) * SMALLEST * LEADING + 1
    inset = (_PITCH - SMALLEST * LEADING) / 2
    written = page.lines(lines, box.below(inset), SMALLEST, None, "left") + 2 * inset
    for number, shelf in enumerate(shelves):
        x, y = box.right, box.y + top + (number + 0.5) * _PITCH
        for pool in reversed(shelf):
            x -= _pool(page.dry_run(), pool, (x, y), ticks)
            _pool(page, pool, (x, y), ticks)
            x -= _GAP
    return max(written, top + len(shelves) * _PITCH)


def _shelves(page: Page, pools: list[Pool], across: float, ticks: bool) -> list[list[Pool]]:
    shelves: list[list[Pool]] = [[]]
    used = 0.0
    for pool in pools:
        needs = _pool(page.dry_run(), pool, (0, 0), ticks)
        if shelves[-1] and used + needs > across:
            shelves.append([])
            used = 0
        shelves[-1].append(pool)
        used += needs + _GAP
    return shelves


def _pool(page: Page, pool: Pool, at: Point, ticks: bool) -> float:
    """A pool's name and its boxes, level with `at`. Returns their width."""
    label = plain(pool.label)
    page.write(label, at, SMALLEST)
    named = width(label, SMALLEST) + 2.5
    corner = at[0] + named, at[1] - PENCIL / 2
    if ticks and 0 < pool.boxes <= _MOST_TICKS:
        return named + fields.tick_boxes(page, corner, pool.boxes, PENCIL)
    page.rect(Box(*corner, _WRITE_IN, PENCIL), page.palette.soft, 0.45)
    return named + _WRITE_IN

"""Things to mark with a pencil: tick boxes, number boxes and lines. And a ruler to check the printer."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Align, Box, Page, Point
from playaid.sheets.drawing.typeset import CREDIT_SIZE, LEADING, SMALLEST, fit, plain, wrap
from playaid.sheets.words import words

MOST_BOXES = 30  # a larger pool is quicker to keep as a number
PENCIL = 4 * MM  # the least box that can be ticked
RULER_MM = 50
_GROUP, _GROUP_GAP, _LINE_PITCH = 5, 0.8 * MM, 7 * MM
_POOL_NAME = SMALLEST * 1.2


class Pool(NamedTuple):
    name: str
    rating: int | None  # None: a box to write a number in
    left: int | None = None  # None: the boxes belong to nobody yet
    below_zero: int = 0


def _reach(count: int, size: float) -> float:
    return count * size + count // _GROUP * _GROUP_GAP


def boxes_width(count: int, size: float) -> float:
    return _reach(count - 1, size) + size if count else 0


def caption(page: Page, text: str, at: Point, align: Align = "left") -> float:
    """The name of a field, where capitals would be too wide. Returns its width."""
    return page.write(plain(text, "bold"), at, SMALLEST, page.palette.soft, align)


def tick_boxes(page: Page, corner: Point, count: int, size: float, spent: int = 0) -> float:
    """Boxes in fives, the last `spent` of them struck out. Returns their width."""
    for i in range(count if page.canvas else 0):
        box = Box(corner[0] + _reach(i, size), corner[1], size, size)
        page.rect(box, page.palette.soft, 0.35, page.palette.paper)
        if i >= count - spent:
            page.path([(box.x, box.bottom), (box.right, box.y)], page.palette.ink, 0.8)
    return boxes_width(count, size)


def number_box(page: Page, box: Box) -> None:
    ornament.plaque(page, box, page.palette.soft, page.palette.paper, 0.5, 0.8 * MM)


def points_left(left: int, rating: int | None) -> str:
    return str(left) if left == rating else f"{left}/{rating}"


def pool(page: Page, corner: Point, points: Pool, size: float) -> float:
    """A pool's name and size over its boxes. Returns its width."""
    x, y = corner[0], corner[1] + _POOL_NAME
    name = points.name
    if points.left is not None:
        name += f" {points_left(points.left, points.rating)}"
    named = caption(page, name, (x, corner[1] + SMALLEST * 0.5))
    if points.rating is None or points.rating > MOST_BOXES:
        width = max(named, 12 * MM)
        number_box(page, Box(x, y, width, size))
    else:
        spent = 0 if points.left is None else points.rating - points.left
        width = tick_boxes(page, (x, y), points.rating, size, spent)
    for i in range(points.below_zero):
        start = x + width + size * 0.08
        page.circle((start + size / 2, y + size / 2), size / 2, page.palette.soft, 0.35, page.palette.paper)
        if i < -(points.left or 0):
            page.path([(start, y + size), (start + size, y)], page.palette.ink, 0.8)
        width += size * 1.08
    return max(named, width)


def pools(page: Page, box: Box, all_pools: Sequence[Pool], size: float, gap: float = 3.5 * MM) -> float:
    """Pools side by side, on as many lines as they need. Returns their height."""
    x, y, pitch = box.x, box.y, size + _POOL_NAME + 0.9 * MM
    for points in all_pools:
        width = pool(page.dry_run(), (x, y), points, size)
        if width > box.w and points.left is not None:
            points = Pool(f"{points.name} {points_left(points.left, points.rating)}", None)
            width = pool(page.dry_run(), (x, y), points, size)
        if x > box.x and x + width > box.right:
            x, y = box.x, y + pitch
        x += pool(page, (x, y), points, size) + gap
    return y + pitch - box.y


def name_line(page: Page, box: Box) -> None:
    """A line to write a name on."""
    y = box.centre[1] + 1.5 * MM
    start = page.label(words("common")["name"], (box.x, y - 2.5)) + 3
    page.rule(box.x + start, y, box.w - start)


def whole_name(page: Page, box: Box, name: str | None, size: float, least: float, most: float = 0) -> float:
    """A name, or a line for one. A long name shrinks to the height `most` and then takes what it needs.

    Returns its height, which is at least `least`.
    """
    if name is None:
        name_line(page, box.top(least))
        return least
    line = plain(name, "bold")
    _, size, _ = fit(line, size, box.w, max(least, most or 2 * SMALLEST * LEADING + 1))
    height = max(least, len(wrap(line, size, box.w)) * size * LEADING + 1)
    page.fitted(line, box.top(height), size)
    return height


def notes(page: Page, box: Box) -> None:
    """Lines to write on, if there is room for a few."""
    if box.h < 2.6 * _LINE_PITCH:
        return
    lines = box.below(ornament.heading(page, words("common")["notes"], box, SMALLEST))
    for line in lines.rows(round(lines.h / _LINE_PITCH)):
        page.rule(line.x, line.bottom - 1, line.w)


def ruler(page: Page, end: Point) -> None:
    unit, colour = MM / page.scale, page.palette.soft
    x, y = end[0] - RULER_MM * unit, end[1] + 0.9 * unit
    page.rule(x, y, RULER_MM * unit, colour, 0.5 / page.scale)
    for mm in range(0, RULER_MM + 1, 5):
        page.path(
            [(x + mm * unit, y), (x + mm * unit, y - (1 if mm % 10 else 1.8) * unit)],
            colour,
            0.5 / page.scale,
        )
    caption = plain(words("common")["ruler"].format(length=RULER_MM), "italic")
    page.write(caption, (x - 4, end[1]), CREDIT_SIZE / page.scale, colour, "right")

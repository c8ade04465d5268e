"""The board's round counter: a row of boxes to tick or to move a coin along."""

from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.words import words

HEIGHT = 9 * MM
_USUAL, _NARROWEST, _GAP = 12 * MM, 8 * MM, 0.9 * MM


def draw(page: Page, box: Box, limit: int | None) -> None:
    said, palette = words("board"), page.palette
    named = page.label(said["round"], (box.x, box.y + HEIGHT / 2), SMALLEST, palette.heading)
    row = box.top(HEIGHT).beyond(named + 2 * MM)
    numbers = _numbers(row.w, limit)
    limit_width = fields.caption(page.dry_run(), said["limit"], (0, 0)) + 4 * MM if limit else 0
    x, usual = row.x, (row.w + _GAP - limit_width) / (len(numbers) - bool(limit)) - _GAP
    for number in numbers:
        is_limit = limit and number == limit
        cell = Box(x, row.y, limit_width - _GAP if is_limit else usual, HEIGHT)
        x = cell.right + _GAP
        if is_limit:
            ornament.plaque(page, cell, palette.heading, palette.banner, 1.8, 0.8 * MM)
            middle, ink = cell.centre[0], palette.on_banner
            page.write(plain(str(limit), "display"), (middle, cell.y + 2.9 * MM), 12, ink, "centre")
            page.write(plain(said["limit"], "bold"), (middle, cell.y + 6.7 * MM), SMALLEST, ink, "centre")
        else:
            fields.number_box(page, cell)
            if number:
                page.write(plain(str(number), "display"), cell.centre, 12, palette.soft, "centre")


def _numbers(across: float, limit: int | None) -> list[int | None]:
    """A chase can outlast its limit, so the count runs on. A far-off limit comes after a box to write in."""
    count = int(across / _USUAL)
    if limit and limit >= across / _NARROWEST - 2:
        return [*range(1, count - 1), None, limit]
    return list(range(1, max(count, (limit or 0) + 1) + 1))

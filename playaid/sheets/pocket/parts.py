"""What both systems' pocket cards are made of."""

from collections.abc import Sequence
from functools import partial

from playaid.cast.character import Character, Side, Weapon
from playaid.rules.wording import say
from playaid.sheets.drawing import blocks, fields, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import LEADING, plain, width
from playaid.sheets.words import words

_MOST_WEAPONS = 3
_MOST_ROWS = 2  # of boxes; a greater pool is quicker to keep as a number
_WRITE_IN = 11 * MM


def headed(title: str, items: Sequence[Block], side: Side | None = None) -> list[Block]:
    return [blocks.section(title, items[0], side=side), *items[1:]]


def steps(*texts: Sequence[str]) -> list[Block]:
    """Each sentence of a step starts a line, to be found at a glance."""

    def step(number: int, sentences: Sequence[str], page: Page, box: Box, size: float) -> float:
        ornament.medallion(page, (box.x + size * 0.62, box.y + size * LEADING / 2), size * 0.62, number)
        body = blocks.stack(*map(blocks.text, sentences), gap=0)
        return body(page, box.beyond(size * 1.8), size)

    return headed(words("pocket")["round"], [partial(step, *numbered) for numbered in enumerate(texts, 1)])


def armour(who: Character | None) -> str:
    return say(words("pocket")["armour"], points=who.armour) if who and who.armour else ""


def listed_weapons(who: Character) -> tuple[Sequence[Weapon], str]:
    """The first few, and a sentence for any others."""
    others = len(who.weapons[_MOST_WEAPONS:])
    return who.weapons[:_MOST_WEAPONS], say(words("pocket")["more-weapons"], count=others) if others else ""


def pools(*all_pools: fields.Pool) -> Block:
    """A row for each, with its boxes in line with the others'."""

    def draw(page: Page, box: Box, size: float) -> float:
        figures = [plain(_points(pool), "bold") for pool in all_pools]
        named = max(width(plain(pool.name, "bold"), size) for pool in all_pools)
        stub, used = named + max(width(figure, size + 2) for figure in figures) + size * 0.6, 0.0
        for pool, figure in zip(all_pools, figures, strict=True):
            middle = box.y + used + fields.PENCIL / 2
            page.write(plain(pool.name, "bold"), (box.x, middle), size)
            page.write(figure, (box.x + stub, middle), size + 2, align="right")
            used += _boxes(page, box.below(used).beyond(stub + size * 0.5), pool)
        return used

    return draw


def _points(pool: fields.Pool) -> str:
    if pool.left is None:
        return ""
    return say(str(pool.left) if pool.rating is None else fields.points_left(pool.left, pool.rating))


def _boxes(page: Page, box: Box, pool: fields.Pool) -> float:
    """Boxes to strike out, in rows; or, for a great or unknown pool, boxes for what is left of it."""
    pitch = fields.PENCIL + 2.5
    most = max(n for n in range(1, fields.MOST_BOXES + 1) if fields.boxes_width(n, fields.PENCIL) <= box.w)
    in_fives = most - most % 5 or most
    if pool.rating is None or pool.left is None or pool.rating > _MOST_ROWS * in_fives:
        for place in box.top(fields.PENCIL + 2).columns(max(1, int(box.w / _WRITE_IN)), 2):
            fields.number_box(page, place._replace(y=place.y - 1))
        return pitch + 2
    starts = range(0, max(1, pool.rating), most if pool.rating <= most else in_fives)
    for row, start in enumerate(starts):
        here = min(starts.step, pool.rating - start)
        fields.tick_boxes(page, (box.x, box.y + row * pitch), here, fields.PENCIL, start + here - pool.left)
    return len(starts) * pitch

"""Each part of a crib as a block to draw."""

from collections.abc import Sequence
from functools import partial

from playaid.cast.character import Side
from playaid.rules import lead
from playaid.rules.events import Way
from playaid.rules.wording import skill_name, way_name
from playaid.sheets import extras
from playaid.sheets.crib.content.parts import Dice, Entry, Grid, Part, Section, Ways
from playaid.sheets.drawing import blocks
from playaid.sheets.drawing.blocks import Block, Cell
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import plain


def block(part: Part, side: Side | None = None) -> Block:
    match part:
        case Entry(name, effect):
            return blocks.entry(name, effect, side)
        case Dice(groups):
            return blocks.dice(*groups)
        case Grid(across, rows):
            return blocks.grid(across, [(name, [Cell(*cell) for cell in cells]) for name, cells in rows])
        case Ways(ways):
            return partial(_ways, ways)
        case _:
            return blocks.text(part)


def pieces(section: Section) -> list[Block]:
    """It may be broken between these. A table stays with the words that lead to it."""
    runs: list[list[Block]] = []
    for part in section.parts:
        if isinstance(part, str | Entry):
            runs.append([])
        runs[-1].append(block(part, section.side))
    first, *rest = runs
    return [blocks.section(section.title, *first, side=section.side), *(blocks.stack(*run) for run in rest)]


def steps(sections: Sequence[Section], arrows: bool = True) -> list[Block]:
    return [
        blocks.step(number, step.title, *map(block, step.parts), arrow=arrows and number < len(sections))
        for number, step in enumerate(sections, 1)
    ]


def _ways(ways: Sequence[Way], page: Page, box: Box, size: float) -> float:
    """Each face of the d6, with its skill over its way."""
    across, used = 3 if box.w > size * 33 else 2, size * 0.2
    for start in range(0, len(ways), across):
        heights = []
        for way, place in zip(ways[start : start + across], box.below(used).columns(across, 4), strict=True):
            extras.way_die(page, way, place.x, place.y + size * 1.15, size * 1.5)
            beside = place.beyond(size * 2)
            named = page.paragraph(plain(skill_name(lead.bold_skill(way)), "bold"), beside, size)
            heights.append(named + page.paragraph(plain(way_name(way), "italic"), beside.below(named), size))
        used += max(heights) + size * 0.3
    return used

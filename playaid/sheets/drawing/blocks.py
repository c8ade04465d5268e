"""Rules text as blocks that stack in columns. Each draws from the top of a box and returns its height."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from playaid.cast.character import Side
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, RULES_SIZE, SMALLEST, Line, marked, plain, width, wrap

Block = Callable[[Page, Box, float], float]
GAP = 0.45  # between a column's blocks, in ems, before any slack is shared out
_MOST_SLACK = 1.1  # more would pull a column apart


class Cell(NamedTuple):
    text: str
    favours: Side | None = None


def paragraph(line: Line) -> Block:
    return lambda page, box, size: page.paragraph(line, box, size)


def text(*sentences: str) -> Block:
    return paragraph(marked(" ".join(filter(None, sentences))))


def stack(*blocks: Block, gap: float = 0.22) -> Block:
    def draw(page: Page, box: Box, size: float) -> float:
        used = 0.0
        for block in blocks:
            used += block(page, box.below(used), size) + gap * size
        return used - gap * size

    return draw


def paragraph_gap(size: float) -> float:
    """Type above the least size is a sign of room to spare, so paragraphs stand further apart too."""
    return 0.4 if size > RULES_SIZE else 0.22


def section(title: str, *blocks: Block, side: Side | None = None) -> Block:
    def draw(page: Page, box: Box, size: float) -> float:
        used = ornament.heading(page, title, box, size, page.palette.side(side) if side else None)
        return used + stack(*blocks, gap=paragraph_gap(size))(page, box.below(used), size)

    return draw


def step(number: int, title: str, *blocks: Block, arrow: bool = True) -> Block:
    """A step of the round. Its arrow leads the eye down to the next."""

    def draw(page: Page, box: Box, size: float) -> float:
        radius, body = size * 0.85, box.beyond(size * 2.15)
        page.write(plain(title, "display"), (body.x, box.y + radius), size * 1.15, page.palette.heading)
        used = size * 1.65
        used += stack(*blocks, gap=paragraph_gap(size))(page, body.below(used), size)
        x, foot = box.x + radius, box.y + used - 2
        if box.h - used <= (GAP + _MOST_SLACK) * size + 1:  # as in a column, whose gap it then bridges
            foot = max(foot, box.bottom - 3)
        if arrow:
            page.path([(x, box.y + radius), (x, foot)], page.palette.ornament, 0.5)
            head = [(x - 2, foot - 3.5), (x + 2, foot - 3.5), (x, foot + 0.5)]
            page.path(head, None, fill=page.palette.ornament)
        ornament.medallion(page, (x, box.y + radius), radius, number)
        return used

    return draw


def side_by_side(*blocks: Block) -> Block:
    def draw(page: Page, box: Box, size: float) -> float:
        places = box.columns(len(blocks), size * 1.4)
        return max(block(page, place, size) for block, place in zip(blocks, places, strict=True))

    return draw


def dice(*groups: tuple[range, str]) -> Block:
    """A d6's faces in groups, each with its meaning. The first group means that nothing happens."""

    def draw(page: Page, box: Box, size: float) -> float:
        x, edge = box.x, size * 1.3
        for n, (faces, meaning) in enumerate(groups):
            named = page.write(plain(meaning, "italic"), (x, box.y + edge + size * 0.95), size)
            for i, face in enumerate(faces):
                ornament.die(page, (x + i * edge * 1.15, box.y + size * 0.25), edge, face, solid=n > 0)
            x += max(named, len(faces) * edge * 1.15) + size
        return edge + size * 1.55

    return draw


def grid(across: Sequence[str], rows: Sequence[tuple[str, Sequence[Cell]]]) -> Block:
    """A small table of outcomes, with headings over its columns and before its rows."""

    def draw(page: Page, box: Box, size: float) -> float:
        palette, stubs = page.palette, [name for name, _ in rows]
        roomy = (
            _widest(stubs, str.upper) + size * 0.5 + len(across) * (_widest(across, str.upper) + 4) <= box.w
        )
        case = str.upper if roomy else str
        stub = _widest(stubs, case) + 1
        labels = [wrap(plain(case(name), "bold"), SMALLEST, stub) for name in stubs]
        height = max(size * 1.5, max(map(len, labels)) * SMALLEST * LEADING + 2)
        columns = box.beyond(stub + size * 0.5).columns(len(across))
        heads = [(plain(case(name), "bold"), column) for name, column in zip(across, columns, strict=True)]
        used = size * 0.2
        if any(across):
            used += 1 + max(
                page.paragraph(name, column.below(used).inset(1, 0), SMALLEST, palette.soft, "centre")
                for name, column in heads
            )
        for label, (_, cells) in zip(labels, rows, strict=True):
            page.centred(label, box.below(used).top(height).left(stub), SMALLEST, palette.soft, "right")
            for cell, column in zip(cells, columns, strict=True):
                place = column.below(used).top(height)
                page.rect(place, palette.rule, 0.5, palette.tint(cell.favours))
                line = plain(cell.text, "bold" if cell.favours else "text")
                snug = max(SMALLEST, min(size, (place.w - 4) / (width(line, 1) or 1)))
                page.write(line, place.centre, snug, palette.side(cell.favours), "centre")
            used += height
        return used + size * 0.3

    return draw


def _widest(labels: Sequence[str], case: Callable[[str], str]) -> float:
    """The width of their longest word."""
    found = (word for label in labels for word in case(label).split(" "))
    return max(width(plain(word, "bold"), SMALLEST) for word in found)


def entry(name: str, effect: str, side: Side | None = None) -> Block:
    """One item of a menu, hanging from a lozenge."""
    line = plain(f"{name}. ", "bold") + marked(effect)

    def draw(page: Page, box: Box, size: float) -> float:
        colour, centre = page.palette.side(side), (box.x + size * 0.26, box.y + size * LEADING / 2)
        fill = colour if side == "pursuer" else page.palette.panel
        ornament.bullet(page, centre, size * 0.22, colour, fill)
        return page.paragraph(line, box.beyond(size * 0.85), size)

    return draw


def column_height(page: Page, blocks: Sequence[Block], box: Box, size: float) -> float:
    return stack(*blocks, gap=GAP)(page.dry_run(), box, size)


def column(page: Page, blocks: Sequence[Block], box: Box, size: float) -> Box:
    """Draw a column, spaced to fill the box as far as looks well. Returns what is left of the box."""
    heights = [block(page.dry_run(), box, size) for block in blocks]
    gap = min(max((box.h - sum(heights)) / max(1, len(blocks) - 1), GAP * size), (GAP + _MOST_SLACK) * size)
    for block, height in zip(blocks, heights, strict=True):
        block(page, box.top(height + gap), size)
        box = box.below(height + gap)
    return box.below(size - gap)

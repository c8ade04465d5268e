"""Questions for the oracle: yes or no on a d6, and a pair of words from two d66 tables."""

from collections.abc import Sequence
from functools import partial

from playaid.oracle import questions
from playaid.rules.streak.moves import DIE
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, width, wrap
from playaid.sheets.oracle.sections import Section
from playaid.sheets.words import words

_EDGE, _PITCH, _LEAST_GAP = 1.0, 1.35, 0.4  # in ems: of a die, of a row, and between columns of words


def sections(document: Document) -> list[Section]:
    said = words("oracle")["questions"]
    answers = partial(_answers, DIE // 2 if document.is_small else DIE)
    yes_or_no = blocks.stack(_likelihoods, answers, blocks.text(said["more"]), gap=0.45)
    first, *rest = _word_tables(document.dry_page()[1])
    pairs = [blocks.stack(blocks.text(said["words"]), first, gap=0.45), *rest]
    return [Section(said["title"], [yes_or_no]), Section(said["words-title"], pairs)]


def _likelihoods(page: Page, box: Box, size: float) -> float:
    """On one line if they fit, and otherwise on one each."""
    names = words("oracle")["questions"]["likelihoods"]
    lines = [plain(f"{names[name]} ", "bold") + plain(how) for name, how in questions.likelihoods().items()]
    together: Line = sum((line + plain("    ") for line in lines), ())
    if len(wrap(together, size, box.w)) == 1:
        return page.paragraph(together, box, size)
    return blocks.stack(*map(blocks.paragraph, lines), gap=0)(page, box, size)


def _answers(abreast: int, page: Page, box: Box, size: float) -> float:
    palette, table, places = page.palette, questions.answers(), box.columns(abreast, 4)
    measure = places[0].w - 8
    glosses = [wrap(plain(gloss, "italic"), SMALLEST, measure) for _, gloss in table]
    height = size * 3.7 + max(map(len, glosses)) * SMALLEST * LEADING
    largest = min(size * 1.15, *(measure / width(plain(answer, "display"), 1) for answer, _ in table))
    for i, (answer, _) in enumerate(table):
        place = places[i % abreast].below(i // abreast * (height + 4)).top(height)
        yes, x = i >= len(table) // 2, place.centre[0]
        ornament.plaque(page, place, palette.ornament, palette.tint("quarry" if yes else "pursuer"), 0.5, 3)
        ornament.die(page, (x - size * 0.7, place.y + size * 0.4), size * 1.4, i + 1, solid=yes)
        page.write(plain(answer, "display"), (x, place.y + size * 2.6), largest, palette.heading, "centre")
        page.centred(glosses[i], place.below(size * 3).inset(0, size * 0.3), SMALLEST)
    return len(table) // abreast * (height + 4) - 4


def _word_tables(room: Box) -> list[Block]:
    """Side by side if they fit, or one under the other, or else each in two halves."""
    tables = [{units + 1: table[units::DIE] for units in range(DIE)} for table in questions.word_tables()]
    widest = max(map(_least_width, tables))
    if widest * SMALLEST > room.w:
        halves = range(1, DIE // 2 + 1), range(DIE // 2 + 1, DIE + 1)
        return [
            blocks.stack(
                *(partial(_table, {face: table[face] for face in half}, widest) for half in halves), gap=0.4
            )
            for table in tables
        ]
    whole = [partial(_table, table, widest) for table in tables]
    return (
        [blocks.side_by_side(*whole)]
        if 2 * (widest + 1) * SMALLEST <= room.w
        else [blocks.stack(*whole, gap=0.7)]
    )


def _widths(columns: dict[int, list[str]]) -> Sequence[float]:
    return [max(width(plain(word), 1) for word in column) for column in columns.values()]


def _least_width(columns: dict[int, list[str]]) -> float:
    return _EDGE + sum(_widths(columns)) + _LEAST_GAP * len(columns)


def _table(columns: dict[int, list[str]], widest: float, page: Page, box: Box, size: float) -> float:
    """The first die is down the side, and the second along the top. The widest table sets the size of all."""
    size = max(SMALLEST, min(size, box.w / (widest + _LEAST_GAP * DIE)))
    edge, pitch, widths = _EDGE * size, _PITCH * size, _widths(columns)
    gap = (box.w - edge - size * sum(widths)) / len(columns)
    x = box.x + edge + min(gap, size)
    for face in range(1, DIE + 1):
        ornament.die(page, (box.x, box.y + face * pitch + (pitch - edge) / 2), edge, face, solid=True)
        page.rule(x, box.y + face * pitch, box.right - x, weight=0.3)
    for (face, column), wide in zip(columns.items(), widths, strict=True):
        ornament.die(page, (x, box.y + (pitch - edge) / 2), edge, face)
        for row, word in enumerate(column, 1):
            page.write(plain(word), (x, box.y + (row + 0.5) * pitch), size)
        x += wide * size + gap
    return (DIE + 1) * pitch

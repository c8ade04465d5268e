"""The oracle: complications, the GM's side and yes/no answers, for solo play with no computer."""

from bisect import bisect
from collections.abc import Sequence

from playaid import files
from playaid.oracle import questions
from playaid.sheets.complications import roll_table
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, plain
from playaid.sheets.oracle import hazards as oracle_hazards
from playaid.sheets.oracle import tactics as oracle_minds
from playaid.sheets.words import words

_PAGES = 2  # read-aloud text is given up before a third page is begun
_SIZES = [RULES_SIZE + halves / 2 for halves in range(5)]
_GAP, _WIDEST_GAP = 0.8, 2.2  # between sections, in ems


def draw(document: Document) -> None:
    title = words("oracle")["title"]
    page, room = document.page(title)
    for number, sections in enumerate(_paged(document, page.rehearsal(), room)):
        if number:
            page, room = document.page(title)
        _fill(page, room, sections)


def _paged(document: Document, page: Page, room: Box) -> list[list[Block]]:
    """The tables for the way this chase travels are the last to lose their text."""
    road = document.scenario.vehicles != "none"
    kinds = [(road, False), (road, True), (not road, False), (not road, True)]
    tables = {
        (kind, told): _table(document, page, room, *kind, told, first=kind == kinds[0])
        for kind in kinds
        for told in (True, False)
    }
    middle = [*oracle_minds.sections(document.scenario), _questions()]
    heights: dict[Block, float] = {}

    def pack(told: int) -> list[list[Block]]:
        usual, big, *others = (tables[kind, place < told] for place, kind in enumerate(kinds))
        pages: list[list[Block]] = [[]]
        used = 0.0
        # What every round needs comes first, and in a streak chase complications are only colour.
        lead = document.scenario.system == "lead"
        spare = *others[0], *others[1]
        for section in (*usual, *big, *middle, *spare) if lead else (*middle, *spare, *big, *usual):
            if section not in heights:
                heights[section] = section(page, room, RULES_SIZE)
            if pages[-1] and used + heights[section] > room.h:
                pages, used = [*pages, []], 0.0
            pages[-1].append(section)
            used += heights[section] + _GAP * RULES_SIZE
        return pages

    most = max(_PAGES, len(pack(0)))
    return next(pages for told in (len(kinds), 2, 1, 0) if len(pages := pack(told)) <= most)


def _table(
    document: Document, page: Page, room: Box, road: bool, big: bool, told: bool, *, first: bool
) -> list[Block]:
    said = words("oracle")["tables"]
    title = said[("road" if road else "foot") + "-big" * big]
    intro = said[document.scenario.system] if first else ""
    rolls = roll_table(document.setting, road, big)
    if rolls is None:
        return [oracle_hazards.to_write_in(title, intro)] if first else []
    if rolls.spare and document.scenario.setting not in files.built_in("settings"):
        intro = f"{intro} {said['spare'].format(count=len(rolls.spare))}".strip()
    parts = 1
    while True:
        found = oracle_hazards.table(title, rolls, intro, told, parts)
        if parts >= len(rolls.rows) or all(part(page, room, RULES_SIZE) <= room.h for part in found):
            return found
        parts += 1


def _fill(page: Page, room: Box, sections: Sequence[Block]) -> None:
    """In the largest type that fits, with lines for notes in any room that is left."""

    def slack(size: float) -> float:
        return room.h - blocks.stack(*sections, gap=_GAP)(page.rehearsal(), room, size)

    size = _SIZES[bisect(_SIZES, False, lo=1, key=lambda size: slack(size) < 0) - 1]
    gap = min(_WIDEST_GAP, _GAP + max(0, slack(size)) / size / len(sections))
    fields.notes(page, room.below(blocks.stack(*sections, gap=gap)(page, room, size) + gap * size))


def _questions() -> Block:
    def answers(page: Page, box: Box, size: float) -> float:
        palette, table = page.palette, questions.answers()
        places = box.below(size * 0.3).top(size * 5.6).columns(len(table), 4)
        for face, ((answer, gloss), place) in enumerate(zip(table, places, strict=True), 1):
            yes, x = face > len(table) // 2, place.centre[0]
            ornament.plaque(
                page, place, palette.ornament, palette.tint("quarry" if yes else "pursuer"), 0.5, 3
            )
            ornament.die(page, (x - size * 0.7, place.y + size * 0.4), size * 1.4, face, solid=yes)
            page.write(
                plain(answer, "display"), (x, place.y + size * 2.65), size * 1.1, palette.heading, "centre"
            )
            page.fitted(
                plain(gloss, "italic"), place.below(size * 3).inset(4, 0.5), RULES_SIZE, align="centre"
            )
        return size * 5.9

    def odds(page: Page, box: Box, size: float) -> float:
        line = tuple(
            span
            for name, how in questions.likelihoods().items()
            for span in plain(f"{name.capitalize()}? ", "bold") + plain(f"{how}    ")
        )
        return page.paragraph(line, box, min(size, RULES_SIZE + 1))

    return blocks.section(words("oracle")["questions"]["title"], odds, answers)

"""The oracle: complications, the GM's side and yes/no answers, for solo play with no computer."""

from bisect import bisect
from collections.abc import Sequence

from playaid.oracle import questions
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.complications import RollTable, roll_table
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, Line, plain
from playaid.sheets.oracle import hazards, pairs
from playaid.sheets.words import words

_PAGES = 2  # read-aloud text is given up before a third page is begun
_SIZES = [RULES_SIZE + halves / 2 for halves in range(5)]
_GAP, _WIDEST_GAP = 0.8, 2.2  # between sections, in ems


def draw(document: Document, tactics: Sequence[Block], complications_first: bool) -> None:
    """What every round needs comes first: the complications, or else the tactics of the GM's side."""
    title = words("oracle")["title"]
    page, room = document.page(title)
    for number, sections in enumerate(_paged(document, page.dry_run(), room, tactics, complications_first)):
        if number:
            page, room = document.page(title)
        _fill(page, room, sections)


def _paged(
    document: Document, page: Page, room: Box, tactics: Sequence[Block], complications_first: bool
) -> list[list[Block]]:
    """The tables for the way this chase travels are the last to lose their text."""
    road = document.scenario.vehicles != "none"
    order = [(road, False), (road, True), (not road, False), (not road, True)]
    full = [_table(document, page, room, *which, with_text=True) for which in order]
    bare = [_table(document, page, room, *which, with_text=False) for which in order]
    middle = [*tactics, _questions()]
    heights: dict[Block, float] = {}

    def pack(in_full: int) -> list[list[Block]]:
        usual, big, *others = full[:in_full] + bare[in_full:]
        pages: list[list[Block]] = [[]]
        used = 0.0
        rest = [*middle, *others[0], *others[1]]
        for section in usual + big + rest if complications_first else rest + big + usual:
            if section not in heights:
                heights[section] = section(page, room, RULES_SIZE)
            if pages[-1] and used + heights[section] > room.h:
                pages, used = [*pages, []], 0.0
            pages[-1].append(section)
            used += heights[section] + _GAP * RULES_SIZE
        return pages

    most = max(_PAGES, len(pack(0)))
    return next(pages for in_full in (len(order), 2, 1, 0) if len(pages := pack(in_full)) <= most)


def _table(document: Document, page: Page, room: Box, road: bool, big: bool, with_text: bool) -> list[Block]:
    first = not big and road == (document.scenario.vehicles != "none")
    said = words("oracle")["tables"]
    title = said[("road" if road else "foot") + ("-big" if big else "")]
    intro = said[document.scenario.system] if first else ""
    by_way, driven = extras.rolls_for_way(document.scenario), document.scenario.vehicles != "none"
    rolls = roll_table(document.library, road, big, by_way)
    if road != driven and rolls == roll_table(document.library, driven, big, by_way):
        return []  # the GM's one list serves on foot and on the road
    if rolls is None:
        return [hazards.to_write_in(title, intro)] if first else []
    intro = f"{intro} {_way_note(document.scenario, rolls, big, first)}".strip()
    if rolls.spare and len(document.library.hazards(road, big)[0]) >= len(rolls.rows):
        intro = f"{intro} {said['spare'].format(count=len(rolls.spare))}".strip()
    for parts in range(1, len(rolls.rows) + 1):
        found = hazards.table(title, rolls, intro, with_text, parts)
        if all(part(page, room, RULES_SIZE) <= room.h for part in found):
            break
    return found


def _way_note(scenario: Scenario, rolls: RollTable, big: bool, first: bool) -> str:
    said = words("extras")["oracle"]
    if rolls.by_way:
        return str(said["by-way-big" if big else "by-way"])
    if first and extras.in_play(scenario).ways:
        return str(said["any-way" if extras.rolls_for_way(scenario) else "driving"])
    return ""


def _fill(page: Page, room: Box, sections: Sequence[Block]) -> None:
    """In the largest type that fits, with lines for notes in any room that is left."""

    def slack(size: float) -> float:
        return room.h - blocks.stack(*sections, gap=_GAP)(page.dry_run(), room, size)

    size = _SIZES[bisect(_SIZES, False, lo=1, key=lambda size: slack(size) < 0) - 1]
    gap = min(_WIDEST_GAP, _GAP + max(0, slack(size)) / size / len(sections))
    fields.notes(page, room.below(blocks.stack(*sections, gap=gap)(page, room, size) + gap * size))


def _questions() -> Block:
    said = words("oracle")["questions"]

    def answers(page: Page, box: Box, size: float) -> float:
        palette, table = page.palette, questions.answers()
        places = box.below(size * 0.3).top(size * 5.6).columns(len(table), 4)
        for face, ((answer, gloss), place) in enumerate(zip(table, places, strict=True), 1):
            yes, x = face > len(table) // 2, place.centre[0]
            tint = palette.tint("quarry" if yes else "pursuer")
            ornament.plaque(page, place, palette.ornament, tint, 0.5, 3)
            ornament.die(page, (x - size * 0.7, place.y + size * 0.4), size * 1.4, face, solid=yes)
            middle, under = (x, place.y + size * 2.65), place.below(size * 3).inset(4, 0.5)
            page.write(plain(answer, "display"), middle, size * 1.1, palette.heading, "centre")
            page.fitted(plain(gloss, "italic"), under, RULES_SIZE, align="centre")
        return size * 5.9

    def odds(page: Page, box: Box, size: float) -> float:
        line: Line = ()
        for name, how in questions.likelihoods().items():
            line += plain(f"{said['likelihoods'][name]} ", "bold") + plain(f"{how}    ")
        return page.paragraph(line, box, min(size, RULES_SIZE + 1))

    return blocks.section(
        said["title"], odds, answers, blocks.text(said["more"]), blocks.text(said["words"]), pairs.tables()
    )

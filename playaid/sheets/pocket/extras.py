"""A player's second pocket card: their own bold skills, Luck and turn."""

from functools import partial

from playaid.cast.character import Character
from playaid.rules import lead
from playaid.rules.wording import say, skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.drawing import blocks, fields
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, plain
from playaid.sheets.words import words


def draw(scenario: Scenario, who: Character | None, page: Page, box: Box) -> None:
    on, said = extras.in_play(scenario), words("extras")["pocket"]
    parts: list[Block] = []
    if on.ways:
        rule = blocks.text(extras.bold_rule(scenario, "pocket"))
        parts.append(blocks.stack(rule, partial(_ways, scenario, who), blocks.text(say(said["stakes"]))))
    if on.luck:
        parts.append(blocks.stack(blocks.text(said["luck"]), partial(_luck, who)))
    if on.turns:
        count = len(scenario.side(scenario.players))
        parts.append(
            blocks.text(said["turns"], say(said["place"], place=who.place + 1, count=count) if who else "")
        )
    used = blocks.section(said["title"], blocks.stack(*parts, gap=0.8))(page, box, RULES_SIZE + 0.5)
    fields.notes(page, box.below(used + 3 * MM))


def _ways(scenario: Scenario, who: Character | None, page: Page, box: Box, size: float) -> float:
    ways, pitch = extras.bold_ways(scenario), size * 1.75
    for way, row in zip(ways, box.below(2).top(pitch * len(ways)).rows(len(ways)), strict=True):
        skill, y, field = lead.bold_skill(way), row.centre[1], row.beyond(row.w - 11 * MM).inset(0, 1.2)
        if extras.rolls_for_way(scenario):
            extras.way_die(page, way, row.x, y, size * 1.25)
        page.write(plain(way_name(way), "italic"), (row.x + size * 1.9, y), size)
        page.write(plain(skill_name(skill), "bold"), (field.x - 5, y), size, align="right")
        fields.number_box(page, field)
        if who:
            page.write(plain(str(who.rating(skill)), "bold"), field.centre, 11, align="centre")
    return pitch * len(ways) + 4


def _luck(who: Character | None, page: Page, box: Box, size: float) -> float:
    extras.luck_boxes(page, box.below(2).top(6 * MM), who.luck if who else None, 11, 9 * MM)
    return 6 * MM + 2

"""Our extras on a player's card: their own bold skills, Luck and turn."""

from functools import partial

from playaid.cast.character import Character
from playaid.rules import lead
from playaid.rules.wording import say, skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.drawing import blocks, fields
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.sharing import Pieces
from playaid.sheets.drawing.typeset import LEADING, plain, wrap
from playaid.sheets.pocket import parts
from playaid.sheets.words import words


def sections(scenario: Scenario, who: Character | None) -> list[Pieces]:
    on, said = extras.in_play(scenario), words("extras")["pocket"]
    items: list[Block] = []
    if on.ways:
        rule = blocks.text(extras.bold_rule(scenario, "pocket"), say(said["stakes"]))
        items += [rule, partial(_ways, scenario, who)] if extras.rolls_for_way(scenario) else [rule]
    if on.luck:
        luck = fields.Pool(skill_name("luck"), None, who.luck if who else None)
        items.append(blocks.stack(blocks.text(said["luck"]), parts.pools(luck), gap=0.4))
    if on.turns:
        count = len(scenario.side(scenario.players))
        place = say(said["place"], place=who.place + 1, count=count) if who else ""
        items.append(blocks.text(said["turns"], place))
    return [parts.headed(said["title"], items)] if items else []


def _ways(scenario: Scenario, who: Character | None, page: Page, box: Box, size: float) -> float:
    used = 0.0
    for way in extras.bold_ways(scenario):
        skill, field = lead.bold_skill(way), box.below(used).beyond(box.w - size * 3.2)
        named = box.below(used).left(box.w - field.w - 2).beyond(size * 1.8)
        name = wrap(plain(skill_name(skill), "bold") + plain(f" · {way_name(way)}", "italic"), size, named.w)
        height = max(size * 1.65, len(name) * size * LEADING + 3)
        extras.way_die(page, way, box.x, field.y + height / 2, size * 1.2)
        page.centred(name, named.top(height), size, align="left")
        if who:
            page.write(
                plain(str(who.rating(skill)), "bold"), field.top(height).centre, size + 3, align="centre"
            )
        else:
            fields.number_box(page, field.top(height).inset(1.5))
        used += height
        page.rule(box.x, box.y + used, box.w, weight=0.3)
    return used + size * 0.3

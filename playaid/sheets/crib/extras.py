"""What the lead track's crib says of our extras."""

from playaid.rules import lead
from playaid.rules.wording import say, skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, plain, wrap
from playaid.sheets.words import words


def section(scenario: Scenario) -> Block | None:
    on, said, parts = extras.in_play(scenario), words("extras")["crib"], []
    if on.ways:
        parts.append(blocks.text(extras.bold_rule(scenario, "crib"), say(said["stakes"])))
    if extras.rolls_for_way(scenario):
        parts += [_ways, blocks.text(said["talk"], "" if scenario.cast else said["or-driving"])]
    if on.luck:
        parts.append(blocks.text(said["luck"]))
    if on.turns:
        parts.append(blocks.text(said["turns"]))
    return blocks.section(words("extras")["title"], *parts) if parts else None


def _ways(page: Page, box: Box, size: float) -> float:
    places = box.below(size * 0.2).columns(len(lead.WAYS), 3)
    names = [wrap(plain(way_name(way), "italic"), size, places[0].w - 4) for way in lead.WAYS]
    named = max(map(len, names)) * size * LEADING
    height = named + size * 3.5
    for (way, skill), name, place in zip(lead.WAYS.items(), names, places, strict=True):
        x = place.centre[0]
        ornament.plaque(page, place.top(height), page.palette.ornament, page.palette.panel, 0.5, 3)
        extras.way_die(page, way, x - size * 0.65, place.y + size * 1.05, size * 1.3)
        page.centred(name, place.below(size * 1.9).top(named), size)
        page.write(plain(skill_name(skill), "bold"), (x, place.y + height - size), size, align="centre")
    return height + size * 0.4

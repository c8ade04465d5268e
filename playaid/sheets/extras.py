"""Our extras on paper: all that a sheet needs to show them."""

from playaid.rules import lead
from playaid.rules.events import Way
from playaid.rules.wording import say, skill_name, way_name
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import plain
from playaid.sheets.in_play import Extras, bold_rule, bold_ways, face_of, in_play, rolls_for_way
from playaid.sheets.words import words

__all__ = ["Extras", "bold_rule", "bold_ways", "face_of", "in_play", "rolls_for_way"]


def with_skill(way: Way) -> str:
    return say(words("extras")["way"], way=way_name(way), skill=skill_name(lead.bold_skill(way)))


def short_skill(way: Way) -> str:
    skill = lead.bold_skill(way)
    return str(words("extras")["short"].get(skill, skill_name(skill)))


def luck_boxes(page: Page, box: Box, luck: int | None, size: float, across: float) -> None:
    """The Luck in hand, and then boxes about `across` wide for what is left after each spend."""
    label = f"{skill_name('luck')} {'' if luck is None else luck}".strip()
    rest = box.beyond(page.write(plain(label, "bold"), (box.x, box.centre[1]), size) + 4)
    for place in rest.columns(max(1, int(rest.w / across)), 2):
        fields.number_box(page, place)


def way_die(page: Page, way: Way, x: float, middle: float, edge: float) -> None:
    ornament.die(page, (x, middle - edge / 2), edge, face_of(way))

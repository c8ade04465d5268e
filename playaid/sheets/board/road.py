"""The board's track and its odds. It winds, so that its spaces can be larger than a row allows."""

from math import ceil, hypot

from playaid.cast.character import SIDES
from playaid.odds.board import EVEN_SKILL, BoardOdds
from playaid.odds.report import percent
from playaid.rules import lead
from playaid.rules.wording import say
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.drawing import ornament, track
from playaid.sheets.drawing.page import MM, Box, Page, Point
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.words import words

_ARROWS, _ODDS = 5.5 * MM, 7.5 * MM  # the heights of what is over and under the spaces
_LINK = 0.1  # of a diameter: the least road between two spaces
_SPACES = lead.GONE - lead.CAUGHT + 1


def least_height(across: float, with_odds: bool) -> float:
    """With the spaces in a straight row."""
    return _ARROWS + across / (_SPACES + (_SPACES - 1) * _LINK) + (_ODDS if with_odds else 0)


def draw(page: Page, box: Box, scenario: Scenario, odds: BoardOdds | None) -> None:
    _arrows(page, box.top(_ARROWS))
    centres, diameter = _places(box.top(box.h - (_ODDS if odds else 0)).below(_ARROWS))
    for weight, colour in ((0.13, page.palette.ornament), (0.115, page.palette.paper)):
        page.path(centres, colour, diameter * weight)
    page.path(centres, page.palette.ornament, 0.4)
    spaces = [_with_reach(space) for space in track.lead_spaces(scenario)]
    track.draw_spaces(page, centres, spaces, diameter)
    if odds:
        for space, (x, y) in zip(spaces, centres, strict=True):
            _chance(page, (x, y + diameter / 2), diameter * 0.28, odds, space.number)


def odds_note(scenario: Scenario, odds: BoardOdds | None) -> str:
    """What the figures assume."""
    said = words("board")["odds"]
    if odds is None:
        return say(said["too-long"])
    if scenario.cast:
        basis = say(said["simulated" if odds.margin else "exact"], points=max(2, ceil(odds.margin * 100)))
    else:
        basis = say(said["even" if lead.faster_side(scenario) else "level"], skill=EVEN_SKILL)
        if any(extras.in_play(scenario)):
            basis += " " + words("extras")["board"]["odds"]
    return f"{said['title']} {basis}"


def _places(box: Box) -> tuple[list[Point], float]:
    """The largest spaces that zigzag within the box: their centres, and their diameter."""
    diameter = min(box.h, box.w / 4.9)  # any larger, and the odds would not fit between two neighbours
    while hypot((box.w - diameter) / (_SPACES - 1), box.h - diameter) < diameter * (1 + _LINK) - 0.01:
        diameter -= 0.5
    swing = (box.h - diameter) / 2
    row = track.along(box, _SPACES, diameter)
    return [(x, y + (-swing if i % 2 else swing)) for i, (x, y) in enumerate(row)], diameter


def _with_reach(space: track.Space) -> track.Space:
    if space.caption or space.number > lead.MELEE_WITHIN:
        return space
    return space._replace(caption=words("board")["melee"])


def _arrows(page: Page, box: Box) -> None:
    y = box.y + 1.5 * MM
    for side in SIDES:
        way, colour = lead.TOWARDS[side], page.palette.side(side)
        edge = box.right if way > 0 else box.x
        for i in range(3):
            ornament.chevron(page, (edge - way * (3 + 4.5 * i), y), 6, way, colour)
        gains = words("board")["gains"][side]
        page.label(gains, (edge - way * 19, y), SMALLEST, colour, "right" if way > 0 else "left")


def _chance(page: Page, foot: Point, across: float, odds: BoardOdds, space: int) -> None:
    """A figure over a small bar."""
    (x, y), chance = foot, odds.escape[space]
    said = words("board")["odds"]
    is_rough = odds.margin and space in lead.SPACES_IN_PLAY  # where chance may have hidden a rare ending
    number = percent(min(0.99, max(0.01, chance)) if is_rough else chance, 0).removesuffix("%")
    figure = said["percent"].format(number=number)
    if is_rough:
        figure = said["about"].format(chance=figure)
    page.write(
        plain(figure, "bold"), (x, y + 2.9 * MM), max(SMALLEST, min(13, across * 0.37)), align="centre"
    )
    meter = Box(x - across / 2, y + 5.2 * MM, across, 1.5 * MM)
    page.rect(meter, page.palette.soft, 0.4, page.palette.paper)
    if chance:
        page.rect(meter.left(meter.w * chance), None, fill=page.palette.quarry)

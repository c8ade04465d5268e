"""The tracker: a coin track and pools for each runner, under a panel for the pursuer."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.cast.character import SIDES, Character
from playaid.rules.streak.state import CHASE_POOLS, RUNNER_POOLS
from playaid.rules.wording import say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib import streak as crib_streak
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, flow, ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, plain
from playaid.sheets.tracker import parts, pursuer, runner
from playaid.sheets.words import words

RUNNERS_A_PAGE = 6
_ENOUGH_BLANKS = 4
_LEAST_AIR, _MOST_AIR = 0.6 * MM, 8 * MM
# Which pools have tick boxes, from the roomiest layout to the tightest.
_BOXED = (RUNNER_POOLS, (*CHASE_POOLS, "health"), CHASE_POOLS, ())


class _Plan(NamedTuple):
    layout: runner.Layout
    rows: list[tuple[Character | None, float]]  # each with its height


def draw(document: Document) -> None:
    scenario, title = document.scenario, words("tracker")["title"]
    page, whole = document.page(title, ruler=True)
    who = scenario.pursuer[0] if scenario.pursuer else None
    room = whole.below(pursuer.draw(page, whole, who, document.hides("pursuer")) + 1.6 * MM)
    dry, hidden = page.dry_run(), document.hides("quarry")
    rooms = _headed(dry, room, _key(scenario, circles=bool(scenario.cast))), _headed(dry, whole, "")
    first, *later = _plans(dry, rooms, scenario.quarry or [None] * RUNNERS_A_PAGE, hidden)
    if not scenario.cast:
        later = later[:1] if len(first.rows) < _ENOUGH_BLANKS else []
    key = _key(scenario, circles=bool(scenario.cast) and not hidden and "health" in first.layout.boxed)
    _runners(page, _headed(page, room, key), first, scenario)
    for plan in later:
        page, room = document.page(title, ruler=True)
        _runners(page, _headed(page, room, ""), plan, scenario)
    _arsenals(document)


def _key(scenario: Scenario, circles: bool) -> str:
    said, slips = words("tracker"), dials.in_force(scenario.rules)["lost-round"] == "slips"
    keys = ["slips" if slips else "resets", "wounds", *(["circles"] if circles else [])]
    return " ".join(say(said[key]) for key in keys)


def _headed(page: Page, room: Box, key: str) -> Box:
    """Returns the room that is left for the runners."""
    room = room.below(ornament.heading(page, words("tracker")["runners"], room, 10, page.palette.quarry))
    room = room.below(blocks.text(key)(page, room.below(-0.5 * MM), SMALLEST))
    return room.below(runner.captions(page, room))


def _plans(
    page: Page, rooms: tuple[Box, Box], runners: Sequence[Character | None], hidden: bool
) -> list[_Plan]:
    """The roomiest layout of those with fewest pages. Chase pools lose boxes only to fit a cast on one."""
    choices = []
    for boxed in _BOXED if runners[0] else _BOXED[:-1]:
        layout, left = runner.Layout(hidden, boxed), rooms[0].h
        plans = [_Plan(layout, [])]
        for who in runners:
            height = runner.draw(page, rooms[0], who, layout) + _LEAST_AIR
            if height > left or len(plans[-1].rows) == RUNNERS_A_PAGE:
                plans.append(_Plan(layout, []))
                left = rooms[1].h
            plans[-1].rows.append((who, height))
            left -= height
        if len(plans) == 1:
            return plans
        if boxed:
            choices.append(plans)
    return min(choices, key=lambda plans: len(plans) if runners[0] else -len(plans[0].rows))


def _runners(page: Page, room: Box, plan: _Plan, scenario: Scenario) -> None:
    """The rows, and then something useful in the rest of the page."""
    slack, reminders = room.h - sum(height for _, height in plan.rows), []
    for block in _reminders(scenario, room):
        if (height := block(page.dry_run(), room, SMALLEST) + 3 * MM) > slack:
            break
        reminders.append(block)
        slack -= height
    air = min(slack / max(1, len(plan.rows)), _MOST_AIR)
    layout = plan.layout._replace(air=air / 4)
    for who, height in plan.rows:
        runner.draw(page, room.below((air - layout.air + _LEAST_AIR) / 2), who, layout)
        room = room.below(height + air)
        page.rule(room.x, room.y - 0.3 * MM, room.w)
    for block in reminders:
        room = room.below(3 * MM + block(page, room.below(3 * MM), SMALLEST))
    fields.notes(page, room.below(3 * MM))


def _reminders(scenario: Scenario, room: Box) -> list[blocks.Block]:
    """The menus of moves, and then the steps of a round."""
    benefits, threats = (blocks.stack(*crib_streak.menus(scenario, side), gap=0.7) for side in SIDES)
    if room.w < 150 * MM:
        return [benefits, threats]

    def menus(page: Page, box: Box, size: float) -> float:
        split = box.w * 0.6
        return max(benefits(page, box.left(split), size), threats(page, box.beyond(split + 5 * MM), size))

    steps = crib_streak.steps(scenario, arrows=False)
    rows = blocks.stack(*(blocks.side_by_side(*steps[i : i + 3]) for i in range(0, len(steps), 3)), gap=0.7)
    return [menus, blocks.section(words("crib-streak")["round"], rows)]


def _arsenals(document: Document) -> None:
    """Lists of weapons that are too long to go beside their owners."""
    listed = []
    for who in document.scenario.cast:
        if parts.has_arsenal(who) and not document.hides(who.side):
            listed.append(blocks.paragraph(plain(who.name, "bold")))
            listed += [blocks.paragraph(plain(weapon, "italic")) for weapon in parts.weapons(who)]
    if listed:
        title = words("tracker")["weapons"]
        page, rest = flow.pour(listed, document.page(title), lambda: document.page(title), SMALLEST)
        fields.notes(page, rest)

"""The tracker: a coin track and pools for each runner, under a panel for the pursuer."""

from typing import NamedTuple

from playaid.cast.character import SIDES, Character
from playaid.rules.streak import state as streak_state
from playaid.rules.wording import say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib import streak as crib_streak
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE
from playaid.sheets.tracker import cast
from playaid.sheets.words import words

RUNNERS_A_PAGE = 6
_GUTTER, _LEAST_AIR, _MOST_AIR = 4 * MM, 0.6 * MM, 8 * MM
# Which pools have tick boxes, from the roomiest layout to the tightest.
_BOXED = (streak_state.RUNNER_POOLS, (*streak_state.CHASE_POOLS, "health"), streak_state.CHASE_POOLS, ())


class _Plan(NamedTuple):
    layout: cast.Layout
    across: int
    rows: list[tuple[list[Character | None], float]]  # who is in each, and its height

    @property
    def held(self) -> int:
        return sum(len(row) for row, _ in self.rows)


def draw(document: Document) -> None:
    scenario, said = document.scenario, words("tracker")
    slips = dials.in_force(scenario.rules)["lost-round"] == "slips"
    circles = said["circles"] if scenario.cast and not document.hides("quarry") else ""
    key = blocks.text(say(said["slips" if slips else "resets"]), say(said["wounds"]), circles)
    waiting: list[Character | None] = list(scenario.quarry) or [None] * RUNNERS_A_PAGE
    first = True
    while waiting:
        page, room = document.page(said["title"], ruler=True)
        if first:
            who = scenario.pursuer[0] if scenario.pursuer else None
            room = room.below(cast.pursuer(page, room, who, document.hides("pursuer")) + 1.6 * MM)
        room = room.below(ornament.heading(page, said["runners"], room, 10, page.palette.quarry) - 0.5 * MM)
        room = room.below(key(page, room, RULES_SIZE) + 0.5 * MM)
        plan = _plan(page.dry_run(), room, waiting[:RUNNERS_A_PAGE], slips, document.hides("quarry"))
        assert plan.rows or first, "the limits on a character keep one within a page"
        _runners(page, room, plan, scenario)
        waiting, first = waiting[plan.held :], False


def _plan(page: Page, room: Box, runners: list[Character | None], slips: bool, hidden: bool) -> _Plan:
    """The roomiest layout that holds them all, or else the one that holds most."""
    plans = []
    for boxed in _BOXED:
        for across in (1, 2) if slips else (1,):
            plan, used = _Plan(cast.Layout(slips, hidden, boxed), across, []), 0.0
            place = room.columns(across, _GUTTER)[0]
            for i in range(0, len(runners), across):
                row = runners[i : i + across]
                height = max(cast.runner(page, place, who, plan.layout) for who in row) + _LEAST_AIR
                used += height
                if used > room.h:
                    break
                plan.rows.append((row, height))
            if plan.held == len(runners):
                return plan
            plans.append(plan)
    return max(plans, key=lambda plan: plan.held)


def _runners(page: Page, room: Box, plan: _Plan, scenario: Scenario) -> None:
    """The rows, and then something useful in the rest of the page."""
    menus = [crib_streak.menus(scenario, side) for side in SIDES]
    halves = room.left(room.w * 0.62), room.beyond(room.w * 0.62 + 5 * MM)
    heights = [blocks.column_height(page, m, h, RULES_SIZE) for m, h in zip(menus, halves, strict=True)]
    needed = 2 * MM + max(heights)
    slack = room.h - sum(height for _, height in plan.rows)
    with_menus = slack >= needed
    air = min((slack - needed if with_menus else slack) / max(1, len(plan.rows)), _MOST_AIR)
    layout = plan.layout._replace(air=air / 4)
    for row, height in plan.rows:
        for who, place in zip(row, room.columns(plan.across, _GUTTER), strict=False):
            cast.runner(page, place.below((air - layout.air + _LEAST_AIR) / 2), who, layout)
            page.rule(place.x, place.y + height + air - 0.3 * MM, place.w, page.palette.ornament)
        room = room.below(height + air)
    if with_menus:
        for menu, half in zip(menus, halves, strict=True):
            blocks.column(page, menu, Box(half.x, room.y + 2 * MM, half.w, needed - 2 * MM), RULES_SIZE)
        room = room.below(needed)
    fields.notes(page, _round(page, room.below(3 * MM), scenario))


def _round(page: Page, room: Box, scenario: Scenario) -> Box:
    """The steps of a round, if they fit. Returns the room that is left."""
    steps = crib_streak.steps(scenario, arrows=False)
    rows = blocks.stack(*(blocks.side_by_side(*steps[i : i + 3]) for i in range(0, len(steps), 3)), gap=0.7)
    block = blocks.section(words("crib-streak")["round"], rows)
    if block(page.dry_run(), room, RULES_SIZE) > room.h:
        return room
    return room.below(block(page, room, RULES_SIZE) + 4 * MM)

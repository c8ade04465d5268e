"""The tracker: a coin track and pools for each runner, under a panel for the pursuer."""

from playaid.rules import moves, streak_state
from playaid.rules.wording import say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Character, Scenario
from playaid.sheets import blocks, crib_streak, fields, ornament, track
from playaid.sheets.document import Document
from playaid.sheets.fields import Pool
from playaid.sheets.page import MM, Box, Page
from playaid.sheets.typeset import RULES_SIZE, plain
from playaid.sheets.words import words

COIN = 20 * MM
RUNNERS_A_PAGE = 6
_BOX, _PAD, _BETWEEN = 3.3 * MM, 2.4 * MM, 0.6 * MM
_BLANK_BOXES = {"fleeing": 15, "athletics": 15, "health": 12, "stability": 12, "scuffling": 12}


def draw(document: Document) -> None:
    scenario, said = document.scenario, words("tracker")
    waiting: list[Character | None] = list(scenario.quarry) or [None] * RUNNERS_A_PAGE
    first = True
    while waiting:
        page, room = document.page(said["title"], ruler=True)
        if first:
            room = room.below(_pursuer(page, room, scenario) + 2 * MM)
        room = room.below(ornament.heading(page, said["runners"], room, 10, page.palette.quarry))
        room = room.below(blocks.text(_key(scenario))(page, room, RULES_SIZE) + 0.5 * MM)
        drawn = _runners(page, room, waiting[:RUNNERS_A_PAGE], scenario)
        waiting, first = waiting[drawn:] if scenario.cast else [], False


def _slips(scenario: Scenario) -> bool:
    return dials.in_force(scenario.rules)["lost-round"] == "slips"


def _key(scenario: Scenario) -> str:
    said = words("tracker")
    return say(f"{said['slips' if _slips(scenario) else 'resets']} {said['wounds']}")


def _runners(page: Page, room: Box, runners: list[Character | None], scenario: Scenario) -> int:
    """As many rows as fit, and then something useful in the rest of the page. Returns how many."""
    heights: list[float] = []
    for who in runners:
        height = _runner(page.rehearsal(), room, who, scenario)
        if heights and sum(heights) + height > room.h:
            break
        heights.append(height)
    menus = (
        [crib_streak.menu(scenario, "benefits", moves.BENEFITS, "quarry")],
        [
            crib_streak.menu(scenario, "actions", moves.ACTIONS, "pursuer"),
            crib_streak.menu(scenario, "sweeps", moves.SWEEPS, "pursuer"),
        ],
    )
    halves = room.left(room.w * 0.6), room.beyond(room.w * 0.6 + 5 * MM)
    needed = 2 * MM + max(
        blocks.column_height(page, m, h, RULES_SIZE) for m, h in zip(menus, halves, strict=True)
    )
    slack = room.h - sum(heights)
    with_menus = slack >= needed
    air = min((slack - needed * with_menus) / len(heights), 8 * MM)
    for who, height in zip(runners, heights, strict=False):
        _runner(page, room.below(air / 2), who, scenario)
        room = room.below(height + air)
        page.rule(room.x, room.y - 0.4 * MM, room.w, page.palette.ornament)
    if with_menus:
        for menu, half in zip(menus, halves, strict=True):
            blocks.column(page, menu, Box(half.x, room.y + 2 * MM, half.w, needed - 2 * MM), RULES_SIZE)
        room = room.below(needed)
    fields.notes(page, _round(page, room.below(3 * MM), scenario))
    return len(heights)


def _round(page: Page, room: Box, scenario: Scenario) -> Box:
    """The steps of a round, if they fit. Returns the room that is left."""
    steps = crib_streak.steps(scenario, arrows=False)
    rows = blocks.stack(*(blocks.abreast(*steps[i : i + 3]) for i in range(0, len(steps), 3)), gap=0.7)
    block = blocks.section(words("crib-streak")["round"], rows)
    if block(page.rehearsal(), room, RULES_SIZE) > room.h:
        return room
    return room.below(block(page, room, RULES_SIZE) + 4 * MM)


def _runner(page: Page, box: Box, who: Character | None, scenario: Scenario) -> float:
    said, box = words("tracker"), box.below(0.2 * MM)
    if _slips(scenario):
        spaces = box.beyond(box.w - moves.STREAK * (COIN + 2 * _BETWEEN)).top(COIN)
        track.draw(page, spaces, track.count_spaces("quarry"), COIN)
        track.draw(page, spaces.below(COIN + _BETWEEN).top(COIN), track.count_spaces("pursuer"), COIN)
        mine = box.left(spaces.x - box.x - 3 * MM)
        name, modifier = mine.left(mine.w - 38 * MM).top(11 * MM), mine.beyond(mine.w - 35 * MM).below(2 * MM)
        pools, least = mine.below(12 * MM), 2 * (COIN + _BETWEEN) + 1 * MM
    else:
        row = track.streak_spaces()
        spaces = box.beyond(box.w - len(row) * (COIN + _BETWEEN) + _BETWEEN).top(COIN)
        track.draw(page, spaces, row, COIN)
        mine = box.left(spaces.x - box.x - 2 * MM)
        name, modifier = mine.top(13.9 * MM), mine.below(13.9 * MM)
        pools, least = box.below(COIN + 0.8 * MM), 0
    fields.name_field(page, name, who.name if who else None, 12)
    page.label(said["next-roll"], (modifier.x, modifier.y + 2.6 * MM))
    fields.number_box(page, modifier.beyond(16.5 * MM).top(5.2 * MM))
    used = fields.pools(page, pools, _runner_pools(who), _BOX)
    return max(least, pools.y - box.y + used)


def _pool(who: Character | None, ability: str, below_zero: int = 0) -> Pool:
    if who is None:
        return Pool(skill_name(ability), _BLANK_BOXES.get(ability), None, below_zero)
    return Pool(skill_name(ability), who.rating(ability), who.pool(ability), below_zero)


def _runner_pools(who: Character | None) -> list[Pool]:
    pools = [_pool(who, name, -moves.DOWN_AT * (name == "health")) for name in streak_state.RUNNER_POOLS]
    swipe = Pool(words("tracker")["swipe"], None, fixed=streak_state.swipe_difficulty(who) if who else None)
    return [*(pool for pool in pools if pool.rating != 0), swipe]


def _pursuer(page: Page, room: Box, scenario: Scenario) -> float:
    height = _pursuer_panel(page.rehearsal(), room.inset(_PAD), scenario) + 2 * _PAD - 1 * MM
    ornament.plaque(page, room.top(height), page.palette.pursuer, page.palette.pursuer_tint, 0.8)
    _pursuer_panel(page, room.inset(_PAD), scenario)
    return height


def _pursuer_panel(page: Page, box: Box, scenario: Scenario) -> float:
    said = words("tracker")
    who = scenario.pursuer[0] if scenario.pursuer else None
    mine, slots = box.left(box.w - 63 * MM), box.beyond(box.w - 60 * MM)
    start = page.label(said["pursuer"], (mine.x, mine.y + 2.8 * MM), 10, page.palette.pursuer) + 3 * MM
    fields.name_field(page, mine.beyond(start).top(5.6 * MM), who.name if who else None, 12)
    if who:
        chase = _pool(who, who.runs_on)._replace(name=say(said["runs-on"], pool=skill_name(who.runs_on)))
    else:
        chase = Pool(said["chase-pool"], fields.MOST_BOXES)
    pools = [pool for pool in (chase, _pool(who, "scuffling"), _pool(who, "health")) if pool.rating != 0]
    used = 6.2 * MM + fields.pools(page, mine.below(6.2 * MM), pools, _BOX)

    for key, slot in zip(("gaining", "split", "obstacle"), slots.columns(3, 1.5 * MM), strict=True):
        page.label(said["slots"][key], (slot.centre[0], slot.y + 1.2 * MM), align="centre")
        fields.number_box(page, slot.below(3 * MM).top(7.5 * MM))
        hint = plain(say(said["hints"][key]), "italic")
        page.write(hint, (slot.centre[0], slot.y + 12.3 * MM), 7, page.palette.soft, "centre")
    lines = [say(said["giving-up"], brink=moves.STREAK - 1)]
    if who:
        hide = streak_state.hide_difficulty(who)
        lines.append(say(said["against"], to_hide=hide, to_hit=who.hit_threshold, armour=who.armour))
    used = max(used, 14.2 * MM)
    return used + blocks.text(*lines)(page, box.below(used), RULES_SIZE)

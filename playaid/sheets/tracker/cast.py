"""The tracker's parts: a runner's coin track and pools, and the pursuer's panel."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from playaid.cast.character import SIDES, Character
from playaid.rules.streak import moves, sums
from playaid.rules.streak import state as streak_state
from playaid.rules.wording import say, skill_name
from playaid.sheets.drawing import blocks, fields, ornament, track
from playaid.sheets.drawing.fields import Pool
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, SMALLEST, Line, marked, plain, width
from playaid.sheets.words import weapon_text, words

COIN = 20 * MM
_BOX, _PAD, _BETWEEN, _FIELD = 3.3 * MM, 2.4 * MM, 0.6 * MM, 4.6 * MM
_BLANK_BOXES = {"fleeing": 10, "athletics": 10, "health": 10, "stability": 10}
_BLANK_CHASE_POOL = 20
_GEAR_SIZE, _ROOMY = 8.0, 80 * MM


class Layout(NamedTuple):
    slips: bool
    hidden: bool  # the runners' numbers are not shown
    boxed: Collection[str]  # the other pools are numbers, to save room
    air: float = 0  # between the track and the pools under it


def runner(page: Page, box: Box, who: Character | None, layout: Layout) -> float:
    """Returns its height."""
    rows = [track.count_spaces(side) for side in SIDES] if layout.slips else [track.streak_spaces()]
    spaces = box.beyond(box.w - len(rows[0]) * (COIN + _BETWEEN) + _BETWEEN)
    for i, row in enumerate(rows):
        track.draw(page, spaces.below(i * (COIN + _BETWEEN)).top(COIN), row, COIN)
    tall = len(rows) * (COIN + _BETWEEN)
    mine = box.left(spaces.x - box.x - 1.5 * MM)
    used = fields.whole_name(page, mine, who.name if who else None, 12, 5.4 * MM, 8.5 * MM)
    said = words("tracker")
    unfilled = [] if who else said["blank-fields"]["narrow" if mine.w < 30 * MM else "wide"]
    used += _fields(page, mine.below(used), [said["next-roll"], *unfilled])
    if who and layout.hidden:
        return max(used, tall) + 1 * MM
    used += page.paragraph(_defences(who), mine.below(used), _GEAR_SIZE) if who else 0
    arms = _arms(who) if who else ()
    if arms and width(arms, _GEAR_SIZE) < 4 * mine.w:
        with_arms = used + page.dry_run().paragraph(arms, mine, _GEAR_SIZE)
        if with_arms <= tall + 1 * MM:
            page.paragraph(arms, mine.below(used), _GEAR_SIZE)
            used, arms = with_arms + 0.5 * MM, ()
    rest, used = (mine, used + 1.5 * MM) if mine.w > _ROOMY else (box, max(used, tall) + layout.air)
    used += fields.pools(page, rest.below(used), _runner_pools(who, layout.boxed), _BOX, 2.8 * MM)
    if arms:
        size = _GEAR_SIZE if width(arms, _GEAR_SIZE) < 2 * rest.w else SMALLEST
        used += page.paragraph(arms, rest.below(used - 0.6 * MM), size)
    return max(used, tall + 1 * MM)


def _field(page: Page, box: Box, name: str, label: float = 0) -> None:
    start = max(page.label(name, (box.x, box.centre[1])) + 1 * MM, label)
    fields.number_box(page, box.beyond(start))


def _fields(page: Page, box: Box, names: Sequence[str]) -> float:
    """Boxes under one another, with their edges in line."""
    box, pitch = box.left(min(box.w, 33 * MM)), _FIELD + 0.5 * MM
    label = max(page.dry_run().label(name, (0, 0)) for name in names) + 1 * MM
    for i, name in enumerate(names):
        _field(page, box.below(i * pitch).top(_FIELD), name, label)
    return len(names) * pitch


def _defences(who: Character) -> Line:
    swipe = sums.swipe_difficulty(who)
    return marked(say(words("tracker")["defences"], hit=who.hit_threshold, to_swipe=swipe, armour=who.armour))


def _arms(who: Character) -> Line:
    listed = (weapon_text(words("tracker")["arms"], weapon) for weapon in who.weapons)
    return plain("; ".join(listed), "italic") if who.weapons else ()


def _pool(who: Character | None, ability: str, boxed: bool, below_zero: int = 0) -> Pool:
    name = skill_name(ability)
    if who is None:
        return Pool(name, _BLANK_BOXES.get(ability), None, below_zero) if boxed else Pool(name, None)
    if not boxed and who.rating(ability):
        return Pool(f"{name} {fields.points_left(who.pool(ability), who.rating(ability))}", None)
    return Pool(name, who.rating(ability), who.pool(ability), below_zero)


def _runner_pools(who: Character | None, boxed: Collection[str]) -> list[Pool]:
    below_zero = {"health": -moves.DOWN_AT}
    pools = [_pool(who, name, name in boxed, below_zero.get(name, 0)) for name in streak_state.RUNNER_POOLS]
    if who is None:
        pools.append(Pool(words("tracker")["weapon"], None))
    return [pool for pool in pools if pool.rating != 0]


def pursuer(page: Page, room: Box, who: Character | None, hidden: bool) -> float:
    """Returns its height."""
    inside = room.inset(_PAD, 1.6 * MM)
    height = _panel(page.dry_run(), inside, who, hidden) + 3.2 * MM
    ornament.plaque(page, room.top(height), page.palette.pursuer, page.palette.pursuer_tint, 0.8)
    _panel(page, inside, who, hidden)
    return height


def _panel(page: Page, box: Box, who: Character | None, hidden: bool) -> float:
    said = words("tracker")
    mine, slots = box.left(box.w - 60 * MM), box.beyond(box.w - 57 * MM)
    for key, slot in zip(("gaining", "split", "obstacle"), slots.columns(3, 1.5 * MM), strict=True):
        page.label(said["slots"][key], (slot.centre[0], slot.y + 1.7 * MM), align="centre")
        fields.number_box(page, slot.below(3.3 * MM).top(7 * MM))
        hint = plain(say(said["hints"][key]), "italic")
        page.write(hint, (slot.centre[0], slot.y + 12 * MM), 7, page.palette.soft, "centre")
    start = page.label(said["pursuer"], (mine.x, mine.y + 2.8 * MM), 10, page.palette.pursuer) + 3 * MM
    used = fields.whole_name(page, mine.beyond(start), who.name if who else None, 12, 5.8 * MM)
    giving_up = say(said["giving-up"])
    if who and hidden:
        used += blocks.text(said["secret"], giving_up)(page, mine.below(used), RULES_SIZE)
        return max(used, 14 * MM)

    used += fields.pools(page, mine.below(used), _pursuer_pools(page, mine, who), _BOX, 2.2 * MM)
    used = max(used - 0.6 * MM, 13.8 * MM)
    if who:
        hide, hit = sums.hide_difficulty(who), who.hit_threshold
        against = say(said["against"], awareness=who.awareness, to_hide=hide, to_hit=hit, armour=who.armour)
        facts = marked(against)
        if who.weapons:
            facts += plain(said["swipes-with"])
        arms = _arms(who)
        many = width(arms, RULES_SIZE) > box.w
        used += page.paragraph(facts if many else facts + arms, box.below(used), RULES_SIZE)
        used += page.paragraph(arms, box.below(used), SMALLEST) if many else 0
    else:
        names = said["blank-fields"]["pursuer"]
        places = box.below(used + 0.5 * MM).top(_FIELD).columns(len(names), 4 * MM)
        for name, place in zip(names, places, strict=True):
            _field(page, place, name)
        used += _FIELD + 1.2 * MM
    return used + blocks.text(giving_up)(page, box.below(used), RULES_SIZE)


def _pursuer_pools(page: Page, box: Box, who: Character | None) -> list[Pool]:
    """With as many of them in boxes as one line has room for."""
    said = words("tracker")
    if who:
        label = say(said["runs-on"], pool=skill_name(who.runs_on))
        chase = _pool(who, who.runs_on, True)._replace(name=label)
    else:
        chase = Pool(said["chase-pool"], _BLANK_CHASE_POOL)
    one_line = fields.pools(page.dry_run(), box, [chase], _BOX)
    for boxed in (("scuffling", "health"), ("scuffling",), ()):
        others = [_pool(who, name, name in boxed and bool(who)) for name in ("scuffling", "health")]
        pools = [chase, *(pool for pool in others if pool.rating != 0)]
        if fields.pools(page.dry_run(), box, pools, _BOX, 2.2 * MM) <= one_line:
            break
    return pools

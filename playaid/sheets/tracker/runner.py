"""A runner on the tracker: a name, a track for a coin, and pools."""

from collections.abc import Collection
from typing import NamedTuple

from playaid.cast.character import Character
from playaid.rules.streak import moves, sums
from playaid.rules.streak.state import RUNNER_POOLS
from playaid.rules.wording import say
from playaid.sheets.drawing import fields, track
from playaid.sheets.drawing.fields import PENCIL, Pool
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, Line, marked, plain, width
from playaid.sheets.tracker import parts
from playaid.sheets.words import words

COIN = 20 * MM
_BETWEEN, _LEAST_BESIDE, _NAME, _NEXT_ROLL = 0.5 * MM, 30 * MM, 5.4 * MM, 34 * MM


class Layout(NamedTuple):
    hidden: bool  # the runners' numbers are not shown
    boxed: Collection[str]  # the other pools are numbers, to save room
    air: float = 0  # between the track and the pools under it


def captions(page: Page, box: Box) -> float:
    """Captions that are too long for the spaces are given once, over all the tracks. Returns their height."""
    spaces, strip = track.streak_spaces(), _strip(box)
    if track.holds_captions(spaces, strip.h) or strip.w == box.w:
        return 0
    track.captions(page, strip, spaces, strip.h)
    return track.CAPTION


def draw(page: Page, box: Box, who: Character | None, layout: Layout) -> float:
    """Returns its height."""
    if _strip(box).w == box.w:
        return _stacked(page, box, who, layout)
    return _beside(page, box, who, layout)


def _strip(box: Box) -> Box:
    """The track's place: on the right, or right across a page that has no room beside it."""
    count = len(track.streak_spaces())
    across = count * (COIN + _BETWEEN) - _BETWEEN
    if box.w - across >= _LEAST_BESIDE:
        return box.beyond(box.w - across).top(COIN)
    return box.top(min(COIN, (box.w + _BETWEEN) / count - _BETWEEN))


def _beside(page: Page, box: Box, who: Character | None, layout: Layout) -> float:
    said, strip, spaces = words("tracker"), _strip(box), track.streak_spaces()
    if not track.holds_captions(spaces, COIN):
        spaces = [space._replace(caption="") for space in spaces]
    mine, name = box.left(strip.x - box.x - 1.2 * MM), who.name if who else None
    if fields.whole_name(page.dry_run(), mine, name, 12, _NAME) > 2 * _NAME:  # it goes over the track
        over, used = fields.whole_name(page, box, name, 12, _NAME), 0.0
    else:
        over, used = 0, fields.whole_name(page, mine, name, 12, _NAME)
    box, mine = box.below(over), mine.below(over)
    track.draw(page, strip.below(over).top(COIN), spaces, COIN)
    unfilled = [] if who else [said["blank"]["threshold"], said["blank"]["armour"]]
    used += parts.stacked_fields(page, mine.below(used), [said["next-roll"], *unfilled])
    if who and layout.hidden:
        return over + max(used, COIN) + 1 * MM
    used += page.paragraph(_defences(who), mine.below(used), SMALLEST) if who else 0
    arms, pools, dry = parts.arms(who), _pools(who, layout), page.dry_run()
    cost_beside = max(used + dry.paragraph(arms, mine, SMALLEST), COIN) - max(used, COIN)
    if arms and cost_beside <= _pools_and_arms(dry, box, pools, arms) - _pools_and_arms(dry, box, pools, ()):
        used, arms = used + page.paragraph(arms, mine.below(used), SMALLEST), ()
    used = max(used, COIN) + layout.air
    return over + used + _pools_and_arms(page, box.below(used), pools, arms)


def _stacked(page: Page, box: Box, who: Character | None, layout: Layout) -> float:
    said, spaces = words("tracker"), track.streak_spaces()
    name = who.name if who else None
    used = fields.whole_name(page, box.left(box.w - _NEXT_ROLL - 2 * MM), name, 12, _NAME) + 0.4 * MM
    parts.stacked_fields(page, box.beyond(box.w - _NEXT_ROLL).below(0.3 * MM), [said["next-roll"]])
    strip = _strip(box.below(used))
    track.draw(page, strip, spaces, strip.h)
    used += strip.h + (0 if track.holds_captions(spaces, strip.h) else track.CAPTION) + 0.6 * MM
    if who and layout.hidden:
        return used
    used += layout.air
    pools = _pools(who, layout)
    if who is None:
        pools += [Pool(said["blank"][key], None) for key in ("threshold", "armour")]
    used += fields.pools(page, box.below(used), pools, PENCIL, parts.POOL_GAP)
    if who:
        arms = plain("; ") + parts.arms(who) if who.weapons else ()
        used += page.paragraph(_defences(who) + arms, box.below(used), SMALLEST) + 0.5 * MM
    return used


def _pools_and_arms(page: Page, box: Box, pools: list[Pool], arms: Line) -> float:
    """The weapons go at the end of the pools' line if there is room, and else under it."""
    dry, wide = page.dry_run(), width(arms, SMALLEST)
    used = fields.pools(page, box, pools, PENCIL, parts.POOL_GAP)
    if not arms:
        return used
    taken = sum(fields.pool(dry, (0, 0), pool, PENCIL) + parts.POOL_GAP for pool in pools)
    rest = box.beyond(taken)
    if rest.w > wide / 2 and dry.paragraph(arms, rest, SMALLEST) <= used:
        page.paragraph(arms, rest.below(0.3 * MM), SMALLEST)
        return used
    return used + page.paragraph(arms, box.below(used - 0.4 * MM), SMALLEST)


def _defences(who: Character) -> Line:
    swipe = sums.swipe_difficulty(who)
    return marked(say(words("tracker")["defences"], hit=who.hit_threshold, to_swipe=swipe, armour=who.armour))


def _pools(who: Character | None, layout: Layout) -> list[Pool]:
    below_zero = {"health": -moves.DOWN_AT}
    pools = [parts.pool(who, name, name in layout.boxed, below_zero.get(name, 0)) for name in RUNNER_POOLS]
    if who is None:
        pools.append(Pool(words("tracker")["weapon"], None))
    return [pool for pool in pools if pool.rating != 0]

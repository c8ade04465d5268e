"""The pursuer's panel, at the head of the tracker."""

from playaid.cast.character import Character
from playaid.rules.streak import sums
from playaid.rules.wording import say, skill_name
from playaid.sheets.drawing import blocks, fields, ornament
from playaid.sheets.drawing.fields import PENCIL, Pool
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, marked, plain, width
from playaid.sheets.tracker import parts
from playaid.sheets.words import words

_PAD, _TOP, _SLOT, _LEAST_NAME = 2.4 * MM, 7.4 * MM, 10 * MM, 40 * MM
_SLOTS = ("gaining", "split", "obstacle")
_BLANK_CHASE_POOL = 20


def draw(page: Page, room: Box, who: Character | None, hidden: bool) -> float:
    """Returns its height."""
    inside = room.inset(_PAD, 1.5 * MM)
    height = _panel(page.dry_run(), inside, who, hidden) + 3 * MM
    ornament.plaque(page, room.top(height), page.palette.pursuer, page.palette.pursuer_tint, 0.8)
    _panel(page, inside, who, hidden)
    return height


def _panel(page: Page, box: Box, who: Character | None, hidden: bool) -> float:
    said, used = words("tracker"), _name_and_slots(page, box, who)
    giving_up = say(said["giving-up"])
    if who and hidden:
        return used + blocks.text(said["secret"], giving_up)(page, box.below(used), SMALLEST)
    used += fields.pools(page, box.below(used), _pools(page, box, who), PENCIL, parts.POOL_GAP)
    if who:
        hide, hit = sums.hide_difficulty(who), who.hit_threshold
        against = say(said["against"], awareness=who.awareness, to_hide=hide, to_hit=hit, armour=who.armour)
        arms = plain(" ") + marked(said["armed"]) + plain(" ") + parts.arms(who) if who.weapons else ()
        used += page.paragraph(marked(against) + arms, box.below(used), SMALLEST)
    else:
        used += _blank_fields(page, box.below(used))
    return used + blocks.text(giving_up)(page, box.below(used), SMALLEST)


def _name_and_slots(page: Page, box: Box, who: Character | None) -> float:
    """On one line, if there is room. Returns their height."""
    dry, name = page.dry_run(), who.name if who else None
    at = box.x, box.y + _TOP / 2
    named = box.beyond(page.label(words("tracker")["pursuer"], at, 10, page.palette.pursuer) + 3 * MM)
    slots = _slots(dry, box)
    beside = named.left(named.w - slots - 2 * MM)
    if beside.w >= _LEAST_NAME and fields.whole_name(dry, beside, name, 12, _TOP) < 1.5 * _TOP:
        _slots(page, box.beyond(box.w - slots))
        return fields.whole_name(page, beside, name, 12, _TOP) + 0.5 * MM
    used = fields.whole_name(page, named, name, 12, _TOP)
    _slots(page, box.below(used))
    return used + _TOP + 1 * MM


def _slots(page: Page, box: Box) -> float:
    """Boxes for what changes its rolls. Returns their width."""
    said, x = words("tracker"), box.x
    for key in _SLOTS:
        name, hint = plain(said["slots"][key], "bold"), plain(say(said["hints"][key]), "italic")
        x += max(width(name, SMALLEST), width(hint, SMALLEST))
        page.write(name, (x, box.y + 1.6 * MM), SMALLEST, page.palette.soft, "right")
        page.write(hint, (x, box.y + 5.2 * MM), SMALLEST, page.palette.soft, "right")
        fields.number_box(page, Box(x + 1 * MM, box.y + 0.2 * MM, _SLOT, _TOP - 0.8 * MM))
        x += _SLOT + 4 * MM
    return x - box.x - 3 * MM


def _blank_fields(page: Page, box: Box) -> float:
    said = words("tracker")
    names = [*said["blank"].values(), said["weapon"]]
    abreast = len(names) if box.w >= len(names) * _LEAST_NAME else 2
    places = enumerate(box.columns(abreast, 4 * MM))
    return max(parts.stacked_fields(page, place, names[i::abreast]) for i, place in places)


def _pools(page: Page, box: Box, who: Character | None) -> list[Pool]:
    """With as many of them in boxes as take no more lines."""
    said = words("tracker")
    if who:
        label = say(said["runs-on"], pool=skill_name(who.runs_on))
        chase = parts.pool(who, who.runs_on, True)._replace(name=label)
    else:
        chase = Pool(said["chase-pool"], _BLANK_CHASE_POOL)
    choices = []
    for boxed in (("scuffling", "health"), ("scuffling",), ()):
        others = [parts.pool(who, name, name in boxed and bool(who)) for name in ("scuffling", "health")]
        choices.append([chase, *(pool for pool in others if pool.rating != 0)])
    return min(
        choices, key=lambda pools: round(fields.pools(page.dry_run(), box, pools, PENCIL, parts.POOL_GAP))
    )

"""What the runners and the pursuer both have on the tracker: pools, fields and weapons."""

from collections.abc import Sequence

from playaid.cast.character import Character
from playaid.rules.wording import skill_name
from playaid.sheets.drawing import fields
from playaid.sheets.drawing.fields import Pool
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, Line, plain, width
from playaid.sheets.words import weapon_text, words

FIELD, POOL_GAP = 4.6 * MM, 2.6 * MM
_BLANK_BOXES = {"fleeing": 10, "athletics": 10, "health": 10, "stability": 10}
_LONGEST_ARMS = 500 * MM


def pool(who: Character | None, ability: str, boxed: bool, below_zero: int = 0) -> Pool:
    """Tick boxes, or else one box to keep the number in."""
    name = skill_name(ability)
    if who is None:
        return Pool(name, _BLANK_BOXES.get(ability), None, below_zero) if boxed else Pool(name, None)
    if not boxed and who.rating(ability):
        return Pool(f"{name} {fields.points_left(who.pool(ability), who.rating(ability))}", None)
    return Pool(name, who.rating(ability), who.pool(ability), below_zero)


def stacked_fields(page: Page, box: Box, names: Sequence[str]) -> float:
    """Named boxes under one another, with their edges in line. Returns their height."""
    pitch = FIELD + 0.5 * MM
    start = max(fields.caption(page.dry_run(), name, (0, 0)) for name in names) + 1 * MM
    for i, name in enumerate(names):
        line = box.below(i * pitch).top(FIELD)
        fields.caption(page, name, (line.x, line.centre[1]))
        fields.number_box(page, line.beyond(start))
    return len(names) * pitch


def weapons(who: Character) -> list[str]:
    return [weapon_text(words("tracker")["arms"], weapon) for weapon in who.weapons]


def has_arsenal(who: Character) -> bool:
    """Whether the weapons would crowd the page, and so are listed at the end."""
    return width(plain("; ".join(weapons(who)), "italic"), SMALLEST) > _LONGEST_ARMS


def arms(who: Character | None) -> Line:
    if not who or not who.weapons:
        return ()
    return plain(words("tracker")["arms-later"] if has_arsenal(who) else "; ".join(weapons(who)), "italic")

"""The cast under the board's track: each side's names, skills, weapons and HP boxes."""

from collections.abc import Sequence

from playaid.cast.character import Character, Side
from playaid.rules import lead
from playaid.rules.wording import skill_name
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.document import Document
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, SMALLEST, plain, width
from playaid.sheets.words import weapon_text, words

_ROW, _NAME_ROW, _HEADING, _BOX = 14 * MM, 7.5 * MM, 5.5 * MM, 3.5 * MM
_NAME, _NUMBERS, _MOST_AIR = 5.8 * MM, 53 * MM, 5 * MM
_EXTRAS_ROW, _TURN, _LUCK = 4.6 * MM, 2.3 * MM, 36 * MM
_BOXES_A_LINE, _ARMS_SIZE = 15, 8.0


def column(document: Document, page: Page, box: Box, side: Side, waiting: Sequence[Character]) -> int:
    """As many of a side as fit, and then room to write. Returns how many."""
    scenario, hidden = document.scenario, document.hides(side) and bool(document.scenario.cast)
    title = words("board")["sides"][side]["driving" if scenario.drives(side) else "on-foot"]
    ornament.heading(page, title, box.below(1 * MM), 10, page.palette.side(side))
    rolled = lead.skill_for(scenario, side, "complication"), lead.skill_for(scenario, side, "chase")
    box, skills = box.below(_HEADING), tuple(dict.fromkeys((*rolled, "con", "dodge", "armour")))

    def row(page: Page, box: Box, who: Character | None) -> float:
        if hidden:
            return _name_only(page, box, who)
        ours = side == scenario.players
        used = _character(page, box, who, skills, turns=ours and extras.in_play(scenario).turns)
        return used + _bold_and_luck(page, box.below(used), scenario, who) if ours else used

    rows: list[tuple[Character | None, float]] = []
    slack = box.h
    for member in waiting:
        if (height := row(page.dry_run(), box, member)) > slack:
            break
        rows.append((member, height))
        slack -= height
    drawn = len(rows)
    if drawn == len(waiting):
        blank = row(page.dry_run(), box, None)
        spare, slack = divmod(slack, blank)
        rows += [(None, blank)] * int(spare)
    air = min(slack / max(1, len(rows)), _MOST_AIR)
    for who, height in rows:
        row(page, box.below(air / 2), who)
        box = box.below(height + air)
        page.rule(box.x, box.y, box.w, page.palette.rule if hidden else page.palette.ornament)
    if not rows:
        page.paragraph(plain(words("board")["overleaf"], "italic"), box, 9)
    return drawn


def _name_only(page: Page, box: Box, who: Character | None) -> float:
    """A line on which the players can note what they learn."""
    if who is None:
        return _NAME_ROW
    return 1.7 * MM + fields.whole_name(page, box.below(1.7 * MM), who.name, 11.5, _NAME)


def _character(page: Page, box: Box, who: Character | None, skills: Sequence[str], turns: bool) -> float:
    said, box = words("board"), box.below(0.4 * MM)
    mine, numbers = box.left(box.w - _NUMBERS - 1 * MM), box.beyond(box.w - _NUMBERS)
    if turns:
        _turn(page, mine.top(_NAME), who)
    name = mine.beyond(2 * _TURN + 4) if turns else mine
    named = fields.whole_name(page, name, who.name if who else None, 11.5, _NAME)
    _hit_points(page, mine.below(named), who)
    used = named + _ROW - _NAME
    for skill, cell in zip(skills, numbers.columns(len(skills)), strict=True):
        x = cell.centre[0]
        page.label(said["short"].get(skill, skill_name(skill)), (x, cell.y + 1.7 * MM), align="centre")
        if who:
            page.write(plain(str(who.rating(skill)), "display"), (x, cell.y + 5.8 * MM), 12.5, align="centre")
        else:
            fields.number_box(page, cell.below(3.3 * MM).top(5 * MM).inset(1.2 * MM, 0))
    if who is None:
        start = page.label(said["weapon"], (numbers.x + 1.2 * MM, numbers.y + 11 * MM)) + 2 * MM
        page.rule(numbers.x + start, numbers.y + 12 * MM, numbers.w - start - 1.2 * MM)
    elif who.weapons:
        arms = plain("; ".join(weapon_text(said["arms"], weapon) for weapon in who.weapons), "italic")
        if width(arms, _ARMS_SIZE) <= numbers.w:
            page.write(arms, (numbers.centre[0], numbers.y + 10.6 * MM), _ARMS_SIZE, align="centre")
        else:
            size = _ARMS_SIZE if width(arms, _ARMS_SIZE) < 3 * box.w else SMALLEST
            used += page.paragraph(arms, box.below(used - 0.9 * MM), size)
    return used


def _turn(page: Page, box: Box, who: Character | None) -> None:
    centre = box.x + _TURN, box.centre[1]
    page.circle(centre, _TURN, page.palette.soft, 0.6, page.palette.paper)
    if who:
        page.write(plain(str(who.place + 1), "bold"), centre, RULES_SIZE, align="centre")


def _bold_and_luck(page: Page, box: Box, scenario: Scenario, who: Character | None) -> float:
    """A driver's bold skill is among the usual numbers already."""
    on_foot, luck = extras.rolls_for_way(scenario), extras.in_play(scenario).luck
    if not (on_foot or luck):
        return 0
    # With no weapon and one line of HP, the foot of the row above is free.
    raised = _BOX if who and not who.weapons and who.max_hp <= _BOXES_A_LINE else 0
    line = box.below(0.2 * MM - raised).top(_EXTRAS_ROW - 0.8 * MM)
    if on_foot:
        _bold_skills(page, line.left(line.w - _LUCK), who)
        line = line.beyond(line.w - _LUCK)
    if luck:
        extras.luck_boxes(page, line, who.luck if who else None, RULES_SIZE, 7 * MM)
    return _EXTRAS_ROW - raised


def _bold_skills(page: Page, box: Box, who: Character | None) -> None:
    names, y = [plain(extras.short_skill(way)) for way in lead.WAYS], box.centre[1]
    x, rest = box.x, (box.w - sum(width(name, RULES_SIZE) for name in names)) / len(names)
    for skill, name in zip(lead.WAYS.values(), names, strict=True):
        x += page.write(name, (x, y), RULES_SIZE)
        if who:
            page.write(plain(str(who.rating(skill)), "bold"), (x + 2, y), RULES_SIZE)
        else:
            page.rule(x + 1.5, y + 4, rest - 4)
        x += rest


def _hit_points(page: Page, box: Box, who: Character | None) -> None:
    page.label(skill_name("hp"), (box.x, box.y + _BOX / 2))
    boxes = box.beyond(10 * MM)
    total, left = (who.max_hp, who.hp) if who else (fields.MOST_BOXES, fields.MOST_BOXES)
    if total > fields.MOST_BOXES:
        fields.number_box(page, boxes.left(30 * MM).top(2 * _BOX - 2))
        page.write(plain(f"{left} / {total}", "bold"), (boxes.x + 32 * MM, box.y + _BOX - 1), 10)
        return
    if who:
        page.write(plain(str(left), "bold"), (boxes.x - 2.5, box.y + _BOX / 2), SMALLEST + 1, align="right")
    across = 10 if _BOXES_A_LINE < total <= 20 else _BOXES_A_LINE  # no lone box on a second line
    for line, start in enumerate(range(0, total, across)):
        count = min(across, total - start)
        fields.tick_boxes(page, (boxes.x, box.y + line * _BOX), count, _BOX, start + count - left)

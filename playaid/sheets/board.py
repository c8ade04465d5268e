"""The board: the lead track for miniatures, with the round's beats and both sides' numbers."""

from collections.abc import Sequence

from playaid.rules import lead
from playaid.rules.wording import say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Character, Scenario, Side
from playaid.sheets import blocks, crib_lead, fields, ornament, track
from playaid.sheets.document import Document
from playaid.sheets.page import MM, Box, Page
from playaid.sheets.typeset import RULES_SIZE, SMALLEST, plain
from playaid.sheets.words import words

SPACE = 31 * MM  # its inner ring clears a 25 mm base
UNDER_SPACES = 7 * MM  # kept clear for a figure under each space
_ROW, _HEADING, _GUTTER, _BOX = 16 * MM, 5.5 * MM, 7 * MM, 3.5 * MM
_BOXES_A_LINE = 15
_SIDES: tuple[Side, Side] = ("pursuer", "quarry")  # each under the end of the track that it wants


def draw(document: Document) -> None:
    scenario, said = document.scenario, words("board")
    page, room = document.page(said["title"], landscape=True, ruler=True)
    room = room.below(_track(page, room, scenario) + UNDER_SPACES)
    room = room.below(_beats(page, room, scenario) + 2 * MM)
    done = _sides(page, room, scenario, 0)
    while done < max(len(scenario.quarry), len(scenario.pursuer)):
        page, room = document.page(said["more"], landscape=True)
        done += _sides(page, room, scenario, done)


def _track(page: Page, room: Box, scenario: Scenario) -> float:
    said, y = words("board"), room.y + 1.5 * MM
    spaces = track.lead_spaces(scenario)
    centres = track.draw(page, room.below(5 * MM).top(SPACE), spaces, SPACE)
    for side, edge in zip(_SIDES, (room.x, room.right), strict=True):
        way, colour = lead.TOWARDS[side], page.palette.side(side)
        for i in range(3):
            ornament.chevron(page, (edge - way * (3 + 4.5 * i), y), 6, way, colour)
        page.label(said["gains"][side], (edge - way * 19, y), 8, colour, "right" if way > 0 else "left")
    if not scenario.cast and not dials.turned(scenario.rules).keys() & {"start", "faster"}:
        starts = {lead.EVEN + lead.TOWARDS[side]: said["starts"][side] for side in _SIDES}
        for space, (x, _) in zip(spaces, centres, strict=True):
            if space.number in starts:
                page.write(plain(starts[space.number], "italic"), (x, y), RULES_SIZE, align="centre")
    return 5 * MM + SPACE


def _beats(page: Page, room: Box, scenario: Scenario) -> float:
    said = words("board")["beats"]

    def turned(*names: str) -> list[str]:
        return [crib_lead.dial(scenario, name, only_if_turned=True) for name in names]

    def beat(key: str, purpose: lead.Purpose = "chase") -> str:
        return say(said[key], skill=crib_lead.skills(scenario, purpose))

    trouble = [
        beat("trouble", "complication"),
        *turned("group", "check"),
        beat("big") if any(turned("big")) else "",
    ]
    unsettled = [] if lead.faster_side(scenario) else turned("ties")
    beats = [
        blocks.step(
            1, said["complication"], crib_lead.complication_dice(scenario), blocks.text(*trouble), arrow=False
        ),
        blocks.step(2, said["attacks"], blocks.text(beat("cost")), blocks.text(beat("reach")), arrow=False),
        blocks.step(
            3,
            said["chase"],
            blocks.text(beat("roll"), *unsettled, *turned("extremes")),
            crib_lead.chase_grid(scenario),
            blocks.text(beat("check"), *turned("time-limit")),
            arrow=False,
        ),
    ]
    gap, pad = 3 * MM, 2.4 * MM

    def layout(first: float, second: float) -> tuple[float, list[Box]]:
        one = room.left(room.w * first)
        two = room.beyond(one.w + gap).left(room.w * second)
        places = [one, two, room.beyond(one.w + two.w + 2 * gap)]
        pairs = zip(beats, places, strict=True)
        return 2 * pad + max(block(page.rehearsal(), p.inset(pad), RULES_SIZE) for block, p in pairs), places

    height, places = min(layout(first, second) for first in (0.28, 0.32, 0.36) for second in (0.21, 0.25))
    for block, place in zip(beats, places, strict=True):
        ornament.plaque(page, place.top(height), page.palette.ornament, page.palette.panel)
        block(page, place.inset(pad), RULES_SIZE)
    return height


def _sides(page: Page, room: Box, scenario: Scenario, first: int) -> int:
    """Both sides from the `first` of each. Returns how many rows there was room for."""
    count = int((room.h - _HEADING) / _ROW)
    for side, box in zip(_SIDES, room.columns(2, _GUTTER), strict=True):
        title = words("board")["sides"][side]["driving" if scenario.drives(side) else "on-foot"]
        ornament.heading(page, title, box.below(1 * MM), 10, page.palette.side(side))
        members: Sequence[Character | None] = [*scenario.side(side)[first:], *[None] * count]
        for who, row in zip(members, box.below(_HEADING).rows(count), strict=False):
            _character(page, row, who, _skills(scenario, side))
    return count


def _skills(scenario: Scenario, side: Side) -> tuple[str, ...]:
    rolled = lead.skill_for(scenario, side, "complication"), lead.skill_for(scenario, side, "chase")
    return tuple(dict.fromkeys((*rolled, "con", "dodge", "armour")))


def _character(page: Page, row: Box, who: Character | None, skills: Sequence[str]) -> None:
    page.rule(row.x, row.bottom, row.w, page.palette.ornament)
    row = row.inset(0, (row.h - _ROW) / 2 + 0.5 * MM)
    mine, numbers = row.left(row.w - 54 * MM), row.beyond(row.w - 53 * MM)
    fields.name_field(page, mine.top(row.h - 2 * _BOX - 0.9 * MM), who.name if who else None, 11.5)
    _hit_points(page, mine.below(row.h - 2 * _BOX - 0.7 * MM), who)
    for skill, cell in zip(skills, numbers.columns(len(skills)), strict=True):
        x = cell.centre[0]
        page.label(
            words("board")["short"].get(skill, skill_name(skill)), (x, cell.y + 1.5 * MM), align="centre"
        )
        if who:
            page.write(plain(str(who.rating(skill)), "display"), (x, cell.y + 5.6 * MM), 12.5, align="centre")
        else:
            fields.number_box(page, cell.below(3.3 * MM).top(6 * MM).inset(1.2 * MM, 0))
    if who and who.weapons:
        arms = "; ".join(f"{weapon.name} {weapon.skill}%, {weapon.damage}" for weapon in who.weapons)
        page.fitted(plain(arms, "italic"), numbers.below(8.8 * MM), 8.5, align="centre")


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

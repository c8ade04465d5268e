"""The cast on the board: each side's names, skills, weapons and HP boxes, as entries made of rows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from playaid.cast.character import Character, Side
from playaid.rules import lead
from playaid.rules.wording import say, skill_name
from playaid.sheets import extras
from playaid.sheets.document import Document
from playaid.sheets.drawing import fields, ornament
from playaid.sheets.drawing.fields import PENCIL
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, Line, marked, plain, width, wrap
from playaid.sheets.tokens.names import counted
from playaid.sheets.words import weapon_text, words

HEADING = 5.2 * MM
_NAME, _BOXES, _FOOT = 5.6 * MM, PENCIL + 0.7 * MM, 1.1 * MM
_TURN, _NUMBER, _GAP = 2.2 * MM, 6 * MM, 3 * MM
_MOST_LINES, _BLANK_HP, _WRITTEN_HP = 3, 15, 36 * MM


class Row(NamedTuple):
    height: float
    draw: Callable[[Page, Box], object]


class Entry(NamedTuple):
    side: Side
    rows: Sequence[Row]  # the first has the name

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows) + _FOOT

    def draw(self, page: Page, box: Box) -> None:
        for row in self.rows:
            row.draw(page, box.top(row.height))
            box = box.below(row.height)

    def parts(self, tall: float) -> Iterator["Entry"]:
        """Itself, or if it is too tall for a column, parts that each have the name."""
        name, *rest = self.rows
        part = Entry(self.side, [name])
        for row in rest:
            if part.height + row.height > tall:
                yield part
                part = Entry(self.side, [name])
            part = Entry(self.side, [*part.rows, row])
        yield part


class Roster:
    """One side, set for a column of a given width."""

    def __init__(self, document: Document, page: Page, side: Side, across: float) -> None:
        scenario = self._scenario = document.scenario
        self._side, self._dry, self._across = side, page.dry_run(), across
        self._hidden = document.hides(side) and bool(scenario.cast)
        ours = side == scenario.players
        self._extras = extras.in_play(scenario) if ours else extras.Extras()
        self._bold = ours and extras.rolls_for_way(scenario)  # a driver's bold skill is in the usual columns
        rolled = lead.skill_for(scenario, side, "complication"), lead.skill_for(scenario, side, "chase")
        skills = () if self._hidden else (*rolled, "con", "dodge", "armour")
        self._widths = {key: max(11 * MM, self._measured(_skill_label(key)) + 2 * MM) for key in skills}

    def heading(self, page: Page, box: Box) -> None:
        title = words("board")["sides"][self._side][
            "driving" if self._scenario.drives(self._side) else "on-foot"
        ]
        box = box.below(0.6 * MM)
        ornament.heading(page, title, self._before_skills(box), 10, page.palette.side(self._side))
        for skill, cell in self._cells(box):
            fields.caption(page, _skill_label(skill), (cell.centre[0], box.y + 6), "centre")

    def entries(self) -> list[Entry]:
        groups: list[list[Character]] = []
        for who in self._scenario.side(self._side):
            if groups and self._joins(groups[-1], who):
                groups[-1].append(who)
            else:
                groups.append([who])
        return [Entry(self._side, self._rows(group)) for group in groups]

    def blank(self) -> Entry:
        if self._hidden:
            return Entry(self._side, [Row(_NAME, lambda page, box: None)])
        rows = [self._name_row(None, None), Row(_BOXES + 0.4 * MM, _blank_hit_points)]
        return Entry(self._side, rows + self._extra_rows(None))

    def _joins(self, group: Sequence[Character], who: Character) -> bool:
        """Whether this is the next of a numbered group. Luck and turns are each player's own."""
        first = group[0]
        noun, number = counted(first.name)
        if number != 1 or counted(who.name) != (noun, len(group) + 1) or any(self._extras):
            return False
        return self._hidden or replace(who, name=first.name, place=first.place, hp=first.hp) == first

    def _rows(self, group: Sequence[Character]) -> list[Row]:
        who, said = group[0], words("board")
        name = said["group"].format(name=counted(who.name)[0], count=len(group)) if group[1:] else who.name
        if self._hidden:
            return [self._name_row(name, who)]
        arms = plain("; ".join(weapon_text(said["arms"], weapon) for weapon in who.weapons), "italic")
        if group[1:]:
            each = marked(say(said["each"], hp=who.max_hp)) + (plain("; ") + arms if who.weapons else ())
            rows = self._text_rows(each) + self._numbered_rows(group)
        else:
            rows = self._own_rows(who, arms)
        return [self._name_row(name, who), *rows, *self._extra_rows(who)]

    def _name_row(self, name: str | None, who: Character | None) -> Row:
        def draw(page: Page, box: Box) -> float:
            line, mine = box.top(_NAME), self._before_skills(box)
            if self._extras.turns:
                _turn(page, line, who)
                mine = mine.beyond(2 * _TURN + 4)
            used = fields.whole_name(page, mine, name, 11.5, _NAME)
            for skill, cell in self._cells(line):
                if who:
                    page.write(plain(str(who.rating(skill)), "display"), cell.centre, 12, align="centre")
                else:
                    fields.number_box(page, cell.inset(cell.w / 2 - 4.8 * MM, 0.4 * MM))
            return used

        return Row(draw(self._dry, Box(0, 0, self._across, 0)), draw)

    def _own_rows(self, who: Character, arms: Line) -> list[Row]:
        """HP, with the weapons beside them if there is room."""
        label = f"{skill_name('hp')} {fields.points_left(who.hp, who.max_hp)}"
        indent = max(self._measured(label) + 1.5 * MM, 11 * MM)
        wide, tall = _hit_points(self._dry, Box(0, 0, self._across, 0), who, label, indent)
        beside = wide + _GAP + width(arms, SMALLEST) <= self._across

        def draw(page: Page, box: Box) -> None:
            _hit_points(page, box, who, label, indent)
            if beside and who.weapons:
                page.write(arms, (box.right, box.y + PENCIL / 2), SMALLEST, align="right")

        return [Row(tall, draw), *([] if beside else self._text_rows(arms))]

    def _numbered_rows(self, group: Sequence[Character]) -> list[Row]:
        """A row of HP for each, side by side where they are short."""
        wide, tall = _hit_points(self._dry, Box(0, 0, self._across, 0), group[0], "", _NUMBER)
        abreast = max(1, int((self._across + _GAP) / (wide + _GAP)))

        def draw(start: int, page: Page, box: Box) -> None:
            places = box.below(0.3 * MM).columns(abreast, _GAP)
            for i, (who, place) in enumerate(zip(group[start:], places, strict=False), start + 1):
                _hit_points(page, place, who, str(i), _NUMBER)

        return [Row(tall + 0.3 * MM, partial(draw, start)) for start in range(0, len(group), abreast)]

    def _text_rows(self, text: Line) -> list[Row]:
        """A long list has a row for each item, so that a column never ends in the middle of one."""

        def draw(item: Line, page: Page, box: Box) -> float:
            return page.paragraph(item, box.below(-1), SMALLEST)

        items = [text]
        if len(wrap(text, SMALLEST, self._across)) > _MOST_LINES:
            *before, arms = text
            items = [tuple(before), *(plain(item, arms.face) for item in arms.text.split("; "))]
        return [Row(draw(item, self._dry, Box(0, 0, self._across, 0)), partial(draw, item)) for item in items]

    def _extra_rows(self, who: Character | None) -> list[Row]:
        """Bold skills and Luck, on one row if they fit."""
        names = [extras.short_skill(way) for way in lead.WAYS] if self._bold else []
        skills = sum(width(plain(name), SMALLEST) + 7 * MM for name in names)

        def luck(page: Page, box: Box) -> None:
            extras.luck_boxes(page, box.top(PENCIL), who.luck if who else None, SMALLEST, 8 * MM)

        def both(page: Page, box: Box) -> None:
            _bold_skills(who, page, box.left(skills))
            luck(page, box.beyond(skills))

        if names and self._extras.luck and self._across - skills >= 30 * MM:
            return [Row(_BOXES, both)]
        wanted = (partial(_bold_skills, who), self._bold), (luck, self._extras.luck)
        return [Row(_BOXES, draw) for draw, is_on in wanted if is_on]

    def _measured(self, caption: str) -> float:
        return fields.caption(self._dry, caption, (0, 0))

    def _before_skills(self, box: Box) -> Box:
        return box.left(box.w - sum(self._widths.values()) - (1 * MM if self._widths else 0))

    def _cells(self, box: Box) -> Iterator[tuple[str, Box]]:
        box = box.beyond(box.w - sum(self._widths.values()))
        for skill, wide in self._widths.items():
            yield skill, box.left(wide)
            box = box.beyond(wide)


def _skill_label(skill: str) -> str:
    return str(words("board")["short"].get(skill, skill_name(skill)))


def _turn(page: Page, box: Box, who: Character | None) -> None:
    centre = box.x + _TURN, box.centre[1]
    page.circle(centre, _TURN, page.palette.soft, 0.6, page.palette.paper)
    if who:
        page.write(plain(str(who.place + 1), "bold"), centre, SMALLEST, align="centre")


def _bold_skills(who: Character | None, page: Page, box: Box) -> None:
    names, y = [plain(extras.short_skill(way)) for way in lead.WAYS], box.y + PENCIL / 2
    x, rest = box.x, (box.w - sum(width(name, SMALLEST) for name in names)) / len(names)
    for skill, name in zip(lead.WAYS.values(), names, strict=True):
        x += page.write(name, (x, y), SMALLEST)
        if who:
            page.write(plain(str(who.rating(skill)), "bold"), (x + 2, y), SMALLEST)
        else:
            page.rule(x + 1.5, y + 4, rest - 4)
        x += rest


def _hit_points(page: Page, box: Box, who: Character, label: str, indent: float) -> tuple[float, float]:
    """A label, and boxes on as many lines as they need. Returns their width and height."""
    fields.caption(page, label, (box.x, box.y + PENCIL / 2))
    boxes, total = box.beyond(indent), who.max_hp
    if total > fields.MOST_BOXES:
        fields.number_box(page, boxes.left(_WRITTEN_HP).top(PENCIL))
        if who.hp < total:
            page.write(plain(str(who.hp), "italic"), (boxes.x + 4, box.y + PENCIL / 2), SMALLEST)
        return indent + _WRITTEN_HP, _BOXES
    a_line = total if fields.boxes_width(total, PENCIL) <= boxes.w else fields.MOST_BOXES // 2
    starts = range(0, total, a_line)
    for line, start in enumerate(starts):
        count = min(a_line, total - start)
        fields.tick_boxes(page, (boxes.x, box.y + line * PENCIL), count, PENCIL, start + count - who.hp)
    return indent + fields.boxes_width(a_line, PENCIL), _BOXES + (len(starts) - 1) * PENCIL


def _blank_hit_points(page: Page, box: Box) -> None:
    y = box.y + 0.4 * MM
    fields.caption(page, skill_name("hp"), (box.x, y + PENCIL / 2))
    x = box.x + 7 * MM + fields.tick_boxes(page, (box.x + 7 * MM, y), _BLANK_HP, PENCIL) + _GAP
    x += fields.caption(page, words("board")["weapon"], (x, y + PENCIL / 2)) + 1 * MM
    page.rule(x, y + PENCIL - 1, box.right - x)

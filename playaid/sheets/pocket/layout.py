"""The pocket crib: a cut-out card for each player, with their own numbers over the essentials."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from playaid.cast.character import Character
from playaid.rules import d100
from playaid.rules.wording import say, skill_name
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, deck, fields, ornament, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page, Unprinted
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, width, wrap
from playaid.sheets.extras import in_play
from playaid.sheets.pocket import extras
from playaid.sheets.words import weapon_text, words

_NAME, _NUMBERS, _WEAPONS = 25, 29, 14  # the least heights of a character's own part of the card
_LEAST = 8.0
_TICK, _BLANK_HP, _MOST_HP = 3.4 * MM, 15, 20  # a box, and how many of them
_D100_SKILLS = ("dex", "con", "drive", "dodge")
_SIZES = (9, 8.5, _LEAST)


def draw(document: Document, spaces: list[track.Space], essentials: list[Block], keys: Sequence[str]) -> None:
    """`keys` names the character's numbers to show. "chase" stands for the pool that a pursuer runs on."""
    scenario, grid = document.scenario, deck.pocket(document)
    dry_run = Page(None, 0, document.palette, Unprinted(), document.theme)
    room, players = deck.inside(grid.card), scenario.side(scenario.players)
    armed = [_armed(scenario, who, min(len(who.weapons), 8)) for who in players]
    wanted = max((len(wrap(line, _LEAST, room.w)) for line in armed), default=1)
    extra = min(wanted - 1, 3) * _LEAST * LEADING + (_TICK + 8 if "hp" in keys else 0)
    rules, size, height = _rules(dry_run, spaces, essentials, room.below(_NAME + _NUMBERS + _WEAPONS), extra)

    def shared(page: Page, place: Box) -> None:
        inside = deck.inside(place)
        deck.frame(page, place, page.palette.side(scenario.players))
        rules(page, inside.below(inside.h - height), size)

    def card(who: Character | None, page: Page, place: Box) -> None:
        deck.stamp(page, place, "pocket", shared)
        _own(page, deck.inside(place).top(room.h - height), scenario, who, keys)

    def second_card(who: Character | None, page: Page, place: Box) -> None:
        deck.frame(page, place, page.palette.side(scenario.players))
        _banner(page, deck.inside(place), scenario, who)
        extras.draw(scenario, who, page, deck.inside(place).below(_NAME + 3))

    # A pair lies side by side, to be folded back to back.
    faces = [card, second_card] if any(in_play(scenario)) else [card]
    cards = [partial(face, who) for who in players for face in faces]
    deck.deal(document, words("pocket")["title"], grid, cards, cycle(partial(face, None) for face in faces))


def steps(title: str, texts: Sequence[Sequence[str]], gap: float) -> Block:
    def step(number: int, body: Block, page: Page, box: Box, size: float) -> float:
        ornament.medallion(page, (box.x + size * 0.66, box.y + size * LEADING / 2), size * 0.66, number)
        return body(page, box.beyond(size * 1.8), size)

    numbered = (partial(step, number, blocks.text(*text)) for number, text in enumerate(texts, 1))
    return blocks.section(title, blocks.stack(*numbered, gap=gap))


def _rules(
    page: Page, spaces: list[track.Space], essentials: list[Block], room: Box, wanted: float
) -> tuple[Block, float, float]:
    """The rules, their size and their height. The diagram goes in if they can spare the room for it."""

    def diagram(page: Page, box: Box, size: float) -> float:
        track.draw(page, box.top(6.5 * MM).inset(3 * MM, 0), spaces, 6.5 * MM)
        return 9.6 * MM

    for parts in ([diagram, *essentials], essentials):
        rules = blocks.stack(*parts, gap=0.4)
        if rules(page, room, _LEAST) + wanted <= room.h:
            break
    heights = ((size, rules(page, room, size)) for size in _SIZES)
    size = next((size for size, height in heights if height + wanted <= room.h), _LEAST)
    air = min(max(room.h - wanted - rules(page, room, size), 0) / 3 / size / len(parts), 0.6)
    rules = blocks.stack(*parts, gap=0.4 + air)
    return rules, size, rules(page, room, size)


def _banner(page: Page, box: Box, scenario: Scenario, who: Character | None) -> None:
    said, side = words("pocket"), scenario.players
    colour, banner = page.palette.side(side), box.top(_NAME - 2)
    ornament.plaque(page, banner, colour, page.palette.tint(side), 0.7, 3.5)
    role = said[scenario.system]["side"][side]
    taken = page.label(role, (banner.right - 6, banner.centre[1]), colour=colour, align="right")
    name = banner.left(banner.w - taken - 6).inset(6, 0)
    if who is None:
        fields.name_line(page, name)
    else:
        short = len(wrap(plain(who.name, "display"), 10, name.w)) == 1
        line = plain(who.name, "display" if short else "bold")
        page.fitted(line, name._replace(y=name.y - 0.3, h=23.6), 14, colour)


def _own(page: Page, box: Box, scenario: Scenario, who: Character | None, keys: Sequence[str]) -> None:
    _banner(page, box, scenario, who)
    numbers = [_number(who, key) for key in keys]
    row = box.below(_NAME).top(_NUMBERS - 2)
    for (label, value, small), cell in zip(numbers, _cells(row, numbers), strict=True):
        page.write(plain(label, "bold"), (cell.centre[0], cell.y + 4.5), 7, page.palette.soft, "centre")
        field = cell.below(10)
        fields.number_box(page, field)
        line = plain(value, "bold")
        large = 12 if len(value) < 6 else 8
        x, y = field.centre
        extra = width(plain(small), SMALLEST) + 2.5 if small else 0
        wide = page.write(line, (x - extra / 2, y), large, align="centre") if value else 0
        if small:
            page.write(plain(small), (x + (wide + extra) / 2, y + 1.5), SMALLEST, page.palette.soft, "right")
    _weapons(page, box.below(_NAME + _NUMBERS), scenario, who, hp_boxes="hp" in keys)


def _cells(row: Box, numbers: list[tuple[str, str, str]]) -> list[Box]:
    """Boxes across the row, each as wide as its contents need, with the slack shared out."""
    gap, needs = 2.5, []
    for label, value, small in numbers:
        figures = width(plain(value, "bold"), 12 if len(value) < 6 else 8) + width(plain(small), SMALLEST)
        needs.append(max(width(plain(label, "bold"), 7), figures + 4, 24))
    slack = (row.w - sum(needs) - gap * (len(needs) - 1)) / len(needs)
    return [row.beyond(sum(needs[:i]) + i * (slack + gap)).left(need + slack) for i, need in enumerate(needs)]


def _number(who: Character | None, key: str) -> tuple[str, str, str]:
    """Its label, its value, and what is printed small beside it."""
    if who and key == "chase":
        key = who.runs_on
    label = words("pocket")["short"].get(key) or skill_name(key)
    if who is None:
        return label, "", ""
    full = who.max_hp if key == "hp" else who.rating(key)
    if key in _D100_SKILLS:
        return label, str(full), f"{d100.ceiling(full, 'hard')}/{d100.ceiling(full, 'extreme')}"
    return label, say(fields.points_left(who.pool(key), full)), ""


def _armed(scenario: Scenario, who: Character, count: int) -> Line:
    """The first few weapons, and how many more there are."""
    said = words("pocket")
    named = [weapon_text(said[scenario.system]["arms"], weapon) for weapon in who.weapons[:count]]
    if rest := len(who.weapons) - count:
        named.append(say(said["others" if count else "only-count"], count=rest))
    return plain(f"{said['weapons']}: ", "bold") + plain("; ".join(named) or said["unarmed"])


def _weapons(page: Page, box: Box, scenario: Scenario, who: Character | None, hp_boxes: bool) -> None:
    """As many as fit, and then HP boxes and lines to write on in any room that is left."""
    pitch = 6 * MM
    if who is None:
        used = min(box.h - 4, 13)
        label = plain(f"{words('pocket')['weapons']}:", "bold")
        start = page.write(label, (box.x, box.y + used - 4), _LEAST) + 3
        page.rule(box.x + start, box.y + used - 1, box.w - start)
    else:
        most, count = int((box.h - 3) / (_LEAST * LEADING)), 0
        while count < len(who.weapons) and len(wrap(_armed(scenario, who, count + 1), _LEAST, box.w)) <= most:
            count += 1
        used = page.paragraph(_armed(scenario, who, count), box.below(1), _LEAST) + 1
    hp = who.max_hp if who else _BLANK_HP
    if hp_boxes and hp <= _MOST_HP and box.h - used >= _TICK + 8:
        y = box.y + used + 4
        page.write(plain(f"{skill_name('hp')}:", "bold"), (box.x, y + _TICK / 2), _LEAST)
        fields.tick_boxes(page, (box.x + 19, y), hp, _TICK, hp - who.hp if who else 0)
        used += _TICK + 4
    for i in range(1, int((box.h - used - 5) / pitch) + 1):
        page.rule(box.x, box.y + used + i * pitch - 1, box.w)

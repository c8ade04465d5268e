"""The pocket crib: a cut-out card for each player, with their own numbers over the essentials."""

from functools import partial
from itertools import repeat

from playaid.cast.character import Character, Weapon
from playaid.rules import d100, lead, streak_state
from playaid.rules.wording import say, skill_name
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, deck, fields, ornament
from playaid.sheets.drawing.page import MM, Box, Losses, Page
from playaid.sheets.drawing.palette import PALETTES
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, Line, plain, wrap
from playaid.sheets.pocket import parts as pocket_rules
from playaid.sheets.words import words

_NAME, _NUMBERS, _WEAPONS = 25, 29, 14  # the least heights of a character's own part of the card
_LEAST = 8.0
_TICK, _BLANK_HP, _MOST_HP = 3.4 * MM, 15, 20  # a box, and how many of them
_SIZES = (9, 8.5, _LEAST)


def draw(document: Document) -> None:
    scenario, grid = document.scenario, deck.POCKET[document.options.paper]
    rehearsal = Page(None, 0, PALETTES[document.options.style], Losses())
    room, players = deck.inside(grid.card), scenario.side(scenario.players)
    own = _NAME + _NUMBERS + _WEAPONS
    wanted = max(
        (len(wrap(_armed(who, min(len(who.weapons), 8)), _LEAST, room.w)) for who in players), default=1
    )
    extra = min(wanted - 1, 3) * _LEAST * LEADING + (_TICK + 8) * (scenario.system == "lead")
    rules, size, height = _layout(rehearsal, scenario, room.below(own), extra)

    def shared(page: Page, place: Box) -> None:
        inside = deck.inside(place)
        deck.frame(page, place, page.palette.side(scenario.players))
        rules(page, inside.below(inside.h - height), size)

    def card(who: Character | None, page: Page, place: Box) -> None:
        deck.stamp(page, place, "pocket", shared)
        _own(page, deck.inside(place).top(room.h - height), scenario, who)

    cards = [partial(card, who) for who in players]
    deck.deal(document, words("pocket")["title"], grid, cards, repeat(partial(card, None)))


def _layout(page: Page, scenario: Scenario, room: Box, wanted: float) -> tuple[blocks.Block, float, float]:
    """The rules, their size and their height. The diagram goes in if they can spare the room for it."""
    essentials = pocket_rules.essentials(scenario)
    for parts in ([pocket_rules.diagram(scenario), *essentials], essentials):
        rules = blocks.stack(*parts, gap=0.4)
        if rules(page, room, _LEAST) + wanted <= room.h:
            break
    heights = ((size, rules(page, room, size)) for size in _SIZES)
    size = next((size for size, height in heights if height + wanted <= room.h), _LEAST)
    air = min(max(room.h - wanted - rules(page, room, size), 0) / 3 / size / len(parts), 0.6)
    rules = blocks.stack(*parts, gap=0.4 + air)
    return rules, size, rules(page, room, size)


def _own(page: Page, box: Box, scenario: Scenario, who: Character | None) -> None:
    said, side = words("pocket"), scenario.players
    colour, banner = page.palette.side(side), box.top(_NAME - 2)
    ornament.plaque(page, banner, colour, page.palette.tint(side), 0.7, 3.5)
    role = said[scenario.system]["side"][side]
    taken = page.label(role, (banner.right - 6, banner.centre[1]), colour=colour, align="right")
    name = banner.left(banner.w - taken - 6).inset(6, 0)
    if who is None:
        fields.name_field(page, name, None, 14)
    else:
        short = len(wrap(plain(who.name, "display"), 10, name.w)) == 1
        page.fitted(
            plain(who.name, "display" if short else "bold"), name._replace(y=name.y - 0.3, h=23.6), 14, colour
        )
    numbers = _numbers(scenario, who)
    row = box.below(_NAME).top(_NUMBERS - 2)
    for (label, value, small), cell in zip(numbers, _cells(page, row, numbers), strict=True):
        page.write(plain(label, "bold"), (cell.centre[0], cell.y + 4.5), 7, page.palette.soft, "centre")
        field = cell.below(10)
        fields.number_box(page, field)
        line = plain(value, "bold")
        large = 12 if len(value) < 6 else 8
        x, y = field.centre
        extra = page.rehearsal().write(plain(small), (x, y), SMALLEST) + 2.5 if small else 0
        wide = page.write(line, (x - extra / 2, y), large, align="centre") if value else 0
        if small:
            page.write(plain(small), (x + (wide + extra) / 2, y + 1.5), SMALLEST, page.palette.soft, "right")
    _weapons(page, box.below(_NAME + _NUMBERS), scenario, who)


def _cells(page: Page, row: Box, numbers: list[tuple[str, str, str]]) -> list[Box]:
    """Boxes across the row, each as wide as its contents need, with the slack shared out."""
    measure, gap = partial(page.rehearsal().write, at=(0, 0)), 2.5
    needs = [
        max(
            measure(plain(label, "bold"), size=7),
            measure(plain(value, "bold"), size=12 if len(value) < 6 else 8)
            + measure(plain(small), size=SMALLEST)
            + 4,
            24,
        )
        for label, value, small in numbers
    ]
    slack = (row.w - sum(needs) - gap * (len(needs) - 1)) / len(needs)
    return [row.beyond(sum(needs[:i]) + i * (slack + gap)).left(need + slack) for i, need in enumerate(needs)]


def _numbers(scenario: Scenario, who: Character | None) -> list[tuple[str, str, str]]:
    """Each number's label, its value, and what is printed small beside it."""
    side, short = scenario.players, words("pocket")["short"]
    skills: list[str] = []
    if scenario.system == "lead":
        rolled = (lead.skill_for(scenario, side, "complication"), "con", "dodge")
        skills, others = list(rolled), ["hp", "armour"]
    elif side == "quarry":
        others = list(streak_state.RUNNER_POOLS)
    else:
        others = [
            who.runs_on if who else "chase",
            "scuffling",
            "health",
            "hit_threshold",
            "awareness",
            "armour",
        ]

    def number(key: str) -> tuple[str, str, str]:
        label = short.get(key) or skill_name(key)
        if who is None:
            return label, "", ""
        full = who.max_hp if key == "hp" else who.rating(key)
        if key in skills:
            return label, str(full), f"{d100.ceiling(full, 'hard')}/{d100.ceiling(full, 'extreme')}"
        now = who.pool(key)
        return label, say(f"{now}") if now == full else say(f"{now}/{full}"), ""

    return [number(key) for key in skills + others]


def _armed(who: Character, count: int) -> Line:
    """The first few weapons, and how many more there are."""
    said = words("pocket")
    named = [_weapon(weapon) for weapon in who.weapons[:count]]
    if rest := len(who.weapons) - count:
        named.append(say(said["others" if count else "only-count"], count=rest))
    return plain(f"{said['weapons']}: ", "bold") + plain("; ".join(named) or said["unarmed"])


def _weapon(weapon: Weapon) -> str:
    said = words("pocket")
    if isinstance(weapon.damage, int):
        facts = [say(f"{weapon.damage:+}"), said["ranged"] * weapon.ranged]
    else:
        facts = [
            f"{weapon.skill}%",
            weapon.damage,
            said["ranged"] * weapon.ranged,
            said["impales"] * weapon.impales,
        ]
    return f"{weapon.name} ({', '.join(filter(None, facts))})"


def _weapons(page: Page, box: Box, scenario: Scenario, who: Character | None) -> None:
    """As many as fit, and then HP boxes and lines to write on in any room that is left."""
    pitch = 6 * MM
    if who is None:
        used = min(box.h - 4, 13)
        start = page.write(_label(), (box.x, box.y + used - 4), _LEAST) + 3
        page.rule(box.x + start, box.y + used - 1, box.w - start)
    else:
        most, count = int((box.h - 3) / (_LEAST * LEADING)), 0
        while count < len(who.weapons) and len(wrap(_armed(who, count + 1), _LEAST, box.w)) <= most:
            count += 1
        used = page.paragraph(_armed(who, count), box.below(1), _LEAST) + 1
    hp = who.max_hp if who else _BLANK_HP
    if scenario.system == "lead" and hp <= _MOST_HP and box.h - used >= _TICK + 8:
        y = box.y + used + 4
        page.write(plain(f"{skill_name('hp')}:", "bold"), (box.x, y + _TICK / 2), _LEAST)
        fields.tick_boxes(page, (box.x + 19, y), hp, _TICK, hp - who.hp if who else 0)
        used += _TICK + 4
    for i in range(1, int((box.h - used - 5) / pitch) + 1):
        page.rule(box.x, box.y + used + i * pitch - 1, box.w)


def _label() -> Line:
    return plain(f"{words('pocket')['weapons']}:", "bold")

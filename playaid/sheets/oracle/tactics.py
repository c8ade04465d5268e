"""How to play the GM's side with a d6, as blocks for the oracle sheet."""

from collections.abc import Sequence

from playaid.cast.character import SIDES, Character, FixedTactic, Side, other
from playaid.oracle.tables import STAND_IN, LeadTable, StreakTable, lead_tables, streak_tables, worded
from playaid.rules import lead, moves
from playaid.rules.wording import move_name
from playaid.scenario.dials import StreakDials
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block, Cell
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, Line, marked, plain
from playaid.sheets.words import words


def sections(scenario: Scenario) -> list[Block]:
    """A section for each tactic on the GM's side, or every table when there is no cast."""
    side, dials = other(scenario.players), scenario.rules
    groups: dict[str | FixedTactic, list[Character]] = {}
    for who in scenario.side(side):
        groups.setdefault(who.tactic, []).append(who)
    names = {t: [_named(members)] * (len(groups) > 1) for t, members in groups.items()}
    found = [_fixed(scenario, side, t, names[t]) for t in groups if isinstance(t, FixedTactic)]
    tempers = {t: who for t, who in names.items() if isinstance(t, str)}
    if not isinstance(dials, StreakDials):
        if not scenario.cast:
            return [_every_lead()]
        return [*(_lead(side, name, who) for name, who in tempers.items()), *found]
    if side == "quarry":
        every: dict[str, list[Block]] = {name: [] for name in words("oracle")["runners"]["temperaments"]}
        return [_runners(tempers or every), *found] if tempers or not found else found
    if not scenario.cast:
        return [_every_streak(dials)]
    return [*(_streak(name, dials) for name in tempers), *found]


def _paragraph(line: Line) -> Block:
    return lambda page, box, size: page.paragraph(line, box, size)


def _named(members: Sequence[Character]) -> Block:
    label = plain(words("oracle")["minds"]["who"] + ": ", "bold")
    return _paragraph(label + plain(" · ".join(who.name for who in members)))


def _section(side: Side, name: str, *parts: Block) -> Block:
    said = words("oracle")["minds"]
    return blocks.section(said["heading"].format(side=said[side], name=name), *parts, side=side)


def _stand_in(name: str, has_table: bool) -> list[Block]:
    note = words("oracle")["minds"]["stand-in"].format(name=name.capitalize(), table=STAND_IN)
    return [] if has_table else [blocks.text(note)]


def _points(sentences: Sequence[str]) -> list[Block]:
    def point(line: Line) -> Block:
        def draw(page: Page, box: Box, size: float) -> float:
            colour, centre = page.palette.ornament, (box.x + size * 0.26, box.y + size * LEADING / 2)
            ornament.lozenge(page, centre, size * 0.2, colour, colour)
            return page.paragraph(line, box.beyond(size * 0.85), size)

        return draw

    return [point(marked(sentence)) for sentence in sentences]


def _title(name: str) -> Block:
    def draw(page: Page, box: Box, size: float) -> float:
        at = box.x, box.y + size * 0.85
        page.write(plain(name.capitalize(), "display"), at, size * 1.25, page.palette.heading)
        return size * 1.4

    return draw


def _motto(table: LeadTable | StreakTable) -> Block:
    return _paragraph(plain(table.motto, "italic"))


def _fixed(scenario: Scenario, side: Side, tactic: FixedTactic, who: list[Block]) -> Block:
    from playaid.odds.solver import tactic_text

    said = words("oracle")["minds"]
    chooses = tactic.prefer or tactic.attack_within is not None
    sentence = said["fixed"].format(tactic=tactic_text(scenario, tactic))
    more = said[scenario.system]["fixed"] if chooses else ""
    return _section(side, said["fixed-name"], *who, blocks.text(sentence, more))


def _attack_grid(table: LeadTable, sides: Sequence[Side]) -> Block:
    said = words("oracle")["minds"]["lead"]

    def cell(face: int, side: Side) -> Cell:
        if face > moves.DIE:
            return Cell(said["never"])
        return Cell(str(face) if face == moves.DIE else said["from"].format(face=face), side)

    spaces = [Cell(str(space)) for space in lead.SPACES]
    rows = [
        (side if len(sides) > 1 else said["attacks"], [cell(face, side) for face in table.attack_from[side]])
        for side in sides
    ]
    return blocks.grid([""] * len(spaces), [(said["marker"], spaces), *rows])


def _lead(side: Side, name: str, who: list[Block]) -> Block:
    said, tables = words("oracle")["minds"]["lead"], lead_tables()
    table = tables.get(name, tables[STAND_IN])
    how = table.instructions() + [said["together"]] * bool(who)
    how += [said["dash"]] * (max(table.attack_from[side]) > moves.DIE)
    body = blocks.abreast(
        blocks.stack(_motto(table), _attack_grid(table, [side])), blocks.stack(*_points(how))
    )
    return _section(side, name, *who, *_stand_in(name, name in tables), body)


def _every_lead() -> Block:
    said, rows = words("oracle")["minds"], []
    shared = _shared([table.instructions() for table in lead_tables().values()])
    for name, table in lead_tables().items():
        own = _points([line for line in table.instructions() if line not in shared])
        rows.append(
            blocks.abreast(blocks.stack(_title(name), _motto(table), *own), _attack_grid(table, SIDES))
        )
    return blocks.section(
        said["choose"], blocks.text(*shared, said["lead"]["dash"]), blocks.stack(*rows, gap=0.6)
    )


def _shared(lists: Sequence[list[str]]) -> list[str]:
    return [line for line in lists[0] if all(line in others for others in lists)]


def _d6_table(table: StreakTable, reasons: bool) -> Block:
    said = words("oracle")["minds"]["streak"]

    def draw(page: Page, box: Box, size: float) -> float:
        palette, pitch, head = page.palette, size * (1.9 if reasons else 1.5), size * 1.2
        spend, action = (2.4, 19) if reasons else (4.5, 8.5)
        page.label(said["spend"], (box.x + (spend - 0.9) * size, box.y + head / 2))
        page.label(said["action"], (box.x + action * size, box.y + head / 2))
        for i, row in enumerate(box.below(head).top(pitch * moves.DIE).rows(moves.DIE)):
            y = row.centre[1]
            page.rule(row.x, row.y, row.w)
            ornament.die(page, (row.x, y - size * 0.58), size * 1.16, i + 1)
            cells = [
                (spend, plain(str(table.spend[i]), "bold")),
                (action, plain(move_name(table.action[i]), "bold")),
            ]
            for ems, line in cells:
                page.write(line, (row.x + ems * size, y), size, palette.pursuer)
            if reasons:
                why = (
                    (spend + 1.6, table.spend_reasons[i]),
                    (action + 3.8, worded(table.action_reasons[i], "they")),
                )
                for ems, reason in why:
                    page.write(plain(reason, "italic"), (row.x + ems * size, y), size, palette.soft)
        page.rule(box.x, box.y + head + pitch * moves.DIE, box.w)
        return head + pitch * moves.DIE + size * 0.3

    return draw


def _streak(name: str, dials: StreakDials) -> Block:
    tables = streak_tables()
    table = tables.get(name, tables[STAND_IN])
    parts = _motto(table), _d6_table(table, reasons=True), *_points(table.instructions(dials))
    return _section("pursuer", name, *_stand_in(name, name in tables), *parts)


def _every_streak(dials: StreakDials) -> Block:
    said, tables = words("oracle")["minds"], streak_tables()
    orders = {name: ", ".join(map(move_name, table.otherwise)) for name, table in tables.items()}
    # With its order taken out, the longest instruction is the same for all, and is printed once.
    how = {
        name: [
            line.replace(orders[name], said["streak"]["its-fallbacks"]) for line in table.instructions(dials)
        ]
        for name, table in tables.items()
    }
    shared = _shared(list(how.values()))
    heads = [blocks.stack(_title(name), _motto(table)) for name, table in tables.items()]
    bodies = [
        blocks.stack(
            _d6_table(table, reasons=False),
            *_points([line for line in how[name] if line not in shared]),
            *_points([f"*{said['streak']['fallbacks']}:* {orders[name]}."]),
        )
        for name, table in tables.items()
    ]
    return blocks.section(
        said["choose"], blocks.text(*shared), blocks.abreast(*heads), blocks.abreast(*bodies)
    )


def _runners(tempers: dict[str, list[Block]]) -> Block:
    said = words("oracle")["runners"]
    parts = [blocks.entry(name, advice, "quarry") for name, advice in said["steps"]]
    for name, who in tempers.items():
        parts += [blocks.entry(name.capitalize(), said["temperaments"][name], "quarry"), *who]
    return blocks.section(said["title"], *parts, side="quarry")

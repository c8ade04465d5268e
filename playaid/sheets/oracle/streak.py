"""The streak system's oracle: what the GM's side spends and picks. Complications are only colour."""

from playaid.cast.character import Character, FixedTactic
from playaid.oracle.tables import STAND_IN, StreakTable, bigger_pools, streak_tables
from playaid.rules.streak import moves
from playaid.rules.wording import move_name, say
from playaid.scenario.dials import StreakDials
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import plain
from playaid.sheets.oracle import layout, tactics
from playaid.sheets.words import words


def draw(document: Document) -> None:
    scenario = document.scenario
    assert isinstance(scenario.rules, StreakDials)
    temperaments = tactics.temperaments(scenario)
    if not scenario.cast and scenario.players == "quarry":
        sections = [_every_temperament(scenario.rules)]
    elif not scenario.cast:
        sections = [_runners({name: [] for name in words("oracle")["runners"]["temperaments"]})]
    elif scenario.players == "quarry":
        sections = [_temperament(name, scenario.pursuer[0], scenario.rules) for name in temperaments]
    else:
        sections = [_runners(temperaments)] if temperaments else []
    layout.draw(document, sections + tactics.fixed(scenario, _describe), complications_first=False)


def _describe(tactic: FixedTactic) -> str:
    said = words("oracle")["tactics"]["streak"]
    wording = said["prefers" if tactic.prefer else "declines"]
    return say(wording, spend=tactic.spend, tests=tactic.test_spend, picks=", ".join(tactic.prefer))


def _d6_table(table: StreakTable, reasons: bool) -> Block:
    said = words("oracle")["tactics"]["streak"]

    def draw(page: Page, box: Box, size: float) -> float:
        palette, pitch, head = page.palette, size * (1.9 if reasons else 1.5), size * 1.2
        spend, action = (2.4, 19) if reasons else (4.5, 8.5)
        page.label(said["spend"], (box.x + (spend - 0.9) * size, box.y + head / 2))
        page.label(said["action"], (box.x + action * size, box.y + head / 2))
        for i, row in enumerate(box.below(head).top(pitch * moves.DIE).rows(moves.DIE)):
            y = row.centre[1]
            page.rule(row.x, row.y, row.w)
            ornament.die(page, (row.x, y - size * 0.58), size * 1.16, i + 1)
            for ems, pick in ((spend, str(table.spend[i])), (action, move_name(table.action[i]))):
                page.write(plain(pick, "bold"), (row.x + ems * size, y), size, palette.pursuer)
            if reasons:
                why = table.action_reasons[i].format(**said["pronouns"])
                for ems, reason in ((spend + 1.6, table.spend_reasons[i]), (action + 3.8, why)):
                    page.write(plain(reason, "italic"), (row.x + ems * size, y), size, palette.soft)
        page.rule(box.x, box.y + head + pitch * moves.DIE, box.w)
        return head + pitch * moves.DIE + size * 0.3

    return draw


def _temperament(name: str, pursuer: Character, dials: StreakDials) -> Block:
    tables = streak_tables()
    table = tables.get(name, tables[STAND_IN]).fitted(pursuer)
    parts = tactics.motto(table), _d6_table(table, reasons=True), *tactics.points(table.instructions(dials))
    return tactics.section("pursuer", name, *tactics.stand_in(name, name in tables), *parts)


def _every_temperament(dials: StreakDials) -> Block:
    said, tables = words("oracle")["tactics"], streak_tables()
    orders = {name: ", ".join(map(move_name, table.otherwise)) for name, table in tables.items()}
    # With its order taken out, the longest instruction is the same for all, and is printed once.
    generic = said["streak"]["its-fallbacks"]
    how = {n: [line.replace(orders[n], generic) for line in tables[n].instructions(dials)] for n in tables}
    shared, heads, bodies = tactics.shared(list(how.values())), [], []
    for name, table in tables.items():
        own = [line for line in how[name] if line not in shared]
        own.append(said["streak"]["fallbacks"].format(order=orders[name]))
        heads.append(blocks.stack(tactics.title(name), tactics.motto(table)))
        bodies.append(blocks.stack(_d6_table(table, reasons=False), *tactics.points(own)))
    columns = blocks.side_by_side(*heads), blocks.side_by_side(*bodies)
    return blocks.section(said["choose"], blocks.text(shared[0], bigger_pools(), *shared[1:]), *columns)


def _runners(temperaments: dict[str, list[Block]]) -> Block:
    said = words("oracle")["runners"]
    parts = [blocks.entry(name, advice, "quarry") for name, advice in said["steps"]]
    for name, who in temperaments.items():
        parts += [blocks.entry(tactics.named(name).capitalize(), said["temperaments"][name], "quarry"), *who]
    return blocks.section(said["title"], *parts, side="quarry")

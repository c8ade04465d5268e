"""The streak system's oracle: what the GM's side spends and picks. Complications are only colour."""

from playaid.cast.character import Character, FixedTactic
from playaid.language import ENGLISH, spoken
from playaid.oracle.tables import STAND_IN, StreakTable, bigger_pools, streak_tables
from playaid.rules.streak import moves
from playaid.rules.wording import move_name, say
from playaid.scenario.dials import StreakDials
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, plain, width, wrap
from playaid.sheets.oracle import layout, tactics
from playaid.sheets.oracle.sections import Section
from playaid.sheets.words import words


def draw(document: Document) -> None:
    scenario = document.scenario
    assert isinstance(scenario.rules, StreakDials)
    temperaments = tactics.temperaments(scenario)
    if not scenario.cast and scenario.players == "quarry":
        sections = [_every_temperament(scenario.rules, document.is_small)]
    elif not scenario.cast:
        sections = [_runners({name: [] for name in words("oracle")["runners"]["temperaments"]})]
    elif scenario.players == "quarry":
        sections = [_temperament(name, scenario.pursuer[0], scenario.rules) for name in temperaments]
    else:
        sections = [_runners(temperaments)] if temperaments else []
    layout.draw(document, sections + tactics.fixed(scenario, _describe))


def _describe(tactic: FixedTactic) -> str:
    said = words("oracle")["tactics"]["streak"]
    wording = said["prefers" if tactic.prefer else "declines"]
    return say(
        wording, spend=tactic.spend, tests=tactic.test_spend, picks=", ".join(map(move_name, tactic.prefer))
    )


def _d6_table(name: str, table: StreakTable, with_reasons: bool) -> Block:
    """A column for the spend and one for the action, each with its reason beside it."""
    said = words("oracle")["tactics"]["streak"]
    heads = said["spend"], said["action"]
    picks = [
        [plain(text, "bold") for text in column]
        for column in (map(str, table.spend), map(move_name, table.action))
    ]
    ours = tactics.table_words("streak", name)
    reasons = ours["spend-reasons"], [why.format(**said["pronouns"]) for why in ours["action-reasons"]]

    def draw(page: Page, box: Box, size: float) -> float:
        palette, rest, used = page.palette, box.beyond(size * 2), size * 1.3
        stubs = [max(width(pick, size) for pick in column) + size * 0.7 for column in picks]
        measure = (rest.w - sum(stubs) - size) / 2
        if with_reasons:
            xs = rest.x, rest.x + stubs[0] + measure + size
        else:
            xs = rest.x, rest.x + page.dry_run().label(heads[0], (0, 0)) + size * 0.8
        for head, x in zip(heads, xs, strict=True):
            page.label(head, (x, box.y + used / 2))
        for i in range(moves.DIE):
            whys = [
                wrap(plain(column[i], "italic"), size, measure) if with_reasons else [] for column in reasons
            ]
            row = box.below(used).top(size * (0.4 + LEADING * max(1, *map(len, whys))))
            page.rule(row.x, row.y, row.w)
            ornament.die(page, (row.x, row.centre[1] - size * 0.58), size * 1.16, i + 1)
            for x, column, stub, why in zip(xs, picks, stubs, whys, strict=True):
                page.write(column[i], (x, row.centre[1]), size, palette.pursuer)
                page.centred(why, row._replace(x=x + stub), size, palette.soft, "left")
            used += row.h
        page.rule(box.x, box.y + used, box.w)
        return used + size * 0.3

    return draw


def _temperament(name: str, pursuer: Character, dials: StreakDials) -> Section:
    tables = streak_tables()
    table = tables.get(name, tables[STAND_IN]).fitted(pursuer)
    # The reasons are only colour, so a language that lacks them goes without.
    is_english = tuple(tactics.table_words("streak", name)["spend-reasons"]) == table.spend_reasons
    grid = _d6_table(name, table, with_reasons=spoken() == ENGLISH or not is_english)
    head = *tactics.stand_in(name, name in tables), tactics.motto("streak", name), grid
    return tactics.section("pursuer", name, blocks.stack(*head), *tactics.points(table.instructions(dials)))


def _every_temperament(dials: StreakDials, narrow: bool) -> Section:
    said, tables = words("oracle")["tactics"], streak_tables()
    orders = {name: ", ".join(map(move_name, table.otherwise)) for name, table in tables.items()}
    # With its order taken out, the longest instruction is the same for all, and is printed once.
    generic = said["streak"]["its-fallbacks"]
    how = {n: [line.replace(orders[n], generic) for line in tables[n].instructions(dials)] for n in tables}
    shared, heads, grids, notes = tactics.shared(list(how.values())), [], [], []
    for name, table in tables.items():
        own = [line for line in how[name] if line not in shared]
        own.append(said["streak"]["fallbacks"].format(order=orders[name]))
        heads.append(blocks.stack(tactics.title(name), tactics.motto("streak", name)))
        grids.append(_d6_table(name, table, with_reasons=False))
        notes.append(blocks.stack(*tactics.points(own)))
    if narrow:
        each = zip(heads, grids, notes, strict=True)
        pieces = [blocks.stack(head, blocks.side_by_side(grid, note)) for head, grid, note in each]
    else:
        pieces = [blocks.stack(*(blocks.side_by_side(*row) for row in (heads, grids, notes)))]
    return Section(said["choose"], [blocks.text(shared[0], bigger_pools(), *shared[1:]), *pieces])


def _runners(temperaments: dict[str, list[Block]]) -> Section:
    said = words("oracle")["runners"]
    parts = [blocks.entry(name, advice, "quarry") for name, advice in said["steps"]]
    for name, who in temperaments.items():
        parts += [blocks.entry(tactics.named(name).capitalize(), said["temperaments"][name], "quarry"), *who]
    return Section(said["title"], parts, "quarry")

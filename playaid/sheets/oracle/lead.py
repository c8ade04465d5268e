"""The lead track's oracle: when the GM's side attacks."""

from collections.abc import Sequence

from playaid.cast.character import SIDES, Character, FixedTactic, Side, other
from playaid.oracle.tables import STAND_IN, LeadTable, lead_tables
from playaid.rules import lead
from playaid.rules.streak import moves
from playaid.rules.wording import say
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks
from playaid.sheets.drawing.blocks import Block, Cell
from playaid.sheets.oracle import extras, layout, tactics
from playaid.sheets.oracle.sections import Section
from playaid.sheets.words import words


def draw(document: Document) -> None:
    scenario = document.scenario
    side = other(scenario.players)
    sections = [
        _temperament(side, name, who, [c for c in scenario.side(side) if c.tactic == name], document.is_small)
        for name, who in tactics.temperaments(scenario).items()
    ]
    sections += tactics.fixed(scenario, _describe)
    theirs = sections if scenario.cast else [_every_temperament(document.is_small)]
    layout.draw(document, theirs + extras.sections(scenario))


def _describe(tactic: FixedTactic) -> str:
    said, space = words("oracle")["tactics"]["lead"], tactic.attack_within
    return say(said["never-attacks" if space is None else "within"], space=space)


def _attack_grid(table: LeadTable, sides: Sequence[Side]) -> Block:
    said = words("oracle")["tactics"]["lead"]

    def cell(face: int, side: Side) -> Cell:
        if face > moves.DIE:
            return Cell(said["never"])
        return Cell(str(face) if face == moves.DIE else said["from"].format(face=face), side)

    spaces = [Cell(str(space)) for space in lead.SPACES]
    rows = [
        (said[side if len(sides) > 1 else "attacks"], [cell(face, side) for face in table.attack_from[side]])
        for side in sides
    ]
    return blocks.grid([""] * len(spaces), [(said["marker"], spaces), *rows])


def _temperament(side: Side, name: str, who: list[Block], members: list[Character], narrow: bool) -> Section:
    said, tables = words("oracle")["tactics"]["lead"], lead_tables()
    table = tables.get(name, tables[STAND_IN]).within_reach(members)
    how = table.instructions()
    if who:
        how.append(said["together"])
    if max(table.attack_from[side]) > moves.DIE:
        how.append(said["dash"])
    left = blocks.stack(tactics.motto("lead", name), _attack_grid(table, [side]))
    body = (blocks.stack if narrow else blocks.side_by_side)(left, blocks.stack(*tactics.points(how)))
    return tactics.section(side, name, *who, *tactics.stand_in(name, name in tables), body)


def _every_temperament(narrow: bool) -> Section:
    said, rows = words("oracle")["tactics"], []
    shared = tactics.shared([table.instructions() for table in lead_tables().values()])
    for name, table in lead_tables().items():
        own = tactics.points([line for line in table.instructions() if line not in shared])
        about = blocks.stack(tactics.title(name), tactics.motto("lead", name), *own)
        rows.append((blocks.stack if narrow else blocks.side_by_side)(about, _attack_grid(table, SIDES)))
    intro = blocks.text(*shared, said["lead"]["dash"])
    return Section(said["choose"], [blocks.stack(intro, rows[0]), *rows[1:]])

"""How to play the GM's side with a d6, as blocks for the oracle sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from playaid.cast.character import FixedTactic, Side, other
from playaid.language import wording
from playaid.oracle.tables import STAND_IN
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import blocks, ornament
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, Line, marked, plain
from playaid.sheets.oracle.sections import Section
from playaid.sheets.words import words


def _groups(scenario: Scenario) -> dict[str | FixedTactic, list[Block]]:
    """Each tactic on the GM's side, with a line that says who has it if there are several."""
    names: dict[str | FixedTactic, list[str]] = {}
    for who in scenario.side(other(scenario.players)):
        names.setdefault(who.tactic, []).append(who.name)
    if len(names) == 1:
        return {tactic: [] for tactic in names}
    return {tactic: [who_has_it(them)] for tactic, them in names.items()}


def who_has_it(names: Sequence[str]) -> Block:
    return blocks.paragraph(plain(words("oracle")["tactics"]["who"] + " ", "bold") + plain(" · ".join(names)))


def temperaments(scenario: Scenario) -> dict[str, list[Block]]:
    return {tactic: who for tactic, who in _groups(scenario).items() if isinstance(tactic, str)}


def fixed(scenario: Scenario, describe: Callable[[FixedTactic], str]) -> list[Section]:
    """A section for each fixed tactic."""
    said, found = words("oracle")["tactics"], []
    for tactic, who in _groups(scenario).items():
        if isinstance(tactic, FixedTactic):
            chooses = tactic.prefer or tactic.attack_within is not None
            more = said[scenario.system]["fixed"] if chooses else ""
            how = blocks.text(said["fixed"].format(tactic=describe(tactic)), more)
            found.append(section(other(scenario.players), "fixed", *who, how))
    return found


def named(tactic: str) -> str:
    return str(words("oracle")["tactics"]["names"][tactic])


def section(side: Side, name: str, *parts: Block) -> Section:
    said = words("oracle")["tactics"]
    return Section(said["heading"].format(side=said[side], name=named(name)), parts, side)


def stand_in(name: str, has_table: bool) -> list[Block]:
    note = words("oracle")["tactics"]["stand-in"].format(name=named(name).capitalize(), table=named(STAND_IN))
    return [] if has_table else [blocks.text(note)]


def points(sentences: Sequence[str]) -> list[Block]:
    def point(line: Line, page: Page, box: Box, size: float) -> float:
        colour, centre = page.palette.ornament, (box.x + size * 0.26, box.y + size * LEADING / 2)
        ornament.bullet(page, centre, size * 0.2, colour, colour)
        return page.paragraph(line, box.beyond(size * 0.85), size)

    return [partial(point, marked(sentence)) for sentence in sentences]


def title(name: str) -> Block:
    def draw(page: Page, box: Box, size: float) -> float:
        at = box.x, box.y + size * 0.85
        page.write(plain(named(name).capitalize(), "display"), at, size * 1.25, page.palette.heading)
        return size * 1.4

    return draw


def shared(lists: Sequence[list[str]]) -> list[str]:
    return [line for line in lists[0] if all(line in others for others in lists)]


def table_words(system: str, name: str) -> dict[str, Any]:
    """A table's motto and reasons in the sheet's language. The table itself keeps those that stories use."""
    tables: dict[str, dict[str, Any]] = wording("temperaments.toml")[system]
    return tables.get(name, tables[STAND_IN])


def motto(system: str, name: str) -> Block:
    return blocks.paragraph(plain(table_words(system, name)["motto"], "italic"))

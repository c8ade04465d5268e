"""The oracle: complications, the GM's side and yes/no answers, for solo play with no computer."""

from collections.abc import Sequence

from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.complications import D66, RollTable, roll_table
from playaid.sheets.document import Document
from playaid.sheets.oracle import asking, hazards, sections
from playaid.sheets.oracle.sections import Leaf, Section
from playaid.sheets.words import words

_EMPTIEST = 0.25  # of a page, the most that may be given up to keep the main table together


def draw(document: Document, tactics: Sequence[Section]) -> None:
    for leaf in _plan(document, [*tactics, *asking.sections(document)]):
        sections.draw(*document.page(words("oracle")["title"]), leaf)


def _plan(document: Document, rules: Sequence[Section]) -> list[Leaf]:
    """The main table has its own pages if that wastes no paper: at the back where it is only colour."""
    scenario = document.scenario
    driven = scenario.vehicles != "none"
    # Drivers may get out and run, and a blank sheet may be for any chase.
    modes = [driven, not driven] if driven or not scenario.cast else [False]
    main, *others = (
        section for road in modes for big in (False, True) for section in _table(document, road, big)
    )
    together = sections.plan(document, [*rules, main, *others])
    table, rest = sections.plan(document, [main]), sections.plan(document, [*rules, *others])
    apart = table + rest if scenario.system == "lead" else rest + table
    most_slack = _EMPTIEST * document.dry_page()[1].h
    return (
        apart if len(apart) <= len(together) and all(leaf.slack <= most_slack for leaf in apart) else together
    )


def _table(document: Document, road: bool, big: bool) -> list[Section]:
    """Only the tables for the way that this chase travels have their text to read aloud."""
    scenario, said = document.scenario, words("oracle")["tables"]
    by_way, driven = extras.rolls_for_way(scenario), scenario.vehicles != "none"
    first = road == driven and not big
    title = said[("road" if road else "foot") + ("-big" if big else "")]
    intro = [said[scenario.system]] if first else []
    rolls = roll_table(document.library, road, big, by_way)
    if road != driven and rolls == roll_table(document.library, driven, big, by_way):
        return []  # the GM's one list serves on foot and on the road
    if rolls is None:
        return [hazards.to_write_in(title, intro)] if first else []
    if first and rolls.sides == D66 and not rolls.by_way:
        intro.append(said["d66"])
    intro.append(_way_note(scenario, rolls, big, first))
    if first and len(rolls.terrains) > 1:
        intro.append(said["route"])
    if rolls.spare and len(document.library.hazards(road, big)[0]) >= len(rolls.rows):
        intro.append(said["spare"].format(count=len(rolls.spare)))
    return [hazards.table(title, rolls, intro, road == driven, document.is_small)]


def _way_note(scenario: Scenario, rolls: RollTable, big: bool, first: bool) -> str:
    said = words("extras")["oracle"]
    if rolls.by_way:
        return str(said["by-way-big" if big else "by-way"])
    if first and extras.in_play(scenario).ways:
        return str(said["any-way" if extras.rolls_for_way(scenario) else "driving"])
    return ""

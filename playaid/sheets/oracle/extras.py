"""How the players' side uses bold ways and Luck, when the dice play it too."""

from playaid.cast.character import FixedTactic
from playaid.language import wording
from playaid.oracle.tables import STAND_IN, lead_tables
from playaid.rules import lead
from playaid.rules.wording import say
from playaid.scenario.dials import LeadDials
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import blocks
from playaid.sheets.oracle import tactics
from playaid.sheets.oracle.sections import Section
from playaid.sheets.words import words


def sections(scenario: Scenario) -> list[Section]:
    dials, said, tables = lead.dials_of(scenario), words("extras")["oracle"], lead_tables()
    if not (dials.ways or dials.luck):
        return []
    players = scenario.side(scenario.players)
    used: list[str | FixedTactic] = list(dict.fromkeys(who.tactic for who in players)) or list(tables)
    entries = []
    for tactic in used:
        if isinstance(tactic, FixedTactic):
            name, how = said["fixed"], _fixed(tactic, dials)
        else:
            name, how = tactics.named(tactic).capitalize(), tables.get(tactic, tables[STAND_IN]).extras(dials)
            if tactic not in tables:
                name = say(said["stand-in"], name=name, table=tactics.named(STAND_IN))
        entry = [blocks.entry(name, " ".join(how), scenario.players)]
        if players and len(used) > 1:
            entry.append(tactics.who_has_it([who.name for who in players if who.tactic == tactic]))
        entries.append(blocks.stack(*entry))
    return [Section(said["title"], entries, scenario.players)]


def _fixed(tactic: FixedTactic, dials: LeadDials) -> list[str]:
    said, how, lines = words("extras")["oracle"], wording("temperaments.toml")["how"], []
    if dials.ways:
        lines.append(said["never-bold"] if tactic.bold_from is None else how["bold-from"])
    if dials.luck:
        lines.append(said["never-luck"] if tactic.luck_within is None else how["luck-within"])
    return [say(line, skill=tactic.bold_from, cost=tactic.luck_within) for line in lines]

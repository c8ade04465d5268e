"""A one-page script for the lead track: its rows and its cast."""

from playaid.cast.character import BOLD_SKILLS, Character, Weapon, other
from playaid.record.summary import weapon_text
from playaid.rules import d100, lead
from playaid.rules.events import Level, Way
from playaid.rules.lead import Purpose
from playaid.rules.lead.complications import WAY_DIE
from playaid.rules.lead.round import LeadRules
from playaid.rules.prompts import Roll
from playaid.rules.wording import say, skill_name
from playaid.scenario.model import Scenario
from playaid.script.quick import lead_rules
from playaid.script.quick.hazards import Hazards
from playaid.script.quick.model import Cell, Column, Member, Pool, QuickScript
from playaid.script.quick.parts import face, listed_as, sentences, stat, tags, word

_FEWEST_ROUNDS, _MOST_ROUNDS = 12, 18
_OVERTIME = 4  # rows after a time limit, for a marker that stays on the middle space
# The players' pass and their failure, each as it usually is and at its rarest.
_RESULTS: list[tuple[Level, Level]] = [("regular", "extreme"), ("failure", "fumble")]


class LeadPage:
    def __init__(self, scenario: Scenario, seed: str, hazards: Hazards) -> None:
        self.scenario, self.seed, self.hazards = scenario, seed, hazards
        self.rules = LeadRules(scenario)
        self.dials, self.side = self.rules.dials, other(scenario.players)
        self.yours = scenario.side(self.side)
        self.tags = tags(self.yours)
        self.rollers = [self._leader("complication")] if self.rules.shares(self.side) else list(self.yours)
        self.names_ways = self.dials.ways and not scenario.drives(scenario.players)

    def script(self) -> QuickScript:
        limit = self.dials.time_limit
        last = min(_MOST_ROUNDS, max(_FEWEST_ROUNDS, limit + _OVERTIME)) if limit else _MOST_ROUNDS
        return QuickScript(
            seed=self.seed,
            rules=lead_rules.five_rules(self.rules),
            menus=(),
            key=self._key(),
            columns=self._columns(),
            rows=[self._row(number) for number in range(1, last + 1)],
            cast=list(map(self._member, self.scenario.cast)),
            endings=lead_rules.endings(self.rules),
            past=lead_rules.past_the_rows(self.rules),
        )

    def _leader(self, purpose: Purpose) -> Character:
        return self.rules.best_leader(self.rules.start(), self.side, purpose)

    def _skill(self, purpose: Purpose) -> str:
        return lead.skill_for(self.scenario, self.side, purpose)

    def _key(self) -> str:
        dials, told = self.dials, [word("lead.key")]
        if dials.ways and dials.extremes:
            told.append(word("lead.key-both"))
        elif dials.ways or dials.extremes:
            told.append(word("lead.key-bold" if dials.ways else "lead.key-extreme"))
        told.append(word("lead.key-attack"))
        if dials.collapse and len(self.yours) > 1:
            told.append(word("lead.key-out"))
        return sentences(*told)

    def _columns(self) -> list[Column]:
        first, second = word("lead.complication"), word("lead.chase")
        columns = [Column(word("lead.d6"), first, "die", opens=True), Column("", first, "hazard")]
        if self.names_ways:
            columns.append(Column(word("lead.way"), first))
        columns += [Column(self._heading(who), first) for who in self.rollers]
        columns += [Column(word("lead.pass"), first), Column(word("lead.fail"), first)]
        columns.append(Column(self._heading(self._leader("chase")), second, opens=True))
        columns += [Column(word("lead.pass"), second), Column(word("lead.fail"), second)]
        return [*columns, Column("", word("lead.track"), "track", opens=True)]

    def _heading(self, who: Character) -> str:
        return (
            word("lead.yours") if len(self.yours) == 1 else word("lead.one-of-yours", who=self.tags[who.name])
        )

    def _row(self, number: int) -> list[Cell]:
        shown = face(self.seed, number, Roll(None, "complication", lead.COMPLICATION_DIE))
        big = self.rules.is_big(shown)
        if shown >= lead.COMPLICATION_FROM:
            hazard, *rest = self._complication(number, big)
        else:
            hazard = Cell(word("lead.calm"), faint=True)
            rest = [Cell()] * (self.names_ways + len(self.rollers) + len(_RESULTS))
        if number == self.dials.time_limit:
            hazard = hazard._replace(strong=word("lead.time"))
        chase = [Cell(word("lead.no-roll"), faint=True), Cell(), Cell()] if big else self._chase(number)
        return [Cell(str(shown)), hazard, *rest, *chase, Cell()]

    def _roll(self, number: int, who: Character, purpose: Purpose) -> tuple[Cell, Level]:
        shown = face(self.seed, number, Roll(who, purpose, d100.SIDES))
        level = d100.level_of(shown, who.rating(self._skill(purpose)))
        return Cell(f"{shown:02}", passed=d100.at_least(level, "regular")), level

    def _way(self, number: int) -> Way | None:
        return list(lead.WAYS)[face(self.seed, number, WAY_DIE) - 1] if self.names_ways else None

    def _complication(self, number: int, big: bool) -> list[Cell]:
        way, players = self._way(number), self.scenario.players
        name = self.hazards.next(number, big, way) or word("lead.any-hazard")
        cells = [Cell(name, before=word("lead.is-big") if big else "")]
        if way:
            cells.append(Cell(skill_name(lead.bold_skill(way))))
        dice = [self._roll(number, who, "complication")[0] for who in self.rollers]
        leader = dice[self.rollers.index(self._leader("complication"))]
        yours = self.rules.side_passes(bool(leader.passed), sum(not die.passed for die in dice), len(dice))
        cells += dice
        for theirs in (True, False):
            passed = {players: theirs, self.side: yours}
            bold = lead.complication_swing(passed, big, players if self.dials.ways else None)
            cells.append(_move(lead.complication_swing(passed, big), bold))
        return cells

    def _chase(self, number: int) -> list[Cell]:
        die, yours = self._roll(number, self._leader("chase"), "chase")
        if self.dials.extremes and d100.at_least(yours, "extreme"):
            die = die._replace(text=word("lead.level-extreme", face=die.text))
        elif self.dials.extremes and yours == "fumble":
            die = die._replace(text=word("lead.level-fumble", face=die.text))

        def swing(theirs: Level) -> int:
            return (
                self.rules.swing(theirs, yours) if self.side == "pursuer" else self.rules.swing(yours, theirs)
            )

        return [die, *(_move(swing(usual), swing(rare)) for usual, rare in _RESULTS)]

    def _member(self, who: Character) -> Member:
        scenario, is_player = self.scenario, who.side != self.side
        skills = [
            lead.skill_for(scenario, who.side, "complication"),
            lead.skill_for(scenario, who.side, "chase"),
        ]
        skills += ["con", "dodge", *(BOLD_SKILLS if is_player and self.names_ways else ())]
        skills += ["armour"] if who.armour else []
        facts = [stat(skill, who.rating(skill)) for skill in dict.fromkeys(skills)]
        pools = [Pool(stat("luck", who.luck))] if is_player and self.dials.luck else []
        pools.append(Pool(stat("hp", who.hp, who.max_hp), who.hp))
        return Member(listed_as(who, self.tags), who.side, [*facts, *map(_weapon, who.weapons)], pools)


def _weapon(weapon: Weapon) -> str:
    ranged, impales = (
        word("all.ranged") if weapon.ranged else "",
        word("all.impales") if weapon.impales else "",
    )
    return ", ".join(filter(None, (weapon_text(weapon), ranged, impales)))


def _move(usual: int, rare: int) -> Cell:
    def signed(steps: int) -> str:
        return say(f"{steps:+}") if steps else word("lead.stays")

    return Cell(word("lead.rarely", move=signed(rare)) if rare != usual else "", before=signed(usual))

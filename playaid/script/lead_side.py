"""The GM's side on the lead track: what each is called, and the dice of theirs that can matter."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from playaid.cast.character import Character, Weapon, other
from playaid.cast.damage import parse_damage
from playaid.errors import listed
from playaid.oracle import log
from playaid.oracle.loop import Oracle
from playaid.rules import d100, lead
from playaid.rules.events import Level
from playaid.rules.lead import Purpose
from playaid.rules.lead.attacks import damage_rolls, damage_total
from playaid.rules.lead.choices import PickConduct
from playaid.rules.lead.round import LeadRules
from playaid.rules.prompts import Roll
from playaid.scenario.model import Scenario
from playaid.script.model import Die, Step
from playaid.script.prose import Prose
from playaid.script.words import word
from playaid.script.writer import Writer
from playaid.story.telling.lead import gap_at

_NAMED = 3  # a larger side goes by numbers, and has no dice in the small print
_MOST_DEFENCES = 6  # to a round; any more are quicker to roll than to find


class Rolled(NamedTuple):
    who: Character
    face: int
    level: Level
    verdict: str  # as much of the level as can move the marker

    @property
    def passed(self) -> bool:
        return d100.at_least(self.level, "regular")


class LeadSide(Writer):
    section = "lead"

    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        self.rules = LeadRules(scenario)
        self.dials, self.side = self.rules.dials, other(scenario.players)
        self.cast, self.players = scenario.side(self.side), scenario.side(scenario.players)
        self.armed = [who for who in self.cast if who.weapons]
        self.in_turn = self.rules.takes_turns(scenario.players) and len(self.players) > 1
        self.gap = gap_at(lead.starting_space(scenario))
        self.crowd = len(self.cast) > _NAMED
        self._defences = [roll for who in self.cast for roll in self._defence_rolls(who)]
        self.rolls_own_defences = len(self._defences) > (0 if self.crowd else _MOST_DEFENCES)
        self._oracle = Oracle(self.rules, seed)

    def label(self, who: Character) -> str:
        return word("lead.number", place=who.place + 1) if self._numbered(who) else self._short[who.name]

    def labels(self, members: Sequence[Character], last: str = "and") -> str:
        if len(members) > 1 and self._numbered(members[0]):
            return word(f"lead.numbers-{last}", places=listed((str(who.place + 1) for who in members), last))
        return listed(map(self.label, members), last)

    def listed_as(self, who: Character) -> str:
        return f"{who.name} ({self.label(who)})" if self._numbered(who) else who.name

    def _numbered(self, who: Character) -> bool:
        return who.side == self.side and self.crowd

    def leaders(self, purpose: Purpose) -> list[Character]:
        """The order in which they would take over the lead."""
        skill = lead.skill_for(self.scenario, self.side, purpose)
        return sorted(self.cast, key=lambda who: -who.rating(skill))

    def could_be_out(self, who: Character, number: int) -> bool:
        worn_down = who.hp <= number * lead.COMPLICATION_HP
        return self.dials.collapse and (worn_down or any(foe.weapons for foe in self.players))

    def rolls(self, number: int, purpose: Purpose) -> list[Rolled]:
        skill, rolls = lead.skill_for(self.scenario, self.side, purpose), []
        for who in self.leaders(purpose):
            face = self.face(number, Roll(who, purpose, d100.SIDES))
            level = d100.level_of(face, who.rating(skill))
            verdict = "pass" if d100.at_least(level, "regular") else "fail"
            if purpose == "chase" and self.dials.extremes:
                verdict = "extreme" if d100.at_least(level, "extreme") else verdict
                verdict = "fumble" if level == "fumble" else verdict
            rolls.append(Rolled(who, face, level, verdict))
        return rolls

    def attack(self, number: int) -> tuple[list[Step], list[Step]]:
        """A step of the round if the temperament calls for one, or else small print for a GM who does."""
        spaces = self._attacking_from(number)
        if not self.armed or (self.crowd and not spaces):
            return [], []
        blows = [self._blow(number, who, weapon) for who in self.armed for weapon in who.weapons]
        hits = [blow for blow in blows if blow.passed]
        if not spaces:
            return [], [Step(word("lead.if-attack"), "" if hits else word("lead.all-miss"), dice=hits)]
        key = "lead.attacks-anywhere" if len(spaces) == len(self._within_reach(number)) else "lead.attacks"
        result = "lead.all-miss" if not hits else "lead.some-hit" if len(hits) < len(blows) else ""
        note = " ".join([word(key, spaces=listed(spaces, "or")), *([word(result)] if result else [])])
        return [Step(word("lead.attack"), note, dice=hits)], []

    def _within_reach(self, number: int) -> list[int]:
        """Where the marker could be for this round's attacks. In the first, it cannot have gone far."""
        start, most = lead.starting_space(self.scenario), lead.STEP + lead.BOLD_STEP * self.dials.ways
        return [space for space in lead.SPACES if number > 1 or abs(space - start) <= most]

    def _attacking_from(self, number: int) -> list[str]:
        """Where the marker would have to be for the oracle to attack, with everyone still fresh."""
        spaces = []
        for space in self._within_reach(number):
            state, now = replace(self.rules.start(), marker=space), log.Round(number, [], [], [])
            able = (who for who in self.armed if lead.usable_weapons(who, space))
            asked = (PickConduct(who, ("run", "attack", "stop"), state) for who in able)
            if any(self._oracle.choose(choice, now).answer == "attack" for choice in asked):
                spaces.append(str(space))
        return spaces

    def _blow(self, number: int, who: Character, weapon: Weapon) -> Die:
        face = self.face(number, Roll(who, "attack", d100.SIDES))
        level = d100.level_of(face, weapon.skill)
        damage = damage_total(weapon, [self.faces(number, roll) for roll in damage_rolls(who, weapon)])
        if d100.at_least(level, "extreme"):
            damage = parse_damage(str(weapon.damage)).maximum + (damage if weapon.impales else 0)
        owner = word("lead.wielding", who=self.name(who), weapon=weapon.name)
        verdict = word("lead.blow", level=word(f"level.{level}"), damage=max(0, damage))
        return Die(face, owner, verdict, d100.at_least(level, "regular"))

    def _defence_rolls(self, who: Character) -> list[Roll]:
        rolls = []
        for foe in self.players:
            if any(not weapon.ranged for weapon in foe.weapons):
                rolls.append(Roll(who, "dodge", d100.SIDES, against=foe))
            if foe.weapons and self.dials.collapse:
                rolls.append(Roll(who, "major-wound", d100.SIDES, against=foe))
        return rolls

    def defences(self, number: int) -> list[Step]:
        """Their dice against each of the players who could attack them."""
        by_foe: dict[str, list[Die]] = {}
        for roll in () if self.rolls_own_defences else self._defences:
            assert roll.who and roll.against
            face = self.face(number, roll)
            level = d100.level_of(face, roll.who.dodge if roll.purpose == "dodge" else roll.who.con)
            passed = d100.at_least(level, "regular")
            verdict = word("verdict.pass" if passed else "verdict.fail")
            if passed and roll.purpose == "dodge":  # a blow must beat its level
                verdict = word(f"level.{level}")
            whose = [self.name(roll.who)] if len(self.cast) > 1 else []
            owner = ", ".join([*whose, word(f"lead.spare-{roll.purpose}")])
            by_foe.setdefault(self.label(roll.against), []).append(Die(face, owner, verdict, passed))
        return [Step(word("lead.if-attacked", foe=foe), dice=dice) for foe, dice in by_foe.items()]

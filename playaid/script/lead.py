"""The rounds of a script for the lead track."""

from collections.abc import Sequence

from msgspec.structs import replace

from playaid.cast.character import Character, other
from playaid.errors import listed
from playaid.oracle import log
from playaid.oracle.loop import Oracle
from playaid.rules import d100, lead
from playaid.rules.events import Level, Way
from playaid.rules.lead import Purpose
from playaid.rules.lead.choices import PickConduct
from playaid.rules.lead.complications import WAY_DIE
from playaid.rules.lead.round import LeadRules
from playaid.rules.prompts import Roll
from playaid.rules.wording import skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.script.model import Branch, Die, Round, Step, Tally
from playaid.script.prose import Prose
from playaid.script.words import countdown, cue, word
from playaid.script.writer import Writer
from playaid.story.grammar.names import capitalised
from playaid.story.library.beats import true_facts
from playaid.story.telling.lead import gap_at

_NAMED = 3  # a larger side goes by numbers
_LUCK_BOXES = 4
# Whether the players pass, with the usual way of doing so and the rare one.
_CHASE_ROLLS: list[tuple[bool, Level, Level]] = [(True, "regular", "extreme"), (False, "failure", "fumble")]


def move_text(steps: int) -> str:
    return f"{steps:+}".replace("-", "−") if steps else word("lead.stays")


class LeadRounds(Writer):
    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        self.rules = LeadRules(scenario)
        self.dials, self.side = self.rules.dials, other(scenario.players)
        self.cast = scenario.side(self.side)
        self.players = scenario.side(scenario.players)
        self.in_turn = self.rules.takes_turns(scenario.players) and len(self.players) > 1
        self.gap = gap_at(lead.starting_space(scenario))
        self._oracle = Oracle(self.rules, seed)

    def label(self, who: Character) -> str:
        return f"no. {who.place + 1}" if self._numbered(who) else self._short[who.name]

    def listed_as(self, who: Character) -> str:
        return f"{who.name} ({self.label(who)})" if self._numbered(who) else who.name

    def _numbered(self, who: Character) -> bool:
        return who.side == self.side and len(self.cast) > _NAMED

    def tallies(self) -> list[Tally]:
        tallies = [countdown(word("lead.hp", who=capitalised(self.label(c))), c.hp) for c in self.cast]
        for who in self.players if self.dials.luck else ():
            name = word("lead.luck", who=capitalised(self.label(who)), points=who.luck)
            tallies.append(Tally(name, [""] * _LUCK_BOXES))
        return tallies

    def swing(self, players: Level, yours: Level) -> int:
        return self.rules.swing(*((players, yours) if self.side == "pursuer" else (yours, players)))

    def gain(self, players: bool, yours: bool, big: bool, bold: bool = False) -> int:
        side = self.scenario.players
        return lead.complication_swing({side: players, self.side: yours}, big, side if bold else None)

    def _turn(self, number: int) -> Character:
        """Whose turn it is, so long as nobody has dropped out."""
        return self.players[(number - 1) % len(self.players)]

    def round(self, number: int, in_full: bool) -> Round:
        face = self.face(number, Roll(None, "complication", lead.COMPLICATION_DIE))
        big = self.rules.is_big(face)
        steps, read = [], ""
        if self.in_turn:
            leader = capitalised(self.label(self._turn(number)))
            steps.append(Step(word("lead.turn"), word("lead.leads", who=leader)))
        if face >= lead.COMPLICATION_FROM:
            steps += self._complication(number, big, in_full)
        elif in_full:
            read = self.prose.onward(number)
        if not big:
            steps += [*self._attack(number), self._chase(number, in_full)]
        if self.dials.time_limit and number >= self.dials.time_limit:
            steps.append(Step(word("lead.time"), word("lead.time-up")))
        if not in_full:
            return Round(number, "", "", steps)
        return Round(number, self.prose.place, read, steps, [Tally("", list(map(str, lead.SPACES)))])

    def _skill(self, purpose: Purpose) -> str:
        return skill_name(lead.skill_for(self.scenario, self.scenario.players, purpose))

    def _rolls(self, number: int, purpose: Purpose) -> list[tuple[Die, Level]]:
        """Everyone's die, in the order in which they would take over the lead."""
        skill, rolls = lead.skill_for(self.scenario, self.side, purpose), []
        for who in sorted(self.cast, key=lambda c: -c.rating(skill)):
            face = self.face(number, Roll(who, purpose, d100.SIDES))
            level = d100.level_of(face, who.rating(skill))
            passed = d100.at_least(level, "regular")
            verdict = "pass" if passed else "fail"
            if purpose == "chase" and self.dials.extremes:
                verdict = "extreme" if d100.at_least(level, "extreme") else verdict
                verdict = "fumble" if level == "fumble" else verdict
            rolls.append((Die(face, capitalised(self.label(who)), word(f"verdict.{verdict}"), passed), level))
        return rolls

    def _side_passes(self, dice: Sequence[Die]) -> bool:
        passes = [bool(die.passed) for die in (dice[:1] if self.rules.shares(self.side) else dice)]
        return self.rules.side_passes(passes[0], passes.count(False), len(passes))

    def _complication(self, number: int, big: bool, in_full: bool) -> list[Step]:
        prose, dice = self.prose, [die for die, _ in self._rolls(number, "complication")]
        way, way_dice = self._way(number)
        hazard, read = prose.trouble(number, big, way) if in_full else (prose.hazard(big, way), "")
        yours = self._side_passes(dice)

        def rows(bold: bool) -> list[Branch]:
            # A hazard's own lines tell of the usual way past it.
            met = None if bold else hazard
            return [
                Branch(
                    word("cue.pass" if passed else "cue.fail"),
                    prose.outcome(met, prose.you, passed, big) if in_full else "",
                    move_text(self.gain(passed, yours, big, bold)),
                )
                for passed in (True, False)
            ]

        branches, then = rows(bold=False), []
        if in_full:
            theirs = prose.outcome(hazard, prose.them, yours, big)
            if self.side == "quarry":  # whoever is in front meets it first
                read = f"{read} {theirs}"
            else:
                then.append(Branch(word("cue.either-way" if way else "cue.then"), theirs))
        notes = [f"{capitalised(hazard.name.rstrip('.'))}."] if hazard else []
        if in_full:
            notes += [word("lead.offer")] if way else []
            notes.append(word("lead.roll", skill=self._skill("complication")))
        if big:
            notes.append(word("lead.no-chase"))
        usual = Step(word("lead.big" if big else "lead.complication"), " ".join(notes), read, dice, branches)
        if not way:
            return [usual._replace(branches=branches + then)]
        dares = [cue("dares", prose.line("dares", who=prose.you, facts={way}))] if in_full else []
        bold_rows = [*dares, *rows(bold=True), *then]
        return [usual, Step(word("lead.bold"), self._offer(number, way), "", way_dice, bold_rows)]

    def _way(self, number: int) -> tuple[Way | None, list[Die]]:
        """The round's bold way, and the die that names it."""
        if not self.dials.ways:
            return None, []
        if self.scenario.drives(self.scenario.players):
            return "drive", []
        face = self.face(number, WAY_DIE)
        return list(lead.WAYS)[face - 1], [Die(face)]

    def _offer(self, number: int, way: Way) -> str:
        skill = lead.bold_skill(way)
        values = {"way": way_name(way), "skill": skill_name(skill)}
        if way == "drive":
            return word("lead.bold-driver", **values)
        who = self._turn(number) if self.in_turn else max(self.players, key=lambda c: c.rating(skill))
        return word("lead.bold-by", **values, who=self.label(who), chance=who.rating(skill))

    def _attack(self, number: int) -> list[Step]:
        """Where the marker would have to be for the oracle to attack, with everyone still fresh."""
        spaces = []
        for space in lead.SPACES:
            state, now = replace(self.rules.start(), marker=space), log.Round(number, [], [], [])
            armed = (c for c in self.cast if any(lead.usable(weapon, space) for weapon in c.weapons))
            asked = (PickConduct(who, ("run", "attack", "stop"), state) for who in armed)
            if any(self._oracle.choose(choice, now).answer == "attack" for choice in asked):
                spaces.append(str(space))
        key = "lead.attacks-anywhere" if len(spaces) == len(lead.SPACES) else "lead.attacks"
        return [Step(word("lead.attack"), word(key, spaces=listed(spaces, "or")))] if spaces else []

    def _chase(self, number: int, in_full: bool) -> Step:
        rolls = self._rolls(number, "chase")
        leader, yours = rolls[0]
        branches = []
        for passed, plain, rare in _CHASE_ROLLS:
            steps, further = self.swing(plain, yours), self.swing(rare, yours)
            aside = f"{word(f'verdict.{rare}')} {move_text(further)}" if further != steps else ""
            beat = "widens" if steps > 0 else "narrows" if steps else "lull"
            facts = true_facts(effort=passed != leader.passed, flagging=not passed and not leader.passed)
            say = self.prose.line(beat, facts=facts) if in_full else ""
            branches.append(Branch(word("cue.pass" if passed else "cue.fail"), say, move_text(steps), aside))
        note = word("lead.roll", skill=self._skill("chase")) if in_full else ""
        return Step(word("lead.chase"), note, "", [die for die, _ in rolls], branches)

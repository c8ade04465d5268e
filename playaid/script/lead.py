"""The rounds of a script for the lead track."""

from collections.abc import Sequence

from playaid.cast.character import Character
from playaid.errors import listed
from playaid.rules import lead
from playaid.rules.events import Level, Way
from playaid.rules.lead import Purpose
from playaid.rules.lead.complications import WAY_DIE
from playaid.rules.prompts import Roll
from playaid.rules.wording import skill_name, way_name
from playaid.script.lead_side import LeadSide, Rolled
from playaid.script.model import Branch, Die, Figure, Round, Step, Tally
from playaid.script.words import cue, word
from playaid.story.grammar.names import capitalised
from playaid.story.library.beats import true_facts

# Whether the players pass, with the usual way of doing so and the rare one.
_CHASE_ROLLS: list[tuple[bool, Level, Level]] = [(True, "regular", "extreme"), (False, "failure", "fumble")]


def move_text(steps: int) -> str:
    return f"{steps:+}".replace("-", "−") if steps else word("lead.stays")


class LeadRounds(LeadSide):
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
        steps, spares, read = [], [], ""
        if self.in_turn:
            steps.append(Step(word("lead.turn"), word("lead.leads", who=self.name(self._turn(number)))))
        if face >= lead.COMPLICATION_FROM:
            rolls = self.rolls(number, "complication")
            steps += self._complication(number, rolls, big, in_full)
            spares += self._stand_ins(number, "complication", rolls) if self.rules.shares(self.side) else []
        elif in_full:
            read = self.prose.onward(number)
        if not big:
            rolls, (ordered, unordered) = self.rolls(number, "chase"), self.attack(number)
            steps += [*ordered, self._chase(rolls, in_full)]
            spares += [*self._stand_ins(number, "chase", rolls), *unordered, *self.defences(number)]
        if self.dials.time_limit and number >= self.dials.time_limit:
            steps.append(Step(word("lead.time"), word("lead.time-up")))
        track = Tally(word("lead.marker"), list(map(str, lead.SPACES)), "choose")
        return Round(number, self.prose.place if in_full else "", read, steps, spares=spares, track=track)

    def _skill(self, purpose: Purpose) -> str:
        return skill_name(lead.skill_for(self.scenario, self.scenario.players, purpose))

    def _figure(self, leader: Rolled, main: bool) -> Figure:
        return Figure(leader.face, "", word(f"verdict.{leader.verdict}"), leader.passed, main)

    def _led(self, purpose: Purpose, leader: Rolled, in_full: bool) -> list[str]:
        notes = [word("lead.roll", skill=self._skill(purpose))] if in_full else []
        if len(self.cast) > 1 and not (self.crowd and leader.who is self.cast[0]):
            notes.append(word("lead.led", who=self.name(leader.who)))
        return notes

    def _stand_ins(self, number: int, purpose: Purpose, rolls: Sequence[Rolled]) -> list[Step]:
        """Only those who would change the result, and only once the leader could have dropped out."""
        leader, *rest = rolls
        differing: dict[str, list[Character]] = {}
        for roll in rest:
            if roll.verdict != leader.verdict:
                differing.setdefault(roll.verdict, []).append(roll.who)
        if not (differing and self.could_be_out(leader.who, number)):
            return []
        results = [
            word("lead.led-by", verdict=word(f"verdict.{verdict}"), who=self.labels(members, "or"))
            for verdict, members in differing.items()
        ]
        return [Step(word(f"lead.stand-in-{purpose}"), f"{capitalised(listed(results))}.")]

    def _complication(self, number: int, rolls: Sequence[Rolled], big: bool, in_full: bool) -> list[Step]:
        prose, leader = self.prose, rolls[0]
        way, way_dice = self._way(number)
        hazard, read = prose.trouble(number, big, way) if in_full else (prose.hazard(big, way), "")
        failed = [roll.who for roll in rolls if not (leader if self.rules.shares(self.side) else roll).passed]
        yours = self.rules.side_passes(leader.passed, len(failed), len(rolls))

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
        notes += [word("lead.offer")] if way and in_full else []
        notes += self._led("complication", leader, in_full)
        if failed:
            everyone = len(failed) == len(rolls) > 1
            notes.append(word("lead.hurt", who=word("lead.all") if everyone else self.labels(failed)))
        if yours != leader.passed:
            notes.append(word("lead.side-passes" if yours else "lead.side-fails"))
        if big:
            notes.append(word("lead.no-chase"))
        name = word("lead.big" if big else "lead.complication")
        usual = Step(name, " ".join(notes), read, (), branches, self._figure(leader, main=big))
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

    def _chase(self, rolls: Sequence[Rolled], in_full: bool) -> Step:
        leader, yours = rolls[0], rolls[0].level
        branches = []
        for passed, plain, rare in _CHASE_ROLLS:
            steps, further = self.swing(plain, yours), self.swing(rare, yours)
            aside = f"{word(f'verdict.{rare}')} {move_text(further)}" if further != steps else ""
            beat = "widens" if steps > 0 else "narrows" if steps else "lull"
            facts = true_facts(effort=passed != leader.passed, flagging=not passed and not leader.passed)
            say = self.prose.line(beat, facts=facts) if in_full else ""
            branches.append(Branch(word("cue.pass" if passed else "cue.fail"), say, move_text(steps), aside))
        note = " ".join(self._led("chase", leader, in_full))
        return Step(word("lead.chase"), note, branches=branches, figure=self._figure(leader, main=True))

"""A script for the streak system, in which the players run."""

from playaid.cast.character import FixedTactic
from playaid.oracle.loop import whim
from playaid.oracle.streak.pursuers import swipe_modifier
from playaid.oracle.tables import STAND_IN, streak_tables
from playaid.rules.prompts import Roll
from playaid.rules.streak import moves, sums
from playaid.rules.wording import move_name, move_text
from playaid.scenario.model import Scenario
from playaid.script.model import Branch, Die, Figure, Panel, Round, Sheet, Step, Table, Tally
from playaid.script.prose import Prose
from playaid.script.streak_rules import StreakBase
from playaid.script.words import cue, entry, word
from playaid.story.grammar.names import capitalised


class StreakWriter(StreakBase):
    section = "streak"

    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        self.fixed = self.it.tactic if isinstance(self.it.tactic, FixedTactic) else None
        self.temperament = str(self.it.tactic) if str(self.it.tactic) in streak_tables() else STAND_IN
        self.table = streak_tables()[self.temperament].fitted(self.it)

    def _whim(self, number: int, kind: str, about: str = "") -> int:
        return self.face(number, whim(self.it, kind, about, moves.DIE))

    def how(self) -> Panel:
        how = super().how()
        if self.fixed or self.it.tactic == self.temperament:
            return how
        return how._replace(steps=[*how.steps, entry("streak.no-table", own=self.it.tactic, used=STAND_IN)])

    def round(self, number: int, in_full: bool) -> Round:
        read = self.prose.onward(number) if in_full else ""
        steps = [self._chase(number, in_full)]
        if not self.fixed:
            steps += [self._action(number, in_full), self._sweep(number)]
        tallies = [*self.shared_boxes(), *(Tally(self.name(c), self.runner_boxes()) for c in self.runners)]
        return Round(number, self.prose.place if in_full else "", read, steps, tallies, self._spares(number))

    def _chase(self, number: int, in_full: bool) -> Step:
        prose, face = self.prose, self.face(number, Roll(self.it, "chase", moves.DIE))
        spend = self.table.spend[self._whim(number, "spend", "chase") - 1]
        spend, push = (self.fixed.spend, 0) if self.fixed else (spend, self.table.push)
        bonus, instead = word("streak.plus-bonus"), None
        if push and number > moves.BRINK:
            instead = Figure(face + spend + push, word("streak.push", spend=spend + push), bonus)
        note = f"{word(f'streak.to-win-{self.dials.ties}')} {word('streak.spends', face=face, spend=spend)}"
        lines = [cue("win", prose.line("widens")), cue("loss", prose.line("narrows"))] if in_full else []
        return Step(word("streak.chase"), note, "", (), lines, Figure(face + spend, "", bonus), instead)

    def _rolled_action(self, number: int) -> str:
        return self.table.action[self._whim(number, "action") - 1]

    def _action(self, number: int, in_full: bool) -> Step:
        key, dice, lines = self._rolled_action(number), [], []
        if key == moves.SWIPE.key:
            dice = self._swipe_dice(number)
            effect = f"{word('streak.needs', needs=self.swipe_needs())} {self._swipe_total(dice[0].face)}"
        else:
            effect = move_text(key, self.scenario).effect
        if in_full:
            lines = self._action_lines(key)
        return Step(word("streak.action"), f"{move_name(key)}. {effect}", dice=dice, branches=lines)

    def _action_lines(self, key: str) -> list[Branch]:
        if key == moves.SWIPE.key:
            return [self._its("hits", "hit"), self._its("misses", "miss")]
        if key == moves.SCARE.key:
            return [self._its(key), self._yours("steady", "steady"), self._yours("shaken", "shaken")]
        return [self._its(key)]

    def _sweep(self, number: int) -> Step:
        if self.dials.sweep == "instead":
            key = "streak.sweeps-instead" if self._whim(number, "action") % 2 else "streak.no-sweep"
        else:
            gains = self.table.gaining_from == 1 or self._whim(number, "sweep") >= self.table.gaining_from
            key = "streak.sweeps" if gains else "streak.no-sweep"
        return Step(word("streak.sweep"), word(key, move=move_name(moves.GAINING.key)))

    def _swipe_total(self, face: int) -> str:
        spend, *others = {self.table.spend_to_swipe(sums.swipe_difficulty(who)) for who in self.runners}
        return word("streak.swipe-adds" if others else "streak.swipe-spends", spend=spend, total=face + spend)

    def _swipe_dice(self, number: int) -> list[Die]:
        return [
            Die(self.face(number, Roll(self.it, purpose, moves.DIE)), word(f"streak.spare-{purpose}"))
            for purpose in ("swipe", "damage")
        ]

    def _spares(self, number: int) -> list[Step]:
        spares = []
        if self.fixed or self._rolled_action(number) != moves.SWIPE.key:
            spares.append(Step(word("streak.if-swipe"), dice=self._swipe_dice(number)))
        if not self.fixed and self.table.target == "rolled" and self.party:
            aimed = (*moves.ACTIONS, moves.SPLIT)
            dice = [Die(self._whim(number, "target", move.key), move_name(move.key)) for move in aimed]
            spares.append(Step(word("streak.spare-target"), dice=dice))
        return spares

    def endings(self) -> Panel:
        prose = self.prose
        branches = [
            cue("three-wins", prose.ending("outruns")),
            cue("three-losses", prose.ending("overtaken")),
            cue("downed", prose.ending("drops", "helpless")),
            cue("gives-up", prose.ending("gives-up", who=prose.them)),
            cue("stands", prose.ending("stands")),
            *([cue("busy", prose.ending("forgotten"))] if self.party else []),
            cue("after-escape", prose.line("escaped")),
            cue("after-capture", prose.line("caught", "struggle")),
        ]
        return Panel(word("all.endings"), [Step("", branches=branches)], note=word("streak.endings"))

    def beyond(self, last: int) -> Panel:
        title, table = word("all.beyond", last=last), self.table
        if self.fixed:
            return Panel(title, note=word("streak.beyond-fixed", spend=self.fixed.spend))
        *spending, _, _, _, sweep = table.instructions(self.dials)
        rows = [
            [word("streak.spend"), *map(str, table.spend)],
            [word("streak.action"), *map(move_name, table.action)],
        ]
        note = " ".join([*spending, word("streak.beyond"), sweep])
        return Panel(title, tables=[Table(["d6", *map(str, moves.FACES)], rows)], note=note)

    def sheet(self) -> Sheet:
        tallies = [*self.pursuer_pools(("scuffling", "health")), *map(self.runner_pools, self.runners)]
        benefits = Panel(word("streak.benefits"), self._benefits())
        pursuer = Panel(word("streak.panel"), self._pursuer())
        return Sheet(tallies, [self.each_round(), *self.sight(), benefits, pursuer])

    def _its(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.them, facts={"melee"}))

    def _yours(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.you, facts={"ranged"}))

    def _pursuer(self) -> list[Step]:
        if self.fixed:
            its_own = [key for key in self.fixed.prefer if moves.MOVES[key].kind != "benefit"]
            mind = entry("streak.fixed", picks=", ".join(map(move_name, its_own)) or word("streak.nothing"))
            blow = word("streak.fixed-blow", spend=self.fixed.test_spend)
            weapon = int(self.it.weapons[0].damage) if self.it.weapons else 0
        else:
            *_, target, blow, _ = self.table.instructions(self.dials)
            target = word("streak.target-rolled") if self.table.target == "rolled" else target
            notes = [
                *([target] if self.party else []),
                word("streak.otherwise", actions=", ".join(map(move_name, self.table.otherwise))),
                word(f"streak.dead-end-{self.dials.sweep}", move=move_name(moves.DEAD_END.key)),
            ]
            mind, weapon = Step(capitalised(self.temperament), " ".join(notes)), swipe_modifier(self.it)
        more = {moves.SWIPE: word("streak.swipe", needs=self.swipe_needs(), weapon=weapon, blow=blow)}
        # A temperament's rounds have the lines for their own actions.
        actions = [
            self.move(move, *(self._action_lines(move.key) if self.fixed else ()), more=more.get(move, ""))
            for move in moves.ACTIONS
        ]
        return [mind, *actions, *(self.move(move, self._its(move.key)) for move in moves.SWEEPS)]

    def _benefits(self) -> list[Step]:
        """Only those that this cast could pick."""
        it, yours = self.it, self._yours
        found = ("found", "taken") if self.dials.failed_hide == "caught" else ("found",)
        hiding = yours("hide"), yours("hidden", "hidden")
        discovered = cue("found", self.prose.line(*found, who=self.prose.you))
        barrier = self._its("barrier-holds", "holds"), self._its("barrier-breaks", "breaks")
        steps = [
            self.move(moves.DISTANCE, yours("distance")),
            self.move(moves.OBSTACLE, yours("obstacle"), *barrier, more=word("streak.obstacle")),
            self.move(
                moves.HIDE, *hiding, discovered, more=word("streak.hide", need=sums.hide_difficulty(it))
            ),
            self.move(moves.BREATHER, yours("breather")),
        ]
        if any(map(sums.guns, self.runners)):
            shots = yours("hits", "hit"), yours("misses", "miss"), self._its("drops", "stopped")
            target = word("streak.shoot", threshold=it.hit_threshold, armour=it.armour)
            steps.append(self.move(moves.SHOOT, *shots, more=target))
        if self.party:
            split = self._its("follows", "followed"), yours("slips-away", "the-rest")
            steps += [self.move(moves.HELP, cue("read", word("streak.help"))), self.move(moves.SPLIT, *split)]
        return steps

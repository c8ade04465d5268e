"""A script for the streak system, in which the players run."""

from playaid.cast.character import FixedTactic
from playaid.errors import listed
from playaid.oracle.loop import whim
from playaid.oracle.streak.pursuers import swipe_modifier
from playaid.oracle.tables import STAND_IN, streak_tables
from playaid.rules.prompts import Roll
from playaid.rules.streak import moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.wording import dial_text, move_name, move_text, skill_name
from playaid.scenario.model import Scenario
from playaid.script.model import Branch, Die, Panel, Round, Step, Table, Tally
from playaid.script.prose import Prose
from playaid.script.words import countdown, cue, entry, word
from playaid.script.writer import Writer, by_round
from playaid.story.grammar.names import capitalised

_TRACKED = 6  # runners whose streaks get a box in every round


class StreakWriter(Writer):
    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        self.dials = StreakRules(scenario).dials
        self.it, self.party = scenario.pursuer[0], len(scenario.quarry) > 1
        self.fixed = self.it.tactic if isinstance(self.it.tactic, FixedTactic) else None
        self.temperament = str(self.it.tactic) if str(self.it.tactic) in streak_tables() else STAND_IN
        self.table = streak_tables()[self.temperament].fitted(self.it)

    def _whim(self, kind: str, about: str = "") -> Roll:
        return whim(self.it, kind, about, moves.DIE)

    def how(self) -> Panel:
        dials = self.dials
        count = [dial_text("streak", "ties", dials.ties), dial_text("streak", "lost-round", dials.lost_round)]
        after = [dial_text("streak", "after-catch", dials.after_catch)] if self.party else []
        steps = [
            entry("streak.how-roll"),
            entry("streak.how-count", more=count),
            entry("streak.how-end", more=after),
            entry("streak.how-benefit"),
            entry("streak.how-act", more=[dial_text("streak", "sweep", dials.sweep)]),
            entry("streak.how-give-up"),
        ]
        return Panel(word("all.how"), steps, note=word("all.key"))

    def tallies(self) -> list[Tally]:
        pools = (self.it.runs_on, "scuffling", "health")
        return [countdown(skill_name(pool), self.it.pool(pool)) for pool in pools]

    def round(self, number: int, in_full: bool) -> Round:
        prose, read = self.prose, self.prose.onward(number) if in_full else ""
        face = self.face(number, Roll(self.it, "chase", moves.DIE))
        spend = self.table.spend[self.face(number, self._whim("spend", "chase")) - 1]
        spend, push = (self.fixed.spend, 0) if self.fixed else (spend, self.table.push)
        note = word("streak.spends", spend=spend, total=face + spend)
        if push and number > moves.BRINK:
            note += " " + word("streak.push", spend=spend + push, total=face + spend + push)
        lines = [cue("win", prose.line("widens")), cue("loss", prose.line("narrows"))] if in_full else []
        steps = [Step(word("streak.chase"), note, "", [Die(face)], lines)]
        if not self.fixed:
            steps.append(self._action(number, in_full))
        if not in_full:
            return Round(number, "", "", steps)
        tallies = [Tally(word("streak.pool")), Tally(word("streak.bonus"))]
        if len(self.scenario.quarry) <= _TRACKED:
            marks = [word("streak.wins"), word("streak.losses")]
            tallies += [Tally(capitalised(self._short[who.name]), marks) for who in self.scenario.quarry]
        return Round(number, prose.place, read, steps, tallies)

    def _action(self, number: int, in_full: bool) -> Step:
        face = self.face(number, self._whim("action"))
        key = self.table.action[face - 1]
        notes, dice, lines = [f"{move_name(key)}."], [], []
        if key == moves.SWIPE.key:
            dice = [Die(self.face(number, roll), heading) for heading, roll in self._swipe_dice().items()]
            notes += [word("streak.needs", needs=self._swipe_needs()), self._swipe_total(dice[0].face)]
            lines = [self._its("hits", "hit"), self._its("misses", "miss")] if in_full else []
        elif in_full:
            notes.append(move_text(key, self.scenario).effect)
            lines = [self._its(key)]
        if self.dials.sweep == "instead" and face % 2:
            notes.append(word("streak.instead", move=move_name(moves.GAINING.key)))
        return Step(word("streak.action"), " ".join(notes), dice=dice, branches=lines)

    def _swipe_total(self, face: int) -> str:
        spend, *others = {
            self.table.spend_to_swipe(sums.swipe_difficulty(who)) for who in self.scenario.quarry
        }
        return word("streak.swipe-adds" if others else "streak.swipe-spends", spend=spend, total=face + spend)

    def _swipe_dice(self) -> dict[str, Roll]:
        return {word(f"streak.spare-{die}"): Roll(self.it, die, moves.DIE) for die in ("swipe", "damage")}

    def _swipe_needs(self) -> str:
        alike: dict[int, list[str]] = {}
        for who in self.scenario.quarry:
            alike.setdefault(sums.swipe_difficulty(who), []).append(self._short[who.name])
        return "; ".join(
            f"{need} for {listed(names)}" if len(alike) > 1 else str(need) for need, names in alike.items()
        )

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

    def panels(self, rounds: int) -> list[Panel]:
        return [Panel(word("streak.benefits"), self._benefits()), self._pursuer(rounds)]

    def _move(self, move: moves.Move, *branches: Branch, more: str = "") -> Step:
        text = move_text(move.key, self.scenario)
        return Step(text.name, f"{text.effect} {more}".strip(), branches=branches)

    def _its(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.them, facts={"melee"}))

    def _yours(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.you, facts={"ranged"}))

    def _pursuer(self, rounds: int) -> Panel:
        it, table, tables = self.it, self.table, []
        spares = [self.spare(heading, roll) for heading, roll in self._swipe_dice().items()]
        if self.fixed:
            its_own = [k for k in self.fixed.prefer if moves.MOVES[k].kind != "benefit"]
            picks = ", ".join(map(move_name, its_own)) or word("streak.nothing")
            mind = [entry("streak.fixed", picks=picks)]
            blow = word("streak.fixed-blow", spend=self.fixed.test_spend)
            weapon = int(it.weapons[0].damage) if it.weapons else 0
        else:
            notes = [table.motto, word("streak.rolled-already")]
            if it.tactic != self.temperament:
                notes.insert(0, word("streak.no-table", own=it.tactic, used=STAND_IN))
            *spending, action, target, blow, sweep = table.instructions(self.dials)
            habits = {"spend": " ".join(spending), "action": action, "target": target, "sweep": sweep}
            mind = [Step(capitalised(self.temperament), " ".join(notes))]
            mind += [Step(word(f"streak.{key}"), text) for key, text in habits.items()]
            weapon = swipe_modifier(it)
            rows = [
                [word("streak.spend"), *map(str, table.spend)],
                [word("streak.action"), *map(move_name, table.action)],
            ]
            tables.append(Table(["d6", *map(str, moves.FACES)], rows))
            if table.gaining_from > 1 and self.dials.sweep == "also":
                spares.append(self.spare(word("streak.spare-sweep"), self._whim("sweep")))
            for move in (*moves.ACTIONS, moves.SPLIT) if table.target == "rolled" and self.party else ():
                heading = word("streak.spare-target", move=move_name(move.key))
                spares.append(self.spare(heading, self._whim("target", move.key)))
        swipe = word("streak.swipe", needs=self._swipe_needs(), weapon=weapon, blow=blow)
        nerve = self._yours("steady", "steady"), self._yours("shaken", "shaken")
        steps = [
            *mind,
            self._move(moves.SWIPE, self._its("hits", "hit"), self._its("misses", "miss"), more=swipe),
            self._move(moves.TRIP, self._its("trip")),
            self._move(moves.SCARE, self._its("scare"), *nerve),
            self._move(moves.GAINING, self._its("gaining")),
            self._move(moves.DEAD_END, self._its("dead-end")),
        ]
        if look := self.prose.close_look():
            steps.append(entry("streak.close", cue("read", look)))
        return Panel(word("streak.panel"), steps, [*tables, *by_round(spares, rounds)])

    def _benefits(self) -> list[Step]:
        it, yours = self.it, self._yours
        found = ("found", "taken") if self.dials.failed_hide == "caught" else ("found",)
        hiding = yours("hide"), yours("hidden", "hidden")
        discovered = cue("found", self.prose.line(*found, who=self.prose.you))
        barrier = self._its("barrier-holds", "holds"), self._its("barrier-breaks", "breaks")
        shots = yours("hits", "hit"), yours("misses", "miss"), self._its("drops", "stopped")
        target = word("streak.shoot", threshold=it.hit_threshold, armour=it.armour)
        follows = word(f"streak.follows-{'hindmost' if self.fixed else self.table.target}")
        split = self._its("follows", "followed"), yours("slips-away", "the-rest")
        hide = word("streak.hide", need=sums.hide_difficulty(it))
        helps, splits = self._move(moves.HELP), self._move(moves.SPLIT)
        if self.party:
            helps = self._move(moves.HELP, cue("read", word("streak.help")))
            splits = self._move(moves.SPLIT, *split, more=follows)
        return [
            self._move(moves.DISTANCE, yours("distance")),
            helps,
            self._move(moves.OBSTACLE, yours("obstacle"), *barrier, more=word("streak.obstacle")),
            self._move(moves.HIDE, *hiding, discovered, more=hide),
            self._move(moves.BREATHER, yours("breather")),
            self._move(moves.SHOOT, *shots, more=target),
            splits,
        ]

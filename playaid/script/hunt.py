"""A script for the streak system, in which the players give chase and the GM has the runners."""

from collections.abc import Sequence

from playaid.cast.character import Character, FixedTactic
from playaid.errors import listed
from playaid.oracle.loop import whim
from playaid.record.summary import weapon_text
from playaid.rules.prompts import Roll
from playaid.rules.streak import moves, sums
from playaid.rules.streak.state import Runner
from playaid.rules.wording import move_name, skill_name
from playaid.scenario.model import Scenario
from playaid.script.model import Branch, Die, Figure, Panel, Round, Sheet, Step, Table, Tally
from playaid.script.prose import Prose
from playaid.script.runner_plans import ORDER, WINDED, Pick, plan_for
from playaid.script.streak_rules import StreakBase
from playaid.script.words import cue, entry, word
from playaid.story.grammar.names import capitalised

_DRAWS_ON = {moves.HIDE: "stealth", moves.SHOOT: "shooting", moves.OBSTACLE: "mechanics"}
_ROLLS = {moves.HIDE: ["hide"], moves.SHOOT: ["shoot", "damage"], moves.OBSTACLE: ["obstacle"]}


class HuntWriter(StreakBase):
    section = "hunt"

    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        self.plans = {who.name: plan_for(self.rules, who) for who in self.runners}

    def how(self) -> Panel:
        how = super().how()
        fixed = all(isinstance(who.tactic, FixedTactic) for who in self.runners)
        return how if fixed else how._replace(steps=[*how.steps, entry("hunt.simplified")])

    def round(self, number: int, in_full: bool) -> Round:
        prose, steps = self.prose, [self._chase(number, who) for who in self.runners]
        read, lines = "", []
        if in_full:
            read = prose.onward(number)
            lines = [cue("they-gain", prose.line("widens")), cue("you-gain", prose.line("narrows"))]
        steps.append(Step(word("hunt.players"), word(f"hunt.to-beat-{self.dials.ties}"), branches=lines))
        return Round(number, prose.place if in_full else "", read, steps, self.shared_boxes())

    def _chase(self, number: int, who: Character) -> Step:
        plan, face = self.plans[who.name], self.face(number, Roll(who, "chase", moves.DIE))
        spend = plan.spends[self.face(number, whim(who, "spend", "chase", moves.DIE)) - 1]
        instead = None
        if plan.push and number > moves.BRINK:
            instead = Figure(face + spend + plan.push, word("hunt.push", spend=spend + plan.push))
        purposes = [purpose for pick in plan.picks for purpose in _ROLLS.get(pick.move, ())]
        spares = [
            Die(self.face(number, Roll(who, purpose, moves.DIE)), word(f"hunt.spare-{purpose}"))
            for purpose in dict.fromkeys((*purposes, "scare", "stay-up"))
        ]
        note, boxes = word("hunt.spends", face=face, spend=spend), Tally("", self.runner_boxes("own-pool"))
        return Step(
            self.name(who), note, figure=Figure(face + spend), instead=instead, boxes=boxes, spares=spares
        )

    def endings(self) -> Panel:
        prose = self.prose
        closing = [
            cue("gives-up-you", prose.ending("gives-up", who=prose.you)),
            cue("after-escape", prose.line("escaped")),
            cue("after-capture", prose.line("caught", "struggle")),
        ]
        prose.one_at_a_time(word("hunt.anyone"))
        each = [
            cue("three-wins", prose.ending("outruns")),
            cue("three-losses", prose.ending("overtaken")),
            cue("downed", prose.ending("drops", "helpless")),
            cue("stands", prose.ending("stands")),
            *([cue("left-alone", prose.ending("forgotten"))] if self.party else []),
        ]
        return Panel(word("all.endings"), [Step("", branches=each + closing)], note=word("hunt.endings"))

    def beyond(self, last: int) -> Panel:
        alike: dict[tuple[int, ...], list[Character]] = {}
        for who in self.runners:
            alike.setdefault(self.plans[who.name].spends, []).append(who)
        rows = [[capitalised(self._labels(members)), *map(str, spends)] for spends, members in alike.items()]
        table = Table([word("hunt.spend-die"), *map(str, moves.FACES)], rows)
        pushing = [who for who in self.runners if self.plans[who.name].push]
        notes = [word("hunt.beyond")]
        if pushing:
            names = self._labels(pushing) if len(pushing) < len(self.runners) else word("hunt.a-runner")
            notes.append(word("hunt.beyond-push", who=names, push=self.plans[pushing[0].name].push))
        return Panel(word("all.beyond", last=last), tables=[table], note=" ".join(notes))

    def sheet(self) -> Sheet:
        tallies = self.pursuer_pools(("health",))
        for who in self.runners:
            drawn_on = [_DRAWS_ON[pick.move] for pick in self.plans[who.name].picks if pick.move in _DRAWS_ON]
            tallies.append(self.runner_pools(who, list(filter(who.pool, drawn_on))))
        options = Panel(word("hunt.options"), self._options())
        plans = Panel(word("hunt.plans"), self._plans(), note=word("hunt.plans-note"))
        benefits = [Panel(word("streak.benefits"), steps)] if (steps := self._benefits()) else []
        return Sheet(tallies, [self.each_round(), *self.sight(), plans, *benefits, options])

    def _plans(self) -> list[Step]:
        """Runners with the same fixed tactic share an entry. Temperaments share one list."""
        pools: dict[str, list[Character]] = {}
        fixed: dict[str, list[Character]] = {}
        tempered = []
        for who in self.runners:
            pool, most = Runner.starting(who).chase_pool, who.fleeing + who.athletics
            pools.setdefault(
                word("hunt.part-pool", pool=pool, most=most) if pool < most else str(pool), []
            ).append(who)
            if isinstance(who.tactic, FixedTactic):
                fixed.setdefault(self._fixed_plan(who), []).append(who)
            else:
                tempered.append(who)
        starts = "; ".join(f"{self._labels(members)} {pool}" for pool, members in pools.items())
        steps = [Step(word("hunt.pools"), f"{capitalised(starts)}.")]
        if tempered:
            name = capitalised(self._labels(tempered)) if fixed else word("hunt.in-order")
            steps.append(Step(name, self._shared_plan(tempered)))
        return steps + [Step(capitalised(self._labels(members)), plan) for plan, members in fixed.items()]

    def _labels(self, members: Sequence[Character]) -> str:
        return listed(map(self.label, members))

    def _fixed_plan(self, who: Character) -> str:
        plan = self.plans[who.name]
        notes = [f"({n}) {self._pick(pick)}" for n, pick in enumerate(plan.picks, 1)] or [
            word("hunt.no-picks")
        ]
        return " ".join([*notes, word("hunt.scared", spend=plan.scare)] if plan.scare else notes)

    def _shared_plan(self, members: Sequence[Character]) -> str:
        takers: dict[Pick, list[Character]] = {}
        for who in members:
            for pick in self.plans[who.name].picks:
                takers.setdefault(pick, []).append(who)
        notes = []
        for n, pick in enumerate(sorted(takers, key=lambda pick: ORDER.index(pick.move)), 1):
            only = f"{capitalised(self._labels(takers[pick]))}: " if len(takers[pick]) < len(members) else ""
            notes.append(f"({n}) {only}{self._pick(pick)}")
        return " ".join(notes)

    def _pick(self, pick: Pick) -> str:
        pool = skill_name(_DRAWS_ON.get(pick.move, ""))
        move = move_name(pick.move.key)
        return word(f"pick.{pick.when}", move=move, spend=pick.spend, pool=pool, winded=WINDED)

    def _theirs(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.them, facts={"ranged"}))

    def _yours(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.you, facts={"melee"}))

    def _benefits(self) -> list[Step]:
        """Only those that are in somebody's plan."""
        planned = {pick.move for plan in self.plans.values() for pick in plan.picks}
        return [self._benefit(move) for move in moves.BENEFITS if move in planned]

    def _benefit(self, move: moves.Move) -> Step:
        it, theirs, yours = self.it, self._theirs, self._yours
        if move == moves.OBSTACLE:
            barrier = yours("barrier-holds", "holds"), yours("barrier-breaks", "breaks")
            return self.move(move, theirs("obstacle"), *barrier, more=word("hunt.obstacle"))
        if move == moves.HIDE:
            found = ("found", "taken") if self.dials.failed_hide == "caught" else ("found",)
            hiding = [theirs("hide"), theirs("hidden", "hidden")]
            hiding.append(cue("found", self.prose.line(*found, who=self.prose.them)))
            return self.move(move, *hiding, more=word("streak.hide", need=sums.hide_difficulty(it)))
        if move == moves.SHOOT:
            shots = theirs("hits", "hit"), theirs("misses", "miss"), yours("drops", "stopped")
            guns = "; ".join(
                word("hunt.gun", who=self.label(who), weapon=weapon_text(who.weapons[places[0]]))
                for who in self.runners
                if (places := sums.guns(who))
            )
            target = word("hunt.shoot", threshold=it.hit_threshold, armour=it.armour, guns=guns)
            return self.move(move, *shots, more=target)
        if move in (moves.HELP, moves.SPLIT):
            return self.move(move, cue("read", word(f"hunt.{move.key}")), more=word(f"hunt.{move.key}-whom"))
        return self.move(move, theirs(move.key), more=word("hunt.breather") if move == moves.BREATHER else "")

    def _options(self) -> list[Step]:
        theirs, yours = self._theirs, self._yours
        swipe = word("hunt.swipe", needs=self.swipe_needs())
        if armours := [f"{self.label(who)} {who.armour}" for who in self.runners if who.armour]:
            swipe += " " + word("hunt.armoured", armours=", ".join(armours))
        return [
            self.move(moves.SWIPE, yours("hits", "hit"), yours("misses", "miss"), more=swipe),
            self.move(moves.TRIP, yours("trip")),
            self.move(moves.SCARE, yours("scare"), theirs("steady", "steady"), theirs("shaken", "shaken")),
            self.move(moves.GAINING, yours("gaining"), more=word("hunt.sweep")),
            self.move(moves.DEAD_END, yours("dead-end"), more=word("hunt.sweep")),
        ]

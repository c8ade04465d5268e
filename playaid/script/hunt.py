"""A script for the streak system, in which the players give chase and the GM has the runners."""

from playaid.cast.character import Character, FixedTactic
from playaid.errors import listed
from playaid.oracle.loop import whim
from playaid.rules.prompts import Roll
from playaid.rules.streak import moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Runner
from playaid.rules.wording import dial_text, move_name, move_text, skill_name
from playaid.scenario.model import Scenario
from playaid.script.model import Branch, Die, Panel, Round, Step, Tally
from playaid.script.prose import Prose
from playaid.script.runner_plans import WINDED, Pick, plan_for
from playaid.script.words import countdown, cue, entry, word
from playaid.script.writer import Spare, Writer, by_round
from playaid.story.grammar.names import capitalised

_MOST_WITH_SPARES = 6  # runners; any more would fill a book
_DRAWS_ON = {moves.HIDE: "stealth", moves.SHOOT: "shooting", moves.OBSTACLE: "mechanics"}


class HuntWriter(Writer):
    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        rules = StreakRules(scenario)
        self.dials, self.it, self.runners = rules.dials, rules.pursuer, rules.runners
        self.party = len(self.runners) > 1
        self.plans = {who.name: plan_for(rules, who) for who in self.runners}

    def _name(self, who: Character) -> str:
        return capitalised(self._short[who.name])

    def how(self) -> Panel:
        dials = self.dials
        count = [dial_text("streak", "ties", dials.ties), dial_text("streak", "lost-round", dials.lost_round)]
        count += [word("hunt.most")] if self.party else []
        after = [dial_text("streak", "after-catch", dials.after_catch)] if self.party else []
        steps = [
            entry("hunt.how-roll", pool=skill_name(self.it.runs_on)),
            entry("hunt.how-count", more=count),
            entry("hunt.how-end", more=after),
            entry("hunt.how-benefit"),
            entry("hunt.how-act", more=[dial_text("streak", "sweep", dials.sweep)]),
            entry("hunt.how-give-up", pool=skill_name(self.it.runs_on)),
        ]
        return Panel(word("all.how"), steps, note=word("all.key"))

    def tallies(self) -> list[Tally]:
        tallies = []
        for who in self.runners:
            name, picks = self._name(who), self.plans[who.name].picks
            drawn_on = [_DRAWS_ON[pick.move] for pick in picks if pick.move in _DRAWS_ON]
            for pool in (*filter(who.pool, drawn_on), "health", "stability"):
                tallies.append(countdown(f"{name}: {skill_name(pool)}", who.pool(pool)))
        return tallies

    def round(self, number: int, in_full: bool) -> Round:
        prose, steps = self.prose, [self._chase(number, who) for who in self.runners]
        if not in_full:
            return Round(number, "", "", steps)
        read = prose.onward(number)
        lines = [cue("they-gain", prose.line("widens")), cue("you-gain", prose.line("narrows"))]
        marks = [word(key) for key in ("streak.wins", "streak.losses", "hunt.pool", "hunt.held")]
        tallies = [Tally(self._name(who), marks) for who in self.runners]
        tallies += [Tally(word("hunt.bonus")), Tally(word("hunt.standing"))]
        return Round(number, prose.place, read, [*steps, Step("", branches=lines)], tallies)

    def _chase(self, number: int, who: Character) -> Step:
        plan, face = self.plans[who.name], self.face(number, Roll(who, "chase", moves.DIE))
        spend = plan.spends[self.face(number, whim(who, "spend", "chase", moves.DIE)) - 1]
        notes = [word("hunt.spends", spend=spend, total=face + spend)]
        if plan.push and number > moves.BRINK:
            notes.append(word("hunt.push", spend=spend + plan.push, total=face + spend + plan.push))
        return Step(self._name(who), " ".join(notes), dice=[Die(face)])

    def beyond(self, last: int) -> str:
        return word("hunt.beyond", last=last)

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

    def panels(self, rounds: int) -> list[Panel]:
        fixed = all(isinstance(who.tactic, FixedTactic) for who in self.runners)
        note = " ".join([word("hunt.plans-note"), *([] if fixed else [word("hunt.simplified")])])
        panels = [
            Panel(word("hunt.plans"), [self._plan(who) for who in self.runners], note=note),
            Panel(word("streak.benefits"), self._benefits()),
            Panel(word("hunt.options"), self._options(), note=word("hunt.options-note")),
        ]
        if len(self.runners) > _MOST_WITH_SPARES:
            return [*panels, Panel(word("all.spares"), note=word("hunt.crowd"))]
        spares = [spare for who in self.runners for spare in self._spares(who)]
        return [*panels, Panel(word("all.spares"), tables=by_round(spares, rounds), note=word("hunt.spares"))]

    def _plan(self, who: Character) -> Step:
        plan = self.plans[who.name]
        notes = [word("hunt.starts", pool=Runner.starting(who).chase_pool, most=who.fleeing + who.athletics)]
        notes += [f"({n}) {self._pick(pick)}" for n, pick in enumerate(plan.picks, 1)]
        if not plan.picks:
            notes.append(word("hunt.no-picks"))
        if plan.scare:
            notes.append(word("hunt.scared", spend=plan.scare))
        return Step(self._name(who), " ".join(notes))

    def _pick(self, pick: Pick) -> str:
        pool = skill_name(_DRAWS_ON.get(pick.move, ""))
        move = move_name(pick.move.key)
        return word(f"pick.{pick.when}", move=move, spend=pick.spend, pool=pool, winded=WINDED)

    def _spares(self, who: Character) -> list[Spare]:
        purposes = ["obstacle", "hide", *(["shoot", "damage"] if sums.guns(who) else []), "scare", "stay-up"]
        return [
            self.spare(word(f"hunt.spare-{purpose}", who=self._name(who)), Roll(who, purpose, moves.DIE))
            for purpose in purposes
        ]

    def _move(self, move: moves.Move, *branches: Branch, more: str = "") -> Step:
        text = move_text(move.key, self.scenario)
        return Step(text.name, f"{text.effect} {more}".strip(), branches=branches)

    def _theirs(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.them, facts={"ranged"}))

    def _yours(self, beat: str, key: str = "read") -> Branch:
        return cue(key, self.prose.line(beat, who=self.prose.you, facts={"melee"}))

    def _benefits(self) -> list[Step]:
        it, theirs, yours = self.it, self._theirs, self._yours
        barrier = yours("barrier-holds", "holds"), yours("barrier-breaks", "breaks")
        found = ("found", "taken") if self.dials.failed_hide == "caught" else ("found",)
        hiding = [theirs("hide"), theirs("hidden", "hidden")]
        hiding.append(cue("found", self.prose.line(*found, who=self.prose.them)))
        steps = [
            self._move(moves.DISTANCE, theirs("distance")),
            self._move(moves.OBSTACLE, theirs("obstacle"), *barrier, more=word("hunt.obstacle")),
            self._move(moves.HIDE, *hiding, more=word("streak.hide", need=sums.hide_difficulty(it))),
            self._move(moves.BREATHER, theirs("breather"), more=word("hunt.breather")),
        ]
        if any(map(sums.guns, self.runners)):
            shots = theirs("hits", "hit"), theirs("misses", "miss"), yours("drops", "stopped")
            target = word("hunt.shoot", threshold=it.hit_threshold, armour=it.armour)
            steps.append(self._move(moves.SHOOT, *shots, more=target))
        if self.party:
            steps.append(self._move(moves.HELP, cue("read", word("hunt.help")), more=word("hunt.helped")))
            steps.append(self._move(moves.SPLIT, cue("read", word("hunt.split")), more=word("hunt.follow")))
        return steps

    def _options(self) -> list[Step]:
        theirs, yours = self._theirs, self._yours
        alike: dict[int, list[str]] = {}
        for who in self.runners:
            alike.setdefault(sums.swipe_difficulty(who), []).append(self._short[who.name])
        needs = "; ".join(word("hunt.need", need=need, who=listed(names)) for need, names in alike.items())
        swipe, nerve = (
            word("hunt.swipe", needs=needs),
            (theirs("steady", "steady"), theirs("shaken", "shaken")),
        )
        return [
            self._move(moves.SWIPE, yours("hits", "hit"), yours("misses", "miss"), more=swipe),
            self._move(moves.TRIP, yours("trip")),
            self._move(moves.SCARE, yours("scare"), *nerve),
            self._move(moves.GAINING, yours("gaining"), more=word("hunt.sweep")),
            self._move(moves.DEAD_END, yours("dead-end"), more=word("hunt.sweep")),
        ]

"""All that a lead script says only once: the sheet that lies beside the rounds, and the endings."""

from playaid.cast.character import Character
from playaid.oracle.tables import lead_tables
from playaid.record.summary import weapon_text
from playaid.rules import d100, lead
from playaid.rules.events import Level
from playaid.rules.lead import Purpose
from playaid.rules.wording import dial_text, skill_name, way_name
from playaid.script.lead import LeadRounds, move_text
from playaid.script.model import Branch, Panel, Sheet, Step, Table, Tally
from playaid.script.words import countdown, cue, entry, running_total, word
from playaid.story.grammar.names import capitalised
from playaid.story.world.sides import Group

_PURPOSES: tuple[Purpose, ...] = ("complication", "chase")


class LeadWriter(LeadRounds):
    def sheet(self) -> Sheet:
        rules = Panel(word("all.each-round"), self._rules())
        turns = Panel(word("lead.panel"), self._turns_of_play())
        return Sheet(self._tallies(), [rules, *self.sight(), turns, self._marker_moves()])

    def _tallies(self) -> list[Tally]:
        tallies = [countdown(word("lead.hp", who=self.name(c)), c.hp) for c in (*self.players, *self.cast)]
        for who in self.players if self.dials.luck else ():
            tallies.append(running_total(word("lead.luck", who=self.name(who)), who.luck))
        return tallies

    def _rules(self) -> list[Step]:
        dials, scenario = self.dials, self.scenario
        meeting = [word("lead.everyone-rolls")]
        if any(map(self.rules.shares, (self.side, scenario.players))):
            meeting = [dial_text("lead", "passengers", "share")]
            meeting += [word("lead.walkers-roll")] if scenario.vehicles != "both" else []
        meeting.append(word("lead.failing"))
        if max(len(self.cast), len(self.players)) > 1:
            meeting.append(dial_text("lead", "group", dials.group))
        if dials.check == "step":
            meeting.append(word("lead.check-step"))
        running = [dial_text("lead", "helpers", True)] if dials.helpers else []
        ending = [dial_text("lead", "time-limit", dials.time_limit)] if dials.time_limit else []
        steps = [
            entry("lead.rule-marker", start=lead.starting_space(scenario)),
            entry("lead.rule-complication", more=meeting),
            entry("lead.rule-chase", more=running),
            entry("lead.rule-check", more=ending),
        ]
        if self.in_turn:
            steps.append(entry("lead.rule-turns"))
        if dials.ways:
            by_skill = len(self.players) > 1 and not self.in_turn and not scenario.drives(scenario.players)
            steps.append(entry("lead.rule-bold", more=[word("lead.next-best")] if by_skill else []))
        if dials.luck:
            steps.append(entry("lead.rule-luck"))
        return steps

    def _marker_moves(self) -> Panel:
        prose, faster = self.prose, lead.faster_side(self.scenario)
        notes = [word("lead.moves"), dial_text("lead", "ties", self.dials.ties if faster else "hold")]
        if faster and self.dials.ties != "hold":
            notes.append(word("lead.yours-faster" if faster == self.side else "lead.players-faster"))
        lines = [cue("up", prose.line("widens")), cue("down", prose.line("narrows"))]
        lines.append(cue("still", prose.line("lull")))
        return Panel(word("lead.moves-panel"), [Step("", branches=lines)], [self._moves()], " ".join(notes))

    def _turns_of_play(self) -> list[Step]:
        prose = self.prose
        sorts = sorted({weapon.ranged for who in self.players for weapon in who.weapons})
        blows = [line for ranged in sorts for line in self._blows(prose.you, ranged)]
        own = [word("lead.own-defences")] if self.rolls_own_defences else []
        steps = [entry("lead.they-attack", *blows, more=own), *self._attacks()]
        if sorts or self.armed:
            steps += [entry("lead.hits"), self._fighting_numbers()]
        steps += self._dropping_out() if self.dials.collapse else [entry("lead.nobody-drops")]
        rare = cue("extreme", prose.line("surges", who=prose.you))
        clumsy = cue("fumble", prose.line("fumbles", who=prose.you))
        effect = word("lead.further" if self.dials.extremes else "lead.only-colour")
        return [*steps, entry("lead.extreme", rare, clumsy, more=[effect])]

    def _fighting_numbers(self) -> Step:
        alike: dict[str, list[Character]] = {}
        for who in self.cast:
            keys = ["dodge", "con", *(["armour"] if who.armour else [])]
            stats = [f"{skill_name(key)} {who.rating(key)}" for key in keys]
            stats += [word("lead.max-hp", points=who.max_hp)] if who.hp < who.max_hp else []
            alike.setdefault(", ".join([*stats, *map(weapon_text, who.weapons)]), []).append(who)
        whose = {stats: f"{capitalised(self.labels(members))}: " for stats, members in alike.items()}
        return entry(
            "lead.numbers", more=[f"{whose[stats] if len(alike) > 1 else ''}{stats}." for stats in alike]
        )

    def _attacks(self) -> list[Step]:
        if not self.armed:
            return []
        sorts = sorted({weapon.ranged for who in self.armed for weapon in who.weapons})
        branches = [line for ranged in sorts for line in self._blows(self.prose.them, ranged)]
        table = lead_tables().get(str(self.armed[0].tactic))
        more = [word("lead.own-attacks" if self.crowd else "lead.spare-attacks")]
        more += table.instructions()[1:] if table and len(self.players) > 1 else []
        return [entry("lead.you-attack", *branches, more=more)]

    def _dropping_out(self) -> list[Step]:
        prose = self.prose
        fallen = [cue("player-drops", prose.line("drops", who=prose.you))]
        if len(self.cast) == 1:
            return [entry("lead.drops", *fallen, cue("yours-drops", prose.line("drops", who=prose.them)))]
        orders = {purpose: self.leaders(purpose) for purpose in _PURPOSES}
        if all(order == list(self.cast) for order in orders.values()):
            order = word("lead.order-listed")
        else:
            order = word(
                "lead.order", **{key: self.labels(members, "then") for key, members in orders.items()}
            )
        meeting = [] if self.rules.shares(self.side) else [word("lead.hurt-failed")]
        return [entry("lead.drops", *fallen), entry("lead.new-leader", more=meeting, order=order)]

    def beyond(self, last: int) -> Panel:
        notes = [word("lead.beyond")]
        notes += [dial_text("lead", "big", True)] if self.dials.big else []
        if self.dials.ways and not self.scenario.drives(self.scenario.players):
            ways = [
                word("lead.beyond-way", face=face, way=way_name(way), skill=skill_name(skill))
                for face, (way, skill) in enumerate(lead.WAYS.items(), 1)
            ]
            notes.append(word("lead.beyond-bold", ways="; ".join(ways)))
        notes += [] if self.dials.time_limit else [word("lead.call-time")]
        return Panel(word("all.beyond", last=last), note=" ".join(notes))

    def endings(self) -> Panel:
        prose = self.prose
        branches = [
            cue("gone", prose.ending("outruns", "escaped")),
            cue("caught-on", prose.ending("overtaken", "caught", "struggle")),
        ]
        if self.dials.time_limit:
            branches.append(cue("time-escape", prose.ending("outlasts", "escaped")))
            branches.append(cue("time-capture", prose.ending("cornered", "struggle")))
        if self.dials.collapse:
            branches.append(cue("no-pursuer", prose.ending("unpursued", "escaped")))
            branches.append(cue("no-quarry", prose.line("helpless")))
        return Panel(word("all.endings"), [Step("", branches=branches)], note=word("lead.endings"))

    def _blows(self, who: Group, ranged: bool) -> list[Branch]:
        sort, fact = ("shot", "ranged") if ranged else ("blow", "melee")
        return [cue(f"{sort}-{b}", self.prose.line(b, who=who, facts={fact})) for b in ("hits", "misses")]

    def _moves(self) -> Table:
        levels: dict[str, Level] = {"pass": "regular", "fail": "failure"}
        if self.dials.extremes:
            levels = {"extreme": "extreme", **levels, "fumble": "fumble"}
        rows = [
            [word("lead.row-chase", verdict=word(f"verdict.{name}"))]
            + [move_text(self.swing(players, yours)) for players in levels.values()]
            for name, yours in levels.items()
        ]
        sorts = [("complication", False, False), ("big", True, False)]
        if self.dials.ways:
            sorts += [("bold", False, True), ("big-bold", True, True)]
        for key, big, bold in sorts:
            rows += [
                [word(f"lead.row-{key}", verdict=word("verdict.pass" if yours else "verdict.fail"))]
                + [
                    move_text(self.gain(d100.at_least(p, "regular"), yours, big, bold))
                    for p in levels.values()
                ]
                for yours in (True, False)
            ]
        head = [word("lead.column", verdict=word(f"verdict.{name}")) for name in levels]
        return Table([word("lead.corner"), *head], rows)

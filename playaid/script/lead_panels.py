"""All that a lead script says only once: how to run it, what depends on play, and the endings."""

from functools import partial

from playaid.cast.character import Character, Weapon
from playaid.cast.damage import parse_damage
from playaid.oracle.tables import lead_tables
from playaid.rules import d100, lead
from playaid.rules.events import Level
from playaid.rules.lead.attacks import damage_rolls, damage_total
from playaid.rules.prompts import Roll
from playaid.rules.wording import dial_text
from playaid.script.lead import LeadRounds, move_text
from playaid.script.model import Branch, Panel, Step, Table
from playaid.script.words import cue, entry, word
from playaid.script.writer import Spare, by_round
from playaid.story.grammar.names import capitalised
from playaid.story.world.sides import Group

_MOST_SPARES = 16


class LeadWriter(LeadRounds):
    def how(self) -> Panel:
        meeting = [dial_text("lead", "group", self.dials.group)]
        if self.scenario.vehicles != "none":
            meeting.append(dial_text("lead", "passengers", self.dials.passengers))
        if self.side == "pursuer" and not self.dials.ways:
            meeting.insert(0, word("lead.then"))
        if self.dials.check == "step":
            meeting.append(word("lead.check-step"))
        steps = [
            entry("lead.how-marker", start=lead.starting_space(self.scenario)),
            entry("lead.how-complication", more=meeting),
            entry("lead.how-chase", more=[word("lead.first-leads")] if len(self.cast) > 1 else []),
            entry("lead.how-check"),
        ]
        if self.in_turn:
            steps.append(entry("lead.how-turns"))
        if self.dials.ways:
            by_skill = len(self.players) > 1 and not self.in_turn
            on_foot = not self.scenario.drives(self.scenario.players)
            steps.append(
                entry("lead.how-bold", more=[word("lead.next-best")] if by_skill and on_foot else [])
            )
        if self.dials.luck:
            steps.append(
                entry("lead.how-luck", more=[dial_text("lead", "luck", True), word("lead.luck-buys")])
            )
        return Panel(word("all.how"), steps, note=word("all.key"))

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

    def panels(self, rounds: int) -> list[Panel]:
        prose = self.prose
        ranged = any(w.ranged for who in self.scenario.side(self.scenario.players) for w in who.weapons)
        theirs = entry("lead.they-attack", *self._blows(prose.you, ranged))
        steps = [theirs, *self._attacks(), entry("lead.hits")]
        if self.dials.collapse:
            fallen = [cue("player-drops", prose.line("drops", who=prose.you))]
            if len(self.cast) == 1:
                fallen.append(cue("yours-drops", prose.line("drops", who=prose.them)))
            several = [word("lead.next-leader")] if len(self.cast) > 1 else []
            steps.append(entry("lead.drops", *fallen, more=several))
        rare = cue("extreme", prose.line("surges", who=prose.you))
        clumsy = cue("fumble", prose.line("fumbles", who=prose.you))
        effect = dial_text("lead", "extremes", True) if self.dials.extremes else word("lead.only-colour")
        steps.append(entry("lead.extreme", rare, clumsy, more=[effect]))
        if look := prose.close_look():
            steps.append(entry("lead.close", cue("read", look)))
        gaps = cue("up", prose.line("widens")), cue("down", prose.line("narrows"))
        moves = entry("lead.moves", *gaps, cue("still", prose.line("lull")))
        panels = [Panel(word("lead.panel"), steps), Panel(word("lead.moves-panel"), [moves], [self._moves()])]
        spares, note = self._spares(), word("lead.spares")
        if crowd := len(spares) > _MOST_SPARES:  # every pairing of two large sides would fill a book
            spares, note = [self._attack_die(who) for who in self.cast if who.weapons], word("lead.crowd")
        dice = Panel(word("all.spares"), tables=by_round(spares, rounds), note=note)
        return [*panels, dice] if spares or crowd else panels

    def _attacks(self) -> list[Step]:
        armed = [who for who in self.cast if who.weapons]
        if not armed:
            return []
        sorts = sorted({weapon.ranged for who in armed for weapon in who.weapons})
        branches = [line for ranged in sorts for line in self._blows(self.prose.them, ranged)]
        table = lead_tables().get(str(armed[0].tactic))
        return [entry("lead.you-attack", *branches, more=table.instructions()[1:] if table else ())]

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

    def _spares(self) -> list[Spare]:
        spares: list[Spare] = []
        for who in self.cast:
            name = capitalised(self.label(who))
            if who.weapons:
                spares.append(self._attack_die(who))
            for weapon in who.weapons:
                most = parse_damage(str(weapon.damage)).maximum
                key = "lead.spare-impaling" if weapon.impales else "lead.spare-damage"
                heading = word(key, who=name, weapon=weapon.name, most=most)
                spares.append((heading, partial(self._damage, who, weapon)))
            for foe in self.scenario.side(self.scenario.players):
                values = {"who": name, "foe": self.label(foe)}
                if any(not weapon.ranged for weapon in foe.weapons):
                    heading = word("lead.spare-dodge", **values, skill=who.dodge)
                    spares.append(self.spare(heading, Roll(who, "dodge", d100.SIDES, against=foe)))
                if foe.weapons and self.dials.collapse:
                    heading = word("lead.spare-wound", **values, skill=who.con)
                    spares.append(self.spare(heading, Roll(who, "major-wound", d100.SIDES, against=foe)))
        return spares

    def _attack_die(self, who: Character) -> Spare:
        heading = word("lead.spare-attack", who=capitalised(self.label(who)))
        return self.spare(heading, Roll(who, "attack", d100.SIDES))

    def _damage(self, who: Character, weapon: Weapon, number: int) -> int:
        thrown = [self.faces(number, roll) for roll in damage_rolls(who, weapon)]
        return damage_total(weapon, thrown)

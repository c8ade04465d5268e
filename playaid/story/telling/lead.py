"""The lead track's events, as beats."""

from collections.abc import Sequence

from playaid.cast.character import SIDES, Side
from playaid.oracle.log import Round
from playaid.rules import d100, lead
from playaid.rules import events as ev
from playaid.story.grammar.names import as_sentence
from playaid.story.library.beats import true_facts
from playaid.story.library.lines import as_typed
from playaid.story.library.reader import typed_hazard
from playaid.story.library.texts import Hazard, Place
from playaid.story.passage import Passage
from playaid.story.telling import hazards, journey, pace
from playaid.story.telling.blows import Blow, harm_of, tell_blows
from playaid.story.telling.fates import tell_fates
from playaid.story.telling.gap import set_gap, tell_gap
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group

_ATTACKS = {"miss": "misses", "dodged": "dodged", "hit": "hits"}
_VIOLENT = (ev.Attack, ev.Stop, ev.DropOut)
_LONG_LULL = 3
Events = Sequence[ev.Event]


def gap_at(marker: int) -> str:
    return "close" if marker <= lead.CAUGHT + 1 else "far" if marker >= lead.GONE - 1 else "middling"


class LeadStory:
    def __init__(self, teller: Teller) -> None:
        self.teller, self.sides = teller, teller.sides

    def begin(self) -> None:
        self._mark(lead.starting_space(self.sides.scenario))

    def tell(self, now: Round, events: Events) -> list[Passage]:
        """A round or, in a game in progress, as much of it as is settled."""
        teller = self.teller
        if not any(_is_eventful(e) and (now.after or not isinstance(e, ev.Check)) for e in events):
            if now.after:
                teller.change(quiet=(*teller.world.quiet, now))
            return []
        passages = self.lull()
        pace.begin_round(teller, now.number)
        moves = {e.cause: e for e in events if isinstance(e, ev.Marker) and e.cause != "ruling"}
        trouble = next((e for e in events if isinstance(e, ev.Complication) and e.size != "none"), None)
        place, effort = None, moves.get("chase") or moves.get("tie")
        if trouble:
            self._complication(now, events, trouble, moves.get("complication"))
        elif now.after or any(isinstance(e, ev.Complication) for e in events):
            place = journey.move_on(teller)
        self._drop(events, "complication")
        self._rulings(events)
        if now.after or effort:
            self._attacks(events)
        if now.after and not any(teller.world.all_out(side) for side in SIDES):
            self._running(events, effort, place)
            if not any(isinstance(e, ev.Leave) and e.reason != "dropped-out" for e in now.events):
                harmed = {e.who for e in events if isinstance(e, ev.Harm)}
                pace.round_off(teller, sum(move.after - move.before for move in moves.values()), harmed)
        return passages + teller.paragraph([now.number])

    def lull(self) -> list[Passage]:
        """The run of quiet rounds that has just ended, as one passage."""
        teller, rounds = self.teller, self.teller.world.quiet
        if not rounds:
            return []
        teller.change(quiet=())
        pace.begin_round(teller, rounds[-1].number)
        place = journey.move_on(teller)
        events = [event for now in rounds for event in now.events]
        flagging = not any(isinstance(e, ev.SideResult) and e.passed for e in events)
        facts = true_facts(long=len(rounds) >= _LONG_LULL, flagging=flagging)
        # A room off the terrain's main way, or a side on foot, would make its general lines untrue.
        is_usual = not (place and place.facts) and not self.sides.one_side_walks
        teller.say("lull", facts=facts, local=is_usual or teller.has_own("lull", facts=facts))
        if not self._helpers(events):
            pace.round_off(teller, 0, may_fork=False)  # a lull is told too late for anyone to choose
        return teller.paragraph(now.number for now in rounds)

    def _complication(
        self, now: Round, events: Events, trouble: ev.Complication, move: ev.Marker | None
    ) -> None:
        teller, sides, big = self.teller, self.sides, trouble.size == "big"
        typed = next(
            (c.reason for c in now.choices if c.kind == "size" and (c.by == "player" or c.about)), ""
        )
        hazard = journey.meet_hazard(teller, big, trouble.way, typed_hazard(typed) if typed else None)
        bold = next((e for e in events if isinstance(e, ev.Bold)), None)
        if bold and bold.way == "own":
            deed = next(c.reason for c in now.choices if c.kind == "way")
            teller.put(as_typed("dares", as_sentence(deed)), sides.group(bold.who))
        if move is None:
            return
        results = {e.side: e for e in events if isinstance(e, ev.SideResult) and e.purpose == "complication"}
        harmed = {e.who for e in events if isinstance(e, ev.Harm) and e.cause == "complication"}
        lucky = _bought(events, "complication")
        for side in (side for side in SIDES if sides.drives[side]):
            teller.change(drivers={**teller.world.drivers, side: results[side].leader})
        steps, bold_side = move.after - move.before, sides.group(bold.who)[0].side if bold else None
        told: tuple[Group, bool] = (), False
        # Only a finished round is known to be slack, so what fills it must come last.
        is_slack = now.after is not None and not any(
            _moved(e) or isinstance(e, ev.Attack | ev.DropOut | ev.Ruling) for e in events
        )
        for side in sorted(SIDES, key=lambda s: s not in (sides.ours, bold_side) and results[s].passed):
            result = results[side]
            # The stranger's roll is told if it fails, or to fill a pause.
            if side in (sides.ours, bold_side) or not result.passed or (is_slack and told[0]):
                alike = bool(told[0]) and told[1] == result.passed and not _any_of(told[0], lucky)
                facts = true_facts(big=big, likewise=alike)
                told = (
                    self._meets(hazard, result, harmed, lucky, facts, bold if side == bold_side else None),
                    result.passed,
                )
                if teller.has_own("fumbles", told[0]):  # ours would only tell the same fall again
                    self._fumbles(events, "complication", side, result.leader)
        teller.hurt(harmed & teller.draft.names)
        if steps:
            self._mark(move.after)
            gainer: Side = "quarry" if steps > 0 else "pursuer"
            earned = told[1] and told[0][0].side == gainer
            hazards.tell_cost(teller, gainer, told[0], earned, steps, bold=bold_side == gainer)
            teller.change(heading=steps)

    def _meets(
        self,
        hazard: Hazard | None,
        result: ev.SideResult,
        harmed: set[str],
        lucky: set[str],
        facts: set[str],
        bold: ev.Bold | None,
    ) -> Group:
        """Companions come first, so that the side's own result is told last. Returns whose it is."""
        teller, sides, side = self.teller, self.sides, result.side
        members, first = teller.world.running(side), sides.group(result.leader)
        if not (bold or sides.drives[side]) and (
            side == sides.theirs or (result.leader in harmed) == result.passed
        ):
            first = tuple(c for c in members if (c.name not in harmed) == result.passed) or first
        passed = first[0].name not in harmed
        if sides.drives[side] and not bold:
            first = teller.world.acting(side)
        hurt = tuple(c for c in members if c not in first and c.name in harmed) if side == sides.ours else ()
        if hurt and not sides.drives[side]:
            hazards.tell_outcome(teller, hazard, hurt, False, facts - {"likewise"})
        facts = facts | true_facts(lucky=passed and _any_of(first, lucky))
        if bold:
            hazards.tell_daring(teller, hazard, first, bold.way, passed, facts)
        elif (
            side == sides.theirs
            and sides.kind_of(first)
            and teller.chooser.chance(25)
            and not (hazard and hazard.own)
        ):
            teller.say("passes" if passed else "fails", first, facts=facts)
        else:
            hazards.tell_outcome(teller, hazard, first, passed, facts - {"likewise"} if hurt else facts)
        if hurt and sides.drives[side] and passed:
            teller.say("jolted", hurt, flourish=False)
        elif hurt and sides.drives[side]:
            teller.say_own("jolted", hurt)
        return first

    def _fumbles(self, events: Events, purpose: str, side: Side, leader: str) -> None:
        purposes = (purpose, "helper") if purpose == "chase" else (purpose,)
        checks = (e for e in events if isinstance(e, ev.Check) and e.purpose in purposes)
        clumsy = self.sides.group(*(check.who for check in checks if check.level == "fumble"))
        driving = self.sides.drives[side]
        if who := tuple(c for c in clumsy if c.side == side and (c.name == leader or not driving)):
            after_a_hazard = self.teller.draft.ends_with(
                "passes", "fails", "copes", "suffers", "costs", "buys"
            )
            self._lead_onward(events, purpose == "chase" and after_a_hazard)
            self.teller.say("fumbles", who)

    def _attacks(self, events: Events) -> None:
        if not any(isinstance(e, _VIOLENT) for e in events):
            return
        blows: list[Blow] = []
        fumble, felled = False, {e.who for e in events if isinstance(e, ev.DropOut)}
        for event in events:
            match event:
                case ev.Check(purpose="attack"):
                    fumble = event.level == "fumble"
                case ev.Attack(who, target, weapon, ranged, result):
                    blows.append(Blow(who, target, weapon, ranged, _ATTACKS[result], fumble))
                case ev.Harm(cause="attack"):
                    full = self.sides.scenario.named(event.who).max_hp
                    blows[-1] = blows[-1]._replace(harm=harm_of(event.amount, event.left, full))
                case ev.Check(purpose="major-wound", passed=True) if event.who not in felled:
                    blows[-1] = blows[-1]._replace(stays_up=True)
        if any(not blow.ranged for blow in blows):
            pace.meet(self.teller)
        for side in SIDES:
            names = {c.name for c in self.sides.scenario.side(side)}
            if stopping := [e.who for e in events if isinstance(e, ev.Stop) and e.who in names]:
                self.teller.say("stops", self.sides.group(*stopping))
            tell_blows(self.teller, [blow for blow in blows if blow.who in names])
        self._drop(events, "attack")

    def _drop(self, events: Events, cause: str) -> None:
        fallen = self.sides.group(*(e.who for e in events if isinstance(e, ev.DropOut) and e.cause == cause))
        if not fallen:
            return
        for side in SIDES:
            if who := tuple(c for c in fallen if c.side == side):
                self.teller.say("drops", who)
        self.teller.take_out(fallen)

    def _rulings(self, events: Events) -> None:
        for move in (e for e in events if isinstance(e, ev.Marker) and e.cause == "ruling"):
            self._gap(move, set(), None)
        self._drop(events, "ruling")
        tell_fates(self.teller, [e for e in events if isinstance(e, ev.Leave) and e.reason == "ruling"])

    def _running(self, events: Events, move: ev.Marker | None, place: Place | None) -> None:
        """The chase roll, with whatever moved the gap: a fall, a halt, a burst of speed, or the ground."""
        teller, told = self.teller, len(self.teller.draft.told)
        results = {e.side: e for e in events if isinstance(e, ev.SideResult) and e.purpose == "chase"}
        for result in results.values():
            self._fumbles(events, "chase", result.side, result.leader)
        if move is None or not (steps := move.after - move.before):
            if not any(map(_moved, events)):
                teller.say_own("holds")
            if len(teller.draft) < 3:
                self._helpers(events)
            return
        winner: Side = "quarry" if steps > 0 else "pursuer"
        loser = next(result for result in results.values() if result.side != winner)
        # The gap may have been told already in this paragraph, going this way or the other.
        trend = teller.world.heading * steps if any(_moved(e) for e in events if e is not move) else 0
        if trend < 0:
            teller.say_own("undone")
        checks = [e for e in events if isinstance(e, ev.Check) and e.purpose == "chase"]
        best = [e for e in checks if e.who == results[winner].leader and d100.at_least(e.level, "extreme")]
        has_own = teller.has_own(
            "widens" if steps > 0 else "narrows", facts={"effort", "turn" if trend < 0 else "again"}
        )
        after_a_hazard = bool(told) and not place
        if loser.forfeit or (len(teller.draft.told) > told and not loser.passed):
            self._mark(move.after)
            beat = "pauses" if loser.forfeit else "costs"
            teller.say(beat, teller.world.acting(loser.side), facts=true_facts(much=abs(steps) > 1))
        elif results[winner].leader in _bought(events, "chase"):
            self._lead_onward(events, after_a_hazard)
            self._gap(move, {"effort", "lucky"}, None)
        elif trend and not has_own:
            self._mark(move.after)
            teller.say("presses" if trend > 0 else "recovers", teller.world.acting(winner))
        elif best:
            self._mark(move.after)
            self._lead_onward(events, after_a_hazard)
            teller.say("surges", teller.world.acting(winner))
        else:
            self._lead_onward(events, after_a_hazard)
            self._gap(move, {"effort"}, place)
        teller.change(heading=steps)

    def _lead_onward(self, events: Events, after_a_hazard: bool) -> None:
        """So that what comes next is not taken for the hazard's doing."""
        if after_a_hazard and not any(isinstance(e, ev.Attack | ev.DropOut) for e in events):
            self.teller.draft.lead_in, self.teller.draft.is_of_time = self.teller.phrase("onward"), True

    def _helpers(self, events: Events) -> bool:
        helper = None
        for event in events:
            if isinstance(event, ev.Check) and event.purpose == "helper" and event.passed:
                helper = helper or event.who
            elif isinstance(event, ev.SideResult) and helper:
                pair = self.sides.group(helper), self.sides.group(event.leader)
                return self.teller.chooser.chance(50) and self.teller.say("helps", *pair) is not None
        return False

    def _gap(self, move: ev.Marker, facts: set[str], place: Place | None) -> None:
        if steps := move.after - move.before:
            trend = self.teller.world.heading * steps
            facts |= true_facts(much=abs(steps) > 1, again=trend > 0, turn=trend < 0)
            facts |= true_facts(brink_again=self._mark(move.after))
            tell_gap(self.teller, "widens" if steps > 0 else "narrows", facts, place)

    def _mark(self, marker: int) -> bool:
        return set_gap(self.teller, self.sides.scenario.quarry, gap_at(marker))


def _bought(events: Events, purpose: str) -> set[str]:
    """Those who passed only by spending Luck."""
    return {e.who for e in events if isinstance(e, ev.Luck) and e.purpose == purpose}


def _any_of(group: Group, names: set[str]) -> bool:
    return any(c.name in names for c in group)


def _moved(event: ev.Event) -> bool:
    return isinstance(event, ev.Marker) and event.before != event.after


def _is_eventful(event: ev.Event) -> bool:
    match event:
        case ev.Complication():
            return event.size != "none"
        case ev.Check():
            return event.level == "fumble" and event.purpose == "chase"
    return _moved(event) or isinstance(event, ev.Attack | ev.Stop | ev.DropOut | ev.Leave)

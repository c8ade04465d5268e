"""The lead track's events, as beats."""

from collections import Counter
from collections.abc import Sequence

from playaid.cast.character import SIDES, Side
from playaid.oracle.log import Round
from playaid.rules import d100, lead
from playaid.rules import events as ev
from playaid.story.grammar.names import capitalised, in_a_sentence
from playaid.story.library.beats import true_facts
from playaid.story.library.texts import Hazard, Line
from playaid.story.passage import Passage
from playaid.story.telling.blows import Blow, tell_blows
from playaid.story.telling.fates import tell_fates
from playaid.story.telling.pace import Pace
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group, is_many

_ATTACKS = {"miss": "misses", "dodged": "dodged", "hit": "hits"}
_LONG_LULL = 3


def gap_at(marker: int) -> str:
    return "close" if marker <= lead.CAUGHT + 1 else "far" if marker >= lead.GONE - 1 else "middling"


def tell_trouble(teller: Teller, pace: Pace, big: bool, way: ev.Way | None = None) -> Hazard | None:
    """Move on if it is time, and bring in a hazard."""
    hazard, place = teller.route.hazard(big, may_move=not pace.move_on(), way=way)
    if place:
        pace.arrive(place)
    text = hazard.text if hazard and not teller.memory.is_stale(hazard.id) else None
    if hazard:
        teller.memory.note(hazard.id)
    if not (text and teller.put(text)):
        teller.say("trouble", facts=true_facts(big=big), hazard=hazard and in_a_sentence(hazard.name))
    return hazard


def tell_outcome(teller: Teller, hazard: Hazard | None, who: Group, passed: bool, facts: set[str]) -> None:
    """How someone does at a hazard: in its own words, if it has any that suit their body."""
    sides, beat = teller.sides, "passes" if passed else "fails"
    name, body = hazard and in_a_sentence(hazard.name), sides.body(who)
    keys = ["clears" if passed else "falters"]
    if not is_many(who) and body >= {"hands", "feet", "voice"}:
        keys = [beat, *keys] if who[0].side == sides.ours else [*keys, beat]
    able = sides.drives[who[0].side] if sides.on_road else "feet" in body
    for key in keys if hazard and able else ():
        line = hazard.outcomes.get(key) if hazard else None
        if line and not teller.memory.is_stale(line.id) and teller.put(line, who, hazard=name):
            return
    teller.say(beat, who, facts=facts, hazard=name)


class LeadStory:
    STRIDE = 3

    def __init__(self, teller: Teller, pace: Pace) -> None:
        self.teller, self.pace, self.sides = teller, pace, teller.sides
        self.cover = None
        self.quiet: list[Round] = []
        self.heading = 0  # which way the marker last went
        self.brinks: Counter[str] = Counter()
        self._mark(lead.starting_space(self.sides.scenario))

    def tell(self, now: Round, events: Sequence[ev.Event]) -> list[Passage]:
        """A round or, in a game in progress, as much of it as is settled."""
        if not any(map(_is_eventful, events)):
            self.quiet += [now] if now.after else []
            return []
        passages = self.lull()
        self.pace.begin(now.number)
        moves = [e for e in events if isinstance(e, ev.Marker)]
        by_hazard = next((move for move in moves if move.cause == "complication"), None)
        by_effort = next((move for move in moves if move.cause in ("chase", "tie")), None)
        size = next((e.size for e in events if isinstance(e, ev.Complication)), "none")
        ruled = [move for move in moves if move.cause == "ruling"]
        if size == "none":
            self.pace.move_on()
        else:
            self._complication(now, events, size == "big", settled=by_hazard is not None)
        self._drop(events, "complication")
        for move in ruled:
            self._gap(move, set())
        self._drop(events, "ruling")
        tell_fates(self.teller, [e for e in events if isinstance(e, ev.Leave) and e.reason == "ruling"])
        fighting = any(isinstance(e, ev.Attack | ev.Stop) for e in events)
        if by_hazard and fighting and _moved(by_hazard):
            self._gap(by_hazard, {"by-hazard"})
            by_hazard = None
        if now.after or by_effort:
            self._attacks(events)
        if now.after and not any(self.sides.all_out(side) for side in SIDES):
            self._running(events, by_hazard, by_effort)
            if not any(isinstance(e, ev.Leave) and e.reason != "dropped-out" for e in now.events):
                self.pace.flourish(70 if size == "none" else 20)
        return passages + self.teller.paragraph([now.number])

    def lull(self) -> list[Passage]:
        """The run of quiet rounds that has just ended, as one passage."""
        rounds, self.quiet = self.quiet, []
        if not rounds:
            return []
        self.pace.begin(rounds[-1].number)
        self.pace.move_on()
        events = [event for now in rounds for event in now.events]
        flagging = not any(isinstance(e, ev.SideResult) and e.passed for e in events)
        self.teller.say("lull", facts=true_facts(long=len(rounds) >= _LONG_LULL, flagging=flagging))
        if not self._helpers(events):
            self.pace.flourish(85)
        return self.teller.paragraph(now.number for now in rounds)

    def _complication(self, now: Round, events: Sequence[ev.Event], big: bool, settled: bool) -> None:
        own = next((c.reason for c in now.choices if c.kind == "size" and (c.by == "player" or c.about)), "")
        way = next(e.way for e in events if isinstance(e, ev.Complication))
        hazard = None if own else tell_trouble(self.teller, self.pace, big, way)
        if own:
            self._own_trouble(own, big)
        for bold in (e for e in events if isinstance(e, ev.Bold)):
            if words := next((c.reason for c in now.choices if c.kind == "way" and bold.way == "own"), ""):
                words = capitalised(words) + ("" if words.rstrip('”"')[-1] in ".!?…" else ".")
                self.teller.put(Line("dares-own", "dares", words, (words,)), self.sides.group(bold.who))
            else:
                self.teller.say("dares", self.sides.group(bold.who), facts={bold.way})
        results = [e for e in events if isinstance(e, ev.SideResult) and e.purpose == "complication"]
        harmed = {e.who for e in events if isinstance(e, ev.Harm) and e.cause == "complication"}
        before = None
        for result in results if settled else ():
            passed = result.leader not in harmed
            self._side_meets(hazard, result, harmed, true_facts(big=big), likewise=passed is before)
            self._fumbles(events, "complication", result.side, result.leader)
            alike = len({c.name in harmed for c in self.sides.running(result.side)}) == 1
            before = passed if alike else None
        for name in harmed if settled else ():
            self.teller.ledger[name].add("hurt")

    def _own_trouble(self, words: str, big: bool) -> None:
        """A player's sentence stands as it is, and a bare name is worked into one."""
        self.pace.move_on()
        if words.rstrip('”"')[-1:] in (".", "!", "?", "…"):
            self.teller.put(Line("trouble-own", "trouble", words, (capitalised(words),)))
        else:
            self.teller.say("trouble", facts=true_facts(big=big), hazard=in_a_sentence(words))

    def _side_meets(
        self, hazard: Hazard | None, result: ev.SideResult, harmed: set[str], facts: set[str], likewise: bool
    ) -> None:
        teller, sides, side = self.teller, self.sides, result.side
        members, passed = sides.running(side), result.leader not in harmed
        first = sides.group(result.leader)
        if side == sides.theirs and not sides.drives[side]:
            first = tuple(c for c in members if (c.name not in harmed) == passed)
        # For variety, the stranger's turn is sometimes told briefly, or in the words of its kind.
        otherwise = 30 if likewise else 10 if sides.kind_of(first) else 0
        if side == sides.theirs and teller.chooser.chance(otherwise):
            teller.say("passes" if passed else "fails", first, facts=facts | true_facts(likewise=likewise))
        else:
            tell_outcome(teller, hazard, first, passed, facts)
        failing = tuple(c for c in members if c not in first and c.name in harmed)
        passing = tuple(c for c in members if c not in first and c.name not in harmed)
        if sides.drives[side]:
            if failing:
                teller.say("jolted", failing, flourish=not passed)
            return
        if passing and (not passed or teller.chooser.chance(25)):
            tell_outcome(teller, hazard, passing, True, facts)
        if failing:
            tell_outcome(teller, hazard, failing, False, facts)

    def _fumbles(self, events: Sequence[ev.Event], purpose: str, side: Side, leader: str) -> None:
        purposes = (purpose, "helper") if purpose == "chase" else (purpose,)
        checks = (e for e in events if isinstance(e, ev.Check) and e.purpose in purposes)
        clumsy = self.sides.group(*(check.who for check in checks if check.level == "fumble"))
        driving = self.sides.drives[side]
        if who := tuple(c for c in clumsy if c.side == side and (c.name == leader or not driving)):
            self.teller.say("fumbles", who)

    def _attacks(self, events: Sequence[ev.Event]) -> None:
        blows: list[Blow] = []
        fumble, felled = False, {e.who for e in events if isinstance(e, ev.DropOut)}
        for event in events:
            match event:
                case ev.Check(purpose="attack"):
                    fumble = event.level == "fumble"
                case ev.Attack(who, target, weapon, ranged, result):
                    blows.append(Blow(who, target, weapon, ranged, _ATTACKS[result], fumble))
                case ev.Harm(cause="attack"):
                    harm = "grave" if event.major or not event.left else "slight"
                    blows[-1] = blows[-1]._replace(harm=harm if event.amount else "unhurt")
                case ev.Check(purpose="major-wound", passed=True) if event.who not in felled:
                    blows[-1] = blows[-1]._replace(stays_up=True)
        if any(not blow.ranged for blow in blows):
            self.pace.meet()
        for side in SIDES:
            names = {c.name for c in self.sides.scenario.side(side)}
            if stopping := [e.who for e in events if isinstance(e, ev.Stop) and e.who in names]:
                self.teller.say("stops", self.sides.group(*stopping))
            tell_blows(self.teller, [blow for blow in blows if blow.who in names])
        self._drop(events, "attack")

    def _drop(self, events: Sequence[ev.Event], cause: str) -> None:
        fallen = self.sides.group(*(e.who for e in events if isinstance(e, ev.DropOut) and e.cause == cause))
        for side in SIDES:
            if who := tuple(c for c in fallen if c.side == side):
                self.teller.say("drops", who)
        self.sides.out.update(c.name for c in fallen)

    def _running(self, events: Sequence[ev.Event], first: ev.Marker | None, second: ev.Marker | None) -> None:
        """The chase roll, and one word on the gap for the whole round where that is enough."""
        steps = [move.after - move.before if move else 0 for move in (first, second)]
        if first and steps[0] and (not steps[1] or first.after in (lead.CAUGHT, lead.GONE)):
            self._gap(first, {"by-hazard"})
            steps[0] = 0
        elif first and steps[0]:
            self._mark(first.after)
            self.heading = steps[0]
            if steps[0] * steps[1] < 0:
                self.teller.say("undone")
        for result in (e for e in events if isinstance(e, ev.SideResult) and e.purpose == "chase"):
            self._fumbles(events, "chase", result.side, result.leader)
        checks = [e for e in events if isinstance(e, ev.Check) and e.purpose == "chase"]
        winner = self.sides.group(*(e.who for e in checks if d100.at_least(e.level, "extreme")))
        shaken = {e.who for e in events if isinstance(e, ev.Harm)}
        if len(winner) == 1 and winner[0].name not in shaken and steps[1] * lead.TOWARDS[winner[0].side] > 0:
            self.teller.say("surges", winner)
        elif self.teller.length < 4:
            self._helpers(events)
        if second and steps[1]:
            self._gap(second, true_facts(effort=second.cause == "chase", much=steps[0] * steps[1] > 0))
        elif not any(map(_moved, events)) and self.teller.chooser.chance(60):
            self.teller.say("holds")

    def _helpers(self, events: Sequence[ev.Event]) -> bool:
        helper = None
        for event in events:
            if isinstance(event, ev.Check) and event.purpose == "helper" and event.passed:
                helper = helper or event.who
            elif isinstance(event, ev.SideResult) and helper:
                pair = self.sides.group(helper), self.sides.group(event.leader)
                return self.teller.chooser.chance(70) and self.teller.say("helps", *pair) is not None
        return False

    def _gap(self, move: ev.Marker, facts: set[str]) -> None:
        if not (steps := move.after - move.before):
            return
        gap, arriving = gap_at(move.after), gap_at(move.after) != gap_at(move.before)
        facts |= {"brink-again"} if arriving and gap != "middling" and self.brinks[gap] else set()
        facts |= true_facts(
            much=abs(steps) > 1, again=self.heading * steps > 0, turn=self.heading * steps < 0
        )
        self._mark(move.after)
        self.heading = steps
        self.teller.say("widens" if steps > 0 else "narrows", facts=facts)

    def _mark(self, marker: int) -> None:
        self.brinks[gap_at(marker)] += 1
        self.teller.gap = dict.fromkeys(self.teller.gap, gap_at(marker))


def _moved(event: ev.Event) -> bool:
    return isinstance(event, ev.Marker) and event.before != event.after


def _is_eventful(event: ev.Event) -> bool:
    match event:
        case ev.Complication():
            return event.size != "none"
        case ev.Check():
            return event.level == "fumble" and event.purpose == "chase"
    return _moved(event) or isinstance(event, ev.Attack | ev.Stop | ev.DropOut | ev.Leave)

"""The streak system's events, as beats."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from playaid.oracle.log import Round
from playaid.rules import events as ev
from playaid.rules.streak import moves, sums
from playaid.story.grammar.names import definite
from playaid.story.library.beats import true_facts
from playaid.story.passage import Passage
from playaid.story.telling.blows import Blow, tell_blows
from playaid.story.telling.fates import tell_fates
from playaid.story.telling.pace import Pace
from playaid.story.telling.teller import Teller


class StreakStory:
    STRIDE = 2

    def __init__(self, teller: Teller, pace: Pace) -> None:
        self.teller, self.pace, self.sides = teller, pace, teller.sides
        self.it = self.sides.scenario.pursuer
        self.cover: str | None = None
        self.barricade: tuple[int, str | None] | None = None  # the highest total, and what it is made of
        self.won: dict[str, bool] = {}  # in the round before
        self.brinks: set[tuple[str, str]] = set()

    def lull(self) -> list[Passage]:
        """Every round moves a streak, so none is quiet."""
        return []

    def tell(self, now: Round, events: Sequence[ev.Event]) -> list[Passage]:
        """A round or, in a game in progress, as much of it as is settled."""
        if not (counts := [e for e in events if isinstance(e, ev.Count)]):
            tell_fates(self.teller, [e for e in events if isinstance(e, ev.Leave) and e.reason == "ruling"])
            return self.teller.paragraph([now.number])
        self.pace.begin(now.number)
        if barrier := next((e for e in events if isinstance(e, ev.Barrier)), None):
            beat = "barrier-holds" if barrier.held else "barrier-breaks"
            self.teller.say(beat, self.it, barricade=self.barricade and definite(self.barricade[1]))
            self.barricade = None
        else:
            self.pace.move_on()
        self._counts(counts, by_effort=not (barrier and barrier.held))
        for at, event in enumerate(events):
            if isinstance(event, ev.Move):
                upshot = takewhile(lambda later: not isinstance(later, ev.Move), events[at + 1 :])
                self._move(now, event, list(upshot))
            elif isinstance(event, ev.Leave) and event.who not in self.sides.out:
                _, leaving = next(groupby(events[at:], type))
                tell_fates(self.teller, [e for e in leaving if isinstance(e, ev.Leave)], self.cover)
        if now.after and len(events) == len(now.events):
            self.pace.flourish(60)
        return self.teller.paragraph([now.number])

    def _counts(self, counts: list[ev.Count], by_effort: bool) -> None:
        staying = [count for count in counts if moves.STREAK not in (count.wins, count.losses)]
        alike: dict[tuple[bool, str], list[str]] = {}
        for count in counts:
            ahead = "far" if count.wins >= moves.BRINK else "middling"
            gap = "close" if count.losses >= moves.BRINK else ahead
            self.teller.gap[count.who] = gap
            if count in staying or not staying:
                alike.setdefault((count.won, gap), []).append(count.who)
        for (won, gap), names in sorted(alike.items(), key=lambda item: not item[0][0]):
            before = {self.won.get(name) for name in names}
            facts = {"effort" if by_effort else "by-hazard"}
            facts |= true_facts(again=before == {won}, turn=before == {not won})
            if staying and gap != "middling" and all((name, gap) in self.brinks for name in names):
                facts.add("brink-again")
            self.brinks.update((name, gap) for name in names)
            self.teller.say("widens" if won else "narrows", self.sides.group(*names), facts=facts)
        self.won = {count.who: count.won for count in counts}

    def _move(self, now: Round, move: ev.Move, upshot: list[ev.Event]) -> None:
        teller, group = self.teller, self.sides.group
        who, target = group(move.who), group(move.target or "")
        test = next((e for e in upshot if isinstance(e, ev.Test)), None)
        match moves.MOVES[move.move]:
            case moves.OBSTACLE:
                if test:
                    barricade = teller.route.prop("barricades")
                    line = teller.say(move.move, who, facts={test.ability}, barricade=barricade)
                    if self.barricade is None or test.total > self.barricade[0]:
                        named = barricade if line and "barricade" in line.values else None
                        self.barricade = test.total, named
            case moves.HIDE:
                cover = teller.route.prop("covers")
                line = teller.say(move.move, who, cover=cover)
                self.cover = cover if line and "cover" in line.values else None
                if test and not test.passed:
                    self._set_back(move.who)
                    teller.say("found", who, cover=self.cover)
            case moves.SHOOT | moves.SWIPE:
                if test:
                    self._attack(now, move, test, upshot)
            case moves.SPLIT:
                teller.say(move.move, who)
                teller.say("follows", self.it, target)
            case moves.SCARE:
                self.pace.meet()
                teller.say(move.move, who, target)
                if test:
                    teller.say("steady" if test.passed else "shaken", target)
            case _:
                if move.move == moves.DEAD_END.key:
                    self._set_back(*teller.gap)
                teller.say(move.move, who, target)

    def _set_back(self, *names: str) -> None:
        self.teller.gap |= {name: "middling" for name in names if self.teller.gap[name] == "far"}

    def _attack(self, now: Round, move: ev.Move, test: ev.Test, upshot: list[ev.Event]) -> None:
        who, victim = (self.sides.scenario.named(str(name)) for name in (move.who, move.target))
        ranged = move.move == moves.SHOOT.key
        chosen = [int(c.answer) for c in now.choices if (c.who, c.kind) == (who.name, "weapon")]
        arms = chosen or (sums.guns(who) if ranged else range(len(who.weapons)))
        weapon = who.weapons[arms[0]] if arms else None
        ranged = ranged or bool(weapon and weapon.ranged)
        harm = next((e for e in upshot if isinstance(e, ev.Harm)), None)
        if test.passed and harm is None:
            return  # the damage is yet to be rolled
        beat = "hits" if harm else "misses"
        blow = Blow(who.name, victim.name, weapon.name if weapon else None, ranged, beat)
        if harm:
            grave = harm.left <= 0 or 2 * harm.amount >= victim.health
            stays_up = any(isinstance(e, ev.Test) and e.purpose == "stay-up" and e.passed for e in upshot)
            told = "unhurt" if not harm.amount else "grave" if grave else "slight"
            blow = blow._replace(harm=told, stays_up=stays_up)
        self.pace.meet()
        tell_blows(self.teller, [blow])
        felled = {e.who for e in now.events if isinstance(e, ev.Leave) and e.reason == "downed"}
        if harm and (victim.name in felled or (victim.side == "pursuer" and harm.left <= 0)):
            self.teller.say("drops", (victim,), (who,))
            self.sides.out.update([victim.name] if victim.side == "pursuer" else [])

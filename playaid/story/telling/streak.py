"""The streak system's events, as beats."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from playaid.oracle.log import Round
from playaid.rules import events as ev
from playaid.rules.streak import moves, sums
from playaid.story.grammar.names import definite
from playaid.story.library.beats import true_facts
from playaid.story.library.texts import Place
from playaid.story.passage import Passage
from playaid.story.telling import journey, pace
from playaid.story.telling.blows import Blow, harm_of, tell_blows
from playaid.story.telling.fates import tell_fates
from playaid.story.telling.gap import set_gap, tell_gap
from playaid.story.telling.teller import Teller
from playaid.story.world import route

# Moves that a full paragraph leaves to the margin. The second sort is told unless it has just been.
_SLIGHT = (moves.DISTANCE.key, moves.BREATHER.key)
_SMALL = (moves.HELP.key, moves.TRIP.key)
_ROOMY = 3  # sentences
_GAPS = {True: "widens", False: "narrows"}


class StreakStory:
    def __init__(self, teller: Teller) -> None:
        self.teller, self.sides = teller, teller.sides
        self.it = self.sides.scenario.pursuer

    def begin(self) -> None:
        """Everyone starts level."""

    def lull(self) -> list[Passage]:
        """Every round moves a streak, so none is quiet."""
        return []

    def tell(self, now: Round, events: Sequence[ev.Event]) -> list[Passage]:
        """A round or, in a game in progress, as much of it as is settled."""
        teller = self.teller
        if not (counts := [e for e in events if isinstance(e, ev.Count)]):
            tell_fates(teller, [e for e in events if isinstance(e, ev.Leave) and e.reason == "ruling"])
            return teller.paragraph([now.number])
        pace.begin_round(teller, now.number)
        barrier, place = next((e for e in events if isinstance(e, ev.Barrier)), None), None
        cause = {"by-hazard"} if barrier and barrier.held else {"effort"}
        if barrier:
            built = teller.world.barricade
            teller.say(
                "barrier-holds" if barrier.held else "barrier-breaks",
                self.it,
                barricade=built and definite(built[1]),
            )
            teller.change(barricade=None)
        elif hazard := route.own_hazard(teller.world, teller.chooser, False, None):
            journey.meet_hazard(teller, False, None, hazard)
            cause = {"at-hazard"}  # it has no roll, so the chase roll is its outcome
        else:
            place = journey.move_on(teller)
        self._counts(counts, place, cause)
        for at, event in enumerate(events):
            if isinstance(event, ev.Move):
                if self._has_room_for(event):
                    upshot = takewhile(lambda later: not isinstance(later, ev.Move), events[at + 1 :])
                    self._move(now, event, list(upshot))
            elif isinstance(event, ev.Leave) and not teller.world.is_out(event.who):
                _, leaving = next(groupby(events[at:], type))
                self._leave(now, [e for e in leaving if isinstance(e, ev.Leave)])
        if now.after and len(events) == len(now.events):
            harmed = {e.who for e in events if isinstance(e, ev.Harm)}
            pace.round_off(teller, sum(1 if count.won else -1 for count in counts), harmed)
        return teller.paragraph([now.number])

    def _has_room_for(self, move: ev.Move) -> bool:
        teller, world = self.teller, self.teller.world
        if move.move not in _SLIGHT + _SMALL or teller.has_own(move.move, self.sides.group(move.who)):
            return True
        sort = "slight" if move.move in _SLIGHT else move.move
        since = world.since(sort) if sort in world.last else 99
        has_room = since > 0 and (len(teller.draft) < _ROOMY or (move.move in _SMALL and since > 1))
        if has_room:
            teller.mark(sort)
        return has_room

    def _leave(self, now: Round, leaves: list[ev.Leave]) -> None:
        """Some are out of it. Once in a round, the story turns to the rest."""
        tell_fates(self.teller, leaves)
        world, took = self.teller.world, any(leave.fate != "escaped" for leave in leaves)
        is_first = next(e for e in now.events if isinstance(e, ev.Leave)) in leaves
        if is_first and not world.all_out("quarry") and (took or leaves[0].reason == "streak"):
            self.teller.say("goes-on", self.it, facts=true_facts(took=took, lost=not took))

    def _counts(self, counts: list[ev.Count], place: Place | None, cause: set[str]) -> None:
        teller = self.teller
        staying = [count for count in counts if moves.STREAK not in (count.wins, count.losses)]
        alike: dict[bool, list[str]] = {}
        again: set[str] = set()
        for count in counts:
            ahead = "far" if count.wins >= moves.BRINK else "middling"
            if set_gap(
                teller, self.sides.group(count.who), "close" if count.losses >= moves.BRINK else ahead
            ):
                again.add(count.who)
            if count in staying or not staying:
                alike.setdefault(count.won, []).append(count.who)
        groups = {won: self.sides.group(*names) for won, names in alike.items()}
        if (
            len(alike) == 2
            and "by-hazard" not in cause
            and not any(teller.has_own(_GAPS[won], groups[won], cause) for won in alike)
        ):
            teller.say("straggles", groups[False], groups[True], cause)
            alike.clear()
        for won, names in sorted(alike.items(), reverse=True):
            before = {teller.world.people[name].won for name in names}
            facts = cause | true_facts(brink_again=again >= set(names))
            if len(alike) == 1:  # otherwise it is no one story's turn
                facts |= true_facts(again=before == {won}, turn=before == {not won})
            tell_gap(teller, _GAPS[won], facts, place, groups[won])
        for count in counts:
            teller.people([count.who], won=count.won)

    def _move(self, now: Round, move: ev.Move, upshot: list[ev.Event]) -> None:
        teller, group = self.teller, self.sides.group
        who, target = group(move.who), group(move.target or "")
        test = next((e for e in upshot if isinstance(e, ev.Test)), None)
        match moves.MOVES[move.move]:
            case moves.OBSTACLE:
                if test:
                    barricade, standing = (
                        route.prop(teller.world, teller.chooser, "barricades"),
                        teller.world.barricade,
                    )
                    line = teller.say(move.move, who, facts={test.ability}, barricade=barricade)
                    if standing is None or test.total > standing[0]:
                        teller.change(
                            barricade=(test.total, barricade if line and "barricade" in line.values else None)
                        )
            case moves.HIDE:
                cover = route.prop(teller.world, teller.chooser, "covers")
                line = teller.say(move.move, who, cover=cover)
                teller.change(cover=cover if line and "cover" in line.values else None)
                if test and not test.passed:
                    self._set_back(move.who)
                    teller.say("found", who, cover=teller.world.cover)
            case moves.SHOOT | moves.SWIPE:
                if test:
                    self._attack(now, move, test, upshot)
            case moves.SPLIT:
                teller.say(move.move, who)
                teller.say("follows", self.it, target)
            case moves.SCARE:
                pace.meet(teller)
                teller.say(move.move, who, target)
                if test:
                    teller.say("steady" if test.passed else "shaken", target)
            case _:
                if move.move == moves.DEAD_END.key:
                    self._set_back(*teller.world.people)
                teller.say(move.move, who, target)

    def _set_back(self, *names: str) -> None:
        people = self.teller.world.people
        self.teller.people([name for name in names if people[name].gap == "far"], gap="middling")

    def _attack(self, now: Round, move: ev.Move, test: ev.Test, upshot: list[ev.Event]) -> None:
        who, victim = (self.sides.scenario.named(str(name)) for name in (move.who, move.target))
        ranged = move.move == moves.SHOOT.key
        chosen = [int(c.answer) for c in now.choices if (c.who, c.kind) == (who.name, "weapon")]
        arms = chosen or (sums.guns(who) if ranged else range(len(who.weapons)))
        weapon = who.weapons[arms[0]] if arms else None
        ranged = ranged or bool(weapon and weapon.ranged)
        harm = next((e for e in upshot if isinstance(e, ev.Harm)), None)
        stays_up = next((e.passed for e in upshot if isinstance(e, ev.Test) and e.purpose == "stay-up"), None)
        if test.passed and harm is None:
            return  # the damage is yet to be rolled
        blow = Blow(
            who.name, victim.name, weapon.name if weapon else None, ranged, "hits" if harm else "misses"
        )
        if harm:
            blow = blow._replace(harm=harm_of(harm.amount, harm.left, victim.health), stays_up=bool(stays_up))
        pace.meet(self.teller)
        tell_blows(self.teller, [blow])
        felled = {e.who for e in now.events if isinstance(e, ev.Leave) and e.reason == "downed"}
        if harm and (victim.name in felled or (victim.side == "pursuer" and harm.left <= 0)):
            self.teller.say("drops", (victim,), (who,))
            if victim.side == "pursuer":
                self.teller.take_out((victim,))

"""How far a game has got. Its log is its only state: each answer plays its round again from the start."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from playaid.cast.character import Side
from playaid.oracle import dice
from playaid.oracle.log import Chosen, Rolled, Round
from playaid.oracle.loop import Replay, name_of, play_round
from playaid.oracle.minds import minds_for
from playaid.play.menus import Menus
from playaid.record.model import Play
from playaid.rules.events import Ruling
from playaid.rules.lead.choices import PickConduct, PickLuck, PickSize
from playaid.rules.lead.luck import KEEP
from playaid.rules.prompts import Choice, Option, Overrulable, Roll

ALL_RUN = "all together"  # the reason logged with a choice to run that speaks for the whole side
TWIST = "twist"


class _Step(NamedTuple):
    """How things were when a step of the round began."""

    state: object
    choices: int
    events: int


class _Waiting(Exception):
    def __init__(self, asked: Roll | Choice) -> None:
        self.asked = asked


class _UntilAsked(Replay):
    """Answers from the log, then as the oracle, and stops at the first thing that is the person's."""

    def __init__(self, progress: "Progress", log: Sequence[Round], sides: Sequence[Side]) -> None:
        super().__init__(progress.rules, progress.seed, log, progress.tactic)
        self.scenario, self.sides, self.own_dice = progress.rules.scenario, sides, progress.play.own_dice
        self.rolls = {rolled.key: rolled for rolled in progress.play.kept} | self.rolls
        self.seen: dict[int, object] = {}  # the state at each round's latest choice
        self.progress, self.step = progress, _Step(None, 0, 0)
        self.latest: Rolled | Chosen | None = None  # of what the person typed or chose
        earlier = progress.rounds[: log[0].number - 1] if progress.play.twists else ()
        self.twists_used = sum(c.about == TWIST for past in earlier for c in past.choices)

    def overruling(self, state: object, now: Round) -> Chosen | None:
        self.step = _Step(state, len(now.choices), len(now.events))
        if now.choices and now.choices[-1].ruling:
            self.seen[now.number] = state
        ruling = super().overruling(state, now)
        self.latest = ruling or self.latest
        return ruling

    def roll(self, roll: Roll, now: Round) -> Rolled:
        is_theirs = roll.who is not None and roll.who.side in self.sides
        if roll.who and self.progress.play.at_table and roll.who.side != self.scenario.players:
            is_theirs = False
        if self.own_dice and is_theirs and dice.die_key(now.number, roll) not in self.rolls:
            raise _Waiting(roll)
        rolled = super().roll(roll, now)
        if rolled.typed:
            self.latest = rolled
        return rolled

    def choose(self, choice: Choice, now: Round) -> Chosen:
        self.seen[now.number] = choice.state
        is_theirs = choice.who.side in self.sides if choice.who else bool(self.sides)
        if isinstance(choice, PickSize) and (twist := self._twist(choice, now)):
            return twist
        if self.logged(now) or not is_theirs:
            chosen = super().choose(choice, now)
            if chosen.by == "player":
                self.latest = chosen
            return chosen
        if (answer := KEEP if _has_no_price(choice, now) else self.progress.foregone(choice)) is not None:
            return Chosen(name_of(choice), choice.kind, answer, "", len(now.events), choice.about)
        if isinstance(choice, PickConduct) and self._all_run(choice.who.side, now):
            return Chosen(name_of(choice), choice.kind, "run", "", len(now.events))
        raise _Waiting(choice)

    def _twist(self, choice: PickSize, now: Round) -> Chosen | None:
        """It is logged as the oracle's doing, for there was no question to go back to."""
        waiting, chosen = self.progress.play.twists[self.twists_used :], self.logged(now)
        if chosen is None and waiting and waiting[0].round <= now.number:
            chosen = Chosen(None, choice.kind, choice.options[0], waiting[0].text, len(now.events), TWIST)
        if chosen is None or chosen.about != TWIST:
            return None
        self.twists_used += 1
        return chosen

    def _all_run(self, side: Side, now: Round) -> bool:
        return any(
            c.who and c.reason == ALL_RUN and self.scenario.named(c.who).side == side for c in now.choices
        )


def _has_no_price(choice: Choice, now: Round) -> bool:
    """Luck is spent by the point, so it cannot buy a failure whose number was never given."""
    return isinstance(choice, PickLuck) and any(
        rolled.bare and (rolled.who, rolled.purpose) == (choice.who.name, choice.purpose)
        for rolled in now.rolls
    )


class Progress:
    """It takes only legal answers: `Game` sees to that. Before a new round, it waits at any `fork_after`."""

    def __init__(
        self,
        menus: Menus,
        seed: str,
        play: Play,
        log: Sequence[Round],
        fork_after: Callable[[Sequence[Round]], list[str]] = lambda rounds: [],
    ) -> None:
        rules, self._menus, self._fork_after = menus.rules, menus, fork_after
        self.fork: list[str] = []  # the ways between which the person must choose
        self.rules, self.seed, self.play, self.tactic = rules, seed, play, minds_for(rules)
        self.sides = (rules.scenario.players,) if play.sides is UNSET else play.sides
        self.rounds: list[Round] = []
        self._starts = [rules.start()]  # the state at the start of each round
        self.asked: Roll | Choice | None = None  # None at a fork, and once the chase is over
        self.state: object = None  # the latest that the person may know
        self._replay(log or [Round(1, [], [], [])], self.sides)

    @property
    def is_over(self) -> bool:
        return not (self.asked or self.fork)

    def foregone(self, choice: Choice) -> Option | None:
        return None if self.play.every_question else self._menus.foregone(choice, self.play.at_table)

    @property
    def overrulable(self) -> list[Overrulable]:
        return self.rules.overrulable(self._step.state) if self.asked else []

    def overrule(self, ruling: Ruling) -> bool:
        """It comes in before the step that is being played, which then begins again with the same dice."""
        if not (self.asked and self.rules.allows(self._step.state, ruling)):
            return False
        now = self.rounds[-1]
        chosen = Chosen(None, "ruling", ruling.sets, "", self._step.events, by="player", ruling=ruling)
        self._replay([replace(now, choices=[*now.choices[: self._step.choices], chosen])], self.sides)
        return True

    def go_on(self) -> None:
        """After a change in what the person is to be asked."""
        self._replay(self.rounds[-1:], self.sides)

    def _replay(self, log: Sequence[Round], sides: Sequence[Side]) -> None:
        """From the start of the log's first round. If that fails, nothing has changed."""
        rounds, starts = self.rounds[: log[0].number - 1], self._starts[: log[0].number]
        oracle, asked, fork = _UntilAsked(self, log, sides), None, []
        begun = {now.number for now in log if now.rolls or now.choices}
        try:
            while self.rules.fates(starts[-1]) is None:
                fork = self._fork_after(rounds) if sides and len(starts) not in begun else []
                rounds.append(Round(len(starts), [], [], []))
                if fork:
                    break
                starts.append(play_round(self.rules, oracle, starts[-1], rounds[-1]))
        except _Waiting as waiting:
            asked = waiting.asked
        self.rounds, self._starts, self.asked, self._step = rounds, starts, asked, oracle.step
        self.state, self.fork = oracle.seen.get(len(starts), starts[-1]), fork

    def choose(self, choice: Choice, answer: Option, reason: str) -> None:
        now = self.rounds[-1]
        chosen = Chosen(name_of(choice), choice.kind, answer, reason, len(now.events), choice.about, "player")
        self._replay([replace(now, choices=[*now.choices, chosen])], self.sides)

    def roll(self, roll: Roll, faces: tuple[int, ...] | None, bare: str = "") -> None:
        """The person's own faces, or else the seed's. Either way they outlast an undo."""
        key = dice.die_key(len(self.rounds), roll)
        shown = faces or dice.faces(self.seed, key, roll)
        self.play.kept.append(
            Rolled(key, name_of(roll), roll.purpose, roll.sides, shown, faces is not None, bare)
        )
        self.go_on()

    def hand_over(self) -> None:
        self._replay(self.rounds[-1:], ())

    def undo(self) -> bool:
        """Take back the person's latest decision, if there is one."""
        for now in reversed(self.rounds):
            for at in reversed(range(len(now.choices))):
                if now.choices[at].by == "player":
                    self._replay([replace(now, choices=now.choices[:at])], self.sides)
                    return True
            if self.play.forks and self.play.forks.pop(now.number - 1, None) is not None:
                self._replay([Round(now.number, [], [], [])], self.sides)
                return True
        return False

    def step_back(self) -> bool:
        """Take back whichever came last, a decision or a typed roll."""
        for now, start in reversed(list(zip(self.rounds, self._starts, strict=False))):
            oracle = _UntilAsked(self, [now], self.sides)
            if now.rolls or now.choices:
                with suppress(_Waiting):
                    play_round(self.rules, oracle, start, Round(now.number, [], [], []))
            if isinstance(oracle.latest, Rolled):
                return self.correct(oracle.latest.key)
            if oracle.latest or now.number - 1 in (self.play.forks or ()):
                break
        return self.undo()

    def take(self, way: int) -> None:
        assert self.play.forks is not None
        self.play.forks[len(self.rounds) - 1] = way
        self.go_on()

    def correct(self, key: str | None) -> bool:
        """Ask again for a typed roll, or the latest. What was decided after it is asked again too."""
        for now in reversed(self.rounds):
            for rolled in reversed(now.rolls):
                if rolled.typed and key in (None, rolled.key):
                    self.play.kept[:] = [kept for kept in self.play.kept if kept.key != rolled.key]
                    self._replay([replace(now, rolls=now.rolls[: now.rolls.index(rolled)])], self.sides)
                    return True
        return False

"""A game in progress. Its log is its only state: each answer or undo plays it again from the start."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from playaid.oracle import dice, questions
from playaid.oracle.log import Chosen, Rolled, Round
from playaid.oracle.loop import Replay, name_of, play_rounds
from playaid.record.model import Play, Remark
from playaid.rules.prompts import Choice, Option, Roll
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario

ALL_RUN = "all together"  # the reason on a choice to run that speaks for the whole side


class Prompt(NamedTuple):
    asked: Roll | Choice
    state: Any  # the rules' own, as at the round's latest choice; None if there has been none


class _Waiting(Exception):
    def __init__(self, prompt: Prompt, now: Round) -> None:
        self.prompt, self.now = prompt, now


class _Seat(Replay):
    """Answers from the log, and stops at the first thing that is the person's to answer."""

    def __init__(self, game: "Game") -> None:
        super().__init__(game.rules, game.seed, game.rounds)
        self.game = game
        self.rolls = {rolled.key: rolled for rolled in game.play.kept} | self.rolls
        self.seen: tuple[int, Any] = 0, None

    def _is_theirs(self, prompt: Roll | Choice) -> bool:
        return not self.game.handed_over and (not prompt.who or prompt.who.side == self.game.scenario.players)

    def roll(self, roll: Roll, now: Round) -> Rolled:
        is_new = dice.die_key(now.number, roll) not in self.rolls
        if self.game.play.own_dice and roll.who and is_new and self._is_theirs(roll):
            raise _Waiting(Prompt(roll, self.seen[1] if self.seen[0] == now.number else None), now)
        return super().roll(roll, now)

    def choose(self, choice: Choice, now: Round) -> Chosen:
        self.seen = now.number, choice.state
        if self.logged(now) or not self._is_theirs(choice):
            return super().choose(choice, now)
        if choice.kind == "conduct" and any(chosen.reason == ALL_RUN for chosen in now.choices):
            return Chosen(name_of(choice), choice.kind, "run", "", len(now.events))
        raise _Waiting(Prompt(choice, choice.state), now)


class Game:
    def __init__(self, scenario: Scenario, seed: str, play: Play, log: Sequence[Round] = ()) -> None:
        self.scenario, self.seed, self.play = scenario, seed, play
        self.rules = rules_for(scenario)
        self.rounds = list(log)
        self.prompt: Prompt | None = None  # None once the chase is over
        self.handed_over = False
        self._replay()

    def _replay(self) -> None:
        rounds: list[Round] = []
        try:
            for now in play_rounds(self.rules, _Seat(self)):
                rounds.append(now)
            self.prompt = None
        except _Waiting as waiting:
            rounds.append(waiting.now)
            self.prompt = waiting.prompt
        self.rounds = rounds

    def choose(self, answer: Option, reason: str = "") -> None:
        choice = self.prompt and self.prompt.asked
        assert isinstance(choice, Choice)
        now = self.rounds[-1]
        chosen = Chosen(name_of(choice), choice.kind, answer, reason, len(now.events), choice.about, "player")
        now.choices.append(chosen)
        self._replay()

    def roll(self, faces: tuple[int, ...] | None) -> None:
        """The person's own faces, or else the seed's. Either way they outlast an undo."""
        roll = self.prompt and self.prompt.asked
        assert isinstance(roll, Roll)
        key = dice.die_key(self.rounds[-1].number, roll)
        shown = faces or dice.faces(self.seed, key, roll)
        self.play.kept.append(Rolled(key, name_of(roll), roll.purpose, roll.sides, shown, faces is not None))
        self._replay()

    def hand_over(self) -> None:
        self.handed_over = True
        self._replay()
        self.handed_over = False

    def undo(self) -> Chosen | None:
        """Take back the person's latest decision, if there is one."""
        for now in reversed(self.rounds):
            for at in reversed(range(len(now.choices))):
                if now.choices[at].by == "player":
                    self._rewind(replace(now, choices=now.choices[:at]))
                    return now.choices[at]
        return None

    def correct(self) -> Rolled | None:
        """Ask again for the latest roll that was typed. What was decided after it is asked again too."""
        for now in reversed(self.rounds):
            for rolled in reversed(now.rolls):
                if rolled.typed:
                    self.play.kept[:] = [kept for kept in self.play.kept if kept.key != rolled.key]
                    self._rewind(replace(now, rolls=now.rolls[: now.rolls.index(rolled)]))
                    return rolled
        return None

    def _rewind(self, now: Round) -> None:
        self.rounds = [*self.rounds[: now.number - 1], now]
        self._replay()

    def remark(self, text: str, after: int) -> None:
        self.play.remarks.append(Remark(text, after))

    def ask(self, likelihood: str) -> tuple[str, str]:
        self.play.questions += 1
        return questions.ask(self.seed, self.play.questions, likelihood)

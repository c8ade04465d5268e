"""The loop that plays a chase: it puts the rules' prompts to an oracle, and logs what happens."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from playaid import limits
from playaid.cast.character import Character
from playaid.errors import InputError, shown
from playaid.oracle import dice
from playaid.oracle.log import Chosen, Rolled, Round
from playaid.oracle.minds import minds_for
from playaid.oracle.tactic import Tactic
from playaid.rules.events import Event
from playaid.rules.prompts import Choice, Roll, Rules, State


class IllegalAnswerError(InputError):
    """An answer that the rules did not offer."""


class Oracle:
    """Answers with the seed's dice and the cast's tactics."""

    def __init__(self, rules: Rules[Any], seed: str, tactic: Tactic | None = None) -> None:
        self.seed, self.tactic = seed, tactic or minds_for(rules)

    def roll(self, roll: Roll, now: Round) -> Rolled:
        key = dice.die_key(now.number, roll)
        return Rolled(key, name_of(roll), roll.purpose, roll.sides, dice.faces(self.seed, key, roll))

    def choose(self, choice: Choice, now: Round) -> Chosen:
        picks = self.tactic(choice)
        pick = picks[0]
        if len(picks) > 1:
            rolled = self.roll(whim(choice.who, choice.kind, choice.about, len(picks)), now)
            now.rolls.append(rolled)
            pick = picks[rolled.faces[0] - 1]
        who = name_of(choice)
        return Chosen(who, choice.kind, pick.answer, pick.reason, len(now.events), choice.about)

    def overruling(self, state: object, now: Round) -> Chosen | None:
        """Asked before each step. Only a person overrules."""
        return None


class Replay(Oracle):
    """Answers as a log did, and as the oracle would once the log runs out."""

    def __init__(self, rules: Rules[Any], seed: str, log: Sequence[Round], tactic: Tactic | None = None):
        super().__init__(rules, seed, tactic)
        self.rolls = {rolled.key: rolled for past in log for rolled in past.rolls}
        self.choices = {past.number: past.choices for past in log}

    def roll(self, roll: Roll, now: Round) -> Rolled:
        return self.rolls.get(dice.die_key(now.number, roll)) or super().roll(roll, now)

    def logged(self, now: Round) -> Chosen | None:
        choices = self.choices.get(now.number, [])
        return choices[len(now.choices)] if len(now.choices) < len(choices) else None

    def overruling(self, state: object, now: Round) -> Chosen | None:
        chosen = self.logged(now)
        return chosen if chosen and chosen.ruling and chosen.at == len(now.events) else None

    def choose(self, choice: Choice, now: Round) -> Chosen:
        if (chosen := self.logged(now)) is None:
            return super().choose(choice, now)
        if (chosen.who, chosen.kind) != (name_of(choice), choice.kind):
            raise IllegalAnswerError(f"Round {now.number}: the log answers a question that was not asked.")
        key = dice.die_key(now.number, whim(choice.who, choice.kind, choice.about, 1))
        if chosen.by == "oracle" and key in self.rolls:
            now.rolls.append(self.rolls[key])
        return chosen


def name_of(prompt: Roll | Choice) -> str | None:
    return prompt.who.name if prompt.who else None


def whim(who: Character | None, kind: str, about: str, sides: int) -> Roll:
    """The die that a tactic rolls to make a choice."""
    return Roll(who, "-".join(filter(None, ("whim", kind, about))), sides)


def play_rounds(rules: Rules[Any], oracle: Oracle) -> Iterator[Round]:
    """Each round of a chase, as it is finished."""
    state, number = rules.start(), 0
    while rules.fates(state) is None:
        number += 1
        now = Round(number, [], [], [])
        state = play_round(rules, oracle, state, now)
        yield now


def play_round(rules: Rules[State], oracle: Oracle, state: State, now: Round) -> State:
    """Fills in `now` as the round goes, and returns the state after it."""
    if now.number >= limits.ROUNDS:
        raise endless(rules)
    for step in rules.steps:
        while (chosen := oracle.overruling(state, now)) and chosen.ruling:
            if not rules.allows(state, chosen.ruling):
                raise IllegalAnswerError(f"Round {now.number}: that ruling is not one that can be made.")
            now.choices.append(chosen)
            now.events.append(chosen.ruling)
            state = _play_step(rules.overrule(state, chosen.ruling), oracle, now)
            if rules.fates(state):
                break
        else:
            state = _play_step(step(state), oracle, now)
        if rules.fates(state):
            break
    now.after = rules.standing(state)
    return state


def _play_step(flow: Generator[Roll | Choice | Event, Any, State], oracle: Oracle, now: Round) -> State:
    answer: object = None
    while True:
        try:
            item = flow.send(answer)
        except StopIteration as done:
            after: State = done.value
            return after
        if isinstance(item, Roll):
            rolled = oracle.roll(item, now)
            if not item.can_show(rolled.faces):
                raise IllegalAnswerError(f"Round {now.number}: {item.number}d{item.sides} cannot show that.")
            now.rolls.append(rolled)
            answer = rolled.faces
        elif isinstance(item, Choice):
            chosen = oracle.choose(item, now)
            if not item.allows(answer := chosen.answer):
                raise IllegalAnswerError(f"Round {now.number}: {shown(answer)} is not a legal {item.kind}.")
            now.choices.append(chosen)
        else:
            now.events.append(item)
            answer = None


def endless(rules: Rules[Any]) -> InputError:
    return InputError(f"This chase reaches round {limits.ROUNDS:,} without an end: {rules.why_endless}.")

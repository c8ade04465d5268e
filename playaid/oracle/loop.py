"""The loop that plays a chase: it puts the rules' prompts to an oracle, and logs what happens."""

from collections.abc import Iterator, Sequence
from typing import Any

from playaid import limits
from playaid.errors import InputError, shown
from playaid.oracle import dice
from playaid.oracle.log import Chosen, Rolled, Round
from playaid.oracle.minds import minds_for
from playaid.oracle.tactic import Tactic
from playaid.rules.prompts import Choice, Roll, Rules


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
            rolled = self.roll(whim(choice, len(picks)), now)
            now.rolls.append(rolled)
            pick = picks[rolled.faces[0] - 1]
        who = name_of(choice)
        return Chosen(who, choice.kind, pick.answer, pick.reason, len(now.events), choice.about)


class Replay(Oracle):
    """Answers as a log did, and as the oracle would once the log runs out."""

    def __init__(self, rules: Rules[Any], seed: str, log: Sequence[Round]) -> None:
        super().__init__(rules, seed)
        self.rolls = {rolled.key: rolled for past in log for rolled in past.rolls}
        self.choices = [past.choices for past in log]

    def roll(self, roll: Roll, now: Round) -> Rolled:
        return self.rolls.get(dice.die_key(now.number, roll)) or super().roll(roll, now)

    def logged(self, now: Round) -> Chosen | None:
        choices = self.choices[now.number - 1] if now.number <= len(self.choices) else []
        return choices[len(now.choices)] if len(now.choices) < len(choices) else None

    def choose(self, choice: Choice, now: Round) -> Chosen:
        if (chosen := self.logged(now)) is None:
            return super().choose(choice, now)
        if (chosen.who, chosen.kind) != (name_of(choice), choice.kind):
            raise IllegalAnswerError(f"Round {now.number}: the log answers a question that was not asked.")
        if chosen.by == "oracle" and (rolled := self.rolls.get(dice.die_key(now.number, whim(choice, 1)))):
            now.rolls.append(rolled)
        return chosen


def name_of(prompt: Roll | Choice) -> str | None:
    return prompt.who.name if prompt.who else None


def whim(choice: Choice, sides: int) -> Roll:
    """The die that a tactic rolls to make a choice."""
    return Roll(choice.who, "-".join(filter(None, ("whim", choice.kind, choice.about))), sides)


def play_rounds(rules: Rules[Any], oracle: Oracle) -> Iterator[Round]:
    """Each round of a chase, as it is finished."""
    state = rules.start()
    for number in range(1, limits.ROUNDS):
        now = Round(number, [], [], [])
        over = False
        for step in rules.steps:
            state = _play_step(step(state), oracle, now)
            if over := rules.fates(state) is not None:
                break
        now.after = rules.standing(state)
        yield now
        if over:
            return
    raise endless(rules)


def _play_step(flow: Any, oracle: Oracle, now: Round) -> Any:
    answer: object = None
    while True:
        try:
            item = flow.send(answer)
        except StopIteration as done:
            return done.value
        if type(item) is Roll:
            rolled = oracle.roll(item, now)
            if len(rolled.faces) != item.number or not all(1 <= face <= item.sides for face in rolled.faces):
                raise IllegalAnswerError(f"Round {now.number}: {item.number}d{item.sides} cannot show that.")
            now.rolls.append(rolled)
            answer = rolled.faces
        elif type(item) is Choice:
            chosen = oracle.choose(item, now)
            if chosen.answer not in item.options:
                raise IllegalAnswerError(
                    f"Round {now.number}: {shown(chosen.answer)} is not a legal {item.kind}."
                )
            now.choices.append(chosen)
            answer = chosen.answer
        else:
            now.events.append(item)
            answer = None


def endless(rules: Rules[Any]) -> InputError:
    if rules.scenario.system == "lead":
        advice = (
            "neither side can gain ground or drop out. Set a time-limit (--set time-limit=12), "
            "turn collapse on, or let fewer of them attack"
        )
    else:
        advice = (
            "nobody can string three rounds together and the pursuer never tires. "
            "Have it spend at least 1 (time-limit is for the lead system)"
        )
    return InputError(f"This chase reaches round {limits.ROUNDS:,} without an end: {advice}.")

"""Every way that one step of the rules can go, with its chance."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

from playaid.oracle.tactic import Picks, Tactic
from playaid.rules.prompts import Choice, Roll, Step

Answers = list[tuple[Any, float]]


def branches(step: Step[Any], state: object, tactic: Tactic) -> Iterator[tuple[Any, float, int]]:
    """Each state that the step can end in, its chance, and how much work it took to reach.

    A generator cannot be copied, so each branch plays the step again with the answers that lead to it.
    """
    pending: list[tuple[list[Any], float]] = [([], 1.0)]
    while pending:
        answers, chance = pending.pop()
        send = step(state).send
        try:
            item = send(None)
            for answer in answers:
                item = send(answer)
            while True:
                if type(item) is Roll:
                    ways = roll_answers(item.number, item.sides, item.cuts)
                elif isinstance(item, Choice):
                    ways = pick_answers(tactic(item))
                else:
                    answers.append(None)
                    item = send(None)
                    continue
                for answer, share in ways[1:]:
                    pending.append(([*answers, answer], chance * share))
                answer, share = ways[0]
                chance *= share
                answers.append(answer)
                item = send(answer)
        except StopIteration as done:
            yield done.value, chance, len(answers)


@lru_cache(maxsize=4096)
def pick_answers(picks: Picks) -> Answers:
    return [(answer, n / len(picks)) for answer, n in Counter(pick.answer for pick in picks).items()]


@lru_cache(maxsize=4096)
def roll_answers(number: int, sides: int, cuts: tuple[int, ...] | None) -> Answers:
    """One set of faces for each band of totals that the rule reads alike."""
    lowest, highest = number, number * sides
    at_most = [0, *accumulate(_throws(number, sides))]
    inner = range(lowest, highest) if cuts is None else [cut for cut in cuts if lowest <= cut < highest]
    bands = pairwise([lowest - 1, *inner, highest])
    ways = {top: at_most[top - lowest + 1] - at_most[below - lowest + 1] for below, top in bands}
    return [(tuple((top + n) // number for n in range(number)), ways[top] / sides**number) for top in ways]


def _throws(number: int, sides: int) -> list[int]:
    """How many throws give each total, from the lowest up."""
    ways = [1]
    for _ in range(number):
        running = [0, *accumulate(ways + [0] * (sides - 1))]
        ways = [running[end] - running[max(0, end - sides)] for end in range(1, len(running))]
    return ways

"""Odds by playing many chases, with no log and no story."""

from collections import Counter
from collections.abc import Callable
from random import Random

from playaid import limits
from playaid.odds.exact import Chain
from playaid.odds.tally import Tally
from playaid.oracle.loop import endless
from playaid.progress import Progress
from playaid.rules.events import Fate
from playaid.rules.prompts import Choice, Roll

_FEWEST = 30  # however long they are


def simulate(
    chain: Chain, start: object, samples: int, work: int | None = None, progress: Progress | None = None
) -> Tally:
    """Play `samples` chases, or as many as `work` allows. The same call always gives the same answer."""
    random = Random(0).random  # the one method that Python promises not to change
    endings: Counter[tuple[Fate, ...]] = Counter()
    lengths: Counter[int] = Counter()
    played = worked = 0
    while played < samples and (work is None or worked < work or played < _FEWEST):
        fates, rounds, cost = _play(chain, start, random)
        endings[fates] += 1
        lengths[rounds] += 1
        played, worked = played + 1, worked + cost
        if progress and played % 20 == 0:
            progress(max(played / samples, worked / work if work else 0))
    by_round = [lengths[n] / played for n in range(1, max(lengths) + 1)]
    return Tally({fates: n / played for fates, n in endings.items()}, by_round, played)


def _play(chain: Chain, start: object, random: Callable[[], float]) -> tuple[tuple[Fate, ...], int, int]:
    """One chase: its fates, its length and the work it took. An abandoned exact solution is a head start."""
    rules, tactic, steps = chain.rules, chain.tactic, chain.rules.steps
    state, taken = chain.wander(start, random)
    fates, work = rules.fates(state), 5 + taken // 3
    while not fates and taken < (limits.ROUNDS - 1) * len(steps):
        send = steps[taken % len(steps)](state).send
        taken += 1
        answer: object = None
        try:
            while True:
                work += 1
                item = send(answer)
                if type(item) is Roll:
                    answer = tuple([int(random() * item.sides) + 1 for _ in range(item.number)])
                elif isinstance(item, Choice):
                    picks = tactic(item)
                    answer = picks[int(random() * len(picks)) if len(picks) > 1 else 0].answer
                else:
                    answer = None
        except StopIteration as done:
            if done.value is not state:
                fates = rules.fates(state := done.value)
    if not fates:
        raise endless(rules)
    return fates, -(-taken // len(steps)), work

"""Exact odds, as a Markov chain whose states are found by walking the rules.

The chase starts with all its probability on one state. Each round moves that through the steps, and
whatever reaches an ending is set aside, until too little is left to show in any figure. So the chain need
not be finite, and no state is visited that a chase could not reach.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from playaid import limits
from playaid.odds.branches import branches
from playaid.odds.tally import Tally
from playaid.oracle.loop import endless
from playaid.oracle.tactic import Tactic
from playaid.rules.events import Fate
from playaid.rules.prompts import Rules

_NEGLIGIBLE = 1e-11  # still running, in all
_VANISHING = 1e-17  # on one state
_ENDLESS = 0.1  # still running at the round limit
# Work is counted in the rules' prompts and events, so the limit falls alike on every machine.
_WORK_PER_BRANCH, _LINKS_PER_WORK = 5, 12


class TooMuchWorkError(Exception):
    pass


class Chain:
    """States are numbered as they are found. Several starts can share what has been found."""

    def __init__(self, rules: Rules[Any], tactic: Tactic, work: int) -> None:
        self.rules, self.tactic, self.work_left = rules, tactic, work
        self._numbers: list[dict[object, int]] = [{} for _ in rules.steps]
        self._states: list[object] = []
        self._links: list[list[tuple[int, float]] | None] = []
        self._endings: dict[int, tuple[Fate, ...]] = {}

    def solve(self, start: object) -> Tally:
        return self.run(start)[0]

    def run(self, start: object, rounds: int | None = None) -> tuple[Tally, dict[Any, float]]:
        """The chases that end within so many rounds, and the chance of each state that the rest are in."""
        running = {self._number(0, start): 1.0}
        endings: dict[tuple[Fate, ...], float] = defaultdict(float)
        lengths: list[float] = []
        while (left := sum(running.values())) > _NEGLIGIBLE and len(lengths) != rounds:
            if len(lengths) == limits.ROUNDS - 1 and left > _ENDLESS:
                raise endless(self.rules)
            lengths.append(0.0)
            for step in range(len(self.rules.steps)):
                running = self._advance(step, running)
                for number in [n for n in running if n in self._endings]:
                    chance = running.pop(number)
                    endings[self._endings[number]] += chance
                    lengths[-1] += chance
        return Tally(dict(endings), lengths), {self._states[n]: chance for n, chance in running.items()}

    def wander(self, start: object, random: Callable[[], float]) -> tuple[object, int]:
        """Follow one chase by chance as far as the chain is known: its state then, and the steps taken."""
        number, taken = self._number(0, start), 0
        while (links := self._links[number]) and taken < limits.ROUNDS * len(self.rules.steps):
            draw = random() if len(links) > 1 else 0.0
            for target, share in links:
                number, draw = target, draw - share
                if draw < 0:
                    break
            taken += 1
        return self._states[number], taken

    def _advance(self, step: int, running: dict[int, float]) -> dict[int, float]:
        after: dict[int, float] = defaultdict(float)
        followed = _LINKS_PER_WORK
        for number, chance in running.items():
            if chance > _VANISHING:
                links = self._links[number] or self._explore(step, number)
                followed += len(links) + 2
                for target, share in links:
                    after[target] += chance * share
        self._charge(followed // _LINKS_PER_WORK)
        return after

    def _explore(self, step: int, number: int) -> list[tuple[int, float]]:
        following = (step + 1) % len(self.rules.steps)
        links: dict[int, float] = defaultdict(float)
        for state, chance, work in branches(self.rules.steps[step], self._states[number], self.tactic):
            self._charge(work + _WORK_PER_BRANCH)
            links[self._number(following, state)] += chance
        found = self._links[number] = list(links.items())
        return found

    def _number(self, step: int, state: object) -> int:
        state = self.rules.forget(state)
        number = self._numbers[step].setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
            self._links.append(None)
            if fates := self.rules.fates(state):
                self._endings[number] = fates
        return number

    def _charge(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise TooMuchWorkError

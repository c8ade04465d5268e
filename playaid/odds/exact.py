"""Exact odds, as a Markov chain whose states are found by walking the rules.

The chase starts with all its probability on one state. Each round moves that through the steps, and
whatever reaches an ending is set aside, until too little is left to show in any figure. So the chain need
not be finite, and no state is visited that a chase could not reach.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import fsum

from playaid import limits
from playaid.odds.branches import branches
from playaid.odds.course import Course
from playaid.odds.tally import Tally
from playaid.oracle.loop import endless
from playaid.rules.events import Fate

_NEGLIGIBLE = 1e-11  # still running, in all
_VANISHING = 1e-15  # on one state
_SETTLED = 1e-12  # the most that any chance moved in a pass
ENDLESS = 0.1  # still running at the round limit
# Work is counted in the rules' prompts and events, so the limit falls alike on every machine.
_WORK_PER_BRANCH, _WORK_PER_LINK, _LINKS_PER_WORK = 4, 2, 16

Links = list[tuple[int, float]]


class TooMuchWorkError(Exception):
    pass


class Chain:
    """States are numbered as they are found. What was found before the work ran out is kept."""

    def __init__(self, course: Course, working: Callable[[], None] = lambda: None) -> None:
        self.course, self.work_left, self._working = course, 0, working
        steps = course.rules.steps
        self._numbers: list[dict[object, int]] = [{} for _ in steps]
        self._results: list[dict[object, dict[object, float]]] = [{} for _ in steps]
        self._states: list[object] = []
        self._steps: list[int] = []  # which comes next: one past the last, for an ending
        self._links: list[Links | None] = []
        self._endings: dict[int, tuple[Fate, ...]] = {}

    def solve(self, start: object) -> Tally:
        """Forwards from one start, for every ending and every length."""
        rules, steps = self.course.rules, self._steps
        running = [self._number(0, rules.forget(start))]
        chances = [0.0] * len(steps)
        chances[running[0]] = left = 1.0
        endings: dict[tuple[Fate, ...], float] = defaultdict(float)
        lengths: list[float] = []
        while left > _NEGLIGIBLE:
            if len(lengths) == limits.ROUNDS - 1 and left > ENDLESS:
                raise endless(rules)
            running, ended = self._round(running, chances)
            lengths.append(fsum(chances[number] for number in ended))
            for number in ended:
                endings[self._endings[number]] += chances[number]
                chances[number] = 0.0
            left = fsum([chances[number] for number in running])
        return Tally(dict(endings), lengths)

    def getaways(self, starts: Iterable[object]) -> list[float]:
        """Backwards from the endings, for the chance that anyone gets away from each start."""
        firsts = [self._number(0, self.course.rules.forget(start)) for start in starts]
        chain = []
        for number, links in enumerate(self._links):  # it grows until no state is new
            if number not in self._endings:
                chain.append((number, links or self._explore(number)))
        chain.reverse()
        chances = [0.0] * len(self._states)
        for number, fates in self._endings.items():
            chances[number] = 1.0 if "escaped" in fates else 0.0
        work, moving = sum(len(links) + 2 for _, links in chain) // _LINKS_PER_WORK + 1, True
        while moving:
            self._charge(work)
            self._working()
            moving = False
            for number, links in chain:
                chance = 0.0
                for target, share in links:
                    chance += share * chances[target]
                if chance - chances[number] > _SETTLED:  # they only ever rise
                    moving = True
                chances[number] = chance
        return [min(1.0, chances[number]) for number in firsts]

    def _round(self, running: list[int], chances: list[float]) -> tuple[list[int], list[int]]:
        """Moves the chances on. Returns the states that begin the next round, and the endings reached."""
        steps, known, followed = self._steps, self._links, _LINKS_PER_WORK
        waiting: list[list[int]] = [[] for _ in range(len(self._numbers) + 1)]
        for numbers in (running, *waiting[1:-1]):
            moving = [(number, chances[number]) for number in numbers]
            for number in numbers:
                chances[number] = 0.0
            for number, chance in moving:
                if chance < _VANISHING:
                    continue
                if (links := known[number]) is None:
                    links = self._explore(number)
                    chances += [0.0] * (len(steps) - len(chances))
                followed += len(links) + 4
                for target, share in links:
                    if not (before := chances[target]):
                        waiting[steps[target]].append(target)
                    chances[target] = before + chance * share
        self._charge(followed // _LINKS_PER_WORK)
        self._working()
        return waiting[0], waiting[-1]

    def _explore(self, number: int) -> Links:
        course, step, state = self.course, self._steps[number], self._states[number]
        _, narrow, widen = course.shortcuts[step]
        part = narrow(state)
        results = self._results[step].get(part) or self._play(step, part)
        self._charge(_WORK_PER_LINK * (len(results) + 1))
        links = []
        for result, chance in results.items():
            after = widen(state, part, result)
            links.append((self._number(course.step_after(step, after), after), chance))
        self._links[number] = links
        return links

    def _play(self, step: int, part: object) -> dict[object, float]:
        rules = self.course.rules
        results: dict[object, float] = defaultdict(float)
        for state, chance, work in branches(rules.steps[step], part, self.course.tactic):
            self._charge(work + _WORK_PER_BRANCH)
            results[rules.forget(state)] += chance
        self._results[step][part] = results
        return results

    def _number(self, step: int, state: object) -> int:
        number = self._numbers[step].setdefault(state, len(self._states))
        if number == len(self._states):
            if fates := self.course.rules.fates(state):
                self._endings[number] = fates
            self._states.append(state)
            self._steps.append(len(self._numbers) if fates else step)
            self._links.append(None)
        return number

    def _charge(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise TooMuchWorkError

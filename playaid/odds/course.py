"""A chase as both methods walk it: from one step that has something to do, to the next."""

from typing import Any

from playaid.odds.shortcuts import NO_SHORTCUT
from playaid.odds.systems import SYSTEMS
from playaid.oracle.minds import minds_for
from playaid.oracle.tactic import Tactic
from playaid.rules.prompts import Rules


class Course:
    def __init__(self, rules: Rules[Any], tactic: Tactic | None = None) -> None:
        """The shortcuts know only the cast's own tactics, so another gets none."""
        self.rules, self.tactic = rules, tactic or minds_for(rules)
        self.system = SYSTEMS[rules.scenario.system]
        self.shortcuts = [NO_SHORTCUT] * len(rules.steps) if tactic else self.system.shortcuts(rules)
        idle = [(step, shortcut.idle) for step, shortcut in enumerate(self.shortcuts)]
        self._later = [idle[step + 1 :] for step in range(len(idle))]

    def step_after(self, step: int, state: object) -> int:
        """The next step that is not idle, or 0 for the next round."""
        for later, idle in self._later[step]:
            if not idle or not idle(state):
                return later
        return 0

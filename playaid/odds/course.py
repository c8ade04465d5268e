"""A chase as both methods walk it: from one step that has something to do, to the next."""

from typing import Any

from playaid.odds.systems import SYSTEMS
from playaid.oracle.tactic import Tactic
from playaid.rules.prompts import Rules


class Course:
    def __init__(self, rules: Rules[Any], tactic: Tactic) -> None:
        self.rules, self.tactic = rules, tactic
        self.system = SYSTEMS[rules.scenario.system]
        self.shortcuts = self.system.shortcuts(rules)
        self._idle = [shortcut.idle for shortcut in self.shortcuts] + [None]

    def step_after(self, step: int, state: object) -> int:
        """The next step that is not idle, or 0 for the next round."""
        step += 1
        while (idle := self._idle[step]) and idle(state):
            step += 1
        return step % len(self.shortcuts)

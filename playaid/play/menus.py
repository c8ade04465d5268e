"""What each system supplies to a game, and how a menu asks the rules for a chance."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from math import fsum
from typing import Any

from playaid.odds.branches import branches
from playaid.oracle.tactic import Tactic
from playaid.play.view import Item, Menu, SpendMenu
from playaid.play.words import words
from playaid.rules.events import Event, Standing
from playaid.rules.prompts import Option, Rules, T
from playaid.rules.wording import credit, dial_text, say
from playaid.scenario import dials


class Menus(ABC):
    has_complications = False

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules

    @abstractmethod
    def menu(self, choice: Any, advised: Option) -> Menu | SpendMenu: ...

    def foregone(self, choice: Any, at_table: bool) -> Option | None:
        """The answer, if there is only one sensible one, and the person need not be troubled for it."""
        return None

    def standing(self, state: object, events: Sequence[Event]) -> Standing:
        """From the latest state that the person may know, and the round's events so far."""
        return self.rules.standing(state)

    def moves_in_brief(self) -> list[str]:
        return []

    def rules_in_brief(self) -> list[str]:
        system, turned = self.rules.scenario.system, dials.in_force(self.rules.scenario.rules)
        in_force = " ".join(dial_text(system, *dial) for dial in turned.items())
        return [*map(say, words("rules")[system]), *self.moves_in_brief(), in_force, credit(system)]


def menu_of(question: str, items: Sequence[Item], advised: Option) -> Menu:
    return Menu(question, items, next(item for item in items if item.answer == advised))


def chance_of(
    rule: Callable[[], Generator[Any, Any, T]], tactic: Tactic, share: Callable[[T], float]
) -> float:
    """Plays a piece of the rules every way that it can go. `share` is how far each result counts."""
    ways = branches(lambda _: rule(), None, tactic)
    return round(fsum(chance * share(result) for result, chance, _ in ways), 12)

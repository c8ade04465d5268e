"""What every system's scripts share: the seed's dice, and the parts that each must supply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from playaid.cast.character import Character
from playaid.oracle import dice
from playaid.rules.prompts import Roll
from playaid.scenario.model import Scenario
from playaid.script.model import Panel, Round, Table, Tally
from playaid.script.prose import Prose
from playaid.script.words import word
from playaid.story.grammar.names import short_names

Spare = tuple[str, Callable[[int], object]]  # a heading, and its cell for a round
_ACROSS = 12


class Writer(ABC):
    gap = "middling"  # at the start

    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        self.scenario, self.seed, self.prose = scenario, seed, prose
        self._short = short_names(scenario.cast)

    def faces(self, number: int, roll: Roll) -> tuple[int, ...]:
        return dice.faces(self.seed, dice.die_key(number, roll), roll)

    def face(self, number: int, roll: Roll) -> int:
        return self.faces(number, roll)[0]

    def spare(self, heading: str, roll: Roll) -> Spare:
        return heading, lambda number: self.face(number, roll)

    def listed_as(self, who: Character) -> str:
        return who.name

    def beyond(self, last: int) -> str:
        return word(f"{self.scenario.system}.beyond", last=last)

    @abstractmethod
    def how(self) -> Panel: ...

    @abstractmethod
    def tallies(self) -> list[Tally]: ...

    @abstractmethod
    def round(self, number: int, in_full: bool) -> Round: ...

    @abstractmethod
    def endings(self) -> Panel: ...

    @abstractmethod
    def panels(self, rounds: int) -> list[Panel]: ...


def by_round(spares: Sequence[Spare], rounds: int) -> list[Table]:
    """Spare dice: a row for each, and the rounds across, in as many tables as it takes."""
    tables = []
    for first in range(1, rounds + 1, _ACROSS) if spares else ():
        numbers = range(first, min(rounds + 1, first + _ACROSS))
        rows = [[heading, *(str(cell(n)) for n in numbers)] for heading, cell in spares]
        tables.append(Table([word("all.round"), *map(str, numbers)], rows))
    return tables

"""What every system's scripts share: the seed's dice, and the parts that each must supply."""

from abc import ABC, abstractmethod

from playaid.cast.character import Character, other
from playaid.errors import listed
from playaid.oracle import dice
from playaid.rules.prompts import Roll
from playaid.scenario.model import Scenario
from playaid.script.model import Panel, Round, Sheet, Step, Tally
from playaid.script.prose import Prose
from playaid.script.words import cue, entry, word
from playaid.story.grammar.names import capitalised, shared_noun, short_names


class Writer(ABC):
    gap = "middling"  # at the start
    section: str  # of its wording

    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        self.scenario, self.seed, self.prose = scenario, seed, prose
        self._short = short_names(scenario.cast)

    def faces(self, number: int, roll: Roll) -> tuple[int, ...]:
        return dice.faces(self.seed, dice.die_key(number, roll), roll)

    def face(self, number: int, roll: Roll) -> int:
        return self.faces(number, roll)[0]

    def label(self, who: Character) -> str:
        return self._short[who.name]

    def name(self, who: Character) -> str:
        return capitalised(self.label(who))

    def listed_as(self, who: Character) -> str:
        return who.name

    def how(self) -> Panel:
        steps = [entry("all.how-sheet"), entry("all.how-read")]
        steps += [entry(f"{self.section}.how-{part}") for part in ("number", "rows", "boxes")]
        if self._monsters():
            steps.append(entry("all.how-sight"))
        return Panel(word("all.how"), steps)

    def _monsters(self) -> list[Character]:
        return [c for c in self.scenario.side(other(self.scenario.players)) if self.prose.is_monster(c)]

    def sight(self) -> list[Panel]:
        """The first close look. A monster calls for a roll as well, whose cost is the GM's to set."""
        system, monsters = self.scenario.system, self._monsters()
        lines = [cue("read", look)] if (look := self.prose.close_look()) else []
        when = word(f"{system}.close")
        if not monsters:
            fleeing = self.scenario.players == "quarry"
            return (
                [Panel(word("all.close"), [Step("", branches=lines)], note=when)] if lines and fleeing else []
            )
        noun = shared_noun(monsters) if len(monsters) > 1 else None
        what = f"the {noun}" if noun else listed(self._short[who.name] for who in monsters)
        lines.append(cue("then", word(f"{system}.sight-ask")))
        cost = Step("", word(f"{system}.sight-cost"), boxes=Tally("", [word("all.rolled")], "tick"))
        note = f"{when} {word('all.sooner', what=what)}"
        return [Panel(word("all.sight"), [Step("", branches=lines), cost], note=note)]

    @abstractmethod
    def beyond(self, last: int) -> Panel: ...

    @abstractmethod
    def round(self, number: int, in_full: bool) -> Round: ...

    @abstractmethod
    def endings(self) -> Panel: ...

    @abstractmethod
    def sheet(self) -> Sheet: ...

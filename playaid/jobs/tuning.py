"""Tuning a chase to order."""

from pathlib import Path
from typing import Any, NamedTuple

from playaid.odds.tuning import wording
from playaid.odds.tuning.knobs import edited
from playaid.odds.tuning.order import Order, players_chance
from playaid.odds.tuning.search import Search
from playaid.progress import Progress
from playaid.scenario.model import Scenario
from playaid.scenario.reader import Options


class Offer(NamedTuple):
    scenario: Scenario  # with the changes made
    changes: list[str]  # none, if it is best as it stands
    chance: float  # the players', by the full odds
    rounds: float
    meets: bool

    @property
    def sentence(self) -> str:
        return wording.sentence(self.changes, self.chance, self.rounds)

    def as_json(
        self, source: str | Path | None, options: Options, folder: Path | None = None
    ) -> dict[str, Any]:
        """`source` and `options` are what the untuned scenario was read from."""
        from playaid.scenario.rewriting import rewritten  # slow to load, and only files need it

        return {
            "changes": self.changes,
            "chance": round(self.chance, 10),
            "rounds": round(self.rounds, 7),
            "meets": self.meets,
            "scenario": rewritten(self.scenario, source, options, folder),
        }


class Tuning(NamedTuple):
    offers: list[Offer]  # up to three that meet the order, least change first; or else the nearest
    wanted: str
    as_it_stands: str
    in_the_way: str | None  # if the order is not met


def tune_chase(scenario: Scenario, order: Order, progress: Progress | None = None) -> Tuning:
    search, offers, in_the_way = Search(scenario, order, progress), [], None
    for found in search.run():
        edits, tally = found.edits, found.tally
        chance = players_chance(scenario, tally)
        meets = order.is_met(chance, tally.mean)
        offers.append(
            Offer(edited(scenario, edits), wording.changes(scenario, edits), chance, tally.mean, meets)
        )
        if not meets:
            in_the_way = wording.in_the_way(scenario, order, found, search.tallies())
    words, before = wording.WORDS["report"], search.as_it_stands
    chance = players_chance(scenario, before)
    is_rough = before.margin and 0.005 < chance < 0.995  # "under 1%" is vague enough
    stands = words["stands-about" if is_rough else "stands"].format(wording.figures(chance, before.mean))
    return Tuning(offers, words["wanted"].format(wording.wanted(scenario, order)), stands, in_the_way)

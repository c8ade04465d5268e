"""Putting scripts together."""

from collections.abc import Iterator
from itertools import groupby

from playaid import limits
from playaid._version import __version__
from playaid.cast.character import SIDES, Side
from playaid.errors import InputError, listed
from playaid.odds.report import percent
from playaid.odds.solver import QUICK, solve
from playaid.odds.tally import Tally
from playaid.oracle.dice import series_seed
from playaid.record.summary import dials_in_force, stats_of
from playaid.rules.wording import credit
from playaid.scenario.model import Scenario
from playaid.script.hunt import HuntWriter
from playaid.script.lead_sheet import LeadWriter
from playaid.script.model import Script, Step
from playaid.script.prose import Prose
from playaid.script.streak import StreakWriter
from playaid.script.words import entry, word
from playaid.script.writer import Writer
from playaid.story.grammar.names import shared_noun
from playaid.story.library.index import Library
from playaid.story.telling.memory import Memory

_IN_FULL, _MOST_IN_FULL = 0.95, 12
_IN_BRIEF, _FEWEST_IN_BRIEF, _MOST_ROUNDS = 0.99, 3, 24
_WRITERS: dict[str, dict[Side, type[Writer]]] = {  # by system, and the players' side
    "lead": dict.fromkeys(SIDES, LeadWriter),
    "streak": {"quarry": StreakWriter, "pursuer": HuntWriter},
}


def scripts(scenario: Scenario, seed: str, count: int) -> Iterator[Script]:
    """Scripts that do not repeat each other's prose. Each has the dice of that chase of the seed's series."""
    if not 1 <= count <= limits.COUNT:
        raise InputError(f"A booklet cannot have {count:,} scripts. It may have from 1 to {limits.COUNT}.")
    tally, library, memory = solve(scenario, QUICK).tally, Library(scenario), Memory()
    seeds = (series_seed(seed, number) for number in range(1, count + 1))
    return (_script(scenario, own_seed, tally, library, memory, seed, count) for own_seed in seeds)


def _script(
    scenario: Scenario, seed: str, tally: Tally, library: Library, memory: Memory, first_seed: str, count: int
) -> Script:
    in_full = min(tally.rounds_for(_IN_FULL), _MOST_IN_FULL)
    last = min(max(tally.rounds_for(_IN_BRIEF), in_full + _FEWEST_IN_BRIEF), _MOST_ROUNDS)
    prose = Prose(scenario, library, seed, memory)
    writer = _WRITERS[scenario.system][scenario.players](scenario, seed, prose)
    title, opening = prose.opening(writer.gap)
    rounds = [writer.round(number, number <= in_full) for number in range(1, last + 1)]
    prose.leave_the_route()
    command = ["playaid", "script", *scenario.arguments, "--seed", first_seed]
    if count > 1:
        command += ["--count", str(count)]
    elif scenario.title:
        title = scenario.title
    return Script(
        title=title,
        kicker=scenario.title if scenario.title != title else None,
        seed=seed,
        sides=[(side, _listed(scenario, side, writer)) for side in SIDES],
        facts=_facts(scenario, tally),
        how=writer.how(),
        opening=opening,
        rounds=rounds[:in_full],
        brief_rounds=rounds[in_full:],
        beyond=writer.beyond(last),
        endings=writer.endings(),
        sheet=writer.sheet(),
        version=__version__,
        command=command,
        credit=credit(scenario.system),
    )


def _listed(scenario: Scenario, side: Side, writer: Writer) -> list[tuple[str, list[str]]]:
    """Characters with the same numbers share an entry, so that a crowd leaves room on the first page."""
    entries = []
    for stats, run in groupby(scenario.side(side), lambda who: stats_of(scenario, who)):
        alike = list(run)
        names = list(map(writer.listed_as, alike))
        if len(alike) > 2 and shared_noun(alike):
            entries.append((word("all.alike", count=len(alike), first=names[0], last=names[-1]), stats))
        else:
            entries.append((listed(names), stats))
    return entries


def _facts(scenario: Scenario, tally: Tally) -> list[Step]:
    chances = {outcome: percent(tally.outcome(outcome), 0) for outcome in ("escaped", "mixed", "caught")}
    key = "all.odds-party" if len(scenario.quarry) > 1 else "all.odds"
    margin = [word("all.margin", points=max(1, round(tally.margin * 100)))] if tally.samples else []
    return [
        entry(key, more=margin, escaped=chances["escaped"], mixed=chances["mixed"], taken=chances["caught"]),
        entry("all.length", median=tally.rounds_for(0.5), most=tally.rounds_for(0.9)),
        entry("all.dials", more=dials_in_force(scenario) or [word("all.no-dials")]),
    ]

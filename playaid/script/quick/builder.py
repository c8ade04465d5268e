"""Putting one-page scripts together."""

from collections.abc import Iterator

from playaid import limits
from playaid.errors import InputError
from playaid.oracle.dice import series_seed
from playaid.scenario.model import Scenario
from playaid.script.quick.hazards import Hazards
from playaid.script.quick.lead import LeadPage
from playaid.script.quick.model import QuickScript
from playaid.script.quick.streak import StreakPage
from playaid.story.library.index import Library

_PAGES: dict[str, type[LeadPage | StreakPage]] = {"lead": LeadPage, "streak": StreakPage}


def quick_scripts(scenario: Scenario, library: Library, seed: str, count: int) -> Iterator[QuickScript]:
    """Each has the dice of that chase of the seed's series."""
    if not 1 <= count <= limits.COUNT:
        raise InputError(f"A booklet cannot have {count:,} scripts. It may have from 1 to {limits.COUNT}.")
    for number in range(1, count + 1):
        own = series_seed(seed, number)
        hazards = Hazards(library, scenario.vehicles != "none", own)
        yield _PAGES[scenario.system](scenario, own, hazards).script()

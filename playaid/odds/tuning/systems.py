"""What tuning needs to know of a system."""

from collections.abc import Iterator
from typing import Protocol

from playaid.odds.tuning import lead, streak
from playaid.odds.tuning.knobs import Knob
from playaid.odds.tuning.order import Order
from playaid.scenario.model import Scenario


class Tunable(Protocol):
    LENGTH_DOUBT: float

    def knobs(self, scenario: Scenario, order: Order) -> Iterator[Knob]:
        """The one that sets the chance most finely comes first."""

    def start_of(self, scenario: Scenario) -> int | None: ...


SYSTEMS: dict[str, Tunable] = {"lead": lead, "streak": streak}


def free_knobs(scenario: Scenario, order: Order) -> list[Knob]:
    """Every knob, but with no other setting for those that the order keeps."""
    knobs = SYSTEMS[scenario.system].knobs(scenario, order)
    return [k._replace(settings=k.settings[:1]) if k.group in order.keep else k for k in knobs]

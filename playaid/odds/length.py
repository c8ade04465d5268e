"""How long a chase is likely to last, in the time that a sheet can spare."""

from playaid.errors import InputError
from playaid.odds.course import Course
from playaid.odds.simulated import Sample, Simulator
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario

_CHASES, _WORK = 400, 12_000  # about 0.05 s
_SHARE = 0.9


def likely_rounds(scenario: Scenario) -> int | None:
    """The round by which about nine chases in ten have ended. None if it would never end."""
    rules = rules_for(scenario)
    simulator = Simulator(Course(rules))
    sample = Sample(simulator, rules.start())
    try:
        sample.extend(_CHASES, _WORK, 1, lambda done: None)
    except InputError:
        return None
    finally:
        simulator.forget()
    return sample.tally().rounds_for(_SHARE)

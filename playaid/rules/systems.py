"""The rules for a scenario, whichever its system."""

from collections.abc import Callable
from typing import Any

from playaid.cast.character import System
from playaid.rules.lead.round import LeadRules
from playaid.rules.prompts import Rules
from playaid.rules.streak.round import StreakRules
from playaid.scenario.model import Scenario

_RULES: dict[System, Callable[[Scenario], Rules[Any]]] = {"lead": LeadRules, "streak": StreakRules}


def rules_for(scenario: Scenario) -> Rules[Any]:
    return _RULES[scenario.system](scenario)

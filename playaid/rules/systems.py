"""The rules for a scenario, whichever its system."""

from typing import Any

from playaid.rules.lead import LeadRules
from playaid.rules.prompts import Rules
from playaid.rules.streak import StreakRules
from playaid.scenario.model import Scenario


def rules_for(scenario: Scenario) -> Rules[Any]:
    return LeadRules(scenario) if scenario.system == "lead" else StreakRules(scenario)

"""Who decides: each character's tactic, behind one function."""

from collections.abc import Callable
from typing import Any

from playaid.cast.character import Character, System
from playaid.oracle.lead.minds import lead_mind
from playaid.oracle.streak.minds import streak_mind
from playaid.oracle.tactic import Picks, Tactic, just
from playaid.rules.prompts import Choice, Rules

_MINDS: dict[System, Callable[[Any, Character], Tactic]] = {"lead": lead_mind, "streak": streak_mind}


def minds_for(rules: Rules[Any]) -> Tactic:
    mind = _MINDS[rules.scenario.system]
    tactics = {who.name: mind(rules, who) for who in rules.scenario.cast}

    def decide(choice: Choice) -> Picks:
        if choice.who is None:
            return just(choice.options[0], "as the die has it")
        return tactics[choice.who.name](choice)

    return decide

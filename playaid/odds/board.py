"""The chance of escape from each space of the board, in the time that a sheet can spare."""

from typing import NamedTuple

from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, FixedTactic
from playaid.errors import InputError
from playaid.odds.solver import Effort, solve_spaces
from playaid.rules import lead
from playaid.scenario.model import Scenario

EVEN_SKILL = 50
_EFFORT = Effort(60_000, 27_000, 1068)  # the simulation is for each space: about 0.3 s in all
_WIDEST = 0.2  # a margin past which figures would only mislead


class BoardOdds(NamedTuple):
    escape: dict[int, float]  # that anyone gets away, for every space and both ends
    margin: float  # 0 if they are exact


def board_odds(scenario: Scenario) -> BoardOdds | None:
    """None if the chase is too long to reckon."""
    try:
        spaces = solve_spaces(scenario if scenario.cast else _evenly_matched(scenario), _EFFORT)
    except InputError:  # it would never end
        return None
    escape = {lead.CAUGHT: 0.0, lead.GONE: 1.0} | {space: odds.getaway for space, odds in spaces.items()}
    margin = max(odds.margin for odds in spaces.values())
    return BoardOdds(escape, margin) if margin <= _WIDEST else None


def _evenly_matched(blank: Scenario) -> Scenario:
    """One against one, for a board with no cast: nobody attacks, drops out or uses an extra."""
    skills = {"dex": EVEN_SKILL, "con": EVEN_SKILL, "drive": EVEN_SKILL}
    quarry, pursuer = (
        (replace(Character(name=side, side=side, place=0, tactic=FixedTactic()), **skills),) for side in SIDES
    )
    dials = replace(lead.dials_of(blank), collapse=False, ways=False, luck=False)
    return replace(blank, rules=dials, quarry=quarry, pursuer=pursuer)

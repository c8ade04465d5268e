"""What the odds need to know of a system besides its rules."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from playaid.cast.character import FixedTactic
from playaid.odds.fortune import lead_fortune
from playaid.odds.shortcuts import Shortcut
from playaid.odds.shortcuts.lead import lead_shortcuts
from playaid.odds.shortcuts.streak import streak_shortcuts
from playaid.rules import lead
from playaid.scenario.model import Scenario


class SystemOdds(NamedTuple):
    name: str
    quarry: str  # its word for those who flee
    numbers: str  # and for what they roll on
    tactic_text: Callable[[FixedTactic], str]
    is_small: Callable[[Scenario], bool]  # whether the cast's odds are promised to be exact
    shortcuts: Callable[[Any], list[Shortcut]]  # one for each step of its rules
    few_states: Callable[[Scenario], int]  # the most that scouts meet if a million of work can solve it
    starts: Callable[[Any], dict[int, Any]] = lambda start: {}  # from each space of a track
    fortune: Callable[[Any, list[Any]], float] | None = None  # in one step, if it has a track
    implied_dials: Callable[[Scenario], dict[str, Any]] = lambda scenario: {}  # by the cast


def _lead_tactic(tactic: FixedTactic) -> str:
    said = ["never attacks" if tactic.attack_within is None else f"attacks on {tactic.attack_within} or less"]
    if tactic.bold_from is not None:
        said.append(f"takes the bold way with a skill of {tactic.bold_from} or more")
    if tactic.luck_within is not None:
        said.append(f"spends up to {tactic.luck_within} Luck on a roll")
    return "; ".join(said)


def _is_small_on_the_track(scenario: Scenario) -> bool:
    dials = lead.dials_of(scenario)
    return len(scenario.cast) == 2 or (not dials.collapse and not dials.luck and dials.group == "leader")


def _few_states_on_the_track(scenario: Scenario) -> int:
    """Those who are out of reach skip a step, so the same chase meets fewer states."""
    always_in_reach = [any(weapon.ranged for weapon in c.weapons) for c in scenario.cast if c.weapons]
    return 900 if always_in_reach and all(always_in_reach) else 650


def _streak_tactic(tactic: FixedTactic) -> str:
    prefers = f"prefers {', '.join(tactic.prefer)}" if tactic.prefer else "declines every pick"
    return f"spends {tactic.spend} a round and {tactic.test_spend} on tests; {prefers}"


SYSTEMS = {
    "lead": SystemOdds(
        name="lead track",
        quarry="quarry",
        numbers="skills",
        tactic_text=_lead_tactic,
        is_small=_is_small_on_the_track,
        shortcuts=lead_shortcuts,
        few_states=_few_states_on_the_track,
        fortune=lead_fortune,
        starts=lambda start: {space: replace(start, marker=space) for space in lead.SPACES_IN_PLAY},
        implied_dials=lambda s: {"faster": lead.faster_side(s) or "neither", "start": lead.starting_space(s)},
    ),
    "streak": SystemOdds(
        name="streak",
        quarry="runners",
        numbers="pools",
        tactic_text=_streak_tactic,
        is_small=lambda s: len(s.quarry) <= 2 and all(isinstance(c.tactic, FixedTactic) for c in s.cast),
        shortcuts=streak_shortcuts,
        few_states=lambda s: 550,
    ),
}

"""The chance of escape from each space of the board: always exact, for a simpler chase if need be."""

import sys
from contextlib import suppress
from math import fsum
from typing import Literal, NamedTuple

from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, FixedTactic, Side
from playaid.errors import InputError
from playaid.odds.exact import Chain, TooMuchWorkError
from playaid.oracle.minds import minds_for
from playaid.rules import lead
from playaid.rules.lead.round import LeadRules
from playaid.scenario.model import Scenario

EVEN_SKILL = 50
_WORK = 120_000  # in the chain's own steps: about 0.15 s
_MOST_IN_FULL = 6  # a larger cast would only use the work up
_MOST_ROLLING = 6  # each doubles the ways that a complication can go

Basis = Literal["full", "track", "leaders", "even"]  # "leaders": the track alone, without the group dial
BySpace = dict[int, float]
_ENDS = {lead.CAUGHT: 0.0, lead.GONE: 1.0}


class BoardOdds(NamedTuple):
    escape: BySpace  # that anyone gets away, for every space and both ends
    basis: Basis


def board_odds(scenario: Scenario) -> BoardOdds:
    if 0 < len(scenario.cast) <= _MOST_IN_FULL:
        with suppress(TooMuchWorkError, InputError):  # the second is a chase that would never end
            return BoardOdds(_escapes(scenario, _WORK), "full")
    return track_alone(scenario)


def track_alone(scenario: Scenario) -> BoardOdds:
    """The odds if nobody attacks or drops out, and without bold ways, Luck or turns."""
    rules = LeadRules(scenario)
    dials = rules.dials
    crowds = [side for side in SIDES if len(scenario.side(side)) > 1]
    groups = [side for side in crowds if dials.group != "leader" and not rules.shares(side)]
    cheap = sum(len(scenario.side(side)) if side in groups else 1 for side in SIDES) <= _MOST_ROLLING
    quarry, pursuer = (_stand_ins(scenario, side, cheap and side in groups) for side in SIDES)
    dials = replace(dials, collapse=False, helpers=False, faster=rules.faster or "neither")
    dials = replace(dials, ways=False, luck=False, leader="best")

    def limited(time_limit: int | None) -> Scenario:
        return replace(scenario, rules=replace(dials, time_limit=time_limit), quarry=quarry, pursuer=pursuer)

    if dials.time_limit:
        # Counting rounds would multiply the states: all before the limit are alike, as are all from it on.
        escape = _escapes(limited(None), rounds=dials.time_limit - 1, then=_escapes(limited(1)))
    else:
        escape = _escapes(limited(None))
    return BoardOdds(escape, "even" if not scenario.cast else "track" if cheap else "leaders")


def _escapes(
    scenario: Scenario, work: int = sys.maxsize, rounds: int | None = None, then: BySpace | None = None
) -> BySpace:
    """The chance from each space. A chase that outlasts `rounds` takes its space's chance from `then`."""
    rules = LeadRules(scenario)
    chain, escape = Chain(rules, minds_for(rules), work), dict(_ENDS)
    for space in lead.SPACES_IN_PLAY:
        ended, running = chain.run(replace(rules.start(), marker=space), rounds)
        escape[space] = ended.getaway
        if then:
            escape[space] += fsum(chance * then[state.marker] for state, chance in running.items())
    return escape


def _stand_ins(scenario: Scenario, side: Side, everyone: bool) -> tuple[Character, ...]:
    """The side unarmed, or else one character with the skills of its leaders."""
    members = scenario.side(side)
    if everyone:
        return tuple(replace(who, weapons=(), tactic=FixedTactic()) for who in members)
    dex, con, drive = (
        max((who.rating(skill) for who in members), default=EVEN_SKILL) for skill in ("dex", "con", "drive")
    )
    # Named so that no member of the other side can share the name.
    return (
        Character(name=f"\n{side}", side=side, place=0, tactic=FixedTactic(), dex=dex, con=con, drive=drive),
    )

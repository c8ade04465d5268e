"""The chance of escape from each space of the board: always exact, and always quick."""

from collections import defaultdict
from typing import Literal, NamedTuple

from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, FixedTactic, Side
from playaid.errors import InputError
from playaid.odds.branches import branches
from playaid.odds.exact import Chain, TooMuchWorkError
from playaid.oracle.minds import minds_for
from playaid.rules import lead
from playaid.scenario.model import Scenario

EVEN_SKILL = 50
_WORK = 120_000  # in the chain's own steps: about 0.15 s
_MOST_IN_FULL = 6  # a larger cast would only use the work up
_MOST_ROLLING = 6  # each doubles the ways that a complication can go

Basis = Literal["full", "track", "leaders", "even"]  # "leaders": the track alone, without the group dial
_Round = dict[int, dict[int, float]]  # from each space, the chance of each other a round later


class BoardOdds(NamedTuple):
    escape: dict[int, float]  # that anyone gets away, for every space and both ends
    basis: Basis


def board_odds(scenario: Scenario) -> BoardOdds:
    if 0 < len(scenario.cast) <= _MOST_IN_FULL and (escape := _in_full(scenario)):
        return BoardOdds(escape, "full")
    return track_alone(scenario)


def track_alone(scenario: Scenario) -> BoardOdds:
    """The odds if nobody attacks or drops out."""
    rules = lead.LeadRules(scenario)
    dials = rules.dials
    groups = [
        side
        for side in SIDES
        if dials.group != "leader" and len(scenario.side(side)) > 1 and not rules.shares(side)
    ]
    cheap = sum(len(scenario.side(side)) if side in groups else 1 for side in SIDES) <= _MOST_ROLLING
    quarry, pursuer = (_stand_ins(scenario, side, cheap and side in groups) for side in SIDES)
    dials = replace(dials, collapse=False, helpers=False, faster=rules.faster or "neither")

    def one_round(time_limit: int | None) -> _Round:
        limited = replace(dials, time_limit=time_limit)
        return _one_round(replace(scenario, rules=limited, quarry=quarry, pursuer=pursuer))

    # Every round from the limit on is alike, and so is every one before it: work back from there.
    escape = _in_the_end(one_round(1 if dials.time_limit else None))
    if dials.time_limit:
        earlier = one_round(None)
        for _ in range(dials.time_limit - 1):
            escape |= {n: sum(p * escape[to] for to, p in earlier[n].items()) for n in lead.SPACES_IN_PLAY}
    return BoardOdds(escape, "even" if not scenario.cast else "track" if cheap else "leaders")


def _ends() -> dict[int, float]:
    return {lead.CAUGHT: 0.0, lead.GONE: 1.0}


def _in_full(scenario: Scenario) -> dict[int, float] | None:
    rules = lead.LeadRules(scenario)
    chain = Chain(rules, minds_for(rules), _WORK)
    try:
        return _ends() | {
            n: chain.solve(replace(rules.start(), marker=n)).getaway for n in lead.SPACES_IN_PLAY
        }
    except (TooMuchWorkError, InputError):  # the second is a chase that would never end
        return None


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


def _one_round(scenario: Scenario) -> _Round:
    rules = lead.LeadRules(scenario)
    tactic = minds_for(rules)
    found: _Round = {}
    for space in lead.SPACES_IN_PLAY:
        reached = found[space] = defaultdict(float)
        running = {replace(rules.start(), marker=space): 1.0}
        for step in rules.steps:
            after: dict[lead.Lead, float] = defaultdict(float)
            for state, chance in running.items():
                for later, share, _ in branches(step, state, tactic):
                    if later.ending:
                        reached[lead.GONE if later.ending == "escaped" else lead.CAUGHT] += chance * share
                    else:
                        after[rules.forget(later)] += chance * share
            running = after
        for state, chance in running.items():
            reached[state.marker] += chance
    return found


def _in_the_end(moves: _Round) -> dict[int, float]:
    """Takes each space out in turn, passing on what would have reached it, until only the ends are left."""
    for space in lead.SPACES_IN_PLAY:
        onward = moves[space]
        onward.pop(space, None)
        leaving = sum(onward.values())  # never 0, since 01 always passes and 100 always fails
        for to in onward:
            onward[to] /= leaving
        for row in moves.values():
            through = row.pop(space, 0.0)
            for to, share in onward.items():
                row[to] += through * share
    return _ends() | {space: moves[space][lead.GONE] for space in lead.SPACES_IN_PLAY}

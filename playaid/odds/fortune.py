"""Taking the luck of the dice out of a simulated chance on the lead track.

A chase's fortune is how far its rolls favoured the quarry, beyond what the skills promise. Its true mean
is nothing. So if a sample was fortunate, we know by how much, and can allow for it: a control variate.
"""

from collections.abc import Iterable
from math import fsum, sqrt

from playaid.odds.tally import Z95, Getaway
from playaid.rules import d100, lead
from playaid.rules import events as ev
from playaid.rules.lead.round import LeadRules

_UNSEEN = 2.0  # added to the sum of squares, for rare endings that a small sample may have missed
_FEWEST = 10  # chases to draw a line through


def lead_fortune(rules: LeadRules, happened: Iterable[object]) -> float:
    """That of one step, in spaces. Which rolls count, and for how much, is settled before they are made."""
    fortune, steps = 0.0, lead.STEP
    checks: list[ev.Check] = []
    for event in happened:
        if type(event) is ev.Check:
            checks.append(event)
        elif type(event) is ev.Complication and event.size == "big":
            steps = lead.BIG_STEP
        elif type(event) is ev.SideResult:
            if event.purpose == "chase" or rules.dials.group == "leader":
                checks = [check for check in checks if check.who == event.leader]
            elif rules.dials.ways and not rules.dials.collapse:
                checks = []  # behind a bold leader, the others' rolls are not told apart
            for check in checks:
                surprise = (1 if check.passed else 0) - d100.ceiling(check.chance) / d100.SIDES
                fortune += lead.TOWARDS[event.side] * steps * surprise / sqrt(len(checks))
            checks = []
    return fortune


def allowing_for_fortune(chases: list[tuple[float, float]]) -> Getaway:
    """From each chase's fortune, and 1 if anyone got away in it or else 0."""
    count = len(chases)
    fortune, got_away = (fsum(column) / count for column in zip(*chases, strict=True))
    widest = Z95 * 0.5 / sqrt(count)
    spread = fsum((x - fortune) * (x - fortune) for x, _ in chases)
    if count < _FEWEST or not spread:
        return Getaway(got_away, widest)
    together = fsum((x - fortune) * (y - got_away) for x, y in chases)
    slope = together / spread
    unexplained = count * got_away * (1 - got_away) - slope * together + _UNSEEN
    margin = Z95 * sqrt(unexplained / (count - 2) * (1 / count + fortune * fortune / spread))
    if margin > widest:
        return Getaway(got_away, widest)
    return Getaway(min(1.0, max(0.0, got_away - slope * fortune)), margin)

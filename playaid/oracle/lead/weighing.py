"""How `sensible` weighs the bold way and Luck. It works in whole numbers, so every machine agrees."""

from functools import cache, lru_cache, partial
from math import isqrt

from playaid.cast.character import Side, other
from playaid.rules import d100, lead
from playaid.rules.lead import Purpose
from playaid.rules.lead.choices import PickLuck, PickWay
from playaid.rules.lead.round import LeadRules
from playaid.rules.lead.state import Lead

# A step is worth the root of this times the Luck in hand: a purse that is spread over a chase's failures.
_PRICE = 16
SCRATCH_PRICE = 1  # in Luck, if HP count


def chance_of_leader(rules: LeadRules, state: Lead, side: Side, purpose: Purpose) -> int:
    leader = rules.best_leader(state, side, purpose)
    return d100.ceiling(leader.rating(lead.skill_for(rules.scenario, side, purpose)))


def bold_is_better(rules: LeadRules, choice: PickWay) -> bool:
    state, side = choice.state, choice.who.side
    theirs = chance_of_leader(rules, state, other(side), "complication")
    chase = (
        chance_of_leader(rules, state, side, "chase"),
        chance_of_leader(rules, state, other(side), "chase"),
    )
    usual = rules.best_leader(state, side, "complication")
    plain = usual.rating(lead.skill_for(rules.scenario, side, "complication"))
    bold = choice.who.rating(lead.bold_skill(choice.way))
    if state.luck:  # a near miss can be bought
        plain += min(state.luck[usual.place], _step_price(state.luck[usual.place])) // 2
        bold += min(state.luck[choice.who.place], _step_price(state.luck[choice.who.place])) // 2
    prospect = partial(_prospect, side, state.marker, choice.big, chase, theirs)
    return prospect(d100.ceiling(bold), True) > prospect(d100.ceiling(plain), False)


@lru_cache(maxsize=8192)
def _prospect(
    side: Side, marker: int, big: bool, chase: tuple[int, int], theirs: int, ours: int, bold: bool
) -> int:
    """The mean worth of where a complication leaves this side, from each side's chance of passing."""
    worth, total = _worth(*chase), 0
    for we_pass, our_share in ((True, ours), (False, d100.SIDES - ours)):
        for they_pass, share in ((True, theirs), (False, d100.SIDES - theirs)):
            passed = {side: we_pass, other(side): they_pass}
            steps = lead.complication_swing(passed, big, side if bold else None)
            total += our_share * share * worth[_from_defeat(side, lead.on_the_track(marker + steps))]
    return total


def fair_price(rules: LeadRules, choice: PickLuck) -> int:
    """The most that this roll is worth, in Luck."""
    state = choice.state
    if is_last_hp(rules, choice):
        return choice.left
    if not choice.steps:
        return SCRATCH_PRICE if rules.dials.collapse else 0
    from_an_end = min(_from_defeat("quarry", state.marker), _from_defeat("pursuer", state.marker))
    limit = rules.dials.time_limit
    if from_an_end <= lead.STEP or (limit and state.round + 1 >= limit):
        return choice.left  # there may be no later roll to keep it for
    return _step_price(choice.left) * choice.steps


def is_last_hp(rules: LeadRules, choice: PickLuck) -> bool:
    hp = choice.state.hp[rules.index[choice.who.name]]
    return choice.purpose == "complication" and rules.dials.collapse and hp <= lead.COMPLICATION_HP


def _step_price(luck: int) -> int:
    return isqrt(_PRICE * luck)


def _from_defeat(side: Side, marker: int) -> int:
    return marker - lead.CAUGHT if side == "quarry" else lead.GONE - marker


@cache
def _worth(ours: int, theirs: int) -> list[int]:
    """In proportion to the chance of winning from each distance from defeat, as in the gambler's ruin."""
    even = d100.SIDES**2 // 8  # complications blur the difference between two sides' chase rolls
    up, down = even + ours * (d100.SIDES - theirs), even + theirs * (d100.SIDES - ours)
    rungs = [down**n * up ** (lead.GONE - 1 - n) for n in range(lead.GONE)]
    return [sum(rungs[:n]) for n in lead.SPACES]

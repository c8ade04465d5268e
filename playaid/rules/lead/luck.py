"""Buying a failed roll with Luck."""

from msgspec.structs import replace

from playaid.cast.character import Character, Side
from playaid.rules import d100
from playaid.rules.events import Check, Luck
from playaid.rules.lead import Purpose
from playaid.rules.lead.choices import Flow, PickLuck
from playaid.rules.lead.state import Lead

BUY, KEEP = "buy", "keep"


def luck_of(state: Lead, who: Character, players: Side) -> int:
    return state.luck[who.place] if state.luck and who.side == players else 0


def can_buy(check: Check, luck: int) -> bool:
    return not check.passed and check.face <= d100.buyable(check.chance, luck)


def offer(
    state: Lead, who: Character, check: Check, purpose: Purpose, leads: bool, steps: int
) -> Flow[tuple[Lead, bool]]:
    """The state after it, and whether the roll now passes."""
    choice = PickLuck(who, (KEEP, BUY), state, purpose, check.face - check.chance, leads, steps)
    if (yield choice) == KEEP:
        return state, False
    left = choice.left - choice.cost
    yield Luck(who.name, purpose, choice.cost, left)
    return replace(state, luck=(*state.luck[: who.place], left, *state.luck[who.place + 1 :])), True

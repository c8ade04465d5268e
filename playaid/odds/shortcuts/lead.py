"""On the lead track, most steps look at few HP, and only the last at the round."""

from collections.abc import Callable
from functools import partial
from operator import add, sub

from msgspec.structs import replace

from playaid import limits
from playaid.cast.character import FixedTactic
from playaid.odds.shortcuts import Shortcut
from playaid.rules import lead
from playaid.rules.lead.round import LeadRules
from playaid.rules.lead.state import Lead

_STANDING = 1  # HP, to a step that asks only whether any are left


def lead_shortcuts(rules: LeadRules) -> list[Shortcut]:
    cast = rules.cast

    def seeing(
        most_hp: list[int], idle: Callable[[Lead], bool] | None = None, timed: bool = False
    ) -> Shortcut:
        if not rules.dials.collapse:
            most_hp = [limits.STAT] * len(cast)  # `forget` has already dropped them
        return Shortcut(idle, partial(_narrow, most_hp, timed), _widen)

    def foes_hp(actors: list[int]) -> list[int]:
        sides = {cast[i].side for i in actors}
        return [limits.STAT if sides - {c.side} else _STANDING for c in cast]

    def declaring(some: range) -> Shortcut:
        weighing = [i for i in some if cast[i].weapons and not isinstance(cast[i].tactic, FixedTactic)]
        return seeing(foes_hp(weighing), lambda state: state.big)

    def striking(i: int) -> Shortcut:
        return seeing(foes_hp([i]), lambda state: not state.blows or state.blows[0].attacker != i)

    scratched, standing = [lead.COMPLICATION_HP + _STANDING] * len(cast), [_STANDING] * len(cast)
    dropping = seeing(standing, lambda state: not state.felled and state.hp.count(0) == sum(state.out))
    return [
        seeing(scratched, timed=rules.dials.luck),  # Luck is spent more freely when time is up
        *map(declaring, rules.declaring),
        *map(striking, rules.armed),
        *([dropping] if rules.armed else []),
        seeing(standing, timed=True),
    ]


def _narrow(most_hp: list[int], timed: bool, state: Lead) -> Lead:
    hp = tuple([hp if hp < most else most for hp, most in zip(state.hp, most_hp)])  # noqa: B905 (for speed)
    return replace(state, hp=hp, round=state.round if timed else 0)


def _widen(state: Lead, part: Lead, result: Lead) -> Lead:
    if result.ending:
        return result
    hp = state.hp if result.hp == part.hp else tuple(map(add, state.hp, map(sub, result.hp, part.hp)))
    return replace(result, hp=hp, round=state.round + result.round - part.round)

"""On the lead track, most steps look at few HP, at little Luck, and only at whether time is up."""

from collections.abc import Callable
from functools import lru_cache
from operator import add, sub

from msgspec.structs import replace

from playaid import limits
from playaid.cast.character import FixedTactic
from playaid.odds.shortcuts import Shortcut
from playaid.oracle.lead.weighing import SCRATCH_PRICE
from playaid.rules import lead
from playaid.rules.lead.round import LeadRules
from playaid.rules.lead.state import Lead

_STANDING = 1  # HP, to a step that asks only whether any are left

Numbers = tuple[int, ...]


def lead_shortcuts(rules: LeadRules) -> list[Shortcut]:
    cast, last_round = rules.cast, (rules.dials.time_limit or 1) - 1
    players, no_luck = rules.scenario.players, (0,) * len(rules.start().luck)
    first = rules.members[players][0]

    def seeing(
        most_hp: list[int],
        idle: Callable[[Lead], bool] | None = None,
        luck: Callable[[Lead], Numbers] = lambda state: no_luck,
        timed: bool = False,
    ) -> Shortcut:
        if not rules.dials.collapse:
            most_hp = [limits.STAT] * len(cast)  # `forget` has already dropped them

        @lru_cache(maxsize=4096)
        def capped(hp: Numbers) -> Numbers:
            return tuple(map(min, hp, most_hp))

        def narrow(state: Lead) -> Lead:
            number = state.round if timed and state.round >= last_round else 0
            return replace(state, hp=capped(state.hp), round=number, luck=no_luck and luck(state))

        return Shortcut(idle, narrow, _widen)

    def foes_hp(actors: list[int]) -> list[int]:
        sides = {cast[i].side for i in actors}
        return [limits.STAT if sides - {c.side} else _STANDING for c in cast]

    def declaring(some: range) -> Shortcut:
        weighing = [i for i in some if cast[i].weapons and not isinstance(cast[i].tactic, FixedTactic)]
        # No tactic stops, so those who cannot attack run.
        in_reach = {n for n in lead.SPACES for i in some if lead.usable_weapons(cast[i], n)}
        return seeing(foes_hp(weighing), lambda state: state.big or state.marker not in in_reach)

    def striking(i: int) -> Shortcut:
        return seeing(foes_hp([i]), lambda state: not state.blows or state.blows[0].attacker != i)

    def leaders_luck(state: Lead) -> Numbers:
        """Every tactic has the best leader make the chase roll."""
        place = rules.best_leader(state, players, "chase").place
        return (*no_luck[:place], state.luck[place], *no_luck[place + 1 :])

    def luck_at_stake(state: Lead) -> Numbers:
        """Those who only follow pay no more than a scratch is worth, but to keep their last HP."""
        place = rules.best_leader(state, players, "complication").place
        luck = list(state.luck)
        for n, points in enumerate(luck):
            if n != place and points > SCRATCH_PRICE and state.hp[first + n] > lead.COMPLICATION_HP:
                luck[n] = SCRATCH_PRICE
        return tuple(luck)

    # Otherwise anyone's roll may count: as one of the group, or as the best at a bold way.
    one_leads = rules.dials.group == "leader" and (rules.takes_turns(players) or not rules.dials.ways)
    scratched, standing = [lead.COMPLICATION_HP + _STANDING] * len(cast), [_STANDING] * len(cast)
    dropping = seeing(standing, lambda state: not state.felled and state.hp.count(0) == sum(state.out))
    return [
        # Luck is spent more freely when time is up.
        seeing(
            scratched, luck=luck_at_stake if one_leads else lambda state: state.luck, timed=rules.dials.luck
        ),
        *map(declaring, rules.declaring),
        *map(striking, rules.armed),
        *([dropping] if rules.armed else []),
        seeing(standing, luck=leaders_luck, timed=True),
    ]


def _widen(state: Lead, part: Lead, result: Lead) -> Lead:
    if result.ending:
        return result
    hp = state.hp if result.hp == part.hp else _moved(state.hp, part.hp, result.hp)
    luck = state.luck if result.luck == part.luck else _moved(state.luck, part.luck, result.luck)
    return replace(result, hp=hp, luck=luck, round=state.round + result.round - part.round)


def _moved(numbers: Numbers, before: Numbers, after: Numbers) -> Numbers:
    return tuple(map(add, numbers, map(sub, after, before)))

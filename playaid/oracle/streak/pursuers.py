"""Streak pursuers that follow a d6 table, and what every pursuer knows of its own moves."""

from functools import lru_cache
from typing import assert_never

from playaid.cast.character import Character
from playaid.oracle.streak.fixed import hindmost
from playaid.oracle.tables import StreakTable, because, counted_round, worded
from playaid.oracle.tactic import Pick, Picks
from playaid.rules.prompts import DECLINE
from playaid.rules.streak import choices, moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Streak


def best_weapon(choice: choices.PickWeapon) -> Picks:
    weapons = choice.who.weapons
    return because(max(choice.options, key=lambda n: int(weapons[int(n)].damage)), "best-weapon")


def swipe_modifier(pursuer: Character) -> int:
    return max((int(weapon.damage) for weapon in pursuer.weapons), default=0)


def open_to(rules: StreakRules, state: Streak, action: str) -> list[int]:
    """The beaten runners to whom this action could do something."""

    def bites(place: int) -> bool:
        who = rules.runners[place]
        if action == moves.SWIPE.key:
            reaches = moves.DIE + state.scuffling + state.split >= sums.swipe_difficulty(who)
            return reaches and sums.damage_dealt(moves.DIE, swipe_modifier(rules.pursuer), who) > 0
        return not state.runners[place].shaken if action == moves.SCARE.key else not state.giving_up

    return list(filter(bites, state.targets))


def aimed_at(rules: StreakRules, state: Streak, action: str) -> list[int]:
    """Whom to aim at: a person may hand over having picked an action that can do nothing."""
    return open_to(rules, state, action) or state.targets


def wins_to_lose(state: Streak) -> bool:
    return any(state.runners[place].wins for place in state.running)


def _could_turn(state: Streak) -> bool:
    return any(not r.fate and moves.BRINK in (r.wins, r.losses) for r in state.runners)


class TablePursuer:
    def __init__(self, rules: StreakRules, table: StreakTable) -> None:
        self.rules, self.table = rules, table.fitted(rules.pursuer)
        self._spends: dict[tuple[int, bool], Picks] = {}
        self._actions = lru_cache(4096)(self._action_column)

    def __call__(self, choice: choices.PursuerChoice) -> Picks:
        state = choice.state
        match choice:
            case choices.PursuerSpend():
                return self._spend(state.pool, _could_turn(state))
            case choices.SwipeSpend():
                return because(min(self.table.spend_to_swipe(choice.need), choice.most), "blow")
            case choices.PickAction():
                return self._action(choice)
            case choices.PickSweep():
                return self._sweep(state)
            case choices.PickRunner():
                return self._target(state, choice.move)
            case choices.PickWeapon():
                return best_weapon(choice)
        assert_never(choice)

    def _spend(self, pool: int, decisive: bool) -> Picks:
        if (pool, decisive) not in self._spends:
            push = self.table.push if decisive else 0
            picks: Picks = ()
            for points, reason in zip(self.table.spend, self.table.spend_reasons, strict=True):
                if points + push >= pool:
                    picks += because(pool, "last")
                else:
                    picks += because(points + push, "push") if push else (Pick(points, reason),)
            self._spends[pool, decisive] = picks
        return self._spends[pool, decisive]

    def _action(self, choice: choices.PickAction) -> Picks:
        state = choice.state
        picks = self._actions(*[tuple(open_to(self.rules, state, action)) for action in self.table.otherwise])
        if moves.GAINING.key not in choice.options or state.giving_up:
            return picks
        # With one pick for both, it leaves off half its actions for a sweep, and any for a dead end.
        if wins_to_lose(state):
            return because(moves.DEAD_END.key, "dead-end")
        gaining = because(moves.GAINING.key, "gaining")[0]
        return tuple(gaining if face % 2 else pick for face, pick in enumerate(picks, 1))

    def _action_column(self, *bitten: tuple[int, ...]) -> Picks:
        """From those whom each action could bite."""
        targets = dict(zip(self.table.otherwise, bitten, strict=True))
        instead = next((action for action, places in targets.items() if places), None)
        picks: Picks = ()
        for action, reason in zip(self.table.action, self.table.action_reasons, strict=True):
            if instead is None:
                picks += because(DECLINE, "idle")
                continue
            places = targets[action] or targets[instead]
            pronouns = self.rules.runners[places[0]].pronouns if len(places) == 1 else "they"
            own = (Pick(action, worded(reason, pronouns)),)
            picks += own if targets[action] else because(instead, instead, pronouns)
        return picks

    def _sweep(self, state: Streak) -> Picks:
        if state.giving_up:
            return because(DECLINE, "idle")
        if wins_to_lose(state):
            return because(moves.DEAD_END.key, "dead-end")
        gaining, below = because(moves.GAINING.key, "gaining"), self.table.gaining_from - 1
        return because(DECLINE, "linger") * below + gaining * (moves.DIE - below) if below else gaining

    def _target(self, state: Streak, move: str) -> Picks:
        places = state.running if move == moves.SPLIT.key else aimed_at(self.rules, state, move)
        names = [self.rules.runners[place].name for place in places]
        if self.table.target == "rolled":
            return counted_round(names)
        if self.table.target == "hindmost":
            return because(hindmost(self.rules, state, names), "hindmost")
        stat = "stability" if move == moves.SCARE.key else "health"
        weakest = min(places, key=lambda place: state.runners[place].pool(stat))
        return because(self.rules.runners[weakest].name, "weakest")

"""In a streak chase, each step looks at only some of the pools."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from operator import add, call, sub

from msgspec.structs import astuple, replace

from playaid.odds.shortcuts import Shortcut
from playaid.oracle.tables import streak_tables
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import CHASE_POOLS, RUNNER_POOLS, Runner, Streak


def streak_shortcuts(rules: StreakRules) -> list[Shortcut]:
    places, tactic = range(len(rules.runners)), rules.pursuer.tactic
    table = streak_tables().get(tactic) if isinstance(tactic, str) else None
    foresight = {*CHASE_POOLS, "stealth", "pool", "gaining"} if tactic == "cunning" else set()
    wounds = {"health"} if table and table.target == "weakest" else set()  # whom it follows at a split

    def seeing(
        idle: Callable[[Streak], bool] | None, of_all: set[str], picker: int | None = None
    ) -> Shortcut:
        """Streaks and penalties, these numbers in full, and all the pools of a runner who picks."""
        own = {"mechanics", "stealth", "shooting", *CHASE_POOLS}
        seen = of_all | foresight
        views = [cache(partial(_narrow_runner, seen | own if i == picker else seen)) for i in places]
        pool, gaining, scuffling = (name in seen for name in ("pool", "gaining", "scuffling"))

        def narrow(state: Streak) -> Streak:
            return Streak(
                tuple(map(call, views, state.runners)),
                state.pool if pool else min(state.pool, 1),
                state.scuffling if scuffling else 0,
                0 if picker is None else state.health,
                state.gaining if gaining else 0,
                state.split,
                state.obstacle,
                state.picking,
                state.beaten,
                state.swept,
            )

        return Shortcut(idle, narrow, _widen_streak)

    def picking(place: int) -> Shortcut:
        return seeing(lambda state: place not in state.picking, {"pool", "gaining"} | wounds, place)

    return [
        seeing(None, {*CHASE_POOLS, "pool", "gaining"}),
        *map(picking, places),
        seeing(lambda state: not state.beaten, {"health", "stability", "scuffling"}),
        seeing(lambda state: not state.swept and state.pool > 0, set()),
    ]


def _narrow_runner(seen: set[str], runner: Runner) -> Runner:
    unseen = {pool: 0 for pool in RUNNER_POOLS if pool not in seen}
    signs = {pool: min(1, max(0, runner.pool(pool))) for pool in ("health", "stability") if pool in unseen}
    return replace(runner, **unseen | signs)


@lru_cache(maxsize=50_000)
def _widen_runner(runner: Runner, part: Runner, result: Runner) -> Runner:
    if result.fate:
        return result
    return Runner(*map(add, astuple(runner)[:-1], map(sub, astuple(result)[:-1], astuple(part))))


def _widen_streak(state: Streak, part: Streak, result: Streak) -> Streak:
    for runner in result.runners:
        if not runner.fate:
            break
    else:
        return result
    return Streak(
        tuple(map(_widen_runner, state.runners, part.runners, result.runners)),
        state.pool + result.pool - part.pool,
        state.scuffling + result.scuffling - part.scuffling,
        state.health + result.health - part.health,
        state.gaining + result.gaining - part.gaining,
        result.split,
        result.obstacle,
        result.picking,
        result.beaten,
        result.swept,
    )

"""In a streak chase, each step looks at only some of the pools."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from operator import add, call, sub

from msgspec.structs import astuple, replace

from playaid.odds.shortcuts import Shortcut
from playaid.oracle.streak.runners import USUAL_SPEND
from playaid.oracle.tables import streak_tables
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import CHASE_POOLS, RUNNER_POOLS, Runner, Streak, shared

_ALL = 10**9  # of a pool
_GONE = Runner(fate="escaped")  # no step asks how


def streak_shortcuts(rules: StreakRules) -> list[Shortcut]:
    places, tactic = range(len(rules.runners)), rules.pursuer.tactic
    table = streak_tables().get(tactic) if isinstance(tactic, str) else None
    foresight = {*CHASE_POOLS, "stealth", "gaining"} if tactic == "cunning" else set()
    wounds = {"health"} if table and table.target == "weakest" else set()  # whom it follows at a split

    @cache
    def view(*seen: str) -> Callable[[Runner], Runner]:
        return cache(partial(_narrow_runner, [pool for pool in RUNNER_POOLS if pool not in seen]))

    def seeing(
        idle: Callable[[Streak], bool] | None, of_all: set[str], most: int, picker: int | None = None
    ) -> Shortcut:
        """Streaks, penalties, these numbers, so much of the pursuer's pool, and all of a picker's."""
        own = {"mechanics", "stealth", "shooting", *CHASE_POOLS}
        seen, most = of_all | foresight, _ALL if foresight else most
        views = [view(*sorted(seen | own if i == picker else seen)) for i in places]
        gaining, scuffling = "gaining" in seen, "scuffling" in seen

        def narrow(state: Streak) -> Streak:
            return Streak(
                tuple(map(call, views, state.runners)),
                state.pool if state.pool < most else most,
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
        return seeing(lambda state: place not in state.picking, {"gaining"} | wounds, _ALL, place)

    if table:
        spend = max(table.fitted(rules.pursuer).spend) + table.push
    else:
        spend = _ALL if isinstance(tactic, str) else tactic.spend
    return [
        seeing(None, {*CHASE_POOLS, "gaining"}, max(spend, USUAL_SPEND)),
        *map(picking, places),
        seeing(lambda state: not state.beaten, {"health", "stability", "scuffling"}, 1),
        seeing(lambda state: not state.swept and state.pool > 0, set(), 1),
    ]


def _narrow_runner(unseen: list[str], runner: Runner) -> Runner:
    if runner.fate:
        return _GONE
    pools = dict.fromkeys(unseen, 0)
    for pool in ("health", "stability"):
        if pool in pools and runner.pool(pool) > 0:
            pools[pool] = 1
    return shared(replace(runner, **pools))


@lru_cache(maxsize=50_000)
def _widen_runner(runner: Runner, part: Runner, result: Runner) -> Runner:
    if runner.fate or result == part:
        return runner
    if result.fate:
        return result
    return shared(Runner(*map(add, astuple(runner)[:-1], map(sub, astuple(result)[:-1], astuple(part)))))


def _widen_streak(state: Streak, part: Streak, result: Streak) -> Streak:
    runners = tuple(map(_widen_runner, state.runners, part.runners, result.runners))
    for runner in runners:
        if not runner.fate:
            break
    else:
        return replace(result, runners=runners)
    return Streak(
        runners,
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

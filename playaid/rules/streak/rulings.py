"""What a person may overrule in a streak chase."""

from typing import get_args

from msgspec.structs import replace

from playaid.cast.character import STATS
from playaid.rules.events import Fate, Ruling
from playaid.rules.prompts import Overrulable
from playaid.rules.streak import moves
from playaid.rules.streak.choices import Flow
from playaid.rules.streak.effects import StreakMoves
from playaid.rules.streak.state import RUNNER_POOLS, Streak

_FATES: dict[str, Fate] = {fate: fate for fate in get_args(Fate)}
_LOWEST_STABILITY = -12


def overrulable(cast: StreakMoves, state: Streak) -> list[Overrulable]:
    offers, it = [], cast.pursuer
    for place in state.running:
        who, runner = cast.runners[place], state.runners[place]
        offers += [Overrulable(n, who.name, range(moves.STREAK), runner.pool(n)) for n in ("wins", "losses")]
        for pool in RUNNER_POOLS:
            lowest = min(runner.pool(pool), max(STATS[pool], _LOWEST_STABILITY))
            if who.rating(pool) > lowest:
                offers.append(
                    Overrulable(pool, who.name, range(lowest, who.rating(pool) + 1), runner.pool(pool))
                )
        offers.append(Overrulable("fate", who.name, list(_FATES)))
    return [
        *offers,
        Overrulable("pool", it.name, range(it.rating(it.runs_on) + 1), state.pool),
        Overrulable("scuffling", it.name, range(it.scuffling + 1), state.scuffling),
        Overrulable("health", it.name, range(1, it.health + 1), state.health),
        Overrulable("outcome", None, list(_FATES)),
    ]


def overrule(cast: StreakMoves, state: Streak, ruling: Ruling) -> Flow[Streak]:
    if ruling.sets in ("fate", "outcome"):
        places = [cast.place[ruling.who]] if ruling.who else state.running
        return (yield from cast.leave(state, places, _FATES[str(ruling.to)], "ruling"))
    if ruling.who in cast.place:
        return state.changed(cast.place[ruling.who], **{ruling.sets: ruling.to})
    return replace(state, **{ruling.sets: ruling.to})

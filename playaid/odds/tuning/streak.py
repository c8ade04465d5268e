"""What may be changed in a streak chase."""

from collections.abc import Iterator

from playaid.cast.character import Character
from playaid.odds.tuning.knobs import Edit, Knob, Setting, dial, gm_cast, knob, ln, temperament
from playaid.odds.tuning.order import Order
from playaid.scenario.model import Scenario

LENGTH_DOUBT = 0.2
_MOST_POINTS = 40
_PURSUERS = {"relentless": (0, 1), "cruel": (0.6, 1), "erratic": (0.6, 1), "cunning": (-1.4, 0.95)}
_RUNNERS = {"sensible": (0, 1), "selfish": (0.1, 0.95), "loyal": (-0.5, 1.1)}


def knobs(scenario: Scenario, order: Order) -> Iterator[Knob]:
    party, hiders = len(scenario.quarry) > 1, any(who.stealth for who in scenario.quarry)
    yield _pool(scenario)
    if scenario.players == "quarry":
        yield temperament(scenario, _PURSUERS)
        if hiders:
            yield _awareness(scenario.pursuer[0])
    else:
        yield _stealth(scenario)
        if party:
            yield temperament(scenario, _RUNNERS)
    yield dial(scenario, "ties", {"runner": (0, 1), "pursuer": (-0.8, 1)})
    yield dial(scenario, "sweep", {"also": (0, 1), "instead": (0.45, 1.04)})
    yield dial(scenario, "lost-round", {"resets": (0, 1), "slips": (0.1, 0.97)})
    if hiders:
        yield dial(scenario, "failed-hide", {"caught": (0, 1), "runs": (0.3, 1)})
    if party:
        yield dial(scenario, "after-catch", {"continues": (0, 1), "stops": (0.5, 0.93)})


def _chase_pool(who: Character) -> str:
    if who.side == "pursuer":
        return who.runs_on
    return "athletics" if who.athletics and not who.fleeing else "fleeing"


def _pool(scenario: Scenario) -> Knob:
    """Everyone on the side gains or loses the same points."""
    pools = [(_chase_pool(who), who.pool(_chase_pool(who)), who.place) for who in gm_cast(scenario)]
    best = max(points for _, points, _ in pools)
    pursuing = scenario.players == "quarry"
    weight, slack = (-2.4, 2) if pursuing else (2.8, 6)
    values = {*range(1, _MOST_POINTS + 1), *(best * tenths // 10 for tenths in range(1, 10))} - {0, best}
    settings = []
    for value in sorted(values):
        shifted = [(key, now, max(now + value - best, min(now, 1)), place) for key, now, place in pools]
        edits = tuple(Edit(key, new, place) for key, now, new, place in shifted if new != now)
        growth = ln((value + slack) / (best + slack))
        # A pursuer with little to spend soon gives up.
        pace = (value / (value + 3)) / (best / (best + 3)) if pursuing else 1
        settings.append(Setting(edits, 0.8 + 1.5 * abs(growth), weight * growth, pace, 0.4 * weight * growth))
    return knob(pools[0][0], "stats", settings)


def _awareness(who: Character) -> Knob:
    settings = []
    for value in range(-2, 5):
        if step := max(-5, min(5, value - who.awareness)):
            edits, cost = (Edit("awareness", value, who.place),), 0.9 + 0.25 * abs(step)
            settings.append(Setting(edits, cost, -0.15 * step, 1 + 0.04 * step, -0.17 * step))
    return knob("awareness", "stats", settings)


def _stealth(scenario: Scenario) -> Knob:
    best, settings = max(who.stealth for who in scenario.quarry), []
    for value in range(9):
        if step := max(-8, min(8, value - best)):
            changed = [who for who in scenario.quarry if who.stealth == best or who.stealth > value]
            edits, cost = tuple(Edit("stealth", value, who.place) for who in changed), 1 + 0.2 * abs(step)
            settings.append(Setting(edits, cost, 0.25 * step, 1 - 0.05 * step, 0.2 * step))
    return knob("stealth", "stats", settings)


def start_of(scenario: Scenario) -> int | None:
    """There is no track."""
    return None

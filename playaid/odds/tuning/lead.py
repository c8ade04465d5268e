"""What may be changed on the lead track."""

from collections.abc import Iterator

from playaid.odds.tuning.knobs import (
    Edit,
    Knob,
    Setting,
    dial,
    gm_cast,
    gm_side,
    knob,
    log_odds,
    temperament,
    towards_escape,
)
from playaid.odds.tuning.order import Order
from playaid.rules import lead
from playaid.scenario.model import Scenario

LENGTH_DOUBT = 0.35  # in the log of the length, for each unit of doubt in the log odds
_SKILLS = range(5, 100)
_FROM_SPACE = {1: (-1.7, 0.68), 2: (-0.75, 0.93), 3: (0, 1), 4: (0.75, 0.93), 5: (1.7, 0.68)}
# A side that attacks loses its chase roll, so the more it attacks the worse it tends to do.
_TEMPERAMENTS = {"sensible": (0.2, 1), "relentless": (0, 1), "cruel": (-0.4, 0.92), "erratic": (-0.3, 0.92)}


def knobs(scenario: Scenario, order: Order) -> Iterator[Knob]:
    side, rules = gm_side(scenario), lead.dials_of(scenario)
    if scenario.drives(side):
        yield _skill(scenario, "drive", 2.8, in_ones=True)
    else:
        yield _skill(scenario, "con", 1.6, in_ones=True)
        yield _skill(scenario, "dex", 1.1, in_ones=False)
    if "dials" in order.keep and rules.faster == "auto" and not rules.start:
        yield _speed(scenario)  # the only way left to move the start
    if any(who.weapons for who in gm_cast(scenario)):
        sign = towards_escape(side)
        yield temperament(scenario, {name: (sign * e, pace) for name, (e, pace) in _TEMPERAMENTS.items()})
    yield knob("start", "dials", (_start(scenario, n, (Edit("start", n),)) for n in _other_spaces(scenario)))
    yield _time_limit(scenario, order)
    yield dial(scenario, "big", {False: (0, 1), True: (0, 0.85)})
    yield dial(scenario, "extremes", {False: (0, 1), True: (0, 0.8)})
    yield dial(scenario, "check", {"round": (0, 1), "step": (0, 0.95)}, cost=1.4)
    if faster := lead.faster_side(scenario):
        sign = towards_escape(faster)
        edges = {"hold": (0, 1), "faster-on-success": (1.6 * sign, 0.85), "faster": (3 * sign, 0.7)}
        yield dial(scenario, "ties", edges)
    if crowd := (len(scenario.quarry) > 1) - (len(scenario.pursuer) > 1):
        groups = {"leader": (0, 1), "half": (0.5 * crowd, 1), "all": (-1.0 * crowd, 1)}
        yield dial(scenario, "group", groups, cost=1.3)
    if order.rounds:
        yield dial(scenario, "collapse", {True: (0, 1), False: (0, 1.12)}, cost=1.8)


def _skill(scenario: Scenario, key: str, weight: float, in_ones: bool) -> Knob:
    """The best of the side leads, so only those who are, or would become, the best are changed."""
    cast, sign = gm_cast(scenario), towards_escape(gm_side(scenario))
    best = max(who.rating(key) for who in cast)
    was = log_odds(min(max(best, 5), 95) / 100)
    settings = []
    for value in _SKILLS:
        is_fine = value % 5 != 0
        if value != best and (in_ones or not is_fine):
            edits = tuple(Edit(key, value, who.place) for who in cast if who.rating(key) >= min(value, best))
            edits = tuple(edit for edit in edits if cast[edit.place or 0].rating(key) != value)
            gain = sign * weight * (log_odds((value + 5) / 110) - was * 0.88) * 1.14
            cost = 0.8 + min(abs(value - best), 95) / 35 + (1.6 if is_fine else 0)
            settings.append(Setting(edits, cost, gain, doubt=0.3 * gain, is_fine=is_fine))
    return knob(key, "stats", settings)


def _other_spaces(scenario: Scenario) -> list[int]:
    return [space for space in lead.SPACES_IN_PLAY if space != lead.starting_space(scenario)]


def _start(scenario: Scenario, space: int, edits: tuple[Edit, ...]) -> Setting:
    now = lead.starting_space(scenario)
    (escape, pace), (was_escape, was_pace) = _FROM_SPACE[space], _FROM_SPACE[now]
    gain = escape - was_escape
    at_an_end = space not in lead.SPACES_IN_PLAY[1:-1]  # one roll could end it
    cost = 0.6 + 0.4 * abs(space - now) + (0.5 if at_an_end else 0)
    return Setting(edits, cost, gain, pace / was_pace, 0.3 * gain)


def _speed(scenario: Scenario) -> Knob:
    side, cast = gm_side(scenario), gm_cast(scenario)
    key = "vehicle-mov" if scenario.drives(side) else "mov"
    settings = []
    if scenario.drives(side) == scenario.drives(scenario.players):
        theirs = min(who.rating(key) for who in scenario.side(scenario.players))
        for edge in (-1, 0, 1):
            space, speed = lead.EVEN + edge * towards_escape(side), theirs + edge
            if space in _other_spaces(scenario) and speed > 0:
                slowest = min(who.rating(key) for who in cast)
                changed = [who for who in cast if who.rating(key) < speed or who.rating(key) == slowest]
                settings.append(_start(scenario, space, tuple(Edit(key, speed, c.place) for c in changed)))
    return knob(key, "stats", settings)


def _time_limit(scenario: Scenario, order: Order) -> Knob:
    """It is for the length, so it counts as a large change unless a length is asked for."""
    now = lead.dials_of(scenario).time_limit
    limits: list[int | None] = [2, 3, 5, 7, 10, None]
    cost = 0.9 if order.rounds else 2.0
    if order.rounds:
        about = round(order.rounds)
        limits = [*range(max(1, about - 2), 2 * about + 1), None]
    settings = []
    for limit in limits:
        if limit != now:
            tighter = 1 / (limit + 4) if limit else 0
            tighter -= 1 / (now + 4) if now else 0
            edits = (Edit("time-limit", limit),)
            settings.append(Setting(edits, cost, doubt=2.5 * tighter, cap=limit and limit + 0.9))
    return knob("time-limit", "dials", settings, cap=now and now + 0.9)


def start_of(scenario: Scenario) -> int | None:
    return lead.starting_space(scenario)

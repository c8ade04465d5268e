"""Temperament against temperament, with `random` as the yardstick."""

from msgspec.structs import replace

from playaid.odds.comparison import escaping
from playaid.odds.solver import Effort, solve
from playaid.oracle.minds import minds_for
from playaid.oracle.tactic import Pick
from playaid.rules.systems import rules_for
from playaid.scenario.reader import Options, load

SCENARIOS = {
    "last-bus": lambda: load("last-bus"),
    "two runners": lambda: load(
        None,
        Options(
            system="streak",
            quarry=("Ada, fleeing=8, mechanics=2", "Tomas, athletics=6, stealth=3"),
            pursuer=("it, athletics=12, scuffling=6, awareness=1",),
        ),
    ),
    "house-party": lambda: load("house-party"),
}


def cast_as(scenario, runners, pursuer):
    def side(members, tactic):
        return members if tactic == "random" else tuple(replace(who, tactic=tactic) for who in members)

    return replace(scenario, quarry=side(scenario.quarry, runners), pursuer=side(scenario.pursuer, pursuer))


def catch_rate(scenario, runners, pursuer, samples):
    """The share of runners caught. `random` takes any legal spend or pick, but never stands to fight."""
    scenario = cast_as(scenario, runners, pursuer)
    minds = minds_for(rules_for(scenario))

    def tactic(choice):
        if (runners if choice.who.side == "quarry" else pursuer) != "random":
            return minds(choice)
        return tuple(Pick(option) for option in choice.options if option != "stand")

    return 1 - escaping(solve(scenario, Effort(0, None, samples), tactic=tactic).tally)

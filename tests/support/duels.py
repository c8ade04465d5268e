"""Temperament against temperament, with `random` as the yardstick."""

from msgspec.structs import replace

from playaid.cast.character import FixedTactic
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


def with_pool(scenario, pool):
    return replace(scenario, pursuer=(replace(scenario.pursuer[0], athletics=pool),))


HABITS = {
    "never": FixedTactic(),
    "always": FixedTactic(bold_from=0, luck_within=100),
    "sensible": "sensible",
}
_SKILLED = "str=70, climb=55, jump=25, spot-hidden=65, talk=40, pow=60"
# The players' side, the quarry, the pursuer, and any other dials.
SET_UPS = {
    "even": ("quarry", "Ada, dex=50, con=50, str=65, pow=60", "It, dex=50, con=50", {}),
    "outrun": ("quarry", f"Ada, dex=45, con=45, luck=65, {_SKILLED}", "It, dex=65, con=70", {}),
    "nimble": ("quarry", f"Ada, dex=70, con=40, luck=30, {_SKILLED}", "It, dex=50, con=60", {}),
    "giving chase": ("pursuer", "It, dex=60, con=60", f"Ada, dex=50, con=50, luck=45, {_SKILLED}", {}),
    "short and sharp": (
        "quarry",
        f"Ada, dex=55, con=50, luck=40, {_SKILLED}",
        "It, dex=60, con=65",
        {"big": True, "time_limit": 6},
    ),
}


def winning(set_up, habit, *extras):
    """The players' exact chance of winning a lead chase, using these extras in this way."""
    players, quarry, pursuer, dials = SET_UPS[set_up]
    scenario = load(None, Options(system="lead", quarry=(quarry,), pursuer=(pursuer,)))
    rules = replace(scenario.rules, collapse=False, **dials, **dict.fromkeys(extras, True))
    ours = (replace(scenario.side(players)[0], tactic=HABITS[habit]),)
    scenario = replace(scenario, players=players, rules=rules, **{players: ours})
    escapes = escaping(solve(scenario, Effort(10**8, None, 1)).tally)
    return escapes if players == "quarry" else 1 - escapes

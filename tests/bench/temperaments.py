"""Prints the manual's tables of temperaments: python -m tests.bench.temperaments [SAMPLES]"""

import sys

from playaid.cast.character import TEMPERAMENTS
from tests.support.duels import HABITS, SCENARIOS, SET_UPS, catch_rate, winning, with_pool

PURSUERS = TEMPERAMENTS["streak", "pursuer"]
POOLS = (8, 12, 16, 20, 25, 30)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(labels, figures):
    print()
    row(*labels, *figures)
    print("|" + "---|" * len(labels) + "--:|" * len(figures))


def catch_rates(samples):
    pursuers = (*PURSUERS, "random")
    head(("Scenario", "Runners"), pursuers)
    for name, scenario in SCENARIOS.items():
        for runners in (*TEMPERAMENTS["streak", "quarry"], "random"):
            if len(scenario().quarry) > 1 or runners in ("sensible", "random"):
                row(name, runners, *(f"{catch_rate(scenario(), runners, p, samples):.0%}" for p in pursuers))


def pools(samples):
    head(("Scenario", "Pursuer"), POOLS)
    for name in ("last-bus", "house-party"):
        for pursuer in PURSUERS:
            sized = (with_pool(SCENARIOS[name](), pool) for pool in POOLS)
            row(name, pursuer, *(f"{1 - catch_rate(s, 'sensible', pursuer, samples):.0%}" for s in sized))


def extras():
    head(("Set-up", "Dials"), HABITS)
    for name in SET_UPS:
        both = [] if name == "short and sharp" else [("ways", "luck")]  # minutes of work under a time limit
        for dials in (("ways",), ("luck",), *both):
            row(name, ", ".join(dials), *(f"{winning(name, habit, *dials):.1%}" for habit in HABITS))


def main(samples=2401):
    catch_rates(samples)
    pools(samples)
    extras()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

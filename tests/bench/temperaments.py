"""Prints the manual's table of catch rates: python -m tests.bench.temperaments"""

import sys

from playaid.cast.character import TEMPERAMENTS
from tests.support.duels import SCENARIOS, catch_rate


def main(samples=9604):
    pursuers = (*TEMPERAMENTS["streak", "pursuer"], "random")
    print("| Scenario | Runners |", " | ".join(pursuers), "|")
    print("|---|---|" + "--:|" * len(pursuers))
    for name, scenario in SCENARIOS.items():
        for runners in (*TEMPERAMENTS["streak", "quarry"], "random"):
            if len(scenario().quarry) > 1 or runners in ("sensible", "random"):
                rates = (catch_rate(scenario(), runners, pursuer, samples) for pursuer in pursuers)
                print(f"| {name} | {runners} |", " | ".join(f"{rate:.0%}" for rate in rates), "|")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

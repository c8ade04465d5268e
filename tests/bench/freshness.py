"""Prints the manual's table of repeated sentences: python -m tests.bench.freshness"""

import playaid
from tests.story.casts import CHASES, WHOLE, repeats

SEEDS = 5


def share(chase, setting):
    scenario = playaid.load(**chase, setting=setting)
    counts = [repeats(playaid.series(scenario, 20, seed=seed)) for seed in range(SEEDS)]
    shares = [len(repeated) / total for repeated, total in counts]
    return f"{sum(shares) / SEEDS:.1%} ({max(shares):.1%})"


if __name__ == "__main__":
    print("| Chase |", " | ".join(WHOLE), "|\n|---|" + "--:|" * len(WHOLE))
    for name, chase in CHASES.items():
        print(f"| {name.capitalize()} |", " | ".join(share(chase, setting) for setting in WHOLE), "|")

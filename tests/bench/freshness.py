"""Prints the manual's table of repeated sentences: python -m tests.bench.freshness"""

import playaid
from tests.story.casts import CHASES, ROUTES, WHOLE, repeats

SEEDS = 3


def shares(setting, chases):
    for chase in chases:
        scenario = playaid.load(**CHASES[chase], setting=setting)
        for seed in range(SEEDS):
            repeated, total = repeats(playaid.series(scenario, 20, seed=seed))
            yield len(repeated) / total


def row(name, found):
    print(f"| {name} | {len(found)} | {sum(found) / len(found):.1%} | {max(found):.1%} |")


if __name__ == "__main__":
    print("| Setting | Series | Mean | Worst |\n|---|--:|--:|--:|")
    for setting in WHOLE:
        row(f"`{setting}`", list(shares(setting, CHASES)))
    on_foot = [name for name in CHASES if "by road" not in name]
    row("Six routes of three terrains", [share for route in ROUTES for share in shares(route, on_foot)])

"""Played many times, each sample scenario agrees with odds that were worked out separately."""

import json
from collections import Counter
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import pytest

from playaid.rules.prompts import outcome_of
from playaid.scenario.reader import load
from tests.support.scripted import seeded

FOLDER = Path(__file__).parents[1] / "data" / "scenarios"
EXPECTED = json.loads((FOLDER / "expected-odds.json").read_text(encoding="utf-8"))
CHASES = 1500
SIGMAS = 4


def margin(p):
    return SIGMAS * sqrt(p * (1 - p) / CHASES)


@pytest.mark.parametrize("name", sorted({path.stem for path in FOLDER.glob("*.toml")} | set(EXPECTED)))
def test_play_agrees_with_the_expected_odds(name):
    scenario, expected = load(FOLDER / f"{name}.toml"), EXPECTED[name]
    outcomes, escapes, lengths = Counter(), Counter(), []
    for number in range(CHASES):
        chase = seeded(scenario, f"{name}-{number}")
        fates = {who: fate for who, (fate, _) in chase.fates.items()}
        outcomes[outcome_of(list(fates.values()))] += 1
        escapes.update(who for who, fate in fates.items() if fate == "escaped")
        lengths.append(len(chase.rounds))

    for seen, chances in ((outcomes, expected["outcomes"]), (escapes, expected["escape"])):
        for key, p in chances.items():
            assert seen[key] / CHASES == pytest.approx(p, abs=margin(p)), key
    rounds = expected["rounds"]
    assert fmean(lengths) == pytest.approx(rounds["mean"], abs=SIGMAS * stdev(lengths) / sqrt(CHASES))
    for length, share in ((rounds["median"], 0.5), (rounds["p90"], 0.9)):
        assert fmean(n <= length for n in lengths) >= share - margin(share)
        assert fmean(n < length for n in lengths) <= share + margin(share)

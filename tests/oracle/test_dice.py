"""A seed's dice are the same in every release. If a pinned face fails, mend the code and not the test."""

from collections import Counter

import pytest

from playaid import limits
from playaid.oracle import dice
from tests.support.scripted import lead, seeded, streak, who


def rolls(scenario, rounds):
    return [
        (roll.key, roll.faces) for past in seeded(scenario, "pinned", rounds).rounds for roll in past.rolls
    ]


@pytest.mark.parametrize(
    ("seed", "key", "sides", "face"),
    [
        ("salt-lantern", "1/table/complication#0", 6, 1),
        ("salt-lantern", "1/quarry1/chase#0", 100, 94),
        ("salt-lantern", "2/quarry1/chase#0", 100, 43),
        ("7", "1/pursuer1/chase#0", 6, 4),
        ("7", "12/pursuer2/damage/1#3", 10, 5),
        ("Zoë 夜", "1/quarry1/chase#0", 100, 27),
    ],
)
def test_pinned_faces(seed, key, sides, face):
    assert dice.draw(seed, key, sides) == face


def test_pinned_keys_of_a_lead_chase():
    flail = {"name": "flail", "skill": 99, "damage": "2d6+1d4"}
    ada = who("Ada", weapons=[flail], tactic={"attack-within": 6})
    assert rolls(lead(ada, who("Cult", hp=8, dodge=0, armour=2), start=1), 1) == [
        ("1/table/complication", (1,)),
        ("1/quarry1/attack", (96,)),
        ("1/pursuer1/dodge/quarry1", (22,)),
        ("1/quarry1/damage", (1, 1)),
        ("1/quarry1/damage/1", (2,)),
        ("1/pursuer1/chase", (10,)),
    ]


def test_pinned_keys_of_a_streak_chase():
    assert rolls(streak(), 2) == [
        ("1/pursuer1/chase", (4,)),
        ("1/quarry1/chase", (3,)),
        ("2/pursuer1/chase", (1,)),
        ("2/quarry1/chase", (6,)),
    ]


def test_a_die_is_fair():
    seen = Counter(dice.draw("fair", str(n), 6) for n in range(6000))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert sum((times - 1000) ** 2 / 1000 for times in seen.values()) < 20.5  # chi-squared, one in a thousand


@pytest.mark.parametrize("seed", ["salt", "s" * limits.NAME])
def test_a_series_starts_with_its_own_seed_and_goes_on_with_seeds_that_can_be_typed(seed):
    seeds = [dice.series_seed(seed, n) for n in (1, 2, 3, limits.COUNT_JSONL)]
    assert seeds[0] == seed
    assert len(set(seeds)) == 4
    assert max(map(len, seeds)) <= limits.NAME


def test_pinned_series_seed():
    assert dice.series_seed("salt", 2) == "salt-2"

"""The chance of escape from each space, as the board asks for it."""

import pytest

from playaid.odds.board import board_odds
from playaid.odds.solver import Effort, solve
from playaid.scenario.reader import from_data


def chase(rules, quarry, pursuer, **more):
    def side(name, members):
        return [{"name": f"{name} {n}", "tactic": {}, **who} for n, who in enumerate(members)]

    cast = {"quarry": side("Q", quarry), "pursuer": side("P", pursuer)}
    return from_data({"system": "lead", "rules": rules, **cast, **more})


def reckoned(scene, within=1e-9):
    odds = solve(scene, Effort(10**7, None, 1), by_space=True)
    assert not any(space.margin for space in odds.spaces.values())
    return pytest.approx({0: 0, 6: 1} | {n: tally.getaway for n, tally in odds.spaces.items()}, abs=within)


@pytest.mark.parametrize(("ties", "figure"), [("hold", 0.66), ("faster", 0.98)])
def test_a_blank_board_has_the_known_odds_of_a_faster_quarry(ties, figure):
    odds = board_odds(from_data({"system": "lead", "rules": {"faster": "quarry", "ties": ties}}, blank=True))
    assert (round(odds.escape[4], 2), odds.margin) == (figure, 0)


def test_a_small_chase_has_its_exact_odds():
    scene = chase({}, [{"hp": 2}], [{"hp": 3}])
    assert board_odds(scene) == (reckoned(scene), 0)


def test_a_larger_one_has_its_true_odds_within_a_margin():
    gun = {"name": "gun", "skill": 60, "damage": "1d8", "ranged": True}
    scene = chase({}, [{"hp": 7}, {"hp": 6}], [{"hp": 9, "weapons": [gun], "tactic": "cruel"}])
    odds = board_odds(scene)
    assert 0 < odds.margin < 0.04
    assert odds.escape == reckoned(scene, odds.margin)


@pytest.mark.parametrize("limit", [{}, {"time-limit": 1999}])
def test_a_chase_that_hardly_ends_has_no_odds(limit):
    gun = {"name": "gun", "skill": 1, "damage": "1d4", "ranged": True}
    who = {"dex": 0, "con": 0, "weapons": [gun], "tactic": {"attack-within": 6}}
    assert board_odds(chase({"collapse": False, "group": "all"} | limit, [who] * 2, [who] * 2)) is None

"""The chance of escape from each space, as the board asks for it."""

import pytest

from playaid.odds.board import board_odds, track_alone
from playaid.odds.solver import FULL, solve
from playaid.scenario.reader import from_data


def chase(rules, quarry, pursuer, **more):
    def side(name, members):
        return [{"name": f"{name} {n}", "tactic": {}, **who} for n, who in enumerate(members)]

    cast = {"quarry": side("Q", quarry), "pursuer": side("P", pursuer)}
    return from_data({"system": "lead", "rules": rules, **cast, **more})


def reckoned(scene):
    odds = solve(scene, FULL, by_space=True)
    assert not any(tally.samples for tally in odds.spaces.values())
    return pytest.approx({0: 0, 6: 1} | {n: tally.getaway for n, tally in odds.spaces.items()}, abs=1e-9)


@pytest.mark.parametrize(("ties", "figure"), [("hold", 0.66), ("faster", 0.98)])
def test_a_blank_board_has_the_known_odds_of_a_faster_quarry(ties, figure):
    odds = board_odds(from_data({"system": "lead", "rules": {"faster": "quarry", "ties": ties}}, blank=True))
    assert (round(odds.escape[4], 2), odds.basis) == (figure, "even")


@pytest.mark.parametrize(
    ("rules", "vehicles"),
    [
        ({"big": True, "extremes": True}, "none"),
        ({"time-limit": 1}, "none"),
        ({"time-limit": 4, "check": "step", "ties": "faster"}, "none"),
        ({"group": "all"}, "none"),
        ({"group": "half", "passengers": "roll"}, "quarry"),
        ({"group": "all", "ties": "faster-on-success"}, "quarry"),
    ],
)
def test_the_track_alone_agrees_with_the_full_reckoning(rules, vehicles):
    quarry = [{"dex": 70, "con": 40, "drive": 30, "mov": 7}, {"dex": 35, "con": 65, "drive": 60}]
    scene = chase(rules | {"collapse": False}, quarry, [{"dex": 55, "con": 45}], vehicles=vehicles)
    assert track_alone(scene).escape == reckoned(scene)


def test_a_small_chase_has_its_full_odds():
    scene = chase({}, [{"hp": 2}], [{"hp": 3}])
    odds = board_odds(scene)
    assert (odds.escape, odds.basis) == (reckoned(scene), "full")
    assert odds.escape[3] < track_alone(scene).escape[3] - 0.05


@pytest.mark.parametrize("limit", [{}, {"time-limit": 1999}])
@pytest.mark.parametrize("skill", [0, 999])
def test_a_chase_that_hardly_ends_has_the_odds_of_the_track(skill, limit):
    gun = {"name": "gun", "skill": 1, "damage": "1d4", "ranged": True}
    who = {"dex": skill, "con": skill, "weapons": [gun], "tactic": {"attack-within": 6}}
    odds = board_odds(chase({"collapse": False} | limit, [who], [who]))
    assert (odds.escape[3], odds.basis) == (pytest.approx(0.5), "track")

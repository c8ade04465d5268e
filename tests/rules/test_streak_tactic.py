"""The streak's fixed tactic."""

import pytest

from playaid.rules import events
from playaid.rules.events import Harm, Move
from tests.support.scripted import play, streak, who

WIN = "Hound chase=1, Ada chase=6"
LOSS = "Hound chase=6, Ada chase=1"


def fixed(name, *prefer, spend=0, test_spend=0, **stats):
    return who(name, tactic={"spend": spend, "test-spend": test_spend, "prefer": list(prefer)}, **stats)


def spends(chase, name):
    return [test.spend for test in chase.events(events.Test, who=name)]


def test_by_default_it_spends_nothing_and_declines():
    chase = play(streak(who("Ada", tactic={}), who("Hound", tactic={})), WIN, LOSS)
    assert (spends(chase, "Ada"), spends(chase, "Hound"), chase.events(Move)) == ([0, 0], [0, 0], [])


def test_it_spends_what_is_left_if_that_is_less():
    scenario = streak(fixed("Ada", spend=3, fleeing=2, athletics=2), fixed("Hound", spend=2, athletics=5))
    chase = play(scenario, WIN, WIN, WIN)
    assert (spends(chase, "Ada"), spends(chase, "Hound")) == ([3, 1, 0], [2, 2, 1])


def test_test_spend_covers_every_other_roll():
    scenario = streak(fixed("Ada", test_spend=2), fixed("Hound", "swipe", test_spend=2, scuffling=1))
    chase = play(scenario, f"{LOSS}, Hound swipe=1", f"{LOSS}, Hound action:scare, Ada scare=6")
    assert (spends(chase, "Ada"), spends(chase, "Hound")) == ([0, 0, 2], [0, 1, 0])


@pytest.mark.parametrize(
    ("prefer", "moves"), [(["shoot", "help", "distance", "hide"], ["distance"]), (["split"], [])]
)
def test_it_picks_the_first_that_is_allowed(prefer, moves):
    assert [move.move for move in play(streak(fixed("Ada", *prefer)), WIN).events(Move)] == moves


@pytest.mark.parametrize(("sweep", "moves"), [("also", ["trip", "gaining"]), ("instead", ["gaining"])])
def test_actions_and_sweeps_share_one_list(sweep, moves):
    chase = play(streak(pursuer=fixed("Hound", "gaining", "trip"), sweep=sweep), LOSS)
    assert [move.move for move in chase.events(Move)] == moves


@pytest.mark.parametrize(("fleeing", "pools"), [(2, (2, 1)), (0, (0, 2))])
def test_a_breather_restores_fleeing_if_it_can(fleeing, pools):
    chase = play(streak(fixed("Ada", "breather", spend=5, fleeing=fleeing, athletics=4)), WIN)
    assert chase.stat("Ada", "fleeing", "athletics") == pools


@pytest.mark.parametrize(("mechanics", "total"), [(1, 4), (0, 5)])
def test_an_obstacle_uses_mechanics_if_any_is_left(mechanics, total):
    ada = fixed("Ada", "obstacle", test_spend=2, mechanics=mechanics, athletics=5)
    assert play(streak(ada), f"{WIN}, Ada obstacle=3").after.obstacle == total


def test_shoot_uses_the_first_ranged_weapon_and_swipe_the_first():
    weapons = [{"name": f"weapon {n}", "damage": n, "ranged": n > 1} for n in (1, 2, 3)]
    scenario = streak(fixed("Ada", "shoot", weapons=weapons), fixed("Hound", "swipe", weapons=weapons))
    chase = play(scenario, f"{WIN}, Ada shoot=6, Ada damage=1", f"{LOSS}, Hound swipe=6, Hound damage=1")
    assert [harm.amount for harm in chase.events(Harm)] == [3, 2]


@pytest.mark.parametrize(
    ("history", "target"),
    [
        (["Bo chase=6, Cy chase=6"], "Bo"),
        (["Bo chase=1, Cy chase=1", "Bo chase=6, Cy chase=1"], "Cy"),
        (["Bo chase=6, Cy chase=1", "Bo chase=6, Cy chase=6"], "Cy"),
    ],
    ids=["first listed", "most losses", "fewest wins"],
)
@pytest.mark.parametrize("move", ["help", "split"])
def test_it_chooses_the_runner_furthest_behind(history, target, move):
    rounds = [f"Hound chase=3, Ada chase=6, {rolls}" for rolls in history]
    rounds[-1] += f", Ada benefit:{move}"
    chase = play(streak([who("Bo"), who("Cy"), who("Ada")]), *rounds)
    assert chase.events(Move) == [Move("Ada", move, target)]


def test_it_acts_against_the_beaten_runner_with_most_losses():
    scenario = streak([who("Ada"), who("Bo")])
    chase = play(scenario, "Hound chase=3, Ada chase=6, Bo chase=1", f"{LOSS}, Bo chase=1, Hound action:trip")
    assert chase.events(Move) == [Move("Hound", "trip", "Bo")]

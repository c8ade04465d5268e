"""The streak's seven benefits, three actions and two sweeps."""

import pytest

from playaid.rules import events
from tests.support.scripted import play, streak, who

WIN = "Hound chase=3, Ada chase=4"
LOSS = "Hound chase=3, Ada chase=2"
PAIR = [who("Ada"), who("Bo")]
GUN = {"name": "gun", "damage": 1, "ranged": True}
BLOCK = f"{WIN}, Ada benefit:obstacle, Ada obstacle=5"
SWIPE = f"{LOSS}, Hound action:swipe"


def modifiers(chase, name, purpose="chase"):
    return [
        test.total - test.face - test.spend for test in chase.events(events.Test, who=name, purpose=purpose)
    ]


@pytest.mark.parametrize(
    ("runners", "more", "offered"),
    [
        (who("Ada", weapons=[{"name": "knife"}]), "", set()),
        (who("Ada", weapons=[GUN]), "", {"shoot"}),
        (who("Ada"), "Ada spend:1", {"breather"}),
        (PAIR, "Bo chase=1", {"help", "split"}),
    ],
)
def test_a_benefit_is_offered_unless_it_lacks_what_it_needs(runners, more, offered):
    (choice,) = play(streak(runners), f"{WIN}, {more}").choices("Ada", "benefit")
    assert set(choice.options) == {"distance", "obstacle", "hide", "decline"} | offered


def test_distance_lasts_one_roll():
    assert modifiers(play(streak(), f"{WIN}, Ada benefit:distance", WIN, WIN), "Ada") == [0, 1, 0]


def test_help_goes_to_another_and_modifiers_add_up():
    rolls = f"{WIN}, Bo chase=4"
    chase = play(streak(PAIR), f"{rolls}, Ada benefit:help, Bo benefit:distance", rolls, rolls)
    assert (modifiers(chase, "Ada"), modifiers(chase, "Bo")) == ([0, 0, 0], [0, 2, 0])


def test_trip_lasts_one_roll_and_adds_to_help():
    rolls = f"{WIN}, Bo chase=1"
    chase = play(streak(PAIR), f"{rolls}, Ada benefit:help, Hound action:trip", rolls, rolls)
    assert modifiers(chase, "Bo") == [0, -1, 0]
    assert modifiers(play(streak(), f"{LOSS}, Hound action:trip", LOSS), "Ada") == [0, -2]


@pytest.mark.parametrize(("ability", "left"), [("mechanics", (1, 3)), ("athletics", (3, 1))])
def test_an_obstacle_is_a_roll_of_one_ability(ability, left):
    scenario = streak(who("Ada", mechanics=3, athletics=3))
    chase = play(scenario, f"{BLOCK}, Ada ability:{ability}, Ada spend/obstacle:2")
    assert (chase.after.obstacle, chase.stat("Ada", "mechanics", "athletics")) == (7, left)


@pytest.mark.parametrize("ties", ["runner", "pursuer"])
@pytest.mark.parametrize(
    ("hound", "ada", "count"), [(4, 1, (2, 0)), (4, 6, (2, 0)), (5, 1, (0, 1)), (5, 6, (2, 0))]
)
def test_an_obstacle_holds_against_a_lower_total_and_bars_benefits_either_way(ties, hound, ada, count):
    chase = play(streak(ties=ties), BLOCK, f"Hound chase={hound}, Ada chase={ada}")
    assert (chase.stat("Ada", "wins", "losses"), chase.after.obstacle) == (count, None)
    assert chase.choices("Ada", "benefit", round=2) == []


def test_an_obstacle_that_holds_is_a_win_for_everyone_even_once_its_maker_has_left():
    scenario = streak(PAIR)
    first = f"{BLOCK}, Bo chase=6, Bo benefit:split, Hound target:Bo"
    assert play(scenario, first, "Hound chase=3, Bo chase=1").stat("Bo", "wins", "losses") == (2, 0)
    assert play(scenario, f"{BLOCK}, Bo chase=1", f"{LOSS}, Bo chase=1").stat("Bo", "wins", "losses") == (
        1,
        0,
    )


@pytest.mark.parametrize(("second", "standing"), [(2, 5), (6, 6)])
def test_the_highest_obstacle_stands(second, standing):
    chase = play(streak(PAIR), f"{BLOCK}, Bo chase=4, Bo benefit:obstacle, Bo obstacle={second}")
    assert chase.after.obstacle == standing


def test_an_obstacle_that_held_stops_neither_the_action_nor_the_sweep():
    chase = play(streak(), BLOCK, f"{LOSS}, Hound action:trip, Hound sweep:dead-end")
    assert chase.stat("Ada", "wins", "modifier") == (0, -2)


@pytest.mark.parametrize(
    ("awareness", "spend", "face", "hid"),
    [(0, 0, 6, True), (0, 0, 5, False), (0, 5, 1, True), (2, 2, 5, False), (2, 2, 6, True), (-1, 0, 5, True)],
)
def test_hide(awareness, spend, face, hid):
    scenario = streak(who("Ada", stealth=5), who("Hound", awareness=awareness))
    chase = play(scenario, f"{WIN}, Ada benefit:hide, Ada spend/hide:{spend}, Ada hide={face}")
    assert chase.fates == {"Ada": ("escaped", "hid") if hid else ("caught", "found")}
    assert chase.stat("Ada", "stealth") == 5 - spend


def test_failed_hide_runs():
    chase = play(streak(failed_hide="runs"), WIN, f"{WIN}, Ada benefit:hide, Ada hide=5")
    assert (chase.fates, chase.stat("Ada", "wins", "losses")) == ({}, (0, 0))


@pytest.mark.parametrize(
    ("spend", "pick", "pools"), [(1, "", (4, 4)), (3, "", (3, 4)), (7, "Ada ability:athletics", (0, 3))]
)
def test_a_breather_restores_two_up_to_the_rating(spend, pick, pools):
    scenario = streak(who("Ada", fleeing=4, athletics=4))
    chase = play(scenario, f"Ada spend:{spend}, {WIN}, Ada benefit:breather, {pick}")
    assert chase.stat("Ada", "fleeing", "athletics") == pools


@pytest.mark.parametrize(
    ("stats", "rolls", "health"),
    [
        ({"athletics": 7}, "Ada shoot=2", 8),
        ({"athletics": 7}, "Ada shoot=3, Ada damage=4", 3),
        ({"athletics": 8}, "Ada shoot=3", 8),
        ({"athletics": 8}, "Ada spend/shoot:1, Ada shoot=3, Ada damage=6", 1),
        ({"hit-threshold": 6}, "Ada shoot=5", 8),
        ({"armour": 2}, "Ada shoot=6, Ada damage=4", 5),
        ({"armour": 9}, "Ada shoot=6, Ada damage=4", 8),
    ],
)
def test_shoot(stats, rolls, health):
    scenario = streak(who("Ada", shooting=2, weapons=[GUN]), who("Hound", **stats))
    chase = play(scenario, f"{WIN}, Ada benefit:shoot, {rolls}")
    assert (chase.stat("Hound", "health"), chase.fates) == (health, {})


def test_a_pursuer_shot_to_nought_is_stopped():
    scenario = streak([who("Ada", weapons=[GUN]), who("Bo")], who("Hound", health=5))
    chase = play(scenario, f"{WIN}, Bo chase=1, Ada benefit:shoot, Ada shoot=6, Ada damage=4")
    assert chase.fates == dict.fromkeys(["Ada", "Bo"], ("escaped", "pursuer-stopped"))


def test_split_frees_all_but_the_one_followed_and_spurs_the_pursuer():
    split = f"{WIN}, Bo chase=1, Cy chase=6, Ada benefit:split, Hound target:Bo"
    swipe = "Hound action:swipe, Hound swipe=1"
    chase = play(streak([*PAIR, who("Cy")]), f"{split}, {swipe}", f"Hound chase=3, Bo chase=3, {swipe}")
    assert chase.fates == dict.fromkeys(["Ada", "Cy"], ("escaped", "split"))
    assert (modifiers(chase, "Hound"), modifiers(chase, "Hound", "swipe")) == ([0, 1], [1, 1])
    assert chase.choices("Cy", "benefit") == []


def test_no_action_if_the_beaten_runner_has_split_away():
    chase = play(streak(PAIR), f"{WIN}, Bo chase=1, Ada benefit:split, Hound target:Ada")
    assert chase.choices("Hound", "action") == []


@pytest.mark.parametrize(
    ("stats", "rolls", "health"),
    [
        ({}, "Hound swipe=4", 6),
        ({}, "Hound swipe=5, Hound damage=2", 3),
        ({}, "Hound spend/swipe:2, Hound swipe=3, Hound damage=5", 0),
        ({"athletics": 8}, "Hound swipe=5", 6),
        ({"armour": 1}, "Hound swipe=5, Hound damage=2", 4),
        ({"armour": 9}, "Hound swipe=5, Hound damage=2", 6),
        ({"armour": 9, "health": -3}, "Hound swipe=5, Hound damage=2", -3),
    ],
)
def test_swipe(stats, rolls, health):
    hound = who("Hound", scuffling=2, weapons=[{"name": "claws", "damage": 1}])
    chase = play(streak(who("Ada", **stats), hound), f"{SWIPE}, {rolls}")
    assert (chase.stat("Ada", "health"), chase.fates) == (health, {})


@pytest.mark.parametrize(
    ("rolls", "down"),
    [
        ("Hound damage=1, Ada stay-up=1", False),
        ("Hound damage=3, Ada stay-up=3", False),
        ("Hound damage=3, Ada stay-up=2", True),
        ("Hound damage=5, Ada stay-up=5", False),
        ("Hound damage=6", True),
    ],
)
def test_below_nought_a_plain_d6_keeps_a_runner_up_until_minus_six(rolls, down):
    chase = play(streak(who("Ada", health=0)), f"{SWIPE}, Hound swipe=6, {rolls}")
    assert chase.fates == ({"Ada": ("caught", "downed")} if down else {})


@pytest.mark.parametrize(
    ("rating", "spend", "face", "left"),
    [(6, 0, 4, 6), (6, 0, 3, 3), (6, 2, 2, 4), (6, 2, 1, 1), (2, 2, 2, -3)],
)
def test_scare_costs_three_on_a_failure_and_shaken_is_judged_after_the_spend(rating, spend, face, left):
    script = f"{LOSS}, Hound action:scare, Ada spend/scare:{spend}, Ada scare={face}"
    assert play(streak(who("Ada", stability=rating)), script).stat("Ada", "stability") == left


def test_each_scare_counts_and_an_empty_pool_cannot_be_spent():
    scare = f"{LOSS}, Hound action:scare, Ada scare=1"
    chase = play(streak(who("Ada", stability=2)), scare, scare)
    assert chase.stat("Ada", "stability") == -4
    assert [choice.about for choice in chase.choices("Ada", "spend", round=2)] == ["chase"]


def test_gaining_lasts_and_adds_up():
    gain = f"{LOSS}, Hound sweep:gaining"
    chase = play(streak(), gain, gain, "Hound chase=1, Ada chase=6", WIN)
    assert modifiers(chase, "Hound") == [0, 1, 2, 2]


def test_dead_end_clears_every_runners_wins_and_leaves_losses():
    win = f"{WIN}, Bo chase=4"
    chase = play(streak(PAIR, lost_round="slips"), win, win, f"{LOSS}, Bo chase=2, Hound sweep:dead-end")
    assert chase.stat("Ada", "wins", "losses") == chase.stat("Bo", "wins", "losses") == (0, 1)

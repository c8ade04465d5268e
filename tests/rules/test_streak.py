"""The streak: spends, rolls, the count, the order of a round, and giving up."""

import pytest

from playaid.rules import events
from playaid.rules.events import Move
from tests.support.scripted import play, streak, who

WIN = "Hound chase=3, Ada chase=4"
LOSS = "Hound chase=3, Ada chase=2"
PAIR = [who("Ada"), who("Bo")]


def count(chase, name="Ada"):
    return chase.stat(name, "wins", "losses")


def test_a_roll_is_a_d6_plus_a_spend_from_the_pool():
    chase = play(streak(), "Ada spend:3, Hound spend:2, Hound chase=4, Ada chase=2")
    assert [(test.who, test.total) for test in chase.events(events.Test)] == [("Hound", 6), ("Ada", 5)]
    assert (chase.stat("Ada", "fleeing"), chase.stat("Hound", "pool"), count(chase)) == (5, 8, (0, 1))


def test_a_runner_draws_on_fleeing_then_athletics_and_still_rolls_with_nothing():
    scenario = streak(who("Ada", fleeing=2, athletics=3))
    assert play(scenario, f"Ada spend:3, {WIN}").stat("Ada", "fleeing", "athletics") == (0, 2)
    chase = play(scenario, f"Ada spend:5, {WIN}", WIN)
    assert [list(c.options) for c in chase.choices("Ada", "spend")] == [[*range(6), "stand"], [0, "stand"]]
    assert count(chase) == (2, 0)


@pytest.mark.parametrize(
    ("stats", "pool"),
    [
        ({"athletics": 5, "aberrance": 9}, 5),
        ({"aberrance": 9}, 9),
        ({"athletics": 0, "aberrance": 9}, 9),
        ({"athletics": 5, "aberrance": 9, "runs-on": "aberrance"}, 9),
    ],
)
def test_the_pursuers_chase_pool(stats, pool):
    assert play(streak(pursuer=who("Hound", **stats)), WIN).stat("Hound", "pool") == pool


@pytest.mark.parametrize(
    ("health", "stability", "penalty"), [(1, 1, 0), (0, 1, -1), (1, 0, -1), (-3, -3, -2)]
)
@pytest.mark.parametrize(
    ("purpose", "script"),
    [
        ("chase", WIN),
        ("obstacle", "Hound chase=1, Ada chase=6, Ada benefit:obstacle, Ada obstacle=3"),
        ("hide", "Hound chase=1, Ada chase=6, Ada benefit:hide, Ada hide=3"),
        ("shoot", "Hound chase=1, Ada chase=6, Ada benefit:shoot, Ada shoot=1"),
        ("scare", f"{LOSS}, Hound action:scare, Ada scare=6"),
    ],
)
def test_hurt_and_shaken_add_up_on_each_roll(health, stability, penalty, purpose, script):
    ada = who("Ada", health=health, stability=stability, weapons=[{"name": "gun", "ranged": True}])
    (test,) = play(streak(ada), script).events(events.Test, who="Ada", purpose=purpose)
    assert test.total == test.face + penalty


def test_nobody_sees_the_other_sides_spend():
    def seen(spend):
        return play(streak(), f"Ada spend:{spend}, {WIN}").choices("Hound", "spend")

    assert len(seen(0)) == 1
    assert seen(0) == seen(5)


def test_standing_to_fight_ends_the_chase_and_frees_the_others():
    assert play(streak(PAIR), "Bo spend:stand").fates == {
        "Ada": ("escaped", "pursuer-busy"),
        "Bo": ("stood", "stood"),
    }


@pytest.mark.parametrize(("dials", "after"), [({}, (1, 0)), ({"ties": "pursuer"}, (0, 1))])
def test_ties_dial(dials, after):
    assert count(play(streak(**dials), "Hound chase=3, Ada chase=3")) == after
    assert count(play(streak(**dials), WIN)) == (1, 0)


def test_one_roll_of_the_pursuers_meets_every_runner():
    chase = play(streak(PAIR), f"{WIN}, Bo chase=2")
    assert (count(chase), count(chase, "Bo")) == ((1, 0), (0, 1))


def test_three_in_a_row_end_it_with_no_pick_for_either_side():
    away, taken = play(streak(), WIN, WIN, WIN), play(streak(), LOSS, LOSS, LOSS)
    assert (away.fates, taken.fates) == ({"Ada": ("escaped", "streak")}, {"Ada": ("caught", "streak")})
    assert away.choices("Ada", "benefit", round=3) == []
    assert taken.choices("Hound", "action", round=3) == taken.choices("Hound", "sweep", round=3) == []


def test_a_win_clears_losses_and_a_loss_clears_wins():
    assert count(play(streak(), LOSS, LOSS, WIN)) == (1, 0)
    assert count(play(streak(), WIN, WIN, LOSS)) == (0, 1)


def test_with_slips_a_loss_takes_one_win_but_not_below_nought():
    assert count(play(streak(lost_round="slips"), WIN, WIN, LOSS)) == (1, 1)
    assert count(play(streak(lost_round="slips"), WIN, LOSS, LOSS)) == (0, 2)


def test_the_others_run_on_after_a_catch():
    both = f"{LOSS}, Bo chase=2"
    chase = play(streak(PAIR), both, both, f"{LOSS}, Bo chase=6", "Hound chase=1, Bo chase=6")
    assert (chase.fates, count(chase, "Bo")) == ({"Ada": ("caught", "streak")}, (2, 0))


def test_after_catch_stops_counts_every_runner_first():
    losing = f"{LOSS}, Bo chase=2, Cy chase="
    chase = play(streak([*PAIR, who("Cy")], after_catch="stops"), f"{losing}6", f"{losing}2", f"{losing}2")
    assert chase.fates == {
        "Ada": ("caught", "streak"),
        "Bo": ("caught", "streak"),
        "Cy": ("escaped", "pursuer-busy"),
    }


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (f"{WIN}, Ada benefit:hide, Ada hide=1", "found"),
        (f"{LOSS}, Hound action:swipe, Hound swipe=6, Hound damage=6", "downed"),
    ],
)
def test_after_catch_stops_however_the_runner_was_caught(script, reason):
    chase = play(streak([who("Ada", health=0), who("Bo")], after_catch="stops"), f"{script}, Bo chase=6")
    assert chase.fates == {"Ada": ("caught", reason), "Bo": ("escaped", "pursuer-busy")}


def test_unbeaten_runners_pick_in_order_and_then_the_pursuer_acts_on_a_beaten_one():
    picks = "Bo benefit:distance, Ada benefit:distance, Hound action:trip"
    chase = play(streak([*PAIR, who("Cy")]), f"{WIN}, Bo chase=6, Cy chase=1, {picks}")
    assert chase.events(Move) == [
        Move("Ada", "distance"),
        Move("Bo", "distance"),
        Move("Hound", "trip", "Cy"),
    ]
    assert chase.choices("Cy", "benefit") == chase.choices("Hound", "sweep") == []


def test_a_pursuer_that_beat_nobody_does_nothing():
    assert [choice.kind for choice in play(streak(), WIN).rounds[0].choices if choice.who == "Hound"] == [
        "spend"
    ]


def test_beating_every_runner_earns_a_sweep_on_top_of_the_action():
    chase = play(streak(PAIR), f"{LOSS}, Bo chase=2, Hound action:trip, Hound target:Bo, Hound sweep:gaining")
    assert chase.events(Move) == [Move("Hound", "trip", "Bo"), Move("Hound", "gaining")]


def test_a_runner_who_won_and_left_still_denies_the_sweep():
    chase = play(streak(PAIR), f"{WIN}, Bo chase=2, Ada benefit:hide, Ada hide=6")
    assert (len(chase.choices("Hound", "action")), chase.choices("Hound", "sweep")) == (1, [])


def test_a_runner_who_left_in_an_earlier_round_does_not():
    first = f"{WIN}, Bo chase=2, Ada benefit:hide, Ada hide=6"
    assert (
        play(streak(PAIR), first, "Hound chase=3, Bo chase=2, Hound sweep:gaining").stat("Hound", "gaining")
        == 1
    )


@pytest.mark.parametrize("pick", ["trip", "gaining"])
def test_sweep_instead_is_one_pick(pick):
    chase = play(streak(sweep="instead"), f"{LOSS}, Hound action:{pick}")
    assert ([move.move for move in chase.events(Move)], chase.choices("Hound", "sweep")) == ([pick], [])


def test_sweep_instead_offers_no_sweep_that_was_not_earned():
    (choice,) = play(streak(PAIR, sweep="instead"), f"{WIN}, Bo chase=2").choices("Hound", "action")
    assert set(choice.options) == {"swipe", "trip", "scare", "decline"}


def test_anyone_may_decline():
    chase = play(
        streak(), f"{WIN}, Ada benefit:decline", f"{LOSS}, Hound action:decline, Hound sweep:decline"
    )
    assert chase.events(Move) == []


def test_a_spent_pursuer_acts_and_then_gives_up():
    assert play(streak(), f"Hound spend:9, {LOSS}").fates == {}
    chase = play(streak(), f"Hound spend:10, {LOSS}, Hound action:trip")
    assert chase.fates == {"Ada": ("escaped", "gave-up")}


def test_it_keeps_on_while_any_runner_has_two_losses():
    rounds = f"{LOSS}, Bo chase=6", f"Hound spend:10, {LOSS}, Bo chase=6"
    assert play(streak(PAIR), *rounds).fates == {}
    assert play(streak(PAIR), *rounds, f"{WIN}, Bo chase=6").fates == {
        "Ada": ("escaped", "gave-up"),
        "Bo": ("escaped", "gave-up"),
    }
    assert play(streak(PAIR), *rounds, f"{LOSS}, Bo chase=6").fates == {
        "Ada": ("caught", "streak"),
        "Bo": ("escaped", "gave-up"),
    }

"""The lead track: rolls, set-up, complications, chase rolls and the check."""

import pytest

from playaid.rules.events import Check, Complication, DropOut, Marker, SideResult
from playaid.rules.prompts import outcome_of
from tests.support.scripted import lead, play, who

HOLD = "Ada chase=50, Cult chase=50"
GAIN = "Ada chase=50, Cult chase=51"
LOSE = "Ada chase=51, Cult chase=50"
BOTH_FAIL = "Ada chase=51, Cult chase=51"
PAIR = [who("Ada"), who("Bo")]


def trouble(ada, cult, d6=4):
    return f"table complication={d6}, Ada complication={ada}, Cult complication={cult}"


@pytest.mark.parametrize(
    ("skill", "levels"),
    [
        (59, {1: "critical", 2: "extreme", 11: "extreme", 12: "hard", 29: "hard", 30: "regular"}),
        (59, {59: "regular", 60: "failure"}),
        (49, {95: "failure", 96: "fumble", 100: "fumble"}),
        (50, {96: "failure", 99: "failure", 100: "fumble"}),
        (0, {1: "critical", 2: "failure"}),
        (150, {30: "extreme", 75: "hard", 99: "regular", 100: "fumble"}),
        (999, {99: "extreme", 100: "fumble"}),
    ],
)
def test_levels_of_a_d100(skill, levels):
    for face, level in levels.items():
        chase = play(lead(who("Ada", con=skill)), f"Ada chase={face}, Cult chase=50")
        (check,) = chase.events(Check, who="Ada")
        assert (check.level, check.passed) == (level, level not in ("failure", "fumble"))


@pytest.mark.parametrize(
    ("vehicles", "ada", "cult"),
    [
        ("none", [61, 62], [71, 72]),
        ("quarry", [63, 63], [71, 72]),
        ("pursuer", [61, 62], [73, 73]),
        ("both", [63, 63], [73, 73]),
    ],
)
def test_dex_then_con_on_foot_and_drive_in_a_vehicle(vehicles, ada, cult):
    scenario = lead(who("Ada", dex=61, con=62, drive=63), who("Cult", dex=71, con=72, drive=73), vehicles)
    chase = play(scenario, f"{trouble(50, 50)}, {HOLD}")
    assert [check.chance for check in chase.events(Check, who="Ada")] == ada
    assert [check.chance for check in chase.events(Check, who="Cult")] == cult


def test_the_leader_is_the_best_at_each_skill_and_the_first_on_a_tie():
    party = [who("Ada", dex=40, con=70), who("Bo", dex=60, con=70)]
    chase = play(lead(party), f"{trouble(30, 30)}, Bo complication=30, {HOLD}")
    assert [result.leader for result in chase.events(SideResult, side="quarry")] == ["Bo", "Ada"]


def test_a_person_may_name_another_leader():
    chase = play(lead([who("Ada", con=90), who("Bo", con=30)]), "Ada leader:Bo, Bo chase=31, Cult chase=50")
    assert chase.marker == 2


@pytest.mark.parametrize(
    ("scenario", "start"),
    [
        (lead(), 3),
        (lead(who("Ada", mov=9)), 4),
        (lead(who("Ada", mov=7)), 2),
        (lead([who("Ada", mov=12), who("Bo", mov=7)]), 2),
        (lead(who("Ada", vehicle_mov=1), who("Cult", mov=30), "quarry"), 4),
        (lead(who("Ada", mov=30), vehicles="pursuer"), 2),
        (lead(who("Ada", mov=30), vehicles="both"), 3),
        (lead(who("Ada", mov=1, vehicle_mov=15), vehicles="both"), 4),
        (lead(who("Ada", mov=1), faster="quarry"), 4),
        (lead(faster="pursuer"), 2),
        (lead(who("Ada", mov=12), faster="neither"), 3),
        (lead(faster="quarry", start=1), 1),
    ],
)
def test_the_starting_space(scenario, start):
    assert play(scenario, HOLD).events(Marker)[0].before == start


def test_speed_is_judged_once():
    scenario = lead([who("Ada", mov=9), who("Bo", mov=7, hp=1)], ties="faster")
    chase = play(scenario, f"{trouble(50, 50)}, Bo complication=51, {HOLD}")
    assert (chase.after.out, chase.marker) == (("Bo",), 1)


@pytest.mark.parametrize("d6", [1, 2, 3])
def test_no_complication_below_four(d6):
    assert play(lead(), f"table complication={d6}, {HOLD}").events(Complication) == [Complication(d6, "none")]


@pytest.mark.parametrize("d6", [4, 5, 6])
@pytest.mark.parametrize(
    ("ada", "cult", "marker", "hp"),
    [(50, 50, 3, (10, 10)), (50, 51, 4, (10, 9)), (51, 50, 2, (9, 10)), (51, 100, 3, (9, 9))],
)
def test_a_complication_costs_a_step_and_a_hit_point_whatever_the_armour(d6, ada, cult, marker, hp):
    chase = play(lead(who("Ada", armour=5)), f"{trouble(ada, cult, d6)}, {HOLD}")
    assert chase.marker == marker
    assert (chase.stat("Ada", "hp"), chase.stat("Cult", "hp")) == hp


@pytest.mark.parametrize(
    ("group", "passes", "marker"),
    [
        ("leader", "+---", 3),
        ("leader", "-+++", 2),
        ("half", "--++", 3),
        ("half", "+---", 2),
        ("half", "+--", 2),
        ("all", "++++", 3),
        ("all", "+++-", 2),
    ],
)
def test_group_dial(group, passes, marker):
    marks = dict(zip(["Ada", "Bo", "Cy", "Di"], passes, strict=False))
    rolls = ", ".join(f"{name} complication={50 if mark == '+' else 51}" for name, mark in marks.items())
    scenario = lead([who(name) for name in marks], group=group)
    chase = play(scenario, f"table complication=4, {rolls}, Cult complication=50, {HOLD}")
    assert chase.marker == marker
    assert [chase.stat(name, "hp") for name in marks] == [10 if mark == "+" else 9 for mark in passes]


def test_a_leader_who_drops_out_still_gave_the_result_and_is_replaced():
    scenario = lead([who("Ada", dex=60, con=90, hp=1), who("Bo")])
    chase = play(scenario, f"{trouble(61, 50)}, Bo complication=1, Bo chase=50, Cult chase=50")
    assert (chase.marker, chase.events(DropOut)) == (2, [DropOut("Ada", "complication")])


def test_passengers_share_the_drivers_result():
    scenario = lead([who("Bo", drive=30), who("Ada", drive=50)], vehicles="quarry")
    chase = play(scenario, f"{trouble(51, 50)}, {HOLD}")
    assert (chase.stat("Ada", "hp"), chase.stat("Bo", "hp"), chase.marker) == (9, 9, 3)


def test_passengers_may_each_roll_drive():
    scenario = lead([who("Bo", drive=30), who("Ada", drive=50)], vehicles="quarry", passengers="roll")
    chase = play(scenario, f"{trouble(50, 50)}, Bo complication=31, {HOLD}")
    assert (chase.stat("Ada", "hp"), chase.stat("Bo", "hp"), chase.marker) == (10, 9, 4)


@pytest.mark.parametrize(("ada", "cult", "marker"), [(50, 51, 5), (51, 50, 1), (51, 51, 3), (50, 50, 3)])
def test_a_big_complication_is_two_steps_with_no_attack_or_chase_roll(ada, cult, marker):
    gun = {"name": "gun", "skill": 50, "damage": "1d6", "ranged": True}
    gunman = who("Cult", weapons=[gun], tactic={"attack-within": 6})
    chase = play(lead(pursuer=gunman, big=True), trouble(ada, cult, d6=6))
    assert (chase.marker, chase.stat("Ada", "hp")) == (marker, 9 if ada > 50 else 10)


def test_only_a_six_is_big():
    assert play(lead(big=True), f"{trouble(50, 51, d6=5)}, {HOLD}").marker == 4


def test_a_person_may_make_any_complication_big():
    assert play(lead(), f"{trouble(50, 51)}, table size:big").marker == 5


@pytest.mark.parametrize(
    ("start", "ada", "cult", "marker", "fate"), [(5, 1, 99, 6, "escaped"), (1, 99, 1, 0, "caught")]
)
def test_the_marker_never_leaves_the_track(start, ada, cult, marker, fate):
    chase = play(lead(start=start, big=True), trouble(ada, cult, d6=6))
    assert (chase.marker, chase.fates) == (marker, {"Ada": (fate, "track")})


@pytest.mark.parametrize(
    ("rolls", "marker"),
    [(GAIN, 4), (LOSE, 2), (HOLD, 3), (BOTH_FAIL, 3), ("Ada chase=1, Cult chase=50", 3)],
)
def test_the_chase_roll_moves_the_marker_if_only_one_side_passes(rolls, marker):
    assert play(lead(), rolls).marker == marker


def test_six_is_an_escape_and_nought_a_capture():
    assert play(lead(), GAIN, GAIN).fates == play(lead(), LOSE, LOSE).fates == {}
    assert play(lead(), GAIN, GAIN, GAIN).fates == {"Ada": ("escaped", "track")}
    assert play(lead(), LOSE, LOSE, LOSE).fates == {"Ada": ("caught", "track")}


@pytest.mark.parametrize(
    ("start", "script"), [(1, f"{trouble(51, 50)}, {GAIN}"), (5, f"{trouble(50, 51)}, {LOSE}")]
)
def test_the_chase_roll_can_pull_the_marker_back_from_an_end(start, script):
    chase = play(lead(start=start), script)
    assert (chase.marker, chase.fates) == (start, {})


def test_check_step_ends_the_chase_straight_after_the_complication():
    assert play(lead(start=1, check="step"), trouble(51, 50)).fates == {"Ada": ("caught", "track")}
    assert play(lead(start=5, check="step"), trouble(50, 51)).fates == {"Ada": ("escaped", "track")}


def test_check_step_comes_after_collapses():
    chase = play(lead(pursuer=who("Cult", hp=1), start=5, check="step"), trouble(50, 51))
    assert chase.fates == {"Ada": ("escaped", "pursuers-down")}


@pytest.mark.parametrize(
    ("ties", "faster", "both_pass", "both_fail"),
    [
        ("hold", "quarry", 3, 3),
        ("faster", "quarry", 4, 4),
        ("faster", "pursuer", 2, 2),
        ("faster", "neither", 3, 3),
        ("faster-on-success", "quarry", 4, 3),
        ("faster-on-success", "pursuer", 2, 3),
        ("faster-on-success", "neither", 3, 3),
    ],
)
def test_ties_dial(ties, faster, both_pass, both_fail):
    scenario = lead(ties=ties, faster=faster, start=3)
    assert (play(scenario, HOLD).marker, play(scenario, BOTH_FAIL).marker) == (both_pass, both_fail)


@pytest.mark.parametrize(
    ("ada", "cult", "marker", "without"),
    [
        (10, 51, 5, 4),
        (1, 51, 5, 4),
        (11, 99, 4, 4),
        (50, 100, 5, 4),
        (10, 100, 5, 4),
        (51, 10, 1, 2),
        (100, 50, 1, 2),
        (1, 50, 3, 3),
        (100, 51, 3, 3),
    ],
)
def test_extremes_dial(ada, cult, marker, without):
    rolls = f"Ada chase={ada}, Cult chase={cult}"
    assert (play(lead(extremes=True), rolls).marker, play(lead(), rolls).marker) == (marker, without)


def test_helpers_roll_and_change_nothing():
    chase = play(lead(PAIR, helpers=True), f"{LOSE}, Bo chase=1")
    assert [(check.who, check.passed) for check in chase.events(Check, purpose="helper")] == [("Bo", True)]
    assert chase.marker == 2


@pytest.mark.parametrize(("rolls", "fate"), [(GAIN, "escaped"), (LOSE, "caught")])
def test_a_time_limit_settles_the_chase_unless_the_marker_is_on_three(rolls, fate):
    scenario, ending = lead(time_limit=2), {"Ada": (fate, "time-limit")}
    assert play(scenario, rolls).fates == {}
    assert play(scenario, rolls, HOLD).fates == ending
    assert play(scenario, HOLD, HOLD, HOLD, rolls).fates == ending


def test_a_round_with_a_big_complication_counts_towards_the_time_limit():
    chase = play(lead(time_limit=1, big=True), trouble(50, 51, d6=6))
    assert chase.fates == {"Ada": ("escaped", "time-limit")}


@pytest.mark.parametrize(
    ("ada", "cult", "start", "ending"),
    [
        (51, 50, 5, ("caught", "dropped-out")),
        (50, 51, 1, ("escaped", "pursuers-down")),
        (51, 51, 5, ("caught", "dropped-out")),
    ],
)
def test_a_side_with_nobody_left_loses_at_once_and_the_quarry_first(ada, cult, start, ending):
    chase = play(lead(who("Ada", hp=1), who("Cult", hp=1), start=start), trouble(ada, cult))
    assert chase.fates == {"Ada": ending}


def test_one_who_dropped_out_rolls_no_more_and_does_not_escape():
    scenario = lead([who("Ada"), who("Bo", hp=1)], start=5)
    chase = play(scenario, f"{trouble(50, 50)}, Bo complication=51, {HOLD}", f"{trouble(50, 50)}, {GAIN}")
    assert chase.fates == {"Ada": ("escaped", "track"), "Bo": ("caught", "dropped-out")}


def test_without_collapse_hit_points_are_only_recorded():
    chase = play(lead(who("Ada", hp=1), collapse=False), f"{trouble(51, 51)}, {HOLD}", HOLD)
    assert (chase.stat("Ada", "hp"), chase.after.out, chase.fates) == (0, (), {})


@pytest.mark.parametrize(
    ("fates", "outcome"),
    [
        (["escaped", "escaped"], "escaped"),
        (["caught", "caught"], "caught"),
        (["escaped", "caught"], "mixed"),
        (["caught", "stood", "escaped"], "stood"),
    ],
)
def test_outcomes(fates, outcome):
    assert outcome_of(fates) == outcome

"""Bold ways, Luck and leading in turn."""

import pytest

from playaid.rules import events as ev
from playaid.scenario.reader import from_data
from tests.support.scripted import lead, play, seeded, who

CALM = "Ada chase=90, Cult chase=90"


@pytest.mark.parametrize(
    ("face", "skill", "chance"),
    [
        (1, "str", 50),
        (2, "climb", 20),
        (3, "jump", 20),
        (4, "spot-hidden", 25),
        (5, "talk", 15),
        (6, "pow", 50),
    ],
)
def test_a_second_d6_names_the_skill(face, skill, chance):
    script = f"table complication=4, table way={face}, Ada way:bold, Ada complication=2, Cult complication=2"
    check = play(lead(ways=True), f"{script}, {CALM}").events(ev.Check, who="Ada")[0]
    assert (check.skill, check.chance) == (skill, chance)


def test_talk_is_the_best_of_the_four_talking_skills():
    assert lead(who("Ada", charm=40, persuade=65, **{"Fast Talk": 30})).quarry[0].talk == 65


@pytest.mark.parametrize(
    ("ours", "theirs", "ordinary", "big"), [(10, 10, 4, 4), (10, 90, 5, 6), (90, 90, 2, 2), (90, 10, 1, 0)]
)
def test_the_bold_way_is_one_further_step_which_a_big_one_does_not_double(ours, theirs, ordinary, big):
    script = f"table way=1, Ada way:bold, Ada complication={ours}, Cult complication={theirs}"
    assert play(lead(ways=True), f"table complication=4, {script}, {CALM}").marker == ordinary
    assert play(lead(ways=True, big=True), f"table complication=6, {script}").marker == big


def test_the_best_at_it_leads_alone_and_the_rest_roll_as_usual():
    party = [who("Ada", dex=80), who("Bo", climb=60), who("Cy", climb=60)]
    rolls = "Ada complication=90, Bo complication=55, Cy complication=55, Cult complication=10"
    chase = play(
        lead(party, ways=True, group="all"),
        f"table complication=4, table way=2, Bo way:bold, {rolls}, {CALM}",
    )
    assert chase.marker == 4 and [chase.stat(name, "hp") for name in ("Ada", "Bo", "Cy")] == [9, 10, 9]


def test_players_who_give_chase_decide_before_the_quarry_rolls():
    scenario = from_data(
        {"players": "pursuer", "rules": {"ways": True}, "quarry": who("Ada"), "pursuer": who("Cult")}
    )
    script = "table complication=4, table way=6, Cult way:bold, Ada complication=10, Cult complication=10"
    chase = play(scenario, f"{script}, {CALM}")
    assert [type(e) for e in chase.rounds[0].events[:3]] == [ev.Complication, ev.Bold, ev.Check]
    assert chase.marker == 2


def test_in_a_vehicle_it_is_the_drivers_own_skill_and_there_are_no_turns():
    party = [who("Bo", drive=30), who("Ada", drive=60)]
    script = "table complication=4, Ada way:bold, Ada complication=70, Cult complication=90"
    chase = play(lead(party, vehicles="both", ways=True, leader="turns"), f"{script}, {CALM}")
    assert chase.events(ev.Bold) == [ev.Bold("Ada", "drive", "drive", 60)]
    assert (chase.marker, chase.stat("Bo", "hp")) == (2, 9)


@pytest.mark.parametrize(("face", "luck", "marker", "left"), [(62, 30, 4, 18), (80, 30, 4, 0)])
def test_luck_buys_a_pass_for_the_difference(face, luck, marker, left):
    chase = play(lead(who("Ada", luck=luck), luck=True), f"Ada chase={face}, Ada luck:buy, Cult chase=90")
    assert (chase.marker, chase.stat("Ada", "luck")) == (marker, left)


@pytest.mark.parametrize(("con", "luck", "face"), [(50, 30, 81), (45, 99, 96), (60, 99, 100), (50, 0, 51)])
def test_a_fumble_or_a_dearer_roll_cannot_be_bought(con, luck, face):
    chase = play(lead(who("Ada", con=con, luck=luck), luck=True), f"Ada chase={face}, Cult chase=51")
    assert chase.choices("Ada", "luck") == chase.choices("Cult", "luck") == []


def test_a_bought_complication_costs_no_hp_and_a_bought_roll_is_only_regular():
    script = "table complication=4, Ada complication=55, Ada luck:buy, Cult complication=10"
    chase = play(lead(luck=True, extremes=True), f"{script}, Ada chase=51, Ada luck:buy, Cult chase=90")
    assert (chase.marker, chase.stat("Ada", "hp", "luck")) == (4, (10, 44))


def test_a_stand_in_still_leads_the_next_round():
    party = [who("Ada"), who("Bo", hp=1), who("Cy")]
    fall = "table complication=4, Ada complication=9, Bo complication=90, Cy complication=9"
    rounds = [
        CALM,
        f"{fall}, Cult complication=90, Cy chase=90, Cult chase=90",
        "Cy chase=90, Cult chase=90",
        CALM,
    ]
    chase = play(lead(party, leader="turns"), *rounds)
    leaders = [result.leader for result in chase.events(ev.SideResult, side="quarry")]
    assert leaders == ["Ada", "Bo", "Cy", "Cy", "Ada"]


def test_extras_that_nobody_uses_change_no_die():
    plain, extra = (seeded(lead(**dials), "7").rounds for dials in ({}, {"ways": True, "luck": True}))
    assert [now.rolls for now in plain] == [[r for r in now.rolls if r.purpose != "way"] for now in extra]

"""The lead track: attacks, wounds and the fixed tactic."""

import pytest

from playaid.rules.events import Attack, DropOut, Harm, Stop
from tests.support.scripted import lead, play, who

GUN = {"name": "gun", "skill": 50, "damage": "1d10", "ranged": True}
CLUB = {"name": "club", "skill": 50, "damage": "1d6"}
HOLD = "Ada chase=50, Cult chase=50"


def armed(name, *weapons, within=6, **stats):
    return who(name, weapons=list(weapons), tactic={"attack-within": within}, **stats)


@pytest.mark.parametrize(("cult", "marker"), [(50, 2), (51, 3)])
def test_an_attack_forfeits_the_whole_sides_chase_roll(cult, marker):
    scenario = lead([who("Bo", con=99), armed("Ada", GUN)])
    assert play(scenario, f"Ada attack=51, Cult chase={cult}").marker == marker


def test_a_forfeit_is_a_plain_failure():
    ada = armed("Ada", GUN)
    assert play(lead(ada, extremes=True), "Ada attack=100, Cult chase=50").marker == 2
    assert play(lead(ada, ties="faster", faster="quarry"), "Ada attack=51, Cult chase=51").marker == 5


def test_stopping_for_other_business_costs_the_same():
    chase = play(lead(), "Ada conduct:stop, Cult chase=50")
    assert (chase.events(Stop), chase.marker) == ([Stop("Ada")], 2)


@pytest.mark.parametrize(
    ("weapons", "start", "offered"), [([GUN], 5, True), ([CLUB], 1, True), ([CLUB], 2, False), ([], 1, False)]
)
def test_an_attack_needs_a_weapon_that_reaches(weapons, start, offered):
    (choice,) = play(lead(who("Ada", weapons=weapons), start=start), HOLD).choices("Ada", "conduct")
    assert ("attack" in choice.options) == offered


def test_melee_works_on_nought():
    script = "table complication=4, Ada complication=51, Cult complication=50, Cult attack=51, Ada chase=50"
    chase = play(lead(pursuer=armed("Cult", CLUB), start=1), script)
    assert (chase.events(Attack), chase.marker) == ([Attack("Cult", "Ada", "club", False, "miss")], 1)


def test_a_ranged_attack_hits_on_a_pass_at_any_range_and_cannot_be_dodged():
    chase = play(lead(armed("Ada", GUN), start=5), "Ada attack=50, Ada damage=4, Cult chase=51")
    assert chase.stat("Cult", "hp") == 6


@pytest.mark.parametrize(
    ("attack", "dodge", "result"),
    [(50, 51, "hit"), (26, 50, "dodged"), (25, 26, "hit"), (11, 25, "dodged"), (50, 10, "dodged")],
)
def test_melee_needs_a_better_level_than_the_dodge(attack, dodge, result):
    damage = "Ada damage=3" if result == "hit" else ""
    scenario = lead(armed("Ada", CLUB), who("Cult", dodge=50), start=1)
    chase = play(scenario, f"Ada attack={attack}, Cult dodge={dodge}, {damage}, Cult chase=51")
    assert (chase.events(Attack)[0].result, chase.stat("Cult", "hp")) == (result, 7 if damage else 10)


def test_a_critical_beats_an_extreme_dodge():
    scenario = lead(armed("Ada", CLUB), who("Cult", dodge=50, hp=20), start=1)
    assert play(scenario, "Ada attack=1, Cult dodge=2, Cult chase=51").stat("Cult", "hp") == 14


@pytest.mark.parametrize(
    ("weapon", "armour", "rolls", "lost"),
    [
        ({"damage": "2d6+1d4+1"}, 0, "Ada attack=11, Ada damage=2+5, Ada damage=3", 11),
        ({"damage": "1d6-1d4"}, 0, "Ada attack=11, Ada damage=1, Ada damage=4", 0),
        ({"damage": "1d10+2"}, 0, "Ada attack=10, Ada damage=3", 17),
        ({"damage": "1d10+2"}, 0, "Ada attack=1, Ada damage=3", 17),
        ({"damage": "1d10+2", "impales": False}, 0, "Ada attack=10", 12),
        ({}, 2, "Ada attack=50, Ada damage=5", 3),
        ({}, 6, "Ada attack=50, Ada damage=5", 0),
    ],
)
def test_damage(weapon, armour, rolls, lost):
    chase = play(
        lead(armed("Ada", GUN | weapon), who("Cult", hp=99, armour=armour)), f"{rolls}, Cult chase=51"
    )
    assert chase.stat("Cult", "hp") == 99 - lost


@pytest.mark.parametrize(("weapon", "more", "hp"), [({}, "", 93), ({"impales": True}, "Ada damage=2", 91)])
def test_a_melee_weapon_impales_only_if_it_says_so(weapon, more, hp):
    scenario = lead(armed("Ada", CLUB | weapon), who("Cult", hp=99), start=1)
    assert play(scenario, f"Ada attack=10, Cult dodge=90, {more}, Cult chase=51").stat("Cult", "hp") == hp


@pytest.mark.parametrize(
    ("stats", "damage", "major"),
    [
        ({"hp": 11}, 5, False),
        ({"hp": 11}, 6, True),
        ({"hp": 10}, 5, True),
        ({"hp": 11, "armour": 1}, 6, False),
        ({"hp": 6, "max-hp": 11}, 5, False),
    ],
)
def test_a_major_wound_is_half_the_maximum_after_armour(stats, damage, major):
    con = "Cult major-wound=50" if major else ""
    scenario = lead(armed("Ada", GUN), who("Cult", **stats))
    chase = play(scenario, f"Ada attack=50, Ada damage={damage}, {con}, Cult chase=51")
    assert (chase.events(Harm)[0].major, chase.after.out) == (major, ())


def test_failing_the_con_roll_of_a_major_wound_is_dropping_out():
    scenario = lead(armed("Ada", GUN), who("Cult", con=40))
    chase = play(scenario, "Ada attack=50, Ada damage=5, Cult major-wound=41")
    assert chase.fates == {"Ada": ("escaped", "pursuers-down")}


@pytest.mark.parametrize("damage", [5, 10])
def test_without_collapse_no_wound_stops_anyone(damage):
    chase = play(
        lead(armed("Ada", GUN), collapse=False), f"Ada attack=50, Ada damage={damage}, Cult chase=50"
    )
    assert (chase.stat("Cult", "hp"), chase.after.out, chase.marker) == (10 - damage, (), 2)


def test_one_who_is_shot_down_still_makes_a_declared_attack():
    scenario = lead(armed("Ada", GUN), armed("Cult", GUN))
    chase = play(scenario, "Ada attack=50, Ada damage=10, Cult attack=50, Cult damage=10")
    assert chase.events(DropOut) == [DropOut("Ada", "attack"), DropOut("Cult", "attack")]
    assert chase.fates == {"Ada": ("caught", "dropped-out")}


def test_targets_are_declared_before_any_shot_and_the_fixed_tactic_takes_the_first_left():
    scenario = lead([armed("Ada", GUN), armed("Bo", GUN)], [who("Cult"), who("Dog")])
    first = "Ada attack=50, Ada damage=10, Bo attack=51, Dog chase=51"
    chase = play(scenario, first, "Ada attack=51, Bo attack=51, Dog chase=51")
    assert [attack.target for attack in chase.events(Attack)] == ["Cult", "Cult", "Dog", "Dog"]


def test_a_person_picks_the_weapon_and_the_target():
    scenario = lead(who("Ada", weapons=[GUN, CLUB]), [who("Cult"), who("Dog")], start=1)
    chase = play(scenario, "Ada conduct:attack, Ada weapon:1, Ada target:Dog, Ada attack=51, Cult chase=51")
    assert chase.events(Attack) == [Attack("Ada", "Dog", "club", False, "miss")]


def test_the_fixed_tactic_attacks_within_its_distance_as_the_marker_stands_at_step_two():
    closer = "table complication=4, Ada complication=51, Cult complication=50"
    chase = play(lead(armed("Ada", GUN, within=2)), HOLD, f"{closer}, Ada attack=51, Cult chase=51")
    assert [choice.answer for r in chase.rounds for choice in r.choices if choice.who == "Ada"] == [
        "run",
        "attack",
    ]


@pytest.mark.parametrize(("start", "weapon"), [(1, "club"), (2, "gun")])
def test_the_fixed_tactic_uses_the_first_weapon_that_reaches(start, weapon):
    chase = play(lead(armed("Ada", CLUB, GUN), start=start), "Ada attack=51, Cult chase=51")
    assert chase.events(Attack)[0].weapon == weapon


def test_the_empty_tactic_never_attacks():
    assert play(lead(who("Ada", weapons=[GUN], tactic={}), start=1), HOLD).events(Attack) == []

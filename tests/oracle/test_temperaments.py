from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from playaid.cast.character import SIDES, TEMPERAMENTS
from playaid.oracle.loop import Oracle, play_rounds
from playaid.oracle.minds import minds_for
from playaid.oracle.tables import lead_tables, streak_tables
from playaid.rules import events
from playaid.rules.streak import moves
from playaid.rules.systems import rules_for
from playaid.scenario.reader import load
from tests.support.duels import SCENARIOS, SET_UPS, cast_as, catch_rate, winning, with_pool
from tests.support.scripted import lead, streak, who

RUNNERS, PURSUERS = TEMPERAMENTS["streak", "quarry"], TEMPERAMENTS["streak", "pursuer"]


def watched(scenario, chases):
    """Each choice that was put to a tactic with its picks, and each round played."""
    rules, asked = rules_for(scenario), []
    minds = minds_for(rules)

    def tactic(choice):
        asked.append((choice, minds(choice)))
        return asked[-1][1]

    rounds = [now for seed in range(chases) for now in play_rounds(rules, Oracle(rules, str(seed), tactic))]
    return asked, rounds


@cache
def party(runners, pursuer):
    return watched(cast_as(load("house-party"), runners, pursuer), 40)


def moves_made(runners, pursuer):
    return Counter(
        e.move for now in party(runners, pursuer)[1] for e in now.events if isinstance(e, events.Move)
    )


def test_between_them_the_temperaments_use_every_move():
    assert set(sum((moves_made(*pair) for pair in product(RUNNERS, PURSUERS)), Counter())) == set(moves.MOVES)


def test_the_temperaments_can_be_told_apart():
    relentless, cruel, cunning = (moves_made("loyal", name) for name in ("relentless", "cruel", "cunning"))
    assert relentless["trip"] > relentless["swipe"] > relentless["scare"] > 0
    assert cruel["swipe"] + cruel["scare"] > 9 * cruel["trip"]
    assert cunning["trip"] > 5 * cunning["swipe"]
    loyal, selfish = moves_made("loyal", "cruel"), moves_made("selfish", "cruel")
    assert loyal["help"] and selfish["split"] and not loyal["split"] and not selfish["help"]


@pytest.mark.parametrize(("runners", "pursuer"), list(product(RUNNERS, PURSUERS)))
def test_no_temperament_makes_a_senseless_choice(runners, pursuer):
    asked, rounds = party(runners, pursuer)
    for choice, picks in asked:
        state, answers = choice.state, {pick.answer for pick in picks}
        assert all(pick.reason and "{" not in pick.reason for pick in picks)
        if choice.about == "chase" and choice.who.side == "pursuer":
            assert min(answers) >= 1
        if "dead-end" in answers:
            assert any(state.runners[i].wins for i in state.running)
    tests = [e for now in rounds for e in now.events if isinstance(e, events.Test)]
    assert all(t.need - t.spend - t.modifier <= 4 for t in tests if t.purpose == "hide")
    assert all(t.need - t.spend - t.modifier <= 6 for t in tests if t.purpose in ("swipe", "shoot"))


def test_both_sides_choose_their_spends_from_the_same_state():
    asked = [choice for choice, _ in party("sensible", "cunning")[0] if choice.about == "chase"]
    pairs = [pair for pair in pairwise(asked) if pair[1].who.side == "pursuer"]
    assert pairs and all(runner.state is pursuer.state for runner, pursuer in pairs)


@pytest.mark.parametrize("name", streak_tables())
def test_a_pursuer_does_what_its_printed_table_says(name):
    checked = Counter()
    scenario = streak(
        who("Ada", fleeing=3, health=99, stability=99), who("It", athletics=99, scuffling=99, tactic=name)
    )
    table = streak_tables()[name].fitted(scenario.pursuer[0])
    for now in watched(scenario, 30)[1]:
        faces = {roll.purpose: roll.faces[0] for roll in now.rolls}
        for chosen in (c for c in now.choices if c.who == "It"):
            if (chosen.kind, chosen.about) == ("spend", "chase") and now.number == 1:
                assert chosen.answer == table.spend[faces["whim-spend-chase"] - 1]
            elif chosen.kind == "action":
                assert chosen.answer == table.action[faces["whim-action"] - 1]
            elif chosen.kind == "sweep":
                assert (chosen.answer == "gaining") == (faces.get("whim-sweep", 6) >= table.gaining_from)
            checked[chosen.kind] += 1
    assert min(checked[kind] for kind in ("spend", "action", "sweep")) > 10


@pytest.mark.parametrize("name", lead_tables())
def test_a_side_on_the_lead_track_rolls_once_and_attacks_together(name):
    gun = [{"name": "gun", "skill": 20, "damage": "1", "ranged": True}]
    attacks = Counter()
    scenario = lead(who("Ada"), who("thug", count=3, weapons=gun, tactic=name), collapse=False)
    for now in watched(scenario, 15)[1]:
        marker = next(e.before for e in reversed(now.events) if isinstance(e, events.Marker))
        whims = [roll.faces[0] for roll in now.rolls if roll.purpose == "whim-conduct"]
        attacking = any(face >= lead_tables()[name].attack_from["pursuer"][marker] for face in whims)
        assert len(whims) <= 1
        assert sum(isinstance(e, events.Attack) for e in now.events) == 3 * attacking
        attacks[attacking] += 1
    assert attacks[True] and attacks[False]


@pytest.mark.parametrize(("armour", "shoots"), [(0, True), (20, False)])
def test_sensible_shoots_only_what_it_can_stop(armour, shoots):
    rifle = [{"name": "rifle", "skill": 80, "damage": "2d6+4", "ranged": True}]
    rounds = watched(lead(who("Ada", weapons=rifle, tactic="sensible"), who("It", armour=armour)), 5)[1]
    assert any(isinstance(e, events.Attack) for now in rounds for e in now.events) == shoots


@pytest.mark.parametrize("name", SCENARIOS)
def test_cunning_catches_most_and_sensible_beats_chance(name):
    scenario = SCENARIOS[name]()
    rate = {pursuer: catch_rate(scenario, "sensible", pursuer, 400) for pursuer in (*PURSUERS, "random")}
    assert max(rate, key=rate.get) == "cunning"
    assert rate["cunning"] >= 2 * rate["random"]
    for pursuer in ("relentless", "cunning"):
        assert rate[pursuer] < catch_rate(scenario, "random", pursuer, 400)


@pytest.mark.parametrize(
    ("pool", "spends"),
    [(5, (1, 2, 2, 2, 2, 3)), (12, (1, 2, 2, 2, 2, 3)), (14, (1, 2, 2, 2, 3, 4)), (19, (2, 3, 3, 3, 3, 5))],
)
@pytest.mark.parametrize("runs_on", ["athletics", "aberrance"])
def test_a_bigger_pool_is_dealt_onto_the_spends_from_face_six(pool, spends, runs_on):
    it = streak(who("Ada"), who("It", **{runs_on: pool})).pursuer[0]
    assert streak_tables()["relentless"].fitted(it).spend == spends


@pytest.mark.parametrize("pursuer", streak_tables())
@pytest.mark.parametrize("name", ["last-bus", "house-party"])
def test_a_bigger_monster_is_a_worse_one(name, pursuer):
    chases = 1000 if (name, pursuer) == ("house-party", "cruel") else 300  # its steps are the smallest
    rates = [catch_rate(with_pool(load(name), pool), "sensible", pursuer, chases) for pool in (8, 12, 16, 20)]
    assert all(smaller < bigger for smaller, bigger in pairwise(rates)), rates


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("name", TEMPERAMENTS["lead", "pursuer"])
def test_a_hand_weapon_gets_used(name, side):
    knife = [{"name": "knife", "skill": 70, "damage": "1d8+2"}]
    armed, victim = who("Ada", con=35, weapons=knife, tactic=name), who("Bo", con=35, hp=5, tactic={})
    rounds = watched(lead(*((armed, victim) if side == "quarry" else (victim, armed)), start=1), 15)[1]
    assert any(isinstance(e, events.Attack) for now in rounds for e in now.events)


def test_a_printed_table_has_no_attack_beyond_a_weapons_reach():
    knife = [{"name": "knife", "skill": 50, "damage": "1d4"}]
    table = lead_tables()["erratic"].within_reach(lead(who("Ada"), who("It", weapons=knife)).pursuer)
    assert table.attack_from["pursuer"] == (5, 5, 7, 7, 7, 7, 7)


@pytest.mark.parametrize(("set_up", "dial"), [*product(SET_UPS, ["ways"]), ("nimble", "luck")])
def test_sensible_does_better_with_an_extra_than_always_or_never_using_it(set_up, dial):
    by_rote = (winning(set_up, habit, dial) for habit in ("always", "never"))
    assert winning(set_up, "sensible", dial) > max(by_rote) + 0.01


def test_cunning_with_a_deep_pool_does_not_let_a_party_split_up():
    deep = with_pool(load("house-party"), 25)
    assert catch_rate(deep, "sensible", "cunning", 60) > 0.85

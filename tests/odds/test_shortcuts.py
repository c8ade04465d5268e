"""The shortcuts change nothing: a step played on part of a state does what it does on the whole."""

from random import Random

import pytest
from hypothesis import example, given
from msgspec.structs import replace

from playaid.cast.character import other
from playaid.errors import InputError
from playaid.odds.course import Course
from playaid.odds.solver import Effort, solve
from playaid.oracle.minds import minds_for
from playaid.rules.prompts import Choice, Roll
from playaid.rules.systems import rules_for
from playaid.scenario.reader import load
from tests.support.duels import cast_as
from tests.support.scripted import lead, who
from tests.support.strategies import repeatable, scenarios


def played(course, step, state, seed):
    """The state after a step, and every die and pick that it was open to, but for doing nothing."""
    dice, asked, answer = Random(seed), [], None
    flow = course.rules.steps[step](state)
    try:
        while True:
            item, answer = flow.send(answer), None
            if isinstance(item, Roll):
                is_priced = getattr(state, "luck", ()) and item.skill  # each point of Luck is a cut
                asked.append(replace(item, cuts=None) if is_priced else item)
                answer = tuple(dice.randint(1, item.sides) for _ in range(item.number))
            elif isinstance(item, Choice):
                picks = [pick.answer for pick in course.tactic(item)]
                if picks in (["run"], ["keep"]):
                    answer = picks[0]
                else:
                    asked.append(picks)
                    answer = dice.choice(picks)
    except StopIteration as done:
        return course.rules.forget(done.value), asked


def check(scenario, chases):
    rules = rules_for(scenario)
    course = Course(rules)
    for chase in range(chases):
        state = rules.forget(rules.start())
        for taken in range(12 * len(rules.steps)):
            step, seed = taken % len(rules.steps), chase * 10_000 + taken
            idle, narrow, widen = course.shortcuts[step]
            after, asked = played(course, step, state, seed)
            if idle and idle(state):
                assert (after, asked) == (state, [])
            else:
                result, asked_of_part = played(course, step, narrow(state), seed)
                assert (widen(state, narrow(state), result), asked_of_part) == (after, asked)
            if rules.fates(state := after):
                break


@repeatable(100)
@given(scenarios())
def test_in_any_chase(scenario):
    check(scenario, 4)


@pytest.mark.parametrize("runners", ["sensible", "selfish", "loyal"])
@pytest.mark.parametrize("pursuer", ["relentless", "cruel", "erratic", "cunning"])
def test_with_every_temperament_of_a_streak(runners, pursuer):
    check(cast_as(load("house-party"), runners, pursuer), 25)


@pytest.mark.parametrize("pursuer", ["relentless", "cruel", "erratic", "sensible"])
def test_with_every_temperament_of_the_lead_track(pursuer):
    check(cast_as(load("cannery"), "sensible", pursuer), 25)


@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize("leader", ["best", "turns"])
@pytest.mark.parametrize(
    "dials",
    [{}, {"ways": False}, {"group": "half"}, {"collapse": False}, {"time_limit": 2, "big": True}],
    ids=str,
)
def test_with_luck_to_spend_and_few_hp(players, leader, dials):
    ledger = load("ledger")
    party = tuple(replace(who, hp=2 + who.place, side=players) for who in ledger.quarry)
    foes = tuple(replace(who, side=other(players)) for who in ledger.pursuer)
    rules = replace(ledger.rules, leader=leader, **dials)
    check(replace(ledger, players=players, rules=rules, **{players: party, other(players): foes}), 60)


@repeatable(40)
@given(scenarios())
@example(lead(who("Ada", hp=1, luck=3), who("It"), luck=True))  # who drops out, and leaves nobody to lead
def test_a_simulation_plays_the_same_chases_without_them(scenario):
    def odds(tactic):
        try:
            return solve(scenario, Effort(0, None, 10), tactic=tactic).tally
        except InputError:
            return "endless"

    assert odds(None) == odds(minds_for(rules_for(scenario)))

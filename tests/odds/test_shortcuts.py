"""The shortcuts change nothing: a step played on part of a state does what it does on the whole."""

from random import Random

import pytest
from hypothesis import given

from playaid.odds.course import Course
from playaid.oracle.minds import minds_for
from playaid.rules.prompts import Choice, Roll
from playaid.rules.systems import rules_for
from playaid.scenario.reader import load
from tests.support.duels import cast_as
from tests.support.strategies import repeatable, scenarios


def played(course, step, state, seed):
    """The state after a step, and every die and pick that it was open to."""
    dice, asked, answer = Random(seed), [], None
    flow = course.rules.steps[step](state)
    try:
        while True:
            item, answer = flow.send(answer), None
            if isinstance(item, Roll):
                asked.append(item)
                answer = tuple(dice.randint(1, item.sides) for _ in range(item.number))
            elif isinstance(item, Choice):
                asked.append([pick.answer for pick in course.tactic(item)])
                answer = dice.choice(asked[-1])
    except StopIteration as done:
        return course.rules.forget(done.value), asked


def check(scenario, chases):
    rules = rules_for(scenario)
    course = Course(rules, minds_for(rules))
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

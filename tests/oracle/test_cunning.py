"""`cunning` keeps its own quick sums. These hold them to the rules."""

from math import fsum

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from playaid.odds.branches import branches
from playaid.oracle.streak.cunning import Cunning
from playaid.oracle.streak.pursuers import best_weapon
from playaid.oracle.tactic import just
from playaid.rules.streak.choices import PickWeapon
from playaid.rules.systems import rules_for
from tests.support.strategies import repeatable, scenarios


@st.composite
def positions(draw):
    """A lone runner, who has just been beaten."""
    scenario = draw(scenarios("streak"))
    rules = rules_for(replace(scenario, quarry=scenario.quarry[:1]))
    small = st.integers(0, 3)
    state = replace(
        rules.start(),
        pool=9,
        gaining=draw(small),
        split=draw(small),
        scuffling=draw(small),
        obstacle=draw(st.none() | st.integers(1, 12)),
        beaten=(0,),
    )
    numbers = {key: draw(st.integers(-4, 4)) for key in ("health", "stability", "modifier")}
    return rules, state.changed(0, fleeing=9, **numbers)


def chance(step, state, tactic, wanted):
    return fsum(p for after, p, _ in branches(step, state, tactic) if wanted(after.runners[0]))


@repeatable(60)
@given(positions(), st.integers(0, 6), st.integers(0, 6))
def test_its_chance_of_beating_a_runner(position, runner_spend, own_spend):
    rules, state = position

    def spends(choice):
        return just(runner_spend if choice.who.side == "quarry" else own_spend)

    adds = state.runners[0].edge + runner_spend, state.bonus + own_spend
    pairs = Cunning(rules).losses_in(*adds, state.obstacle or 0)
    assert pairs / 36 == pytest.approx(chance(rules.run, state, spends, lambda runner: runner.losses))


@repeatable(100)
@given(positions(), st.sampled_from(["swipe", "trip", "scare"]))
def test_what_it_expects_of_an_action(position, action):
    rules, state = position
    before = state.runners[0]

    def all_out(choice):
        if isinstance(choice, PickWeapon):
            return best_weapon(choice)
        return just(choice.most if choice.who.side == "pursuer" else 0)

    def plight(runner):
        return runner.fate or (runner.hurt, runner.stability, runner.modifier)

    results = Cunning(rules).action_results(state, 0, action)
    step = lambda state: rules.moves.action(state, action)  # noqa: E731
    happen = {plight(after.runners[0]) for after, _, _ in branches(step, state, all_out)}
    for result in (happen | {plight(after) for after, _ in results}) - {plight(before)}:
        expected = sum(ways for after, ways in results if plight(after) == result) / 216
        assert expected == pytest.approx(chance(step, state, all_out, lambda r, to=result: plight(r) == to))

import json
from fractions import Fraction
from pathlib import Path
from statistics import fmean

import icepool
import pytest
from hypothesis import given
from msgspec.structs import replace

import playaid
from playaid import limits
from playaid.errors import InputError
from playaid.odds.branches import branches
from playaid.odds.course import Course
from playaid.odds.simulated import Sample, Simulator
from playaid.odds.solver import ROUGH, Effort, Solver, full_effort, solve
from playaid.oracle.minds import minds_for
from playaid.rules.systems import rules_for
from playaid.scenario.reader import load
from tests.support.peers import icepool_even_chase
from tests.support.scripted import lead, streak, who
from tests.support.strategies import repeatable, scenarios

FOLDER = Path(__file__).parents[1] / "data" / "scenarios"
EXPECTED = json.loads((FOLDER / "expected-odds.json").read_text())
EXACTLY = Effort(2 * 10**7, None, 1)


@pytest.mark.parametrize("name", EXPECTED)
def test_exact_odds_are_the_known_ones(name):
    odds, expected = solve(load(FOLDER / f"{name}.toml"), EXACTLY).as_json(), EXPECTED[name]
    assert (odds["method"], odds["margin"]) == ("exact", 0)
    assert odds["outcomes"] == pytest.approx(expected["outcomes"], abs=1e-6)
    assert odds["escape"] == pytest.approx(expected["escape"], abs=1e-6)
    assert odds["rounds"] == pytest.approx(expected["rounds"], abs=1e-5)


@pytest.mark.parametrize(
    ("name", "head_start"), [("lead-gunfight", 0), ("lead-party", 60_000), ("streak-split", 5_000)]
)
def test_simulated_odds_are_within_their_margin_and_the_same_each_time(name, head_start):
    scenario, effort = load(FOLDER / f"{name}.toml"), Effort(head_start, None, 1000)
    odds = solve(scenario, effort).as_json()
    assert (odds["method"], odds["margin"]) == ("simulated", pytest.approx(0.031, abs=0.001))
    assert odds["outcomes"] == pytest.approx(EXPECTED[name]["outcomes"], abs=odds["margin"])
    assert odds["rounds"]["mean"] == pytest.approx(EXPECTED[name]["rounds"]["mean"], rel=0.06)
    assert solve(scenario, effort).as_json() == odds


@pytest.mark.parametrize("name", ["lead-bruised", "lead-cars", "streak-pair", "streak-split"])
def test_the_margin_covers_the_exact_odds_nineteen_times_in_twenty(name):
    rules = rules_for(load(FOLDER / f"{name}.toml"))
    simulator, covered = Simulator(Course(rules)), 0
    for _ in range(100):
        sample = Sample(simulator, rules.start())
        sample.extend(100, None, 1, lambda done: None)
        tally = sample.tally()
        covered += abs(tally.outcome("escaped") - EXPECTED[name]["outcomes"]["escaped"]) <= tally.margin
    assert covered >= 90  # 95, less the luck of a hundred tries


@pytest.mark.parametrize("name", ["lead-cars", "lead-passengers", "lead-ways", "lead-gunfight"])
def test_allowing_for_fortune_narrows_a_margin_that_still_covers(name):
    rules = rules_for(load(FOLDER / f"{name}.toml"))
    simulator, found = Simulator(Course(rules)), []
    for _ in range(200):
        sample = Sample(simulator, rules.start())
        sample.extend(60, None, 1, lambda done: None)
        found.append(sample.getaway())
    true = 1 - EXPECTED[name]["outcomes"]["caught"]
    assert sum(abs(chance - true) <= margin for chance, margin in found) >= 184
    assert fmean(chance for chance, _ in found) == pytest.approx(true, abs=0.012)
    assert fmean(margin for _, margin in found) < 0.9 * sample.tally().margin


def test_a_chase_that_is_merely_long_is_not_refused():
    tireless = {"dex": 999, "con": 999}
    duel = lead(who("Ada", **tireless), who("Bo", **tireless), collapse=False)
    tally = solve(duel, Effort(0, None, 1500)).tally
    assert len(tally.lengths) > limits.ROUNDS and tally.getaway == pytest.approx(0.5, abs=tally.margin)


@pytest.mark.parametrize("name", sorted(set(EXPECTED) - {"lead-party", "lead-turns"}))
def test_the_known_chases_are_exact_unasked(name):
    assert playaid.odds_of(FOLDER / f"{name}.toml")["method"] == "exact"


def test_rough_odds_are_good_to_three_points(run):
    odds = playaid.odds_of(FOLDER / "lead-party.toml", rough=True)
    assert 0.02 < odds["margin"] <= 0.03
    assert odds["outcomes"] == pytest.approx(EXPECTED["lead-party"]["outcomes"], abs=odds["margin"])
    assert json.loads(run("odds", FOLDER / "lead-party.toml", "--rough", "--json").out) == odds
    with pytest.raises(InputError, match="not both"):
        playaid.odds_of("cannery", rough=True, samples=5)


def test_the_even_chase_agrees_with_icepool_from_every_space():
    odds = solve(load(FOLDER / "lead-even.toml"), EXACTLY, by_space=True)
    for space, tally in odds.spaces.items():
        step, start = icepool_even_chase(), icepool.Die([space])
        assert tally.getaway == pytest.approx(
            float(icepool.map(step, start, repeat="inf").probability(6)), abs=1e-9
        )
    assert icepool.mean_time_to_absorb(icepool_even_chase(), 3) == Fraction(11328, 881)
    assert odds.tally.mean == pytest.approx(11328 / 881, abs=1e-7)


_GUN = [{"name": "gun", "skill": 50, "damage": "3d6+1d4", "ranged": True}]


@pytest.mark.parametrize(
    "scenario",
    [
        lead(who("Ada", hp=18, dex=70), who("Cult", hp=24, dex=45), big=True, extremes=True, helpers=True),
        lead(
            who("a", count=24, weapons=_GUN, tactic="erratic"),
            who("b", count=24, weapons=_GUN, tactic="cruel"),
            collapse=False,
        ),
        streak(
            [who(name, fleeing=8, mechanics=3, tactic={"spend": 2, "prefer": ["obstacle"]}) for name in "AB"],
            who("It", athletics=12, scuffling=6, tactic={"spend": 2, "prefer": ["scare", "gaining"]}),
        ),
    ],
    ids=["one against one", "no collapse", "two runners"],
)
def test_the_promised_chases_are_exact(scenario):
    assert solve(scenario, full_effort(scenario)).tally.samples is None


def test_a_second_work_limit_widens_the_margin():
    tally = solve(load("cannery"), Effort(0, 15_000)).tally
    assert 30 <= tally.samples < 500 and tally.margin > 0.04


@pytest.mark.parametrize("name", ["ledger", "last-bus", FOLDER / "lead-cars.toml"])
@pytest.mark.parametrize(
    "first", [Effort(0, 400_000, 356), Effort(0, 900, 356), ROUGH], ids=["few", "cut short", "rough"]
)
def test_a_solver_that_carries_on_gives_the_odds_of_a_new_one(name, first):
    solver, finer = Solver(load(name)), Effort(720_000, 800_000, 1500)
    solver.odds(first)
    assert solver.odds(finer).tally == solve(load(name), finer).tally


def test_carrying_on_does_not_play_the_first_chases_again():
    solver, finer = Solver(load("ledger")), Effort(0, None, 600)
    assert solver.odds(Effort(0, None, 300)).work + solver.odds(finer).work == pytest.approx(
        solve(load("ledger"), finer).work, abs=100
    )


def test_only_a_long_simulation_is_called_off_and_second_thoughts_change_no_figure():
    def asked(name, will_do):
        return Solver(load(name)).odds(Effort(0, 400_000), will_do=lambda so_far: will_do)

    refused = asked("ledger", False)
    assert not refused.is_finished and refused.work < 110_000
    assert asked("ledger", True).tally == solve(load("ledger"), Effort(0, 400_000)).tally
    assert asked("last-bus", False).is_finished


@repeatable(40)
@given(scenarios())
def test_the_branches_of_every_step_add_up_to_one(scenario):
    # Each point of Luck is a branch of its own, for everyone who rolls.
    players = tuple(replace(c, luck=min(c.luck, 1)) for c in scenario.side(scenario.players))
    scenario = replace(scenario, **{scenario.players: players})
    rules = rules_for(scenario)
    state, tactic = rules.start(), minds_for(rules)
    for step in rules.steps:
        ways = list(branches(step, state, tactic))
        assert sum(chance for _, chance, _ in ways) == pytest.approx(1)
        if rules.fates(state := ways[-1][0]):
            break


def test_the_odds_of_temperaments_are_those_of_the_chases_they_play():
    scenario = playaid.load(
        system="streak", quarry="Ada, fleeing=3, health=1", pursuer="It, athletics=4, tactic=erratic"
    )
    odds = playaid.odds_of(scenario)
    played = [record["outcome"] for record in playaid.series(scenario, 1500, seed=1)]
    assert odds["method"] == "exact"
    assert played.count("caught") / 1500 == pytest.approx(odds["outcomes"]["caught"], abs=0.04)


@pytest.mark.parametrize("effort", [EXACTLY, Effort(0, None, 100)], ids=["exact", "simulated"])
def test_a_chase_that_all_but_never_ends_is_refused(effort):
    shooters = {"count": 2, "dex": 1, "weapons": _GUN, "tactic": {"attack-within": 6}}
    with pytest.raises(InputError, match="time-limit"):
        solve(lead(who("a", **shooters), who("b", **shooters), collapse=False, group="all"), effort)

import json
from pathlib import Path

import playaid
from playaid.odds.comparison import advice, compare
from playaid.odds.report import comparison, percent
from playaid.odds.solver import Effort, solve
from playaid.scenario.reader import load
from tests.support.scripted import lead, who

FOLDER = Path(__file__).parents[1] / "data" / "scenarios"


def test_the_report_gives_the_odds_the_spaces_the_length_and_the_tactics(run):
    out = run("odds", FOLDER / "lead-even.toml").out
    for part in (
        "Escaped       50.0%",
        "4             66.2%",
        "12.9 on average",
        "round 10",
        "round 26",
        "exact",
    ):
        assert part in out
    assert "Ada Quill: fixed: never attacks" in out
    assert max(map(len, out.splitlines())) < 80


def test_json_has_the_agreed_keys(run):
    odds = json.loads(run("odds", FOLDER / "streak-pair.toml", "--json").out)
    assert {"method", "margin", "outcomes", "escape", "rounds"} <= set(odds)
    assert set(odds["outcomes"]) == {"escaped", "caught", "mixed"}
    assert set(odds["rounds"]) == {"mean", "median", "p90"}


def test_a_long_chase_is_told_how_to_be_shorter(run):
    last = run("odds", FOLDER / "lead-even.toml", "--compare").out.split("\n\n")[-2]
    assert "long" in last and "--set time-limit=6" in last


def test_a_lopsided_chase_is_told_which_dial_evens_it():
    odds = playaid.odds_of(FOLDER / "lead-ties.toml", compare=True)
    held = next(change for change in odds["compare"] if change["value"] == "hold")
    assert round(held["outcomes"]["escaped"], 2) == 0.66
    assert "favours the quarry: --set faster=neither" in odds["advice"]


def test_a_fair_short_chase_gets_no_advice():
    assert playaid.odds_of(FOLDER / "streak-obstacle.toml", compare=True)["advice"] is None


def test_a_difference_within_the_noise_is_marked_and_a_real_one_is_not():
    odds = solve(load("last-bus"), Effort(0, None, 600))
    changes = compare(odds, samples=600)
    in_noise = {change.dial: change.odds_in_noise for change in changes}
    assert in_noise["after-catch"] and not in_noise["ties"]
    assert "~ marks" in comparison(odds, changes)


def test_a_small_chance_is_not_shown_as_none():
    assert [percent(p) for p in (0, 0.0002, 0.5, 0.9999, 1)] == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]


def test_the_players_extras_are_compared_and_advice_says_what_they_need():
    ada = who("Ada", con=35, luck=90, tactic="sensible")
    odds = solve(lead(ada, who("It", con=60), collapse=False), Effort(0, None, 60))
    changes = [change for change in compare(odds, samples=60) if change.dial in ("ways", "luck", "leader")]
    shown = comparison(odds, changes)
    assert all(dial in shown for dial in ("ways=true", "luck=true", "leader=turns"))
    assert "--set luck=true would bring" in advice(odds, changes)
    assert "needs the players' Luck" in advice(odds, changes)

import json
import subprocess
import sys

import pytest

import playaid


def test_everything_listed_is_there_and_documented():
    assert all(getattr(playaid, name).__doc__ for name in playaid.__all__)


def test_the_api_and_the_command_give_the_same_record(run):
    scenario = playaid.load("cannery", rules={"time-limit": 4, "big": False})
    typed = run(
        "chase",
        "cannery",
        "--set",
        "time-limit=4",
        "--set",
        "big=false",
        "--seed",
        7,
        "-o",
        "-",
        "--format",
        "json",
    )
    assert playaid.chase(scenario, seed=7) == playaid.chase(scenario, seed="7") == json.loads(typed.out)


def test_a_scenario_says_which_defaults_it_leans_on():
    scenario = playaid.load(quarry="Ada, dex=60", pursuer=["Bo, dex=50, con=50"])
    assert [note for note in scenario.notes if "con = 50" in note and "Ada" in note]


def test_a_sheet_is_a_pdf():
    assert playaid.sheet("tracker", paper="Letter", style="color").startswith(b"%PDF")


@pytest.mark.parametrize(
    "call",
    [
        lambda: playaid.load("nowhere"),
        lambda: playaid.chase(playaid.load(blank=True)),
        lambda: playaid.render({"format": 1}),
        lambda: playaid.render(playaid.chase(), paper="a4; }"),
        lambda: playaid.sheet("poster"),
    ],
)
def test_wrong_input_raises_input_error(call):
    with pytest.raises(playaid.InputError):
        call()


def test_the_odds_load_no_printing_library():
    code = "import sys, playaid; playaid.odds_of(playaid.load(quarry='A', pursuer='B')); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "playaid.odds" in loaded.split() and not {"reportlab", "weasyprint", "jinja2"} & set(
        loaded.split()
    )

"""A newcomer's slips are put right, or answered with what to type."""

import json
from pathlib import Path

import pytest

ROSTER = "Name,DEX,CON\nHarvey Walters,55,70\nAda Quill,60,50\n"


@pytest.fixture
def folder(run):
    for what, name in (("scenario", "tonight"), ("setting", "fair"), ("pursuer", "showman")):
        assert run("new", what, f"{name}.toml").status == 0
    Path("group.csv").write_text(ROSTER, "utf-8")
    Path("game.json").write_text('{\n "format": 1\n}', "utf-8")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["play", "game.json"], "playaid play --resume game.json"),
        (["kit", "group.csv"], "--quarry group.csv"),
        (["kit", "fair.toml"], "--setting fair.toml"),
        (["kit", "showman.toml"], "kind=showman.toml"),
        (["odds", "--pursuer", "showman.toml"], "kind=FILE"),
        (["kit", "tonight"], 'Did you mean "tonight.toml"?'),
        (["odds", "--setting", "fair"], 'Did you mean "fair.toml"?'),
        (["odds", "--quarry", "Ada,", "dex=60,", "con=55"], "in quotes"),
        (["odds", "--quarry", "Ada", "Quill"], "in quotes"),
        (["odds", "--quarry", "Ada, weapon=revolver"], 'weapons = [{ name = "...", skill = 45'),
        (["import", "group.csv", "-o", "tonight.toml"], "already such a file"),
    ],
)
@pytest.mark.usefixtures("folder")
def test_a_refusal_says_what_to_type(run, arguments, advice):
    ran = run(*arguments)
    assert ran.status == 2
    assert advice in ran.err


@pytest.mark.parametrize(
    ("doubtful", "clear", "note"),
    [
        ("dex=12, con=11", "dex=12, con=55", "multiply them by 5"),
        (
            'weapons=[{name="shotgun", skill=50, damage="4d6"}]',
            'weapons=[{name="shotgun", skill=50, damage="4d6", ranged=false}]',
            "ranged = true",
        ),
    ],
)
def test_a_doubtful_character_gets_a_note(run, doubtful, clear, note):
    said = [run("chase", "--quarry", f"Ada, {keys}", "-o", "a.json").err for keys in (doubtful, clear)]
    assert [note in text for text in said] == [True, False]


def test_the_other_systems_sheet_says_so(run):
    assert "cannery is a lead chase" in run("sheet", "tracker", "cannery").err
    assert "lead chase" not in run("sheet", "board", "cannery").err


def test_a_built_in_pursuer_can_be_named(run):
    (pack,) = json.loads(run("chase", "--pursuer", "Hounds", "--format", "json", "-o", "-").out)["scenario"][
        "pursuer"
    ]
    assert (pack["name"], pack["kind"], pack["pronouns"]) == ("the hounds", "hounds", "plural")


@pytest.mark.usefixtures("folder")
def test_a_first_name_picks_from_a_roster(run):
    assert list(json.loads(run("odds", "--quarry", "group.csv, name=Harvey", "--json").out)["escape"]) == [
        "Harvey"
    ]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.usefixtures("folder")
def test_a_roster_may_lie_on_its_side(run, separator):
    columns = zip(*(row.split(",") for row in ROSTER.splitlines()), strict=True)
    Path("sideways.csv").write_text("Our group\n\n" + "\n".join(map(separator.join, columns)), "utf-8")
    assert run("import", "sideways.csv", "-o", "cast.toml").status == 0
    assert Path("cast.toml").read_text("utf-8") == run("import", "group.csv").out


@pytest.mark.parametrize(("verb", "noted"), [("passes", True), ("{passes|pass}", False)])
def test_a_verb_with_one_form_gets_a_note(run, verb, noted):
    Path("own.toml").write_text(
        f'[[lines]]\nbeat = "atmosphere"\ntext = ["{{players}} {verb} the hall."]', "utf-8"
    )
    ran = run("check", "own.toml")
    assert (ran.status, "Give both forms" in ran.err) == (0, noted)

"""Character files as the commands and scenarios use them. Each kind's own reading is in importers/."""

import json
import tomllib
from pathlib import Path

import pytest

import playaid

ROSTER = "Name,DEX,CON,HP,Side\nAda Quill,60,55,11,runner\nTomas,45,60,13,quarry\nMr Eel,70,70,9,pursuer\n"
BLOCK = "Nan Pike, age 30\nSTR 50 CON 60 SIZ 60 DEX 70 INT 50 APP 50 POW 50 EDU 50\n"
GUMSHOE = "Mr Eel\nAbilities: Athletics 9, Health 7, Scuffling 5\nHit Threshold: 4\n"


@pytest.fixture
def cast(run):
    for name, text in (("roster.csv", ROSTER), ("nan.txt", BLOCK), ("eel.txt", GUMSHOE)):
        Path(name).write_text(text, "utf-8")

    def cast(*arguments, stdin=""):
        ran = run("chase", *arguments, "--format", "json", "-o", "-", stdin=stdin)
        assert ran.status == 0, ran.err
        scenario = json.loads(ran.out)["scenario"]
        return {who["name"]: who for who in scenario["quarry"] + scenario["pursuer"]}, ran.err

    return cast


def test_import_shows_what_it_derived_and_missed_and_its_toml_is_a_cast(run, cast):
    text = run("import", "nan.txt").out
    assert "Derived hp = 12, from (CON + SIZ) / 10" in text and "Missing" not in text
    assert "Missing con" in run("import", "-", stdin="Nan Pike\nSTR 50 DEX 70 HP 12").out
    assert tomllib.loads(text)["quarry"] == json.loads(run("import", "-", "--json", stdin=BLOCK).out)
    Path("pasted.toml").write_text(text + '[[pursuer]]\nname = "It"', "utf-8")
    assert cast("pasted.toml")[0]["Nan Pike"] == cast("--quarry", "-", stdin=BLOCK)[0]["Nan Pike"]
    with pytest.warns(UserWarning, match="Nan Pike: (derived|missing)"):
        assert playaid.import_characters("nan.txt")[0]["pronouns"] == "they"


def test_one_roster_serves_both_sides(cast):
    found, _ = cast("--quarry", "roster.csv", "--quarry", "nan.txt", "--pursuer", "roster.csv")
    assert [(name, who["side"]) for name, who in found.items()][2:] == [
        ("Nan Pike", "quarry"),
        ("Mr Eel", "pursuer"),
    ]


def test_keys_beside_a_file_win(cast):
    Path("in").mkdir()
    Path("in/s.toml").write_text(
        '[[quarry]]\nfrom = "../nan.txt"\nname = "Nan"\nDEX = 30\nhp = 4\n[[pursuer]]\nname = "It"', "utf-8"
    )
    nan = cast("in/s.toml")[0]["Nan"]
    assert [nan[key] for key in ("dex", "dodge", "con", "hp", "max-hp")] == [30, 15, 60, 4, 12]


def test_one_of_several_is_taken_only_by_its_name(run, cast):
    found, _ = cast("--quarry", "roster.csv, name=tomas", "--pursuer", "It")
    assert list(found) == ["tomas", "It"] and found["tomas"]["hp"] == 13
    ran = run("odds", "--quarry", "roster.csv, name=Nobody")
    assert ran.status == 2 and 'holds 3 characters: "Ada Quill", "Tomas" and "Mr Eel"' in ran.err


def test_the_cast_decides_the_system_unless_it_disagrees(run, cast):
    assert "so this is a streak chase" in cast("--pursuer", "eel.txt")[1]
    assert "streak" not in cast("--pursuer", "eel.txt", "--system", "lead")[1]
    ran = run("odds", "--quarry", "nan.txt", "--pursuer", "eel.txt")
    assert ran.status == 2 and "--system lead or --system streak" in ran.err


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1.7", "this is a PDF"),
        (b"PK\x03\x04", "Save it as CSV"),
        (b"\x89PNG\r\n", "this is a picture"),
        (b'{"spells": []}', "JSON of another kind, with the keys spells"),
        (b'{"name": "Ada",', "its JSON is damaged at line 1"),
        (b'title = "Weir"\n[[quarry]]\nname = "Ada"', "this is a scenario"),
        (b"Milk, eggs.", "no stat block or roster"),
        (b"name,dex\nAda,1000", "999"),
    ],
)
def test_a_file_of_another_kind_is_refused_by_name(run, data, said):
    Path("odd.dat").write_bytes(data)
    for ran in (run("import", "odd.dat"), run("odds", "--quarry", "odd.dat")):
        assert ran.status == 2 and "odd.dat" in ran.err and said in ran.err


def test_check_gives_every_problem_at_once_in_a_scenario_and_the_files_that_it_names(run):
    Path("fair.toml").write_text('[[lines]]\nbeat = "lull"\nwhen = "clsoe"\ntext = "{runer}"', "utf-8")
    Path("s.toml").write_text(
        'system = "led"\nsetting = "fair.toml"\n[rules]\nbigg = true\n'
        '[[quarry]]\nname = "Ada"\ndex = "high"\n[[pursuer]]\nfrom = "gone.json"',
        "utf-8",
    )
    ran = run("check", "s.toml")
    assert (ran.status, ran.out) == (2, "s.toml: 6 problems.\n")
    assert all(word in ran.err for word in ("led", "bigg", "high", "gone.json", "clsoe", "runer"))


def test_check_knows_characters_and_records(run, cast):
    run("chase", "-o", "chase.json")
    said = run("check", "roster.csv", "nan.txt", "chase.json").out
    assert [line.split(": ")[1].split(",")[0] for line in said.splitlines()] == [
        "3 characters",
        "a character",
        "a record",
    ]


def test_what_fights_only_with_its_teeth_is_a_creature(run):
    def pronouns(weapon):
        return json.loads(run("import", "-", "--json", stdin=f"{GUMSHOE}Weapon: {weapon}").out)[0]["pronouns"]

    assert (pronouns("+0 (bite)"), pronouns("+0 (club)")) == ("it", "they")


BOLD = "str = 50, climb = 20, jump = 20, spot-hidden = 25, talk = 15"


@pytest.mark.parametrize(
    ("keys", "options", "using"),
    [
        ("", "", None),
        ("", "--set ways=true", f"{BOLD} and pow = 50"),
        ("", "--set luck=true", "luck = 50"),
        ("", "--set ways=true --set luck=true", f"{BOLD}, pow = 50 and luck = 50"),
        (", charm=60, luck=40", "--set ways=true --set luck=true", None),
        (", drive=50", "--set ways=true --vehicles quarry", None),
    ],
)
def test_one_note_tells_the_players_which_defaults_a_dial_uses(cast, keys, options, using):
    _, notes = cast(
        "--quarry", f"Al, dex=50, con=50{keys}", "--pursuer", "Eel, dex=50, con=50", *options.split()
    )
    wanted = [f'Note: --quarry "Al": not stated, so using {using}.'] if using else []
    assert [line for line in notes.splitlines() if "not stated" in line] == wanted

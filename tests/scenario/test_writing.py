from pathlib import Path

import pytest
from msgspec.structs import replace

from playaid import files
from playaid.odds.tuning.knobs import Edit, edited
from playaid.scenario.reader import Options, load
from playaid.scenario.rewriting import rewritten
from playaid.scenario.tidy import as_toml

DATA = Path(__file__).parents[1] / "data"
ALL = [*files.built_in("scenarios").values(), *sorted(DATA.glob("scenarios/*.toml"))]
MINE = """# Friday's game
Title = "The weir"   # working title
Setting = "places/weir.toml"

[Dials]
Time_Limit = 12  # or ten?

# The players
[[Runners]]
name = "Ada"
dex = 60
con = 55

[[Pursuer]]
name = "cultist"
count = 3
Constitution = "60%"  # from the book
DEX = 50

# Their master
[[Pursuer]]
from = "people/priest.csv"
"""


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "game/mine.toml": MINE,
        "game/places/weir.toml": 'extends = "docks"',
        "game/people/priest.csv": "name,dex,con,hp\nThe priest,40,70,12\nThe verger,45,50,9\n",
    }.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def read_back(text, folder="."):
    Path(folder).mkdir(exist_ok=True, parents=True)
    (path := Path(folder, "written.toml")).write_text(text, encoding="utf-8")
    return replace(load(path), arguments=())


@pytest.mark.parametrize("path", ALL, ids=lambda path: path.stem)
def test_a_tidy_file_reads_back_the_same_and_an_unchanged_one_is_untouched(path):
    scenario = replace(load(path), arguments=())
    assert read_back(as_toml(scenario)) == scenario
    assert rewritten(scenario, path, Options(), path.parent) == path.read_text(encoding="utf-8")


def test_a_tidy_file_leaves_out_what_goes_without_saying():
    scenario = load(None, Options(quarry=("Ada, dex=60, hp=10, dodge=30",), pursuer=("It, con=40, mov=9",)))
    assert as_toml(scenario) == (
        'system = "lead"\n\n[[quarry]]\nname = "Ada"\ndex = 60\ncon = 50\n\n'
        '[[pursuer]]\nname = "It"\ndex = 50\ncon = 40\nmov = 9\n'
    )


def test_a_crowd_is_written_once_until_its_members_differ():
    scenario = edited(load(None, Options(pursuer=("cultist, count=3",))), [Edit("con", 70, 2)])
    text = as_toml(scenario)
    assert 'name = "cultist"\ncount = 2\n' in text and "the third cultist" in text
    assert read_back(text) == scenario


def test_only_what_changed_is_edited_however_it_was_spelt():
    edits = [Edit("time-limit", 5), Edit("start", 4)]
    edits += [Edit(key, value, n) for key, value in (("con", 45), ("dex", 70)) for n in range(3)]
    scenario = edited(load("game/mine.toml"), edits)
    expected = MINE.replace("= 12  # or ten?\n", "= 5  # or ten?\nstart = 4\n").replace('"60%"', "45")
    expected = expected.replace("DEX = 50\n", "DEX = 70\ndodge = 25\n")
    assert rewritten(scenario, "game/mine.toml", Options(), Path("game")) == expected


@pytest.mark.parametrize("folder", [".", "far/away", "game/people", None])
def test_paths_lead_to_the_same_files_from_another_folder(folder):
    scenario = edited(load("game/mine.toml"), [Edit("con", 35, 3), Edit("con", 35, 4)])
    text = rewritten(scenario, "game/mine.toml", Options(), folder and Path(folder))
    found = read_back(text, folder or "elsewhere")
    assert found.cast == scenario.cast and Path(found.setting).samefile("game/places/weir.toml")
    assert "priest.csv" in text and "# Their master" in text


def test_characters_from_one_file_who_come_to_differ_are_written_out():
    scenario = edited(load("game/mine.toml"), [Edit("con", 55, 3)])
    text = rewritten(scenario, "game/mine.toml", Options(), Path())
    assert read_back(text).cast == scenario.cast
    assert "# Friday's game" in text and "# Their master" in text


@pytest.mark.parametrize(
    "options",
    [
        Options(title="Another", players="pursuer", vehicles="both", dials=("time-limit=unset", "big=yes")),
        Options(setting="game/places/weir.toml", quarry=("game/people/priest.csv, name=verger",)),
        Options(setting="streets,moor", hour="noon", goal="the bank", hazards=("eels", "The lamps fail.")),
        Options(system="streak", pursuer=("hounds",), dials=("sweep=instead",)),
    ],
)
@pytest.mark.parametrize("source", ["cannery", "coast-road"])
def test_options_are_written_into_the_file(source, options):
    scenario = replace(load(source, options), arguments=())
    text = rewritten(scenario, source, options, Path())
    assert read_back(text) == scenario and text.startswith("# Lead track")
    assert text.count("\n\n[") == text.count("\n[") and "\n\n\n" not in text


def test_a_stock_cast_is_written_in():
    Path("bare.toml").write_text('# No cast yet\ntitle = "Bare"', encoding="utf-8")
    scenario = edited(load("bare.toml"), [Edit("con", 35, 0), Edit("big", True)])
    text = rewritten(scenario, "bare.toml", Options(), Path())
    assert read_back(text) == scenario and text.startswith("# No cast yet")


def test_a_file_that_has_changed_or_gone_is_not_relied_on():
    scenario = load("game/mine.toml")
    Path("game/mine.toml").write_text(MINE.replace("count = 3", "count = 2"), encoding="utf-8")
    assert read_back(rewritten(scenario, "game/mine.toml", Options())).cast == scenario.cast
    Path("game/mine.toml").unlink()
    assert read_back(rewritten(scenario, "game/mine.toml", Options())).cast == scenario.cast

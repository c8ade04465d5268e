"""Scenarios that are right: defaults, count, shorthand and options."""

import pytest

from playaid import files
from playaid.cast.character import FixedTactic, Weapon
from playaid.cast.damage import parse_damage
from playaid.scenario import dials
from playaid.scenario.reader import Options, checked_seed, from_data, load
from playaid.table import Report

FILE = """
title = "Out of the cannery"
players = "pursuer"
vehicles = "both"

[rules]
big = true
time-limit = 9

[[runner]]
name = "Ada"
dex = 60
fleeing = 5

[[pursuer]]
name = "Cult"
con = 70
"""


def read(system="lead", ada=None, cult=None, **top):
    report = Report()
    cast = {"quarry": [{"name": "Ada", **(ada or {})}], "pursuer": [{"name": "Cult", **(cult or {})}]}
    return *from_data({"system": system, **cast, **top}, report=report).cast, report.notes


@pytest.fixture
def path(tmp_path):
    (tmp_path / "chase.toml").write_text(FILE, encoding="utf-8")
    return tmp_path / "chase.toml"


def test_lead_defaults():
    ada, _, _ = read()
    assert (ada.dex, ada.con, ada.hp, ada.max_hp, ada.mov) == (50, 50, 10, 10, 8)
    assert (ada.drive, ada.vehicle_mov, ada.dodge, ada.armour, ada.weapons) == (20, 14, 25, 0, ())
    ada, _, _ = read(ada={"dex": 65, "hp": 13})
    assert (ada.dodge, ada.max_hp) == (32, 13)


def test_streak_defaults():
    ada, cult, _ = read("streak")
    assert (ada.fleeing, ada.athletics, ada.health, ada.stability, ada.hit_threshold) == (8, 0, 6, 6, 3)
    assert (ada.mechanics, ada.stealth, ada.shooting, ada.armour) == (0, 0, 0, 0)
    assert (cult.athletics, cult.aberrance, cult.health, cult.hit_threshold) == (10, 0, 8, 4)
    assert (cult.scuffling, cult.awareness, cult.armour) == (0, 0, 0)


def test_one_stated_pool_leaves_the_other_at_nought():
    ada, cult, notes = read("streak", {"athletics": 3}, {"aberrance": 4})
    assert (ada.fleeing, cult.athletics, notes) == (0, 0, [])


@pytest.mark.parametrize(
    ("system", "top", "ada", "cult"),
    [
        ("lead", {}, "dex = 50 and con = 50", "using con = 50"),
        ("lead", {"vehicles": "quarry"}, "drive = 20", "using con = 50"),
        ("streak", {}, "fleeing = 8", "athletics = 10"),
    ],
)
def test_a_default_that_the_chase_depends_on_is_mentioned(system, top, ada, cult):
    *_, (first, second) = read(system, cult={"dex": 40}, **top)
    assert '"Ada"' in first and ada in first
    assert '"Cult"' in second and cult in second


def test_default_dials():
    assert dials.in_force(load().rules) == {
        "faster": "auto",
        "start": None,
        "ties": "hold",
        "big": False,
        "helpers": False,
        "group": "leader",
        "passengers": "share",
        "time-limit": None,
        "check": "round",
        "extremes": False,
        "collapse": True,
        "ways": False,
        "luck": False,
        "leader": "best",
    }
    assert dials.in_force(load(options=Options(system="streak")).rules) == {
        "ties": "runner",
        "sweep": "also",
        "lost-round": "resets",
        "failed-hide": "caught",
        "after-catch": "continues",
    }


def test_each_system_reads_its_own_weapons():
    weapons = [
        {"name": "gun", "skill": 45, "damage": "1D10 + 2", "ranged": True},
        {"name": "axe", "damage": 1},
    ]
    assert read("lead", {"weapons": weapons})[0].weapons == (Weapon("gun", "1d10+2", 45, True, True),)
    assert read("streak", {"weapons": weapons})[0].weapons == (Weapon("axe", 1),)


@pytest.mark.parametrize(
    ("text", "maximum"), [("d6", 6), ("2d6+1d4+1", 17), ("1d6−1d4", 5), ("20d100", 2000)]
)
def test_damage(text, maximum):
    assert parse_damage(text).maximum == maximum


def test_count_makes_several_told_apart():
    _, *pack, _ = read(cult={"count": 3, "dex": 55})
    assert len({c.name for c in pack}) == 3
    assert [(c.place, c.dex, "Cult" in c.name) for c in pack] == [(n, 55, True) for n in range(3)]


def test_keys_and_numbers_are_taken_as_people_type_them():
    ada, _, _ = read(ada={"DEX": "60%", "Max_HP": 12.0, "armor": 1, "pronouns": "She/Her"})
    assert (ada.dex, ada.hp, ada.armour, ada.pronouns) == (60, 12, 1, "she")


def test_shorthand():
    options = Options(
        quarry=("Quill, Ada, dex=60, tactic={attack-within=2}",),
        pursuer=(
            "cultist, count=2, dex=55, kind=cultists",
            'Eel, weapons=[{name="hook", skill=40, damage="1d6"}], hp=7',
        ),
    )
    ada, first, second, eel = load(options=options).cast
    assert (ada.name, ada.dex, ada.tactic) == ("Quill, Ada", 60, FixedTactic(attack_within=2))
    assert (first.dex, second.kind) == (55, "cultists")
    assert (eel.weapons, eel.hp, eel.place) == ((Weapon("hook", "1d6", 40),), 7, 2)


def test_a_file(path):
    scenario = load(path)
    assert (scenario.title, scenario.system) == ("Out of the cannery", "lead")
    assert (scenario.players, scenario.vehicles) == ("pursuer", "both")
    assert dials.turned(scenario.rules) == {"big": True, "time-limit": 9}
    assert [(c.name, c.side) for c in scenario.cast] == [("Ada", "quarry"), ("Cult", "pursuer")]


def test_options_override_only_what_they_name(path):
    options = Options(
        players="quarry", vehicles="none", dials=("time-limit=unset", "start=2"), quarry=("Bo",)
    )
    scenario = load(path, options)
    assert (scenario.title, scenario.players, scenario.vehicles) == ("Out of the cannery", "quarry", "none")
    assert dials.turned(scenario.rules) == {"big": True, "start": 2}
    assert [(c.name, c.dex, c.con) for c in scenario.cast] == [("Bo", 50, 50), ("Cult", 50, 70)]


def test_switching_system_leaves_the_files_dials_out_and_says_so(path):
    report = Report()
    scenario = load(path, Options(system="streak"), report)
    assert (scenario.system, scenario.vehicles, scenario.quarry[0].fleeing) == ("streak", "none", 5)
    assert any("these dials" in note for note in report.notes)


def test_with_no_cast_there_is_a_stock_one_or_a_blank():
    report = Report()
    assert [c.side for c in load(report=report).cast] == ["quarry", "pursuer"]
    assert all("stock" in note for note in report.notes) and len(report.notes) == 2
    assert load(blank=True).cast == ()


@pytest.mark.parametrize("name", files.built_in("scenarios"))
def test_a_built_in_scenario_leans_on_no_default(name):
    report = Report()
    assert load(name, report=report).cast
    assert report.notes == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_a_windows_editor_saves_it(path, encoding):
    path.write_bytes(FILE.replace("Ada", "Zoë").replace("\n", "\r\n").encode(encoding))
    assert load(path).quarry[0].name == "Zoë"


def test_a_number_and_its_text_are_one_seed():
    assert from_data({"seed": 7}).seed == from_data({"seed": "7"}).seed == checked_seed(7) == "7"

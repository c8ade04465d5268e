"""The oracle sheet, read back from the rendered page."""

import pytest
from msgspec.structs import replace

from playaid.oracle.tables import lead_tables, streak_tables
from playaid.scenario.reader import from_data
from playaid.sheets.complications import roll_table
from playaid.story.library.index import Library
from tests.sheets.reading import LONG, pages, scenario
from tests.sheets.test_log import check_file, check_layout


def text_of(chase, paper="a4"):
    printed = pages("oracle", chase, paper)
    check_layout(printed, paper)
    return " ".join(page.text for page in printed), len(printed)


def against(system, *tactics, players="quarry"):
    theirs = [{"name": f"{LONG}{n:02}", "tactic": tactic} for n, tactic in enumerate(tactics)]
    sides = {"quarry": theirs, "pursuer": theirs} | {players: [{"name": "Ada"}]}
    return from_data({"system": system, "players": players, **sides})


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("system", "cast", "setting", "vehicles"),
    [
        ("lead", "blank", "docks", "none"),
        ("lead", "crowded", "moor", "both"),
        ("streak", "blank-turned", "suburb", "none"),
        ("streak", "usual", "moor", "none"),
    ],
)
def test_a_built_in_setting_takes_two_pages(system, cast, setting, vehicles, paper):
    chase = replace(scenario(system, cast), setting=setting, vehicles=vehicles)
    text, count = text_of(chase, paper)
    assert count == 2
    hazards = Library(chase)
    for road in (False, True):
        for big in (False, True):
            assert [row for row in roll_table(hazards, road, big).rows if row.name not in text] == []
    assert ("only colour" in text) == (system == "streak")
    assert "Yes, but…" in text


@pytest.mark.parametrize("style", ["ink-saver", "colour"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_file(system, style):
    check_file("oracle", system, style)


@pytest.mark.parametrize("road", [False, True])
def test_the_table_in_use_has_its_text(road):
    text, _ = text_of(replace(scenario("lead", "usual"), vehicles="both" if road else "none"), "letter")
    for mode in (False, True):
        row = roll_table(Library(scenario("lead", "usual")), mode, False).rows[0]
        assert (f"{row.roll} {row.name}. {row.text}" in text) == (mode == road)


@pytest.mark.parametrize(
    ("names", "die", "count"),
    [
        ([], "write in your own", 1),
        (["Mud", "Fog"], "· D6 ", 1),
        ([f"Trouble {n}" for n in range(6)], "· D6 ", 1),
        ([f"Trouble {n}" for n in range(25)], "· D66", 1),
        ([f"{LONG}{n:02}" for n in range(36)], "· D66", 2),
        ([f"{'W' * 78}{n:02}" for n in range(36)], "CONTINUED", 2),
    ],
)
def test_a_gms_own_setting(tmp_path, names, die, count):
    (path := tmp_path / "own.toml").write_text(f"hazards = {names}")
    text, printed = text_of(replace(scenario("lead", "usual"), setting=str(path)), "letter")
    assert printed == count
    assert die.replace(" ", "") in text.replace(" ", "")
    assert [name for name in names if name.replace(" ", "") not in text.replace(" ", "")] == []


@pytest.mark.parametrize(
    ("chase", "shown", "words"),
    [
        (scenario("lead", "blank"), "relentless cruel erratic", "At a dash"),
        (scenario("streak", "blank"), "relentless cruel erratic", "first of its fallbacks"),
        (against("lead", "cruel", "erratic"), "cruel erratic", "join in"),
        (against("lead", "sensible", players="pursuer"), "relentless", "Sensible weighs"),
        (against("lead", {"attack-within": 2}), "", "attacks on 2 or less"),
        (against("streak", "erratic"), "erratic", "a frenzy"),
        (against("streak", "cunning"), "relentless", "Cunning weighs"),
        (against("streak", {"spend": 3}), "", "spends 3 a round"),
        (against("streak", "loyal", players="pursuer"), "", "Never splits up"),
    ],
)
def test_only_the_gms_tables_are_printed(chase, shown, words):
    text, _ = text_of(chase)
    tables = lead_tables() if chase.system == "lead" else streak_tables()
    assert [name for name, table in tables.items() if table.motto in text] == shown.split()
    assert words in text


def test_hazards_beyond_the_die_are_counted(tmp_path):
    (path := tmp_path / "own.toml").write_text(f"hazards = {[f'Trouble {n}' for n in range(40)]}")
    assert "no room for 4 more" in text_of(replace(scenario("lead", "usual"), setting=str(path)))[0]

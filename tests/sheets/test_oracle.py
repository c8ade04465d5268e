"""The oracle sheet, read back from the rendered page."""

import pytest
from msgspec.structs import replace

from playaid import files
from playaid.language import speaking
from playaid.oracle.tables import lead_tables, streak_tables
from playaid.scenario.reader import from_data
from playaid.sheets.complications import roll_table
from playaid.story.library.index import Library
from tests.sheets.reading import LONG, LOOKS, pages, scenario
from tests.sheets.test_log import check_file, check_layout


def text_of(chase, paper="a4"):
    printed = pages("oracle", chase, paper)
    check_layout(printed, paper)
    return " ".join(page.text for page in printed), len(printed)


def against(system, *tactics, players="quarry"):
    theirs = [{"name": f"{LONG}{n:02}", "tactic": tactic} for n, tactic in enumerate(tactics)]
    sides = {"quarry": theirs, "pursuer": theirs} | {players: [{"name": "Ada"}]}
    return from_data({"system": system, "players": players, **sides})


@pytest.mark.parametrize(
    ("system", "cast", "setting", "vehicles", "paper", "most"),
    [
        ("lead", "blank", "docks", "none", "a4", 3),
        ("lead", "crowded", "moor", "both", "letter", 3),
        ("lead", "usual", "docks", "none", "letter", 2),
        ("streak", "blank-turned", "suburb", "none", "letter", 3),
        ("streak", "usual", "moor", "none", "a4", 2),
    ],
)
def test_the_tables_are_those_that_the_chase_can_use(system, cast, setting, vehicles, paper, most):
    chase = replace(scenario(system, cast), setting=setting, vehicles=vehicles)
    text, count = text_of(chase, paper)
    assert count <= most
    with_road = vehicles != "none" or not chase.cast
    assert ("ON THE ROAD" in text) == with_road
    for road in {False, with_road}:
        for big in (False, True):
            assert [row for row in roll_table(Library(chase), road, big).rows if row.name not in text] == []
    assert ("only colour" in text) == (system == "streak")
    assert "Yes, but…" in text


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize(("system", "cast"), [("lead", "crowded"), ("streak", "usual")])
def test_every_look(system, cast, look):
    printed = pages("oracle", scenario(system, cast), **look)
    check_layout(printed, "a4", look.get("large", False))


def test_the_main_table_is_on_one_page():
    chase = scenario("lead", "usual")
    rows = roll_table(Library(chase), False, False).rows
    assert [sum(row.text in page.text for row in rows) for page in pages("oracle", chase)] == [36, 0]


def test_a_route_names_each_terrain_after_the_users_own():
    chase = replace(scenario("lead", "usual"), setting="market", onward=("caves",), hazards=("a goat",))
    rows = roll_table(Library(chase), False, False).rows
    assert [row.terrain for row in rows[:5]] == ["", "market", "caves", "market", "caves"]
    text, _ = text_of(chase)
    assert "11 A goat" in text
    assert f"{rows[2].text} (caves)" in text


def test_a_long_sentence_of_the_users_is_printed_once():
    sentence = "The awning tears loose and wraps itself round whoever is last in the line."
    text, _ = text_of(replace(scenario("lead", "usual"), hazards=(sentence,)))
    assert sentence in text
    assert text.count("The awning") == 1


def test_a_row_keeps_its_way_and_the_terrain_that_its_file_extends(tmp_path):
    (path := tmp_path / "own.toml").write_text(
        'extends = "caves"\n[[hazard]]\nname = "A wall"\nway = "climb"\n', "utf-8"
    )
    own, *ours = roll_table(Library(replace(scenario("lead", "usual"), setting=str(path))), False, False).rows
    assert (own.invites, own.way, own.terrain) == ("climb", None, "")
    assert {row.terrain for row in ours} == {"caves"}


@pytest.mark.parametrize("lang", ["de", "fr", "es"])
def test_another_language_has_its_own_hazards_after_the_users(lang):
    chase = replace(scenario("lead", "usual"), hazards=("a goat",))
    english = roll_table(Library(chase), False, False).rows
    with speaking(lang):
        own, *ours = roll_table(Library(chase), False, False).rows
    assert own == english[0]
    assert len(ours) == 35
    assert {row.text for row in ours}.isdisjoint(row.text for row in english)
    assert {row.terrain for row in ours} == {""}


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
        ([f"{'W' * 78}{n:02}" for n in range(36)], "(CONT.)", 2),
    ],
)
def test_a_gms_own_setting(tmp_path, names, die, count):
    (path := tmp_path / "own.toml").write_text(f"hazards = {names}", "utf-8")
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
    (path := tmp_path / "own.toml").write_text(f"hazards = {[f'Trouble {n}' for n in range(40)]}", "utf-8")
    assert "no room for 4 more" in text_of(replace(scenario("lead", "usual"), setting=str(path)))[0]


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_mottoes_and_reasons_are_in_the_sheets_language(system):
    text = " ".join(page.text for page in pages("oracle", against(system, "cruel"), lang="de"))
    said = files.asset("languages", "de", "temperaments.toml")[system]["cruel"]
    assert [line for line in (said["motto"], *said.get("spend-reasons", ())) if line not in text] == []


@pytest.mark.parametrize("lang", ["fr", "es"])
def test_no_reason_is_left_in_english(lang):
    text = " ".join(page.text for page in pages("oracle", against("streak", "cruel"), lang=lang))
    assert [why for why in streak_tables()["cruel"].spend_reasons if why in text] == []

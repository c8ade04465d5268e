"""Bold ways, Luck and turns, read back from the rendered page."""

import pytest
from msgspec.structs import replace

from playaid.odds.board import board_odds
from playaid.oracle.questions import word_tables
from playaid.oracle.tables import lead_tables
from playaid.rules import lead
from playaid.scenario.reader import load
from playaid.sheets.complications import roll_table
from playaid.story.library.index import Library
from tests.sheets.reading import overlapping, pages, scenario
from tests.sheets.test_log import check_layout

LEDGER = load("ledger")
PLAIN = replace(LEDGER, rules=replace(LEDGER.rules, ways=False, luck=False, leader="best"))


def text_of(kind, chase=LEDGER, **options):
    return " ".join(page.text for page in pages(kind, chase, "letter", **options))


def faces(row):
    first, _, last = row.roll.partition("–")
    return range(int(first), int(last or first) + 1)


@pytest.mark.parametrize(
    ("kind", "options", "count", "facts"),
    [
        ("crib", {}, 1, ["Spot Hidden Spot a way round", "the roll less the skill", "lead in turn"]),
        ("crib", {"pocket": True}, 2, ["STR · Force it 80", "Luck 25", "Your place: 2 of 3"]),
        ("board", {}, 1, ["STR 80 Climb 50", "Luck 25", "2 Otto Brandt"]),
        ("log", {}, 1, ["Leader Bold Luck"]),
        ("oracle", {}, 2, ["Force it (STR) 11", *lead_tables()["relentless"].extras(LEDGER.rules)[:1]]),
    ],
)
def test_the_extras_show_only_when_on(kind, options, count, facts):
    printed = pages(kind, LEDGER, "letter", **options)
    text = " ".join(page.text for page in printed)
    assert len(printed) == count
    assert [fact for fact in facts if fact not in text] == []
    assert "our extra" in text.lower()
    assert [overlapping([mark for mark in page.marks if mark.size]) for page in printed] == [[]] * count
    assert "extra" not in text_of(kind, PLAIN, **options).lower()


def test_a_card_names_its_bold_way(tmp_path):
    (path := tmp_path / "own.toml").write_text('[[hazard]]\nname = "A wall"\nway = "climb"\n', "utf-8")
    text = text_of("cards", replace(LEDGER, setting=str(path)))
    assert "21–26 A wall Bold way (our extra) Climb it (Climb)" in text
    assert "Bold way" not in text_of("cards", replace(PLAIN, setting=str(path)))


def test_drivers_have_one_bold_way_and_no_turns():
    text = text_of("crib", replace(LEDGER, vehicles="both"))
    assert "drive straight at it" in text
    assert "Climb" not in text
    assert "Turns" not in text


@pytest.mark.parametrize("big", [False, True])
@pytest.mark.parametrize("own", ["", 'hazards = ["Mud"]\n[[hazard]]\nname = "A wall"\nway = "climb"\n'])
def test_every_roll_finds_a_hazard_that_suits_its_way(tmp_path, own, big):
    (path := tmp_path / "own.toml").write_text(
        own + '[[hazard]]\nname = "A gulf"\nway = "jump"\nbig = true\n', "utf-8"
    )
    library = Library(replace(LEDGER, setting=str(path) if own else "docks"))
    table = roll_table(library, False, big, by_way=True)
    invited = {
        hazard.name.lower(): hazard.way for hazards in library.hazards(False, big) for hazard in hazards
    }
    for face, way in enumerate(lead.WAYS, 1):
        rows = [row for row in table.rows if row.way == way]
        wanted = [face] if big else [10 * face + units for units in range(1, 7)]
        assert [roll for row in rows for roll in faces(row)] == wanted
        assert {invited.get(row.name.lower()) for row in rows} <= {way, None}
    assert invited.keys() <= {row.name.lower() for row in table.rows + table.spare}


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_oracle_has_every_word_in_its_place(system):
    printed = pages("oracle", scenario(system, "usual"))
    check_layout(printed, "a4")
    text = " ".join(page.text for page in printed)
    for table in word_tables():
        assert [units for units in range(6) if " ".join(table[units::6]) not in text] == []


def test_the_odds_on_the_board_count_the_extras():
    with_them, without = board_odds(LEDGER), board_odds(PLAIN)
    assert abs(with_them.escape[3] - without.escape[3]) > with_them.margin + without.margin

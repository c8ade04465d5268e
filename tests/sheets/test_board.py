"""The board: its track, odds, round counter and cast."""

import re

import pytest

from playaid.scenario.reader import from_data, load
from tests.sheets.reading import LOOKS, faults, pages, scenario, spaces, squares
from tests.support.scripted import lead, who


def test_the_board_says_how_far_its_odds_can_be_trusted():
    gun = {"name": "gun", "skill": 50, "damage": "1d4", "ranged": True}
    shooters = {"count": 2, "dex": 1, "weapons": [gun], "tactic": {"attack-within": 6}}
    endless = lead(who("Ada", **shooters), who("Bo", **shooters), collapse=False, group="all")
    assert "too long or too crowded" in pages("board", endless)[0].text
    usual = pages("board", load("cannery"))[0].text
    assert "Approximate: to within 2 points" in usual and usual.count("~") == 5


@pytest.mark.parametrize("options", [{}, {"odds": False}, {"for_players": True}])
def test_the_figures_are_under_their_spaces_unless_left_off(options):
    (page,) = pages("board", scenario("lead", "blank"), **options)
    figures = [mark.text.strip() for mark in sorted(page.marks) if "%" in mark.text]
    assert figures == ([] if options else ["0%", "18%", "34%", "50%", "66%", "82%", "100%"])
    assert ("every skill at 50" in page.text) == (not options)


def against(pursuers, **rules):
    return from_data(
        {"system": "lead", "rules": rules, "quarry": [{"name": "Ada", "hp": 9}], "pursuer": pursuers}
    )


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize(
    ("cast", "paper"), [("usual", "a4"), ("blank-turned", "letter"), ("crowded", "letter")]
)
def test_layout(cast, paper, look):
    chase, large = scenario("lead", cast), look.get("large", False)
    printed = pages("board", chase, paper, odds=cast != "crowded", **look)
    assert faults(printed, large) == []
    assert len(printed) == 1 or large or cast == "crowded"
    text = "".join(page.text for page in printed)
    assert "…" not in text
    letters = re.sub(r"\W", "", text)  # a name may wrap at a hyphen
    assert [who.name for who in chase.cast if re.sub(r"\W", "", who.name) not in letters] == []


@pytest.mark.parametrize(("paper", "mm"), [("a4", 48), ("letter", 48), ("a3", 68)])
def test_the_track_has_the_page(paper, mm):
    (page,) = pages("board", against([{"name": "It"}]), paper, odds=False)
    assert len(spaces(page, mm)) == 7


def test_five_cultists_are_one_entry_with_five_rows_of_hp():
    (page,) = pages("board", against([{"name": "cultist", "count": 5, "hp": 12, "dex": 77}]), odds=False)
    assert "cultist × 5" in page.text
    assert page.text.count("cultist") == page.text.count("77") == 1
    assert "12 HP each 1 2 3 4 5" in page.text
    assert len([box for box in squares(page, 4) if box.right < page.width / 2]) == 5 * 12


def test_a_cultist_who_differs_has_an_entry_of_their_own():
    pair = [{"name": "the first cultist", "dex": 71}, {"name": "the second cultist", "dex": 72}]
    (page,) = pages("board", against(pair), odds=False)
    assert "71" in page.text and "72" in page.text and "×" not in page.text


def test_a_group_too_tall_for_a_page_runs_on_under_its_name():
    printed = pages("board", against([{"name": "ghoul", "count": 24, "hp": 30}]), large=True, odds=False)
    assert faults(printed, large=True) == []
    assert [page.text.count("ghoul × 24") for page in printed[1:3]] == [1, 1]
    assert "24" in [mark.text.strip() for page in printed[2:] for mark in page.marks]


@pytest.mark.parametrize(
    ("limit", "counted"), [(8, "7 8 Limit 9"), (24, "23 24 Limit 25"), (1999, "1999 Limit")]
)
def test_the_round_counter_marks_the_time_limit(limit, counted):
    (page,) = pages("board", against([{"name": "It"}], **{"time-limit": limit}), odds=False)
    assert "ROUND 1 2 3" in page.text
    assert counted in page.text
    assert f"end of round {limit}," in page.text
    assert "Limit" not in pages("board", against([{"name": "It"}]), odds=False)[0].text

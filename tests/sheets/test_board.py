"""The odds under the board's spaces."""

import pytest

from playaid.scenario.reader import load
from tests.sheets.reading import pages, scenario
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

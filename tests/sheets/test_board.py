"""The odds under the board's spaces."""

import pytest

from tests.sheets.reading import pages, scenario


def test_a_crowd_is_reckoned_by_its_leaders_and_the_board_says_so():
    assert "whatever the group dial" in pages("board", scenario("lead", "crowded"))[0].text


@pytest.mark.parametrize("options", [{}, {"odds": False}, {"for_players": True}])
def test_the_figures_are_under_their_spaces_unless_left_off(options):
    (page,) = pages("board", scenario("lead", "blank"), **options)
    figures = [mark.text.strip() for mark in sorted(page.marks) if "%" in mark.text]
    assert figures == ([] if options else ["0%", "18%", "34%", "50%", "66%", "82%", "100%"])
    assert ("every skill at 50" in page.text) == (not options)

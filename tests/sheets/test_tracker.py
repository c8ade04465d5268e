"""The streak tracker's layout."""

import re

import pytest
from msgspec.structs import replace

from playaid.rules.streak import moves
from playaid.scenario.reader import from_data
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from tests.sheets.reading import LOOKS, faults, ink, pages, scenario, spaces, squares


def chase(*runners):
    return from_data({"system": "streak", "quarry": list(runners), "pursuer": [{"name": "It"}]})


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize(("cast", "paper"), [("usual", "a4"), ("blank-turned", "letter"), ("crowded", "a4")])
def test_layout(cast, paper, look):
    scene, large = replace(scenario("streak", cast), title=None), look.get("large", False)
    printed = pages("tracker", scene, paper, **look)
    assert faults(printed, large) == []
    assert len(printed) == 1 or large or cast == "crowded"
    text = "".join(page.text for page in printed)
    assert "…" not in text
    letters = re.sub(r"\W", "", text)  # a name may wrap at a hyphen
    assert [who.name for who in scene.cast if re.sub(r"\W", "", who.name) not in letters] == []


def test_each_point_of_a_pool_has_a_box_that_takes_a_pencil():
    few, more = (pages("tracker", chase({"name": "Ada", "fleeing": n}))[0] for n in (3, 10))
    assert len(squares(more, 4)) - len(squares(few, 4)) == 7


@pytest.mark.parametrize(("paper", "large", "mm"), [("a4", True, 24), ("a3", False, 28)])
def test_spaces_grow_with_the_page(paper, large, mm):
    (page,) = pages("tracker", chase({"name": "Ada"}), paper, large=large)
    assert len(spaces(page, mm)) == 2 * moves.STREAK + 1


def test_an_arsenal_is_listed_at_the_end_and_kept_from_the_players():
    weapons = [{"name": f"{'M' * 78}{n:02}", "damage": 1} for n in range(20)]
    cast = {"quarry": [{"name": "Ada"}], "pursuer": [{"name": "It", "weapons": weapons}]}
    armed = from_data({"system": "streak", **cast})
    first, *rest = pages("tracker", armed, large=True)
    assert faults([first, *rest], large=True) == []
    assert "see the end" in first.text
    text = "".join(page.text for page in rest).replace(" ", "")
    assert [weapon for weapon in weapons if weapon["name"] not in text] == []
    assert len(pages("tracker", armed, for_players=True)) == 1


@pytest.mark.parametrize("theme", ["deco", "gaslight", "modern"])
def test_a_full_page_saves_ink(theme):
    assert (
        ink(print_sheet("tracker", scenario("streak", "blank"), PrintOptions("letter", theme=theme)).pdf)
        < 0.08
    )

"""What the sheets say, and what they refuse."""

from functools import cache
from itertools import pairwise

import pytest

from playaid.errors import InputError
from playaid.rules import moves
from playaid.rules.wording import move_text
from playaid.scenario import dials
from playaid.scenario.reader import from_data
from playaid.sheets.options import PrintOptions
from playaid.sheets.press import print_sheet
from tests.sheets.reading import MM, TURNED, overlapping, pages, scenario


def chase(system, *names):
    return from_data({"system": system, "quarry": [{"name": n} for n in names], "pursuer": [{"name": "It"}]})


def crib_text(system, rules):
    """Without the list of dials at its foot, which would differ even if the rules did not."""
    (page,) = pages("crib", from_data({"system": system, "rules": rules}, blank=True))
    text = page.text.replace("Every dial is at its usual setting.", "")
    for name, value in rules.items():
        text = text.replace(f"{name}={dials.typed(value)}", "")
    return text.replace("Dials turned, and written into the rules above:", "").split()


@cache
def usual_crib(system):
    return crib_text(system, {})


@pytest.mark.parametrize(("system", "dial"), [(s, dial) for s in TURNED for dial in dials.choices(s)])
def test_turning_a_dial_changes_the_cribs_rules(system, dial):
    assert crib_text(system, {dial: TURNED[system][dial]}) != usual_crib(system)


def test_the_grid_follows_the_tie_rule():
    assert "stays +1 QUARRY FAILS −1 stays" in " ".join(usual_crib("lead"))
    assert "+1 +1 QUARRY FAILS −1 +1" in " ".join(crib_text("lead", {"ties": "faster", "faster": "quarry"}))


def test_the_streak_crib_has_every_move():
    text = " ".join(usual_crib("streak"))
    for key in moves.MOVES:
        move = move_text(key, scenario("streak", "blank"))
        assert f"{move.name}. {move.effect}" in text


@pytest.mark.parametrize(("kind", "system"), [("board", "lead"), ("tracker", "streak")])
@pytest.mark.parametrize("names", [("<b>R&D</b>", "*a* {gone}", "Łucja"), ("Nguyễn", "Ἀριάδνη", "Фёдор")])
def test_names_print_as_typed(kind, system, names):
    (page,) = pages(kind, chase(system, *names))
    assert [name for name in names if name not in page.text] == []
    assert print_sheet(kind, chase(system, *names), PrintOptions()).warnings == ()


def test_a_lone_runners_tracker_has_room_for_the_moves_and_the_round():
    (page,) = pages("tracker", chase("streak", "Ada"))
    assert "Take a Breather" in page.text
    assert "EACH ROUND" in page.text
    assert overlapping([mark for mark in page.marks if mark.size]) == []


def test_a_character_that_no_font_has_is_shown_and_named():
    (warning,) = print_sheet("board", chase("lead", "Ms 猫"), PrintOptions()).warnings
    assert "猫" in warning
    assert "U+732B" in warning
    assert "Ms ?" in pages("board", chase("lead", "Ms 猫"))[0].text


def test_a_name_too_wide_for_its_place_is_shortened_with_a_warning():
    (warning,) = print_sheet("board", chase("lead", "W" * 80), PrintOptions()).warnings
    assert "too long" in warning


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("runners", "count"), [(6, 1), (7, 2)])
def test_six_runners_go_on_a_page(paper, runners, count):
    assert len(pages("tracker", chase("streak", *(f"Runner {n}" for n in range(runners))), paper)) == count


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("kind", "system", "mm", "count"), [("board", "lead", 30, 7), ("tracker", "streak", 20, 7)]
)
def test_spaces_take_a_miniature_or_a_coin(paper, kind, system, mm, count):
    (page,) = pages(kind, chase(system, "Ada"), paper)
    rounds = [m for m in page.marks if abs(m.right - m.left - (m.top - m.bottom)) < 0.5]
    centres = sorted((m.left + m.right) / 2 for m in rounds if m.right - m.left >= mm * MM)
    # Some spaces have two rings on one centre.
    assert 1 + sum(b - a >= mm * MM for a, b in pairwise(centres)) == count


@pytest.mark.parametrize(
    ("kind", "system", "paper", "mend"),
    [
        ("board", "streak", "a4", "playaid sheet tracker"),
        ("tracker", "lead", "a4", "playaid sheet board"),
        ("board", "lead", "a5", "--paper a4"),
        ("crob", "lead", "a4", '"crib"'),
    ],
)
def test_a_sheet_that_does_not_suit_is_refused_with_a_mend(kind, system, paper, mend):
    with pytest.raises(InputError, match=mend):
        print_sheet(kind, scenario(system, "blank"), PrintOptions(paper))

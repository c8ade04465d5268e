"""What the sheets say, and what they refuse."""

import re
from functools import cache
from itertools import pairwise

import pytest

from playaid.cast.character import SIDES, other
from playaid.errors import InputError
from playaid.rules.streak import moves
from playaid.rules.streak.state import RUNNER_POOLS
from playaid.rules.wording import move_text
from playaid.scenario import dials
from playaid.scenario.reader import from_data
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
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


@pytest.mark.parametrize(("kind", "system"), [("board", "lead"), ("tracker", "streak")])
def test_the_widest_names_and_longest_weapon_lists_are_printed_whole(kind, system):
    arms = {"skill": 50, "damage": "1d6"} if system == "lead" else {"damage": 1}
    weapons = [{"name": f"{'M' * 78}{n:02}", **arms} for n in range(20)]
    cast = [{"name": f"{'W' * 79}{n}", "weapons": weapons} for n in range(3)]
    rules = {"lost-round": "slips"} if system == "streak" else {}
    armed = from_data({"system": system, "rules": rules, "quarry": cast[:2], "pursuer": cast[2:]})
    printed = pages(kind, armed, "letter")
    text = "".join(page.text for page in printed).replace(" ", "")
    assert [text.count(who["name"]) for who in cast] == [2, 2, 2]  # again where the weapons run on
    assert {text.count(weapon["name"]) for weapon in weapons} == {3}
    for page in printed:
        words = [mark for mark in page.marks if mark.size]
        assert overlapping(words) == []
        assert min(mark.bottom for mark in words) >= 12 * MM


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lost_round", ["resets", "slips"])
@pytest.mark.parametrize(("runners", "count"), [(0, 1), (6, 1), (7, 2)])
def test_six_runners_go_on_a_page(paper, lost_round, runners, count):
    stats = dict.fromkeys(RUNNER_POOLS, 10) | {"weapons": [{"name": "revolver", "damage": 1, "ranged": True}]}
    cast = {
        "quarry": [{"name": f"Runner {n}", **stats} for n in range(runners)],
        "pursuer": [{"name": "It", "athletics": 20, "scuffling": 20, "health": 20}],
    }
    data = {"system": "streak", "rules": {"lost-round": lost_round}, **(cast if runners else {})}
    printed = pages("tracker", from_data(data, blank=not runners), paper)
    assert len(printed) == count
    assert sum(page.text.count("Next roll") for page in printed) == (runners or 6)


def test_the_tracker_has_what_a_blow_needs():
    (page,) = pages("tracker", scenario("streak", "usual"))
    for fact in (
        "service revolver +1, ranged",
        "teeth +0",
        "Awareness +2, so hide from it on 8",
        "swiped on 5",
    ):
        assert fact in page.text


def test_the_crib_gives_the_hit_threshold_that_a_scenario_would():
    found = re.search(r"Hit Threshold\. (\d), or (\d) with Athletics (\d)", " ".join(usual_crib("streak")))
    low, high, rating = map(int, found.groups())
    runners = [{"name": str(n), "athletics": n} for n in (rating - 1, rating)]
    read = from_data({"system": "streak", "quarry": runners, "pursuer": [{"name": "It"}]})
    assert [who.hit_threshold for who in read.quarry] == [low, high]


@pytest.mark.parametrize("players", SIDES)
@pytest.mark.parametrize(
    ("kind", "system"), [("board", "lead"), ("tracker", "streak"), ("crib", "lead"), ("crib", "streak")]
)
def test_the_players_sheet_does_not_depend_on_the_gms_numbers(kind, system, players):
    def sheet(mine, theirs, for_players=True):
        def someone(name, n):
            if system == "lead":
                return {
                    "name": name,
                    "dex": n,
                    "hp": n,
                    "weapons": [{"name": f"gun {n}", "skill": n, "damage": "1d6"}],
                }
            return {"name": name, "athletics": n, "health": n, "weapons": [{"name": f"gun {n}", "damage": 1}]}

        sides = {players: [someone("Ours", mine)], other(players): [someone("Theirs", theirs)]}
        both = from_data({"system": system, "players": players, **sides})
        return pages(kind, both, for_players=for_players)

    shown = sheet(5, 5)
    assert shown == sheet(5, 12)
    if kind != "crib":
        assert "Theirs" in shown[0].text
        assert shown != sheet(12, 5)
        assert shown != sheet(5, 5, for_players=False)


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
    ],
)
def test_a_sheet_that_does_not_suit_is_refused_with_a_mend(kind, system, paper, mend):
    with pytest.raises(InputError, match=mend):
        print_sheet(kind, scenario(system, "blank"), PrintOptions(paper))

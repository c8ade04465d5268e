"""The players' pocket cards, read back from the rendered page."""

import re
from itertools import cycle

import pytest
from msgspec.structs import replace

from playaid import language
from playaid.cast.character import SIDES, Weapon, other
from playaid.rules.streak import moves
from playaid.rules.wording import credit, move_name
from playaid.scenario import dials
from playaid.scenario.reader import from_data, load
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from tests.sheets.reading import LOOKS, MM, TURNED, faults, ink, pages, scenario

SYSTEMS = ["lead", "streak"]
BORDER = 4 * MM  # from a cut to the words inside the card's frame


def text_of(chase, **options):
    return " ".join(page.text for page in pages("crib", chase, pocket=True, **options))


def first_card(system, *quarry, **rules):
    chase = from_data({"system": system, "rules": rules, "quarry": list(quarry), "pursuer": [{"name": "It"}]})
    return text_of(chase).split("YOU FLEE")[1]


def check_layout(printed, large=False):
    assert faults(printed, large, margin=6) == []
    for page in printed:
        lines = [m for m in page.marks if not m.size and min(m.right - m.left, m.top - m.bottom) < 1.5]
        tallest, widest = max(m.top - m.bottom for m in lines), max(m.right - m.left for m in lines)
        across = [m.left for m in lines if m.top - m.bottom > tallest - 1]
        up = [m.bottom for m in lines if m.right - m.left > widest - 1]
        words = [m for m in page.marks if m.size > 7]
        assert min(len(across), len(up)) >= 2
        assert [m.text for m in words if any(m.left - BORDER < x < m.right + BORDER for x in across)] == []
        assert [m.text for m in words if any(m.bottom - BORDER < y < m.top + BORDER for y in up)] == []
        assert "…" not in page.text


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_usual_cards(system, look):
    printed = pages("crib", scenario(system, "usual"), pocket=True, **look)
    check_layout(printed, look.get("large", False))
    if not look.get("large"):
        (page,) = printed
        with language.speaking(look["lang"]):
            assert page.text.count(credit(system)) == 1
        assert {page.text.count(who.name) for who in scenario(system, "usual").quarry} == {1}


@pytest.mark.parametrize(
    ("look", "paper", "players"), list(zip(LOOKS, cycle(["a4", "a5", "letter"]), cycle(SIDES))), ids=str
)
@pytest.mark.parametrize("system", SYSTEMS)
def test_cards_hold_the_most_that_can_be_asked(system, players, look, paper):
    chase = scenario(system, "crowded")
    weapons = (Weapon("M" * 80, "20d100" if system == "lead" else 2, 999, True, True),) * 20
    first, *rest = chase.side(players)[:2]
    cast = (replace(first, name="W" * 80, weapons=weapons), *rest)
    printed = pages("crib", replace(chase, players=players, **{players: cast}), paper, pocket=True, **look)
    check_layout(printed, look.get("large", False))
    text = "".join(page.text for page in printed).replace(" ", "")
    assert [who.name for who in cast if who.name.replace(" ", "") not in text] == []
    assert text.count(weapons[0].name) == 3
    assert "17" in text


def test_a_d100_card_has_its_numbers_worked_out():
    gun = {"name": "*a* {gun}", "skill": 45, "damage": "1d10+2", "ranged": True}
    club = {"name": "club", "skill": 30, "damage": "1d6"}
    card = first_card("lead", {"name": "Ada", "dex": 63, "hp": 11, "armour": 2, "weapons": [gun, club]})
    for fact in (
        "DEX · trouble 63 31 12",
        "*a* {gun} 45 22 9 1d10+2 at any range. Extreme: 12 + 1d10+2.",
        "club 30 15 6 1d6 in melee. Extreme: 6.",
        "HP 11 Armour 2.",
        "a hit of 6+",
        "Melee: marker on 1 or less",
    ):
        assert fact in card


def test_the_unarmed_are_offered_no_attack():
    assert "Attack" not in first_card("lead", {"name": "Ada"})


def test_a_driver_rolls_to_drive():
    text = text_of(load("coast-road"))
    assert re.search(r"Inspector Marsh.{0,100}Drive Auto · trouble, chase 55 27 11", text)
    assert "DEX" not in text


@pytest.mark.parametrize(
    ("runners", "barred"),
    [
        ([{"weapons": [{"name": "gun", "damage": 1, "ranged": True}]}, {}], []),
        ([{"shooting": 5, "weapons": [{"name": "axe", "damage": 1}]}, {}], ["shoot"]),
        ([{}], ["help", "shoot", "split"]),
        ([{"fleeing": 0}, {}], ["breather", "shoot"]),
    ],
)
def test_a_runner_is_offered_only_the_moves_that_they_can_take(runners, barred):
    card = first_card("streak", *({"name": f"Runner {n}", **own} for n, own in enumerate(runners)))
    assert [move.key for move in moves.BENEFITS if move_name(move.key) not in card] == barred


def test_a_runners_card_has_their_pools_and_their_best_gun():
    arms = [("derringer", -1, True), ("rifle", 1, True), ("axe", 2, False)]
    weapons = [dict(zip(("name", "damage", "ranged"), arm, strict=True)) for arm in arms]
    card = first_card("streak", {"name": "Ada", "athletics": 8, "shooting": 3, "weapons": weapons})
    for fact in ("Athletics 8 Shooting 3 Health 6", "hit you on 6+", "Damage d6+1.", "Regain 2 Athletics."):
        assert fact in card
    assert [pool for pool in ("Fleeing", "Mechanics", "Stealth") if pool in card] == []


@pytest.mark.parametrize("players", SIDES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_card_tells_nothing_of_the_other_side(system, players):
    chase = replace(scenario(system, "usual"), players=players)
    stats = {"name": "Other", "dex": 1, "dodge": 1, "armour": 7, "awareness": 5, "hit_threshold": 9}
    theirs = tuple(replace(who, **stats) for who in chase.side(other(players)))
    assert text_of(chase) == text_of(replace(chase, **{other(players): theirs}))


@pytest.mark.parametrize(
    ("system", "dial"),
    # The rest matter only at the start, or in a vehicle.
    [(s, d) for s in SYSTEMS for d in dials.choices(s) if d not in ("faster", "start", "passengers")],
)
def test_a_dial_changes_the_card(system, dial):
    players = "pursuer" if dial == "sweep" else "quarry"
    usual, turned = (
        text_of(from_data({"system": system, "players": players, "rules": rules}, blank=True))
        for rules in ({}, {dial: TURNED[system][dial]})
    )
    assert usual != turned


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_file(system, paper):
    options = PrintOptions(paper, pocket=True)
    first, second = (print_sheet("crib", scenario(system, "usual"), options) for _ in range(2))
    assert first == second
    assert first.warnings == ()
    assert len(re.findall(rb"/BaseFont /", first.pdf)) == first.pdf.count(b"/FontFile2") > 0
    assert ink(first.pdf) < 0.08

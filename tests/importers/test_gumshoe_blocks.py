from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import InputError
from playaid.importers.gumshoe.block import read, recognises
from tests.support.strategies import repeatable

EEL = """Marsh Eel
It waits under the sluice, and anyone who sees it
makes a Stability 4 test.
Game Statistics
Abilities (land/water): Aberrance 9, Athletics 8/12, Conceal 3, Hand-to-
Hand 7, Health 10 (14/18), Weapons 4
Hit
Threshold: 4
Alertness Modifier: –1
Stealth +2
Damage Modifier: +1 (bite), −2 (tail
slap)
Armor: -2 (slime)
"""


def weapons(found):
    return [tuple(weapon.values()) for weapon in found.keys.get("weapons", [])]


def test_a_creature_from_a_pdf():
    [eel] = read(EEL)
    assert (eel.name, eel.system, eel.is_creature) == ("Marsh Eel", "streak", True)
    assert weapons(eel) == [("bite", 1, False), ("tail slap", -2, False)]
    del eel.keys["weapons"]
    pools = {"aberrance": 9, "athletics": 8, "scuffling": 7, "health": 10}
    assert eel.keys == pools | {"hit-threshold": 4, "awareness": -1, "armour": 2}
    assert [note.split(",")[0] for note in eel.notes] == ["Using athletics = 8", "Using health = 10"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nGeneral Abilities: Athletics 6, Driving 2, Health 7, Infiltration 3",
        "## Ada\n\n**Abilities**: *Athletics* 6, Health 7, Hiding 3\n\n**Stealth Modifier:** +1",
        "Ada\n\x1b[32mAbilities\x1b[0m: Athletics 6, Health 7, Stealth 3",
        "Ada: Athletics 6, Health 7, Stealth 3",
        "Ada\nDriving 2, Ath-\nletics 6, Health\n7, Inﬁltration 3",
        "Name: Ada\nHealth: 7\nOccult 2\nGeneral Abilities\n- Athletics: 6\n- Health: 7\n- Stealth – 3",
        "| Name | Athletics | Health | Stealth |\n|---|---|---|---|\n| Ada | 6 | 7 | 3 |",
        "# Ada\n| Ability | Rating |\n|:-|-:|\n| Athletics | 6 |\n| Health | 7 |\n| Stealth | 3 |",
        "Ada\nAthletics 6, Health 7, Stealth 3\nNote: Athletics 9 when afraid.",
    ],
)
def test_layouts(text):
    assert recognises(text)
    [ada] = read(text)
    assert (ada.name, ada.keys, ada.is_creature) == (
        "Ada",
        {"athletics": 6, "health": 7, "stealth": 3},
        False,
    )


def test_blocks_that_run_together():
    cast = read(
        "Abilities: Health 4, Scuffling 2\nAbilities: Athletics 3, Health 4\nWeapon: club (-1)\n"
        "Guard 2\nAbilities: Fleeing 5, Health 6\nStability Loss: +0\nAbilities: Howl: all must flee\n"
        "Dog\nAthletics 9\nHealth 2"
    )
    assert [(c.name, c.keys["health"], c.keys.get("athletics"), c.is_creature) for c in cast] == [
        (None, 4, None, False),
        (None, 4, 3, False),
        ("Guard 2", 6, None, True),
        ("Dog", 2, 9, False),
    ]


def test_people_in_a_tables_columns():
    cast = read("| | Ada | Ash |\n|-|-|-|\n| Athletics | 6 | 2 |\n| Health | 7 | 9 |")
    assert [(c.name, *c.keys.values()) for c in cast] == [("Ada", 6, 7), ("Ash", 2, 9)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Weapon: AK-47 (+1), rifle butt (—1)", [("AK-47", 1, True), ("rifle butt", -1, False)]),
        ("Weapons: .38 Special +0; fist -2.", [(".38 Special", 0, True), ("fist", -2, False)]),
        ("Damage: -2 (fist, kick) +1 (9mm Glock)", [("fist, kick", -2, False), ("9mm Glock", 1, True)]),
        ("Weapon: +1 (shotgun, +2 up close)", [("shotgun", 1, True)]),
        ("Weapon: shotgun +1 (+2 up close)", [("shotgun", 1, True)]),
        ("Weapons:\n- knife -1\n- pistol +0", [("knife", -1, False), ("pistol", 0, True)]),
        ("Shooting Weapons/Damage: quills +1", [("quills", 1, True)]),
        ("Hit Threshold 4; Weapon +1 (claw); Armor -1", [("claw", 1, False)]),
        ("Weapons: 5", []),
    ],
)
def test_weapons(line, expected):
    assert weapons(read(f"Athletics 5, Health 5\n{line}")[0]) == expected


def test_what_is_not_a_number_is_told():
    [thing] = read("Athletics 5, Health 2d6\nArmor: immune to bullets\nWeapon: engulf")
    assert (thing.keys, list(thing.missing), len(thing.notes)) == ({"athletics": 5}, ["health"], 2)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Athletics,Health\nAda,6,7",
        '[[quarry]]\nname = "Ada"  # Athletics 6, Health 7\nathletics = 6',
        "Ada\nSTR 50 CON 60 DEX 70\nArmor: 2\nSkills: Stealth 40%, Firearms 30%",
        "She has Athletics 8 and Health 6, which is plenty.\nHer health is good.",
    ],
)
def test_other_texts_are_not_blocks(text):
    assert not recognises(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("hello", "no GUMSHOE"), ("Health " + "9" * 9000, "up to 999"), (EEL * 2000, "limit")],
    ids=range(3),
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


_PIECES = st.lists(st.sampled_from([*"\n|#():,-+ 07", "Health", "Weapon:", "Abilities", "Name:", "<br>"]))


@repeatable(300)
@given(st.integers(0, len(EEL)), st.integers(0, len(EEL)), st.text() | _PIECES.map("".join))
def test_any_text_is_read_or_refused(at, cut, noise):
    text = EEL[:at] + noise + EEL[at + cut :]
    recognises(text)
    with suppress(InputError):
        assert all(found.keys or found.missing for found in read(text))

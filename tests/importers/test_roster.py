from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import InputError
from playaid.importers import roster
from tests.support.strategies import repeatable

FULL = (
    "Name,Side,DEX,HP,Max HP,Pronouns,Count,Weapon,Skill,Damage,Ranged\n"
    "Ada,Runner,60,9,11,she,,revolver,45%,1D10,TRUE\n"
    "cultist,pursuer,50,10,10,,3,,,,\n"
)


def problems(text):
    with pytest.raises(InputError) as caught:
        roster.read(text)
    return caught.value.problems


@pytest.mark.parametrize(
    "text",
    [
        "name,dex,hp\nAda,60,11",
        "sep=;\nCharacter;Dexterity;Hit Points\nAda;60%;11,0\n",
        "sep=|\nName|DEX|HP\nAda|60|11",
        'Our "party", 1925\n\nInvestigator\tDEX (%)\tHP\n\t\t\nAda\t60\t11.0\n',
        '\ufeff,NAME,,DEX,"Hit\nPoints",\r\n,,,,,\r\n, Ada ,,60,11,\r\n',
        "Name,DEX,HP,CON,MOV\nAda,60,11,-\nName,DEX,HP,CON,MOV\n",
    ],
)
def test_however_a_spreadsheet_saves_it(text):
    assert roster.recognises(text)
    [ada] = roster.read(text)
    assert (ada.name, ada.system, ada.keys, ada.notes) == ("Ada", "lead", {"dex": 60, "hp": 11}, [])


def test_sides_text_keys_and_a_weapon():
    ada, cultist = roster.read(FULL)
    gun = {"name": "revolver", "skill": 45, "damage": "1d10", "ranged": True}
    assert ada.keys == {
        "side": "quarry",
        "dex": 60,
        "hp": 9,
        "max-hp": 11,
        "pronouns": "she",
        "weapons": [gun],
    }
    assert cultist.keys == {"side": "pursuer", "dex": 50, "hp": 10, "count": 3}


def test_gumshoe_columns():
    [eel] = roster.read("Name,Aberrance,Firearms,Weapon,Damage\nEel,9,4,pistol,−1")
    assert (eel.system, eel.is_creature, eel.keys["shooting"]) == ("streak", True, 4)
    assert eel.keys["weapons"] == [{"name": "pistol", "damage": -1, "ranged": True}]


def test_formulas_fill_in_and_a_zero_is_unrolled():
    ada, ash = roster.read("Name,STR,CON,SIZ,DEX,Age\nAda,70,60,50,60,45\nAsh,0,0,0,0,")
    assert (ada.keys["hp"], ada.keys["mov"]) == (11, 8)
    assert (ash.keys, set(ash.missing)) == ({}, {"dex", "con"})


def test_a_row_of_totals_is_no_character():
    [ada] = roster.read("Name,DEX\nAda,６０\nTotal,60")
    assert (ada.keys, ada.notes) == ({"dex": 60}, ['Row 3, "Total", is left out as no character.'])


def test_other_columns_get_one_note():
    cast = roster.read("Name,Player,DEX,\nAda,Jo,60,late\nAsh,Al,50,")
    assert [note for c in cast for note in c.notes] == ['Columns ignored: "Player" and column D.']


def test_every_problem_comes_at_once_with_its_place():
    found = problems("Cast\nName,DEX,Dexterity,Side\n\nAda,quick,,left\nReke, Tomas,50,50,quarry\n")
    assert len(found) == 4
    assert found[0].startswith('row 2, column C: the heading "Dexterity" doubles "DEX"')
    assert found[1].startswith('row 4, column B: dex is "quick"')
    assert found[2].startswith('row 4, column D: side cannot be "left"')
    assert found[3].startswith('row 5 has more cells than the header: "quarry"')


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("", "no characters"),
        ('Ada,60,"shy\nAsh,50,', "row 2 has a stray or unclosed"),
        ("Ada," + "9" * 9000, "whole number"),
        ("x" * 200_000, "too long"),
        ("Ada,60\n" * 1001, "1,000 rows"),
    ],
    ids=range(5),
)
def test_refusals(rows, cause):
    assert cause in problems("Name,DEX,Notes\n" + rows)[0]


@pytest.mark.parametrize(
    "text",
    ["", "Name,Player\nAda,Jo", "DEX,CON\n5,5", "| Name | DEX |\n|-|-|\n| Ada | 60 |", "Name: Ada, DEX 60"],
)
def test_other_texts_are_not_rosters(text):
    assert not roster.recognises(text)


@repeatable(200)
@given(st.integers(0, len(FULL)), st.integers(0, 30), st.text() | st.text(',;\t"\n\r\0 09d-%'))
def test_any_text_is_read_or_refused(at, cut, noise):
    text = FULL[:at] + noise + FULL[at + cut :]
    with suppress(InputError):
        assert roster.read(text)
        assert roster.recognises(text)

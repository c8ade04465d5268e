"""Stat blocks as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import InputError
from playaid.importers.d100.block import read, recognises
from tests.support.strategies import repeatable

LINE = "STR 70 CON 60 SIZ 65 DEX 55 INT 50 APP 45 POW 40 EDU 35"
BLOCK = f"""Dr. Ivo Marsh, age 52, alienist
{LINE}
HP 13 DB: +1D4 Build: 1 Move: 7
Attacks per round: 1
Brawl 50% (25/10), damage 1D3 + DB
.38 revolver 45% (22/9), damage 1D10
Dodge 30% (15/6)
Armor: 1-point coat
Skills: Climb 40% Drive
Auto 35%, Listen 50%.
"""


def one(text):
    assert recognises(text)
    [found] = read(text)
    return found


def weapons(found):
    return [(w["name"], w["skill"], w["damage"], w["ranged"]) for w in found.keys.get("weapons", [])]


def test_a_whole_block():
    found = one(BLOCK)
    assert (found.name, found.system, found.is_creature) == ("Dr. Ivo Marsh", "lead", False)
    assert weapons(found) == [("Brawl", 50, "1d3+1d4", False), (".38 revolver", 45, "1d10", True)]
    del found.keys["weapons"]
    assert [found.keys.pop(key) for key in ("str", "pow", "climb")] == [70, 40, 40]
    assert found.keys == {"dex": 55, "con": 60, "hp": 13, "mov": 7, "drive": 35, "dodge": 30, "armour": 1}
    assert not (found.notes or found.missing or found.derived)


@pytest.mark.parametrize(
    "stats",
    [
        "STR: 70, CON: 60, SIZ: 65, DEX: 55, Hit Points: 13",
        "str 70 con 60 siz 65 dex 55 hp 13",
        "- **STR** 70\n- **CON:** 60\n- **SIZ** 65\n- __DEX__: 55\n- **HP** 13",
        "STR\n70\nCON\n60\nSIZ\n65\nDEX\n55\nHP\n13",
        "STR\nCON\nSIZ\nDEX\nHP\n70\n60\n65\n55\n13",
        "STR – 70\nCON – 60\nSIZ – 65\nDEX – 55\nHP – 13",
        "STR 70 - CON 60 - SIZ 65 - DEX 55 - HP 13",
        "STR 70 (35/14) CON 60 (30/12) DEX 55/27/11 APP — HP 13",
        "| STR | CON | SIZ | DEX | HP |\n|---|---|---|---|---|\n| 70 | 60 | 65 | 55 | 13 |",
        "|Stat|Value|Half|Fifth|\n|-|-|-|-|\n| CON | 60 | 30 | 12 |\n| DEX | 55 | 27 | 11 |\n|HP|13|||",
        "STR\tCON\tSIZ\n70\t60\t65\nDEX\tPOW\tHP\n55\t40\t13",
        "char. averages rolls\nCON 60 (2D6+5) ×5\nDEX 55 3D6 x 5\nAverage Hit Points: 13",
        "CON (2D6+5)×5 60\nDEX 3D6×5 55\nHP 13",
        "Strength (STR): 70\nConstitution (CON): 60\nDexterity (DEX): 55\nHit Points (HP): 13",
    ],
)
def test_layouts(stats):
    found = one(f"## Ivo Marsh\n\n{stats}\n")
    assert (found.name, found.keys["dex"], found.keys["con"], found.keys["hp"]) == ("Ivo Marsh", 55, 60, 13)


@pytest.mark.parametrize(
    "text",
    [
        "Ivo, 52 Jahre\nST 70 KO 60 GR 65 GE 55\nTrefferpunkte: 13\nSchadensbonus: +1W4\nBewegungsweite: 5\n"
        "Nahkampf 50% (25/10), Schaden 1W3 + Sb\nAusweichen 30%\nPanzerung: 2 Punkte\nAutofahren 35%",
        "Ivo, 52 ans\nFOR 70 CON 60 TAI 65 DEX 55\nPV : 13\nImpact : +1D4\nMouvement : 5\nCorps à corps 50 % "
        "(25/10), 1D3 + Impact points de dégâts\nEsquive 30 %\nProtection : 2 points\nConduite 35 %",
        "Ivo, 52 años\nFUE 70 CON 60 TAM 65 DES 55 PV 13\nBD: +1D4 Movimiento: 5\nPelea 50% (25/10), daño "
        "1D3 + BD\nEsquivar 30%\nArmadura: 2 puntos\nConducir automóvil 35%, dispara con 3 balas",
    ],
)
def test_languages(text):
    found = one(text)
    assert [weapon[1:] for weapon in weapons(found)] == [(50, "1d3+1d4", False)]
    del found.keys["weapons"]
    assert found.keys.pop("str") == 70
    assert found.keys == {"dex": 55, "con": 60, "hp": 13, "mov": 5, "drive": 35, "dodge": 30, "armour": 2}
    assert (found.name, found.notes) == ("Ivo", [])


@pytest.mark.parametrize(
    "above",
    [
        "Ivo Marsh (52)",
        "\x1b[32mIvo Marsh\x1b[0m, 52",
        "Ivo Marsh — alienist, aged 52",
        "Name: Ivo Marsh\nOccupation: Alienist\nAge: 52",
        "CHAPTER TWO\nIvo Marsh, age 52\nHe keeps to his rooms and will not\nanswer the door.",
        "# Ivo Marsh\n*Alienist, age 52*",
    ],
)
def test_the_heading_gives_the_name_and_age_slows(above):
    found = one(f"{above}\n{LINE}")
    assert (found.name, found.keys["mov"], set(found.derived)) == ("Ivo Marsh", 6, {"hp", "mov", "dodge"})


@pytest.mark.parametrize(
    ("line", "expected", "note"),
    [
        ("Brawl 70% (35/14), damage 1D3+1D4", [("Brawl", 70, "1d3+1d4", False)], ""),
        ("Brawl 70%, damage 1D3 +\ndamage bonus", [("Brawl", 70, "1d3+1d4", False)], ""),
        ("Shotgun 40%, damage 4D6/2D6/1D6", [("Shotgun", 40, "4d6", True)], "shortest range"),
        ("Thrown rock 30%, damage 1D4+½DB", [("Thrown rock", 30, "1d4+1d2", True)], ""),
        ("| Rifle butt | 30 | 1D8 |", [("Rifle butt", 30, "1d8", False)], ""),
        ("Old Bess 60%, damage 2D6\nFirearms (Rifle) 60%", [("Old Bess", 60, "2d6", True)], "for a gun"),
        ("Rifle (45%) 2D6", [("Rifle", 45, "2d6", True)], ""),
        ("Spit 60%, damage 2D6", [("Spit", 60, "2d6", False)], "for a close attack"),
        ("Gaze 60%, damage special", [], "not dice"),
        ("Skills: Firearms (Handgun) 65%", [], "no gun"),
        (
            "Weapons: Fist 50%, 1D3; Luger 35%, 1D10",
            [("Fist", 50, "1d3", False), ("Luger", 35, "1d10", True)],
            "",
        ),
        (
            "Brawl 50%, damage 1D3, or knife 1D4",
            [("Brawl", 50, "1d3", False), ("knife", 50, "1d4", False)],
            "",
        ),
    ],
)
def test_attacks(line, expected, note):
    found = one(f"Ivo\n{LINE}\n{line}\n")
    assert weapons(found) == expected
    assert [note in text for text in found.notes] == [True] * bool(note)


def test_blocks_in_a_row_keep_their_own_numbers():
    first, second, third = read(
        f"Nan\nCON 40\nDEX 80\nA victim who fails against POW 60 can move 3 yards.\n{BLOCK}Cy: DEX 35, CON 45"
    )
    assert (first.name, first.keys) == ("Nan", {"dex": 80, "con": 40, "dodge": 40})
    assert second == one(BLOCK)
    assert (third.name, third.keys) == ("Cy", {"dex": 35, "con": 45, "dodge": 17})


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Abe Bo Cy", ["Abe", "Bo", "Cy"]),
        ("| | Abe Orr | Bo | Cy |", ["Abe Orr", "Bo", "Cy"]),
        ("Thugs\n#1 #2 #3", ["Thugs 1", "Thugs 2", "Thugs 3"]),
        ("Thug 1 Thug 2 Thug 3", ["Thug 1", "Thug 2", "Thug 3"]),
        ("Three Dock Thugs", [f"Three Dock Thugs {n}" for n in (1, 2, 3)]),
    ],
)
def test_columns(header, names):
    cast = read(f"{header}\nCON 40 - 45\nDEX 60 70 50\nHP 9 10\nDB 0 +1D4 -1\nMove 8\nFist 40%, 1D3+DB")
    assert [found.name for found in cast] == names
    assert [(f.keys["dex"], f.keys.get("con"), f.keys["mov"]) for f in cast] == [
        (60, 40, 8),
        (70, None, 8),
        (50, 45, 8),
    ]
    assert [weapons(found)[0][2] for found in cast] == ["1d3", "1d3+1d4", "1d3-1"]
    assert all("hp" in found.missing for found in cast)


def test_a_block_on_one_line():
    found = one(f"Ivo, 34 {LINE} Knife 30%, damage 1D4 Dodge 20% Drive (Carriage) 50%")
    assert (found.name, weapons(found), found.notes) == ("Ivo", [("Knife", 30, "1d4", False)], [])
    assert "drive" not in found.keys


def test_a_table_with_a_row_for_each_person():
    cast = read("| Name | CON | DEX |\n|---|---|---|\n| Abe Orr | 40 | 60 |\n| Bo | 45 | 70 |")
    assert [(found.name, found.keys["dex"]) for found in cast] == [("Abe Orr", 60), ("Bo", 70)]


def test_a_creature():
    found = one(
        "MIRE HOUND, thing of the fens\nSTR 90 (4D6+4) ×5\nCON 3D6×5\nDEX 45 (2D6+2) ×5\nHP: 9/14\n"
        "Move: 8 / 12 swimming\nDodge n/a\nArmor: 1D4 slime\nSanity Loss: 0/1D6"
    )
    assert (found.name, found.is_creature) == ("MIRE HOUND", True)
    assert found.keys == {"str": 90, "dex": 45, "hp": 9, "max-hp": 14, "mov": 8, "dodge": 0}
    assert "3D6×5" in found.missing["con"] and "1D4" in found.missing["armour"]


def test_an_older_edition_is_not_converted():
    found = one("Ivo\nSTR 12 CON 11 SIZ 13 DEX 14 EDU 18 SAN 60")
    assert (found.keys["dex"], "hp" in found.keys) == (14, False)
    assert "older edition" in found.notes[0]


@pytest.mark.parametrize("value", ["0", "—", "5O", "55.5", "-5", "1000", "9" * 5000])
def test_an_unusable_value_is_reported(value):
    found = one(f"STR 70 CON 60 SIZ 65 DEX {value} POW 40")
    assert "dex" in found.missing and "dex" not in found.keys


@pytest.mark.parametrize(
    "text",
    [
        *(f"Group\nName{c}DEX{c}CON{c}HP\nAbe{c}60{c}50{c}11" for c in ",;\t"),
        '[[quarry]]\nname = "Abe"\ndex = 60\ncon = 50\nhp = 11',
        "Abe\nAbilities: Athletics 8, Health 6, Driving 4\nHit Threshold: 4\nArmor: 1",
        "For 3 days in 1920 a force 9 gale blew. Roll DEX 50 or else CON 40 to move 3 yards.",
        "",
    ],
)
def test_other_text_is_not_a_block(text):
    assert not recognises(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nothing here", "no stat block"),
        ("x" * 400_000, "too long"),
        ("DEX 50 CON 50\n" * 1001, "over 1,000"),
    ],
    ids=["none", "long", "many"],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


_scraps = st.sampled_from([*"|\t\n-/(%#:", "DEX ", "CON 1 2 3\n", "9" * 30, "1D6", "HP 3/"]) | st.text(
    max_size=5
)


@repeatable(150)
@given(st.lists(st.tuples(st.integers(0, len(BLOCK)), st.integers(0, 30), _scraps), max_size=12))
def test_mutated_text_gives_characters_or_a_refusal(edits):
    text = BLOCK
    for at, cut, scrap in edits:
        text = text[:at] + scrap + text[at + cut :]
    try:
        cast = read(text)
    except InputError:
        assert not recognises(text)
    else:
        assert cast and all(
            1 <= found.keys.get(key, 1) <= 999 for found in cast for key in ("dex", "con", "hp")
        )

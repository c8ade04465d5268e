"""STR, POW, Luck and the bold ways' skills, from every d100 format."""

import json

import openpyxl
import pytest

from playaid.cast.character import EXTRAS
from playaid.importers.character_file import read_character_file
from playaid.importers.scenario_keys import as_toml

ADA = {"str": 45, "pow": 65, "luck": 55, "climb": 40, "jump": 35, "spot-hidden": 60, "talk": 70}
SKILLS = {"Climb": 40, "Jump": 35, "Spot Hidden": 60, "Fast Talk": 30, "Intimidate": 25, "Charm": 70}
SHEET = {"Name": "Ada", "STR": 45, "DEX": 60, "CON": 50, "POW": 65, "Luck": 55, **SKILLS}
STATS = "Ada\nSTR 45 CON 50 SIZ 55 DEX 60 POW 65 EDU 70\nHP 10\n"
BLOCKS = {
    "en": STATS
    + "Luck: 55\nSkills: Charm 70% (35/14), Climb 40%, Fast Talk 30%, Jump 35%, Spot\nHidden 60%.",
    "bare": STATS + "Luck 55\nClimb 40, Jump (20%) 35, Spot Hidden 60 Persuade 70",
    "de": "Ada\nST 45 KO 50 GR 55 GE 60 MA 65\nTP 10 Glück 55\n"
    "Fertigkeiten: Klettern 40%, Springen 35%, Überreden 70%, Überzeugen 20%, Verborgenes erkennen 60%",
    "fr": "Ada\nFOR 45 CON 50 TAI 55 DEX 60 POU 65\nPV 10\nChance : 55\n"
    "Compétences : Baratin 70 %, Grimper 40 %, Sauter 35 %, Trouver Objet Caché 60 %",
    "es": "Ada\nFUE 45 CON 50 TAM 55 DES 60 POD 65\nSuerte: 55\n"
    "Habilidades: Charlatanería 20%, Descubrir 60%, Encanto 70%, Saltar 35%, Trepar 40%",
    "pl": "Ada\nS 45 KON 50 BC 55 ZR 60 MOC 65\nSzczęście 55\n"
    "Skakanie 35%, Spostrzegawczość 60%, Wspinaczka 40%, Zastraszanie 70%",
    "ja": STATS + "幸運：55\n技能：登攀40%、跳躍35%、〈目星〉60%、説得70%",
}


@pytest.fixture
def read(tmp_path):
    def everyone(content):
        path = tmp_path / "cast"
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return read_character_file(path)

    return everyone


def extras(found):
    return {key: found.keys[key] for key in EXTRAS if key in found.keys}


def values(numbers, field="value"):
    return {key: {field: n} for key, n in numbers.items()}


@pytest.mark.parametrize("language", BLOCKS)
def test_a_block(read, language):
    (ada,) = read(BLOCKS[language])
    assert extras(ada) == ADA and not ada.notes


@pytest.mark.parametrize(
    "line",
    [
        "It can jump 10, or more.",
        "Jump 10 feet",
        "Move 8, Climb 6",
        "Climb +20%",
        "Hit Chance 40%",
        "Charm 1D6",
    ],
)
def test_other_numbers_are_not_skills(read, line):
    assert extras(read(STATS + line)[0]) == {"str": 45, "pow": 65}


def test_columns_have_their_own_or_share(read):
    cast = read("Thugs\nSTR 60 70\nCON 50 55\nDEX 45 65\nLuck 30 80\nSkills: Climb 45%")
    assert list(map(extras, cast)) == [
        {"str": 60, "luck": 30, "climb": 45},
        {"str": 70, "luck": 80, "climb": 45},
    ]


def test_an_older_edition(read):
    (ada,) = read("Ada\nSTR 9 CON 10 SIZ 11 DEX 12 POW 13 EDU 14\nHP 11\nSkills: Fast Talk 45%")
    assert extras(ada) == {"str": 45, "pow": 65, "luck": 65, "talk": 45}


@pytest.mark.parametrize(
    ("skills", "wanted"),
    [
        ({"athletics": 55, "alertness": 40, "search": 60, "persuade": 35}, (55, 55, 60, 35)),
        ({}, (30, 30, 20, 20)),
    ],
)
def test_a_delta_green_block_and_actor_agree(read, skills, wanted):
    rated = ", ".join(f"{name.title()} {n}%" for name, n in skills.items())
    (block,) = read(f"Vey\nSTR 14 CON 11 DEX 13 INT 10 POW 12 CHA 9\nWP 12\n{rated}")
    statistics = values({"str": 14, "con": 11, "dex": 13, "pow": 12})
    system = {"statistics": statistics, "skills": values(skills, "proficiency"), "health": {}}
    (actor,) = read({"name": "Vey", "type": "agent", "system": system})
    bold = dict(zip(("climb", "jump", "spot-hidden", "talk"), wanted, strict=True))
    assert extras(block) == {"str": 70, "pow": 60, "luck": 50, **bold}
    assert (actor.keys, actor.account()) == (block.keys, block.account())


def test_a_foundry_actor_by_id_and_by_name(read):
    def skill(name, system, cocid=""):
        return {
            "type": "skill",
            "name": name,
            "system": system,
            "flags": {"CoC7": {"cocidFlag": {"id": cocid}}},
        }

    items = [
        skill("Scalare", {"adjustments": {"base": 20, "personal": 20}}, "i.skill.climb"),
        skill("Sauter", {"base": 35}),
        skill("Spot Hidden", {"value": 60}),
        skill("Charm", {"value": 15}),
        skill("Fast Talk", {"value": 70}),
    ]
    traits = values({"str": 45, "con": 50, "siz": 55, "dex": 60, "pow": 65})
    system = {"characteristics": traits, "attribs": values({"lck": 55})}
    (ada,) = read({"name": "Ada", "type": "npc", "system": system, "items": items})
    assert extras(ada) == ADA and not ada.notes


def test_dholes_house(read):
    skills = {"Skill": [{"name": name, "value": str(n)} for name, n in SKILLS.items()]}
    stats = {key: str(SHEET[key]) for key in ("STR", "DEX", "CON", "POW", "Luck")}
    assert extras(read({"Investigator": {"Characteristics": stats, "Skills": skills}})[0]) == ADA


def test_rosters_wide_and_long_and_the_party_saved_from_them(read):
    (wide,) = read(",".join(SHEET) + "\n" + ",".join(map(str, SHEET.values())))
    (long,) = read("\n".join(f"{field},{value}" for field, value in SHEET.items()))
    (saved,) = read(as_toml(wide))
    assert extras(wide) == extras(long) == extras(saved) == ADA
    assert not wide.notes + long.notes


def test_a_workbook_in_german(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Stärke", "DEX", "Glück", "Verborgenes erkennen (25%)", "Überreden"])
    book.active.append(["Ada", 45, 60, 55, 60, 70])
    book.save(tmp_path / "cast.xlsx")
    (ada,) = read_character_file(tmp_path / "cast.xlsx")
    assert extras(ada) == {"str": 45, "luck": 55, "spot-hidden": 60, "talk": 70}


def test_an_odd_cell_or_a_second_column_does_not_spoil_a_roster(read):
    (ada,) = read("Name,DEX,STR,POW,Luck,Luck\nAda,60,0,lots,55,70")
    assert extras(ada) == {"luck": 55} and "str" not in ada.missing
    assert "pow lots" in ada.notes[0]


def test_a_streak_rosters_intimidation_is_not_a_percentage(read):
    (ada,) = read("Name,Athletics,Health,Intimidation\nAda,8,9,2")
    assert (ada.system, extras(ada)) == ("streak", {})

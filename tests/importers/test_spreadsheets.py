"""Further weapons, long lists of fields, and workbooks."""

import pytest
from odf import opendocument, table, text
from openpyxl import Workbook

from playaid.errors import InputError
from playaid.importers import roster
from playaid.importers.character_file import read_character_file

ARMS = [
    {"name": "revolver", "skill": 45, "damage": "1d10", "ranged": True},
    {"name": "knife", "skill": 30, "damage": "1d4", "ranged": False},
]


@pytest.mark.parametrize(
    "csv",
    [
        "Name,DEX,Weapon,Skill,Damage,Weapon 2,Skill 2,Damage 2\nAda,60,revolver,45,1d10,knife,30,1d4",
        "Damage 2,Skill 2,Weapon 2,Damage,Skill,Weapon,DEX,Name\n1d10,45,revolver,1d4,30,knife,60,Ada",
        "Name,DEX,Weapon,Skill,Damage,Weapon,Skill,Damage\nAda,60,revolver,45,1d10,knife,30,1d4",
        "Name,DEX,Weapon1,Weapon2,Weapon 1 Skill,Weapon 2 Skill,Dmg1,Dmg2\n"
        "Ada,60,revolver,knife,45,30,1d10,1d4",
        "Name,DEX,Weapon,Skill,Damage\nAda,60,revolver,45,1d10\n,,knife,30,1d4",
        "Name,DEX,Weapon,Skill,Damage\nAda,60,revolver,45,1d10\nAda,60,knife,30,1d4",
        "Name,Ada\nDEX,60\nWeapon,revolver\nSkill,45\nDamage,1d10\nWeapon,knife\nSkill,30\nDamage,1d4",
        "section,field,value\nbio,name,Ada\nstats,dex,60\nstats,con,50\nweapon,name,revolver\nweapon,skill,45\n"
        "weapon,damage,1d10\nweapon,name,knife\nweapon,skill,30\nweapon,damage,1d4",
    ],
)
def test_further_weapons(csv):
    [ada] = roster.read(csv)
    assert (ada.name, ada.keys["dex"], ada.keys["weapons"]) == ("Ada", 60, ARMS)


@pytest.mark.parametrize(
    "csv",
    [
        "Name,Ada\nDEX,60\nDodge,35\nName,Ash\nDEX,50\nDodge (half DEX),25",
        "Party\n\nField;Value;Half\nName;Ada;\nDEX;60;30\nskill_dodge;35%;17\nName;Ash\nDEX;50\nEsquive;25",
        "character,stat,value\nAda,dex,60\nAsh,dex,50\nAda,dodge,35\nAsh,dodge,25",
        "value,stat,character\n60,dex,Ada\n50,dex,Ash\n35,dodge,Ada\n25,dodge,Ash",
        "DEX,60,50\nName,Ada,Ash\nDodge,35,25",
    ],
)
def test_long_lists(csv):
    cast = [(one.name, one.keys) for one in roster.read(csv)]
    assert cast == [("Ada", {"dex": 60, "dodge": 35}), ("Ash", {"dex": 50, "dodge": 25})]


def test_a_long_list_names_what_it_does_not_use():
    skills = "".join(f"Lore {n},5\n" for n in range(30))
    [ada] = roster.read(f"key,value\nname,Ada\ndex,60\nhp,9\n{skills}Swim speed,12\ndex,85")
    assert ada.keys["dex"] == 60
    assert '"85"' in ada.notes[0] and '"Swim speed" and 18 more' in ada.notes[1]


def test_a_long_list_names_its_other_columns():
    [ada] = roster.read("Stat,Value,Pulp\nName,Ada,\nDEX,60,\nHP,11,22")
    assert (ada.keys["hp"], ada.notes) == (11, ['Columns ignored: "Pulp".'])


def xlsx(path, sheets, stray=None):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if stray:
        sheet[stray] = "x"
    book.save(path)
    return path


def ods(path, sheets, stray=None):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                if isinstance(value, str):
                    line.addElement(cell := table.TableCell(valuetype="string"))
                    cell.addElement(text.P(text=value))
                else:
                    line.addElement(table.TableCell(valuetype="float", value=value))
            line.addElement(table.TableCell(numbercolumnsrepeated=1000))
        sheet.addElement(line := table.TableRow(numberrowsrepeated=1_000_000))
        line.addElement(table.TableCell(numbercolumnsrepeated=1000))
    if stray:
        sheet.addElement(line := table.TableRow())
        line.addElement(table.TableCell(valuetype="float", value=1))
    book.save(str(path))
    return path


SHEETS = {
    "Read me": [["Fill in the next sheet"]],
    "Party": [[], ["Our party"], ["Name", "DEX", "Drive"], [], ["Łucja", 60.0, 0.55], ["Ash", 50, 1]],
    "Foes": [["Name", "DEX", "HP"], ["ghoul", 65, 13]],
}


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook(save, tmp_path):
    cast = read_character_file(save(tmp_path / "cast.dat", SHEETS))
    read = [(one.name, one.keys["dex"], one.keys.get("drive")) for one in cast]
    assert read == [("Łucja", 60, 55), ("Ash", 50, 100), ("ghoul", 65, None)]
    assert '"Read me"' in cast[0].notes[0]


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook_that_is_wrong(save, tmp_path):
    path = tmp_path / "cast.dat"
    with pytest.raises(InputError, match='sheet "Party", row 3, column B: dex is "quick"'):
        read_character_file(save(path, {"Party": [[], ["Name", "DEX"], ["Ada", "quick"]]}))
    with pytest.raises(InputError, match="too large"):
        read_character_file(save(path, SHEETS, stray="XFD1048576"))
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(InputError, match="damaged"):
        read_character_file(path)

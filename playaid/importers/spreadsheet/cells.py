"""One character, from a spreadsheet's cells."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.cast.character import SIDES, STATS, Weapon
from playaid.cast.systems import SYSTEMS
from playaid.cast.words import is_gun
from playaid.errors import nearest, shown
from playaid.importers import unused
from playaid.importers.shared import extras, formulas
from playaid.importers.shared.found import Found
from playaid.importers.spreadsheet.headings import TEXTS, TRAITS, WORDS
from playaid.table import Table, key_of, whole_number

_MOST_ON_3D6 = 18


class Cell(NamedTuple):
    text: str
    place: Table  # where to report a fault in it


@dataclass
class Entry:
    """A character's cells by key, and each weapon's."""

    cells: dict[str, Cell] = field(default_factory=dict)
    weapons: list[dict[str, Cell]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def is_continued_by(self, below: "Entry") -> bool:
        """A row with a weapon and nothing else that is new belongs to the character above."""
        repeats = (
            key in self.cells and cell.text in (self.cells[key].text, *WORDS["dittos"])
            for key, cell in below.cells.items()
        )
        return bool(below.weapons) and all(repeats)


def is_filled(text: str) -> bool:
    return bool(text.strip("-–—−"))


def entry_of(cells: dict[str, Cell]) -> Entry:
    own: dict[str, Cell] = {}
    weapons: dict[str, dict[str, Cell]] = {}
    for key, cell in cells.items():
        part, _, number = key.partition(" ")
        (weapons.setdefault(number, {}) if number else own)[part] = cell
    # A column of tick boxes has FALSE in it even where there is no weapon.
    return Entry(own, [weapon for weapon in weapons.values() if weapon.keys() - {"ranged", "impales"}])


def character(entry: Entry) -> Found:
    cells = {key: cell.text for key, cell in entry.cells.items()}
    found = Found(" ".join(cells.get("name", "").split()) or None)
    numbers = {}
    for key, cell in entry.cells.items():
        if key in extras.KEYS and not (key == "str" and "siz" in cells):
            continue
        if key not in (*STATS, *TRAITS, "count") or (number := _number(key, cell)) is None:
            continue
        if number or key not in ("dex", "con", *TRAITS):
            numbers[key] = number
        elif key not in TRAITS:
            found.missing[key] = "the file has 0, as for a stat not yet rolled"
    found.keys = {key: numbers[key] for key in (*STATS, "count") if key in numbers and key != "str"}
    found.keys |= {key: cells[key] for key in TEXTS if key in cells}
    if "max-hp" in numbers and found.keys.setdefault("hp", numbers["max-hp"]) == numbers["max-hp"]:
        del found.keys["max-hp"]
    if "side" in cells:
        found.keys["side"] = _side(entry.cells["side"])
    found.is_creature = numbers.get("aberrance", 0) > 0
    suits = [system for system, needs in SYSTEMS.items() if needs.STATS & (cells.keys() - extras.KEYS)]
    found.system = suits[0] if len(suits) == 1 else None
    _extras(found, cells)
    if "siz" in numbers:
        formulas.complete(found, numbers, whole_number(cells.get("age")))
    if all(0 < numbers.get(key, 0) <= _MOST_ON_3D6 for key in ("dex", "con")):
        found.notes.append(WORDS["small-numbers"])
    bonus = cells["db"][:20] if "db" in cells else formulas.damage_bonus(numbers)
    for weapon in entry.weapons:
        _weapon(found, weapon, bonus)
    if cells.keys() == {"name"} and not entry.weapons:
        found.notes.append("Its row has only a name. If that is no character, delete the row.")
    found.notes += entry.notes
    return found


def _extras(found: Found, cells: dict[str, str]) -> None:
    """Most chases do without these, so a cell that is no number gets only a note."""
    stated = {key: _whole(cells[key]) for key in extras.KEYS if key in cells}
    if found.system == "streak":  # where Intimidation is a rating of another sort
        unused.mention(found, "Not used in a streak chase", stated)
        return
    unused.mention(
        found, "Not whole numbers, so not used", (f"{k} {cells[k]}" for k in stated if stated[k] is None)
    )
    extras.keep(found, stated)


def _whole(text: str) -> int | None:
    return whole_number(unicodedata.normalize("NFKC", text[:80]))


def _number(key: str, cell: Cell) -> int | None:
    if (number := _whole(cell.text)) is None:
        cell.place.problem(f"{key} is {shown(cell.text)}. Use a whole number, or leave it empty.")
    return number


def _side(cell: Cell) -> str:
    side: str = WORDS["sides"].get(key_of(cell.text), key_of(cell.text))
    if side not in SIDES:
        cell.place.problem(f"side cannot be {shown(cell.text)}. {nearest(side, SIDES)}")
    return side


def _weapon(found: Found, cells: dict[str, Cell], bonus: str | None) -> None:
    name = cells["weapons"].text if "weapons" in cells else "weapon"
    damage = cells["damage"].text if "damage" in cells else ""
    skill = _number("skill", cells["skill"]) if "skill" in cells else None
    flags = {
        key: cell.place.as_flag(key, WORDS["ticks"].get(cell.text.lower(), cell.text))
        for key, cell in cells.items()
        if key in ("ranged", "impales")
    }
    ranged = bool(flags.get("ranged", is_gun(name[:200])))
    if ranged and "ranged" not in flags:
        found.notes.append(f"Weapon {shown(name)}: taken to be ranged, by its name.")
    modifier = whole_number(damage)
    usual = SYSTEMS[found.system].DAMAGE if found.system else None
    if damage and modifier is None and not re.search(r"(?i)[dwk] ?\d", damage):
        cells["damage"].place.problem(f"damage is {shown(damage)}. Use dice (1d10) or a modifier (+1).")
    elif damage and skill is not None and (modifier is None or usual != "modifier"):
        impales = bool(flags.get("impales", ranged))
        formulas.add_weapon(found, Weapon(name, damage, skill, ranged, impales), bonus)
    elif modifier is not None and usual != "dice":
        found.keys.setdefault("weapons", []).append({"name": name, "damage": modifier, "ranged": ranged})
    else:
        lack = "skill" if damage else "damage"
        found.notes.append(f"Weapon {shown(name)}: left out, for it has no {lack}.")

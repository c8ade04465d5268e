"""A spreadsheet's CSV, with a row for each character and the scenario's keys as headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from playaid.cast.guns import is_gun
from playaid.cast.keys import POOLS, STATS, SYNONYMS
from playaid.errors import InputError, listed, nearest, shown
from playaid.importers.shared import formulas
from playaid.importers.shared.found import Found
from playaid.importers.shared.weapons import add_weapon
from playaid.table import Report, Table, key_of, whole_number

# If there are several of these columns, the first here is the name.
_NAMES = ("character-name", "investigator-name", "name", "character", "investigator", "full-name")
_MORE_NAMES = ("pc", "npc", "pc-name", "npc-name", "names", "characters", "investigators", "creature")
_TEXTS = ("pronouns", "kind", "tactic", "runs-on")
_TRAITS = ("str", "siz")  # of use only to the formulas
_WEAPON = ("weapons", "skill", "damage", "ranged", "impales")
_KEYS = ("name", *STATS, *_TEXTS, *_TRAITS, *_WEAPON, "count", "side", "age", "db")
_SYNONYMS = SYNONYMS | {
    **{"strength": "str", "size": "siz", "damage-bonus": "db", "movement": "mov", "movement-rate": "mov"},
    **{"current-hp": "hp", "hp-max": "max-hp", "maximum-hp": "max-hp"},
    **{"alertness-modifier": "awareness", "awareness-modifier": "awareness"},
    **{"weapon-name": "weapons", "weapon-skill": "skill", "weapon-damage": "damage"},
}
_HEADINGS = {typed.replace("-", ""): key for typed, key in ({k: k for k in _KEYS} | _SYNONYMS).items()}
_SIDES = {"runner": "quarry", "runners": "quarry", "pursuers": "pursuer"}
_TICKS = {"y": "yes", "x": "yes", "1": "yes", "✓": "yes", "n": "no", "0": "no"}
_LEAD = {"dex", "con", "hp", "max-hp", "mov", "drive", "vehicle-mov", "dodge"}
_STREAK = {*POOLS, "hit-threshold", "awareness"}
_SUMS = ("total", "totals", "grand-total", "sum", "average", "mean")
_TITLE_LINES = 50
_LONGEST_HEADER = 20_000
_MOST_ROWS = 1_000


class _Header(NamedTuple):
    start: int
    delimiter: str
    cells: list[str]
    keys: list[str | None]


def recognises(text: str) -> bool:
    return bool(_header(text) or _turned(text))


def read(text: str) -> list[Found]:
    if header := _header(text):
        return _read(text, header)
    if not (turned := _turned(text)):
        raise InputError("it has no header row. Start with one such as: Name,DEX,CON,HP")
    try:
        return _read(*turned)
    except InputError as error:
        raise InputError(*error.problems, "It was read sideways, so swap rows and columns above.") from error


def _turned(text: str) -> tuple[str, _Header] | None:
    """A roster with a column for each character, turned so that each has a row, and its header."""
    start = re.search(r'(?im)^[ \ufeff"]*+name[ "]*+([,;])', text) if len(text) <= _LONGEST_HEADER else None
    if not start:
        return None
    try:
        rows = [row for row in _reader(text[start.start() :], start[1]) if "".join(row).strip()]
    except csv.Error:
        return None
    if len(rows) * max(map(len, rows)) > _LONGEST_HEADER:  # a few long rows would swell when squared off
        return None
    turned = io.StringIO()
    csv.writer(turned, lineterminator="\n").writerows(zip_longest(*rows, fillvalue=""))
    header = _header(text := turned.getvalue())
    return (text, header) if header else None


def _read(text: str, header: _Header) -> list[Found]:
    report, cast = Report(), list[Found]()
    rows = _rows(text, header, report)
    top, _ = next(rows, (0, []))
    columns = _columns(header, top, report)
    ignored = {i: shown(cell) for i, cell in enumerate(header.cells) if cell and not header.keys[i]}
    for count, (number, row) in enumerate(rows):
        if count >= _MOST_ROWS:
            raise InputError(f"the limit for a roster is {_MOST_ROWS:,} rows. Keep only those you need.")
        if extra := "".join(row[len(header.cells) :]):
            report.problem(
                f"row {number} has more cells than the header: {shown(extra)} is past column "
                f"{_letter(len(header.cells) - 1)}, the last. Add a heading, or put any cell that holds "
                f'a {"tab" if header.delimiter.isspace() else shown(header.delimiter)} in "quotes".'
            )
            continue
        cells = {key: row[i] for key, i in columns.items() if i < len(row) and row[i].strip("-–—−")}
        if not cells or _keys(row[: len(header.cells)]) == header.keys:  # a header may come again
            continue
        if cast and key_of(cells.get("name", "").rstrip(":")) in _SUMS:
            cast[-1].notes.append(f"Row {number}, {shown(cells['name'])}, is left out as no character.")
            continue
        for i, cell in enumerate(row):
            if cell and not header.cells[i]:
                ignored[i] = f"column {_letter(i)}"
        places = {key: f"row {number}, column {_letter(i)}" for key, i in columns.items()}
        cast.append(_character(cells, places, report))
    report.stop_if_wrong()
    if not cast:
        raise InputError("it has a header but no characters. Add a row for each.")
    if ignored:
        more = [f"{len(ignored) - 12} more"] * (len(ignored) > 12)
        cast[0].notes.append(f"Columns ignored: {listed([*islice(ignored.values(), 12), *more])}.")
    return cast


def _header(text: str) -> _Header | None:
    stated = re.match(r'(?i)\ufeff?"?sep=([^\w\s"]|\t)', text)
    for line in islice(re.finditer(r"(?m)^[^\w\n]*+\w", text[:1_000_000]), _TITLE_LINES):
        start = line.start() + text.startswith("\ufeff", line.start())
        piece = text[start : start + _LONGEST_HEADER]
        for delimiter in (stated[1] if stated else "") + ",;\t":
            try:
                cells = [cell.strip() for cell in next(_reader(piece, delimiter))]
            except csv.Error:
                continue
            keys = _keys(cells)
            if "name" in keys and any(key in STATS for key in keys):
                return _Header(start, delimiter, cells, keys)
    return None


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    # Strict, or a quote left open would swallow the rows below it unseen.
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)


def _keys(cells: list[str]) -> list[str | None]:
    typed = [key_of(re.sub(r"\(%\)|[%():.*]", " ", cell[:80])) for cell in cells]
    name = next((name for name in _NAMES + _MORE_NAMES if name in typed), None)
    return [
        "name" if t == name else None if t == "name" else _HEADINGS.get(t.replace("-", "")) for t in typed
    ]


def _rows(text: str, header: _Header, report: Report) -> Iterator[tuple[int, list[str]]]:
    """The header and each row that is not empty, numbered as a spreadsheet does."""
    number = text.count("\n", 0, header.start)
    try:
        for row in _reader(text[header.start :].rstrip(), header.delimiter):
            number += 1
            if any(row) and "".join(row).strip():
                yield number, [cell.strip() for cell in row]
    except csv.Error as error:
        report.problem(
            f"row {number + 1} has a cell that is far too long. Shorten it, or close its quotes."
            if "limit" in str(error)
            else f'row {number + 1} has a stray or unclosed ". Put quotes around a whole cell, or none.'
        )


def _columns(header: _Header, row: int, report: Report) -> dict[str, int]:
    columns: dict[str, int] = {}
    for i, key in enumerate(header.keys):
        if key and (first := columns.setdefault(key, i)) != i:
            report.problem(
                f"row {row}, column {_letter(i)}: the heading {shown(header.cells[i])} doubles "
                f"{shown(header.cells[first])} in column {_letter(first)}. Keep one, or rename the other."
            )
    return columns


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _character(cells: dict[str, str], places: dict[str, str], report: Report) -> Found:
    found = Found(" ".join(cells.get("name", "").split()) or None)
    numbers = {}
    for key, cell in cells.items():
        if key in (*STATS, *_TRAITS, "count", "skill"):
            if (number := whole_number(unicodedata.normalize("NFKC", cell[:80]))) is None:
                report.problem(
                    f"{places[key]}: {key} is {shown(cell)}. Use a whole number, or leave it empty."
                )
            elif number == 0 and key in ("dex", "con", *_TRAITS):
                if key in STATS:
                    found.missing[key] = "the file has 0, as for a stat not yet rolled"
            else:
                numbers[key] = number
    found.keys = {key: numbers[key] for key in (*STATS, "count") if key in numbers}
    found.keys |= {key: cells[key] for key in _TEXTS if key in cells}
    if "max-hp" in numbers and found.keys.setdefault("hp", numbers["max-hp"]) == numbers["max-hp"]:
        del found.keys["max-hp"]
    if "side" in cells:
        side = _SIDES.get(key_of(cells["side"]), key_of(cells["side"]))
        if side not in (sides := ("quarry", "pursuer")):
            report.problem(f"{places['side']}: side cannot be {shown(cells['side'])}. {nearest(side, sides)}")
        found.keys["side"] = side
    found.is_creature = numbers.get("aberrance", 0) > 0
    is_lead, is_streak = bool(_LEAD & cells.keys()), bool(_STREAK & cells.keys())
    found.system = None if is_lead == is_streak else "lead" if is_lead else "streak"
    if "siz" in numbers:
        formulas.complete(found, numbers, whole_number(cells.get("age")))
    if "weapons" in cells or "damage" in cells:
        _weapon(found, cells, numbers, places, report)
    if cells.keys() == {"name"}:
        found.notes.append("Its row has only a name. If that is no character, delete the row.")
    return found


def _weapon(
    found: Found, cells: dict[str, str], numbers: dict[str, int], places: dict[str, str], report: Report
) -> None:
    name, damage = cells.get("weapons", "weapon"), cells.get("damage", "")
    ranged, impales = (
        Table({key: _TICKS.get(cells[key].lower(), cells[key])}, places[key], report).flag(key)
        if key in cells
        else None
        for key in ("ranged", "impales")
    )
    if ranged is None:
        ranged = is_gun(name[:200])
        if ranged:
            found.notes.append(f"Weapon {shown(name)}: taken to be ranged, by its name.")
    modifier = whole_number(damage)
    if damage and modifier is None and not re.search(r"(?i)[dw] ?\d", damage):
        report.problem(f"{places['damage']}: damage is {shown(damage)}. Use dice (1d10) or a modifier (+1).")
    elif damage and "skill" in numbers and (modifier is None or found.system != "streak"):
        bonus = cells["db"][:20] if "db" in cells else formulas.damage_bonus(numbers)
        add_weapon(found, name, numbers["skill"], damage, bonus, ranged=ranged, impales=impales)
    elif modifier is not None and found.system != "lead":
        found.keys["weapons"] = [{"name": name, "damage": modifier, "ranged": ranged}]
    else:
        found.notes.append(
            f"Weapon {shown(name)}: left out, for it has no {'skill' if damage else 'damage'}."
        )

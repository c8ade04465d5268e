"""A spreadsheet's CSV, with a row for each character and the scenario's keys as headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from playaid import files, limits
from playaid.cast.character import SIDES, STATS, Weapon
from playaid.cast.keys import SYNONYMS
from playaid.cast.systems import SYSTEMS
from playaid.cast.words import is_gun
from playaid.errors import InputError, listed, nearest, shown
from playaid.importers.shared import formulas
from playaid.importers.shared.found import Found
from playaid.table import Report, Table, key_of, whole_number

_WORDS = files.asset("characters", "roster.toml")
_TEXTS = ("pronouns", "kind", "tactic", "runs-on")
_TRAITS = ("str", "siz")  # of use only to the formulas
_WEAPON = ("weapons", "skill", "damage", "ranged", "impales")
_KEYS = ("name", *STATS, *_TEXTS, *_TRAITS, *_WEAPON, "count", "side", "age", "db")
_SYNONYMS = SYNONYMS | _WORDS["synonyms"]
_HEADINGS = {typed.replace("-", ""): key for typed, key in ({k: k for k in _KEYS} | _SYNONYMS).items()}
_TITLE_LINES = 50
_LONGEST_HEADER = 20_000


class _Header(NamedTuple):
    start: int
    delimiter: str
    cells: list[str]
    keys: list[str | None]


def recognises(text: str) -> bool:
    return bool(_header(text) or _transposed(text))


def read(text: str) -> list[Found]:
    if header := _header(text):
        return _read(text, header)
    if not (turned := _transposed(text)):
        raise InputError("it has no header row. Start with one such as: Name,DEX,CON,HP")
    try:
        return _read(*turned)
    except InputError as error:
        raise InputError(*error.problems, "It was read sideways, so swap rows and columns above.") from error


def _transposed(text: str) -> tuple[str, _Header] | None:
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
        if count >= limits.IMPORTED:
            raise InputError(f"the limit for a roster is {limits.IMPORTED:,} rows. Keep only those you need.")
        if extra := "".join(row[len(header.cells) :]):
            last = _letter(len(header.cells) - 1)
            mark = "tab" if header.delimiter.isspace() else shown(header.delimiter)
            report.problem(_WORDS["long-row"].format(row=number, extra=shown(extra), last=last, mark=mark))
            continue
        cells = {key: row[i] for key, i in columns.items() if i < len(row) and row[i].strip("-–—−")}
        if not cells or _keys(row[: len(header.cells)]) == header.keys:  # a header may come again
            continue
        if cast and key_of(cells.get("name", "").rstrip(":")) in _WORDS["sums"]:
            cast[-1].notes.append(f"Row {number}, {shown(cells['name'])}, is left out as no character.")
            continue
        for i, cell in enumerate(row):
            if cell and not header.cells[i]:
                ignored[i] = f"column {_letter(i)}"
        places = {key: Table({}, f"row {number}, column {_letter(columns[key])}", report) for key in cells}
        cast.append(_character(cells, places))
    report.stop_if_wrong()
    if not cast:
        raise InputError("it has a header but no characters. Add a row for each.")
    if ignored:
        names = list(ignored.values())
        some = names if len(names) <= 12 else [*names[:12], f"{len(names) - 12} more"]
        cast[0].notes.append(f"Columns ignored: {listed(some)}.")
    return cast


def _header(text: str) -> _Header | None:
    stated = re.match(r'(?i)\ufeff?"?sep=([^\w\s"]|\t)', text)
    for line in islice(re.finditer(r"(?m)^[^\w\n]*+\w", text[:1_000_000]), _TITLE_LINES):
        start = line.start() + 1 if line[0].startswith("\ufeff") else line.start()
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


def _reader(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    # Strict, or a quote left open would swallow the rows below it unseen.
    stream = io.StringIO(text, newline="")
    return csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _keys(cells: list[str]) -> list[str | None]:
    typed = [key_of(re.sub(r"\(%\)|[%():.*]", " ", cell[:80])) for cell in cells]
    name = next((name for name in _WORDS["names"] if name in typed), None)
    others = {t: _HEADINGS.get(t.replace("-", "")) for t in typed if t != "name"}
    return ["name" if t == name else others.get(t) for t in typed]


def _rows(text: str, header: _Header, report: Report) -> Iterator[tuple[int, list[str]]]:
    """The header and each row that is not empty, numbered as a spreadsheet does."""
    number = above = text.count("\n", 0, header.start)
    text = text[header.start :].rstrip()
    try:
        for number, row in enumerate(_reader(text, header.delimiter), above + 1):
            if any(row) and "".join(row).strip():
                yield number, [cell.strip() for cell in row]
    except csv.Error:
        try:  # a lenient reader forgives quotes, and fails only on a cell's length
            next(islice(_reader(text, header.delimiter, strict=False), number - above, None), None)
            fault = 'a stray or unclosed ". Put quotes around a whole cell, or none'
        except csv.Error:
            fault = "a cell that is far too long. Shorten it, or close its quotes"
        report.problem(f"row {number + 1} has {fault}.")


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


def _character(cells: dict[str, str], places: dict[str, Table]) -> Found:
    found = Found(" ".join(cells.get("name", "").split()) or None)
    numbers = {}
    for key, cell in cells.items():
        if key in (*STATS, *_TRAITS, "count", "skill"):
            if (number := whole_number(unicodedata.normalize("NFKC", cell[:80]))) is None:
                places[key].problem(f"{key} is {shown(cell)}. Use a whole number, or leave it empty.")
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
        side = _WORDS["sides"].get(key_of(cells["side"]), key_of(cells["side"]))
        if side not in SIDES:
            places["side"].problem(f"side cannot be {shown(cells['side'])}. {nearest(side, SIDES)}")
        found.keys["side"] = side
    found.is_creature = numbers.get("aberrance", 0) > 0
    suits = [system for system, needs in SYSTEMS.items() if needs.STATS & cells.keys()]
    found.system = suits[0] if len(suits) == 1 else None
    if "siz" in numbers:
        formulas.complete(found, numbers, whole_number(cells.get("age")))
    if "weapons" in cells or "damage" in cells:
        _weapon(found, cells, numbers, places)
    if cells.keys() == {"name"}:
        found.notes.append("Its row has only a name. If that is no character, delete the row.")
    return found


def _weapon(found: Found, cells: dict[str, str], numbers: dict[str, int], places: dict[str, Table]) -> None:
    name, damage = cells.get("weapons", "weapon"), cells.get("damage", "")
    ticks = {key: _WORDS["ticks"].get(cell.lower(), cell) for key, cell in cells.items()}
    flags = {key: places[key].as_flag(key, ticks[key]) for key in ("ranged", "impales") if key in cells}
    ranged = bool(flags.get("ranged", is_gun(name[:200])))
    if ranged and "ranged" not in flags:
        found.notes.append(f"Weapon {shown(name)}: taken to be ranged, by its name.")
    modifier = whole_number(damage)
    usual = SYSTEMS[found.system].DAMAGE if found.system else None
    if damage and modifier is None and not re.search(r"(?i)[dw] ?\d", damage):
        places["damage"].problem(f"damage is {shown(damage)}. Use dice (1d10) or a modifier (+1).")
    elif damage and "skill" in numbers and (modifier is None or usual != "modifier"):
        bonus = cells["db"][:20] if "db" in cells else formulas.damage_bonus(numbers)
        impales = bool(flags.get("impales", ranged))
        formulas.add_weapon(found, Weapon(name, damage, numbers["skill"], ranged, impales), bonus)
    elif modifier is not None and usual != "dice":
        found.keys["weapons"] = [{"name": name, "damage": modifier, "ranged": ranged}]
    else:
        lack = "skill" if damage else "damage"
        found.notes.append(f"Weapon {shown(name)}: left out, for it has no {lack}.")

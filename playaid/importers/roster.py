"""A spreadsheet's CSV, with a row for each character and the scenario's keys as headings."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from playaid import limits
from playaid.cast.character import STATS
from playaid.errors import InputError, shown
from playaid.importers import unused
from playaid.importers.shared.found import Found
from playaid.importers.spreadsheet import long
from playaid.importers.spreadsheet.cells import Cell, Entry, character, entry_of, is_filled
from playaid.importers.spreadsheet.headings import WORDS, keys_of, letter, meaning, some_of
from playaid.importers.spreadsheet.workbook import Sheet
from playaid.table import Report, Table, key_of

_TITLE_LINES = 50
_LONGEST_HEADER = 20_000


class _NobodyError(InputError):
    """A header with no rows under it."""


class _Header(NamedTuple):
    start: int
    delimiter: str
    cells: list[str]
    keys: list[str | None]


def recognises(text: str) -> bool:
    return bool(_header(text) or long.layout_of(text) or _transposed(text))


def read(text: str) -> list[Found]:
    if header := _header(text):
        return _read(text, header)
    if layout := long.layout_of(text):
        return long.read(layout)
    if not (turned := _transposed(text)):
        raise InputError("it has no header row. Start with one such as: Name,DEX,CON,HP")
    try:
        return _read(*turned)
    except InputError as error:
        raise InputError(*error.problems, "It was read sideways, so swap rows and columns above.") from error


def read_sheets(sheets: list[Sheet]) -> list[Found]:
    """Everyone on every sheet that is a roster."""
    cast: list[Found] = []
    passed_over = []
    for sheet in sheets:
        try:
            found = read(sheet.text) if not sheet.is_hidden and recognises(sheet.text) else []
        except _NobodyError:
            found = []
        except InputError as error:
            raise InputError(*(f"sheet {shown(sheet.name)}, {fault}" for fault in error.problems)) from error
        cast += found
        if not found:
            passed_over.append(sheet.name)
    if not cast:
        raise InputError("no sheet has characters under a header row, such as: Name, DEX, CON, HP.")
    unused.mention(cast[0], "Sheets ignored, being hidden or no roster", passed_over)
    return cast


def _transposed(text: str) -> tuple[str, _Header] | None:
    """A roster with a column for each character, turned so that each has a row, and its header."""
    start = re.search(r'(?im)^[ \ufeff"]*+name[ "]*+([,;])', text) if len(text) <= _LONGEST_HEADER else None
    if not start:
        return None
    try:
        rows = [row for row in _reader(text[start.start() :], start[1]) if "".join(row).strip()]
        above = _reader(text[: start.start()], start[1], strict=False)
        rows += [row for row in above if row and meaning(row[0])]
    except csv.Error:
        return None
    if len(rows) * max(map(len, rows)) > _LONGEST_HEADER:  # a few long rows would swell when squared off
        return None
    turned = io.StringIO()
    csv.writer(turned, lineterminator="\n").writerows(zip_longest(*rows, fillvalue=""))
    header = _header(text := turned.getvalue())
    return (text, header) if header else None


def _read(text: str, header: _Header) -> list[Found]:
    report, cast, too_long = Report(), list[Entry](), []
    rows = _rows(text, header, report)
    top, _ = next(rows, (0, []))
    columns = _columns(header, top, report)
    ignored = {i: shown(cell) for i, cell in enumerate(header.cells) if cell and not header.keys[i]}
    for count, (number, row) in enumerate(rows):
        if count >= limits.IMPORTED:
            raise InputError(f"the limit for a roster is {limits.IMPORTED:,} rows. Keep only those you need.")
        if extra := "".join(row[len(header.cells) :]):
            last = letter(len(header.cells) - 1)
            mark = "tab" if header.delimiter.isspace() else shown(header.delimiter)
            too_long.append(WORDS["long-row"].format(row=number, extra=shown(extra), last=last, mark=mark))
            continue
        cells = {key: row[i] for key, i in columns.items() if i < len(row) and is_filled(row[i])}
        if not cells or keys_of(row[: len(header.cells)]) == header.keys:  # a header may come again
            continue
        if cast and key_of(cells.get("name", "").rstrip(":")) in WORDS["sums"]:
            cast[-1].notes.append(f"Row {number}, {shown(cells['name'])}, is left out as no character.")
            continue
        for i, cell in enumerate(row):
            if cell and not header.cells[i]:
                ignored[i] = f"column {letter(i)}"
        places = {key: Table({}, f"row {number}, column {letter(columns[key])}", report) for key in cells}
        entry = entry_of({key: Cell(cells[key], places[key]) for key in cells})
        if cast and cast[-1].is_continued_by(entry):
            cast[-1].weapons += entry.weapons
        elif entry.cells or entry.weapons:
            cast.append(entry)
    found = list(map(character, cast))
    for problem in too_long:
        report.problem(problem)
    report.stop_if_wrong()
    if not cast:
        raise _NobodyError("it has a header but no characters. Add a row for each.")
    if ignored:
        found[0].notes.append(f"Columns ignored: {some_of(ignored.values())}.")
    return found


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
            keys = keys_of(cells)
            if "name" in keys and any(key in STATS for key in keys):
                return _Header(start, delimiter, cells, keys)
    return None


def _reader(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    # Strict, or a quote left open would swallow the rows below it unseen.
    stream = io.StringIO(text, newline="")
    return csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)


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
                f"row {row}, column {letter(i)}: the heading {shown(header.cells[i])} doubles "
                f"{shown(header.cells[first])} in column {letter(first)}. Keep one, or rename the other."
            )
    return columns

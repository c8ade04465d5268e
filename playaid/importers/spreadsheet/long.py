"""A long list: a row for each field of a character, with its value beside it."""

import csv
import io
from collections import Counter
from typing import NamedTuple

from playaid.cast.character import STATS
from playaid.errors import shown
from playaid.importers.shared.found import Found
from playaid.importers.spreadsheet import headings
from playaid.importers.spreadsheet.cells import Cell, character, entry_of, is_filled
from playaid.importers.spreadsheet.headings import WORDS, letter, meaning, plain
from playaid.table import Report, Table, whole_number

_LONGEST = 500_000
_WIDEST = 12


class Layout(NamedTuple):
    rows: list[tuple[int, list[str]]]  # numbered as a spreadsheet does, and all of one width
    field: int
    value: int
    owner: int | None  # a column that says whose each row is
    section: int | None
    others: tuple[str, ...] = ()  # the headings of further columns with something in them


class _Field(NamedTuple):
    row: int
    label: str
    value: str


def layout_of(text: str) -> Layout | None:
    if len(text) > _LONGEST:
        return None
    return next(filter(None, (_layout(text, delimiter) for delimiter in ",;\t")), None)


def _layout(text: str, delimiter: str) -> Layout | None:
    try:
        lines = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
    rows = [
        (number, [cell.strip() for cell in (row + [""] * _WIDEST)[:_WIDEST]])
        for number, row in enumerate(lines, 1)
        if len(row) > 1
    ]
    stats = [
        (at, column)
        for at, (_, row) in enumerate(rows)
        for column, cell in enumerate(row[:-1])
        if cell and meaning(cell) in STATS and any(whole_number(c) is not None for c in row)
    ]
    if len(stats) < 2:
        return None
    field = Counter(column for _, column in stats).most_common(1)[0][0]
    for at, (_, row) in enumerate(rows[: stats[0][0]]):
        typed = list(map(plain, row))
        value = next((typed.index(word) for word in WORDS["values"] if word in typed), None)
        if value is not None and value != field:
            owners = (typed.index(word) for word in WORDS["names"] if word in typed and typed[field] != word)
            below = [line for line in rows[at + 1 :] if line[1] != row]
            owner = next(owners, None)
            beside = (i for i in (field - 1, field + 1) if i >= 0 and i not in (value, owner))
            section = next((i for i in beside if i < field or typed[i] in WORDS["sections"]), None)
            unused = (
                i for i, heading in enumerate(row) if heading and i not in (field, value, owner, section)
            )
            others = tuple(shown(row[i]) for i in unused if any(cells[i] for _, cells in below))
            return Layout(below, field, value, owner, section, others)
    # Tabs with no heading are a pasted stat block, and further values are further characters.
    values = [rows[at][1][field + 1 :] for at, _ in stats]
    if delimiter == "\t" or any(any(cells[1:]) for cells in values) or not any(map(any, values)):
        return None
    return Layout(rows, field, field + 1, None, field - 1 if field else None)


def read(layout: Layout) -> list[Found]:
    report = Report()
    cast = [_character(fields, letter(layout.value), report) for fields in _people(layout)]
    report.stop_if_wrong()
    if cast and layout.others:
        cast[0].notes.append(f"Columns ignored: {headings.some_of(layout.others)}.")
    return cast


def _people(layout: Layout) -> list[list[_Field]]:
    """A new character starts at each name."""
    fields = [_Field(number, _label(row, layout), row[layout.value]) for number, row in layout.rows]
    if layout.owner is not None:
        owned: dict[str, list[_Field]] = {}
        owner = ""
        for field, (number, row) in zip(fields, layout.rows, strict=True):
            owner = row[layout.owner] or owner
            owned.setdefault(owner, [_Field(number, WORDS["names"][0], owner)]).append(field)
        return list(owned.values())
    keys = headings.keys_of([field.label for field in fields])
    starts = [i for i, key in enumerate(keys) if key == "name" and fields[i].value][1:]
    return [fields[start:end] for start, end in zip([0, *starts], [*starts, len(fields)], strict=True)]


def _label(row: list[str], layout: Layout) -> str:
    """With its section where that changes the sense, as for a weapon's name."""
    label = row[layout.field]
    section = "" if layout.section is None else row[layout.section]
    both = f"{section} {label}".strip()
    return both if label and (meaning(both) or meaning(section) == "weapons") else label


def _character(fields: list[_Field], column: str, report: Report) -> Found:
    cells: dict[str, Cell] = {}
    ignored, notes = [], []
    for field, key in zip(fields, headings.keys_of([field.label for field in fields]), strict=True):
        if not is_filled(field.value):
            continue
        if key is None:
            ignored.append(shown(field.label) if field.label else f"row {field.row}")
        elif key not in cells:
            cells[key] = Cell(field.value, Table({}, f"row {field.row}, column {column}", report))
        elif cells[key].text != field.value:
            again = f"Row {field.row} gives {shown(field.label)} again, as {shown(field.value)}"
            notes.append(f"{again}. Using the first, {shown(cells[key].text)}.")
    found = character(entry_of(cells))
    found.notes += notes
    if ignored:
        found.notes.append(f"Fields ignored: {headings.some_of(ignored)}.")
    return found

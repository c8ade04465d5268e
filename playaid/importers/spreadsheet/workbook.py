"""An .xlsx or .ods workbook, as the CSV of each of its sheets."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playaid import files, limits
from playaid.errors import InputError

_DAMAGED = "this workbook or archive is damaged, and cannot be opened. Save it as CSV, or as .xlsx again."
_TOO_LARGE = "this workbook is too large for a roster. Copy the characters' cells into a new one."


class Sheet(NamedTuple):
    name: str
    text: str
    is_hidden: bool


def sheets_of(data: bytes) -> list[Sheet] | None:
    """The sheets that are not empty, or None for a file of another sort."""
    if not data.startswith(b"PK\x03\x04"):
        return None
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if not _is_workbook(archive):
                return None
            _check_size(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for sheet in book.sheets_metadata:
            cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows = cells.to_python(skip_empty_area=False)
            sheets.append(Sheet(sheet.name, _as_csv(rows), sheet.visible != SheetVisibleEnum.Visible))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(_DAMAGED) from error
    return [sheet for sheet in sheets if sheet.text.strip(",\n")]


def _is_workbook(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    if "mimetype" not in names:
        return "xl/workbook.xml" in names
    with archive.open("mimetype") as stream:
        return b"spreadsheet" in stream.read(100)


def _check_size(archive: zipfile.ZipFile) -> None:
    """The library lays out every cell up to the last, so one stray in a far corner would take gigabytes."""
    parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
    if sum(part.file_size for part in parts) > limits.CHARACTER_MB * files.MB:
        raise InputError(f"{_TOO_LARGE} The limit is {limits.CHARACTER_MB} MB, unpacked.")
    for part in parts:
        filled = _ods_cells if part.filename == "content.xml" else _xlsx_cells
        height = width = 0
        for row, column in filled(archive.read(part)):
            height, width = max(height, row), max(width, column)
            if height * width > limits.SHEET_CELLS:
                reach = f"A sheet reaches row {height:,} and column {width:,}"
                raise InputError(f"{_TOO_LARGE} {reach}; the limit is {limits.SHEET_CELLS:,} cells.")


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    for cell in re.finditer(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>/]*+>(?!</)', xml):
        column = 0
        for letter in cell[1]:
            column = column * 26 + letter - ord("A") + 1
        yield int(cell[2]), column


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for tag in re.finditer(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*+)>", xml):
        repeated = re.search(rb'-repeated="(\d{1,12})"', tag[2])
        times = int(repeated[1]) if repeated else 1
        if tag[1] == b"-cell":
            column += times
            if b"value-type" in tag[2]:
                yield row, column
        else:
            row, column = (row + times if tag[1] else 0), 0


def _as_csv(rows: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    columns = map(_as_typed, zip(*rows, strict=True))
    csv.writer(text, lineterminator="\n").writerows(zip(*columns, strict=True))
    return text.getvalue()


def _as_typed(column: Sequence[object]) -> list[str]:
    """A cell that shows 60% holds 0.6. A 1 is 100% only among such fractions."""
    numbers = [cell for cell in column if isinstance(cell, int | float) and not isinstance(cell, bool)]
    all_shares = any(0 < number < 1 for number in numbers) and max(numbers) <= 1
    texts = []
    for cell in column:
        if isinstance(cell, bool) or not isinstance(cell, int | float):
            texts.append(str(cell))
        elif 0 < cell < 1 or all_shares:
            texts.append(f"{cell * 100:.10g}%")
        else:
            texts.append(f"{cell:.10g}")
    return texts

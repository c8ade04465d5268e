"""Pasted text made plain: no markup, and every table with its labels down the side."""

import re
import unicodedata

from playaid import files
from playaid.cast.words import any_word
from playaid.importers.d100.labels import TRAITS, key_for
from playaid.importers.d100.wording import reworded

NAME = any_word("name")
_VALUE = re.compile(r"(?i)[-+(]?\d.*|-+|n/a|none")


def plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub(r"([\u0300-\u036f]{4})[\u0300-\u036f]++", r"\1", text))
    for pattern, replacement in files.asset("characters", "markup.toml")["steps"]:
        text = re.sub(pattern, replacement, text)
    return "\n".join(_transposed(_gathered(reworded(text).split("\n"))))


def cells_of(line: str) -> list[str]:
    if "|" in line:
        return [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]
    return [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()


def _gathered(lines: list[str]) -> list[str]:
    """Labels one a line, and then as many values one a line, are a table's two rows."""
    result: list[str] = []
    labels = at = 0
    while at < len(lines):
        values = lines[at : at + labels] if labels >= 3 and _VALUE.fullmatch(lines[at]) else []
        if values and len(values) == labels and all(map(_VALUE.fullmatch, values)):
            result[-labels:] = ["|".join(result[-labels:]), "|".join(values)]
            at, labels = at + labels, 0
        else:
            labels = labels + 1 if key_for(lines[at]) else 0
            result.append(lines[at])
            at += 1
    return result


def _transposed(lines: list[str]) -> list[str]:
    result: list[str] = []
    at = 0
    while at < len(lines):
        line, rows = lines[at], []
        at += 1
        if header := _header(line):
            while at < len(lines) and (row := _row(lines[at], len(header))):
                rows.append(row)
                at += 1
        if rows:
            names, *columns = zip(*rows, strict=True)
            if any(names):
                result.append(names[0] if len(names) == 1 else "|".join(("Name", *names)))
            result += ["|".join((label, *column)) for label, column in zip(header, columns, strict=True)]
        elif "|" in line and key_for((cells := cells_of(line))[0]):
            result.append("|".join(cell or "-" for cell in cells))  # an empty cell keeps its column
        else:
            result.append(line)
    return result


def _header(line: str) -> list[str]:
    """The labels of a table that has them along the top."""
    if len(line) > 400 or re.search(r"\d", line):
        return []
    cells = cells_of(line)
    if cells and all(key_for(word) in TRAITS for word in cells[0].split()) and " " in cells[0]:
        cells = line.split()
    if cells and not key_for(cells[0]):
        cells = cells[1:]
    return cells if sum(bool(key_for(cell)) for cell in cells) >= max(2, len(cells) * 0.6) else []


def _row(line: str, width: int) -> list[str]:
    """A name, which may be empty, and then a value for each label."""
    bare = re.sub(r"(?<=\d) ?\(\d+/\d+\)", "", line[:1000])
    for cells in (cells_of(bare), bare.split()):
        name, values = " ".join(cells[:-width]), [cell or "-" for cell in cells[-width:]]
        fit = sum(bool(_VALUE.fullmatch(value)) for value in values)
        if len(values) == width and fit >= width * 0.75 and not key_for(name):
            return [name, *values]
    return []

"""Telling a character file's format, by its content, and reading it."""

import json
import re
import sys
from pathlib import Path

from playaid import files, limits
from playaid.cast.systems import SYSTEMS
from playaid.errors import InputError, listed, printable
from playaid.importers import dholes, party, roster
from playaid.importers.d100 import block as d100_block
from playaid.importers.foundry import coc as foundry_coc
from playaid.importers.foundry import delta_green as foundry_delta_green
from playaid.importers.foundry import gumshoe as foundry_gumshoe
from playaid.importers.gumshoe import block as gumshoe_block
from playaid.importers.shared.found import Found
from playaid.importers.spreadsheet import workbook
from playaid.table import parse_toml

STDIN = "-"
_FORMATS = files.asset("characters", "formats.toml")
ACCEPTED: str = _FORMATS["accepted"]


class UnknownFormatError(InputError):
    """The file is in no format that holds characters."""


def read_character_file(source: str | Path) -> list[Found]:
    """Everyone in a file, or on standard input, each with a name and pronouns."""
    if source == STDIN:
        where, stem = "standard input", "stranger"
        data = files.read_stream(sys.stdin.buffer, where, limits.CHARACTER_MB, "a character file")
    else:
        where, stem = str(source), Path(source).stem[:60]
        data = files.read_bytes(Path(source), limits.CHARACTER_MB, "a character file")
    return read_character_data(data, where, stem)


def read_character_data(data: bytes, where: str, stem: str) -> list[Found]:
    """`stem` is the name for anyone who has none."""
    try:
        found = _recognise(data)
        if not found:
            raise InputError(f"it holds no characters. {ACCEPTED}")
        if len(found) > limits.IMPORTED:
            raise InputError(f"it holds {len(found):,} characters. The limit is {limits.IMPORTED:,}.")
    except InputError as error:
        raise type(error)(*(f"{where}: {problem}" for problem in error.problems)) from error
    for number, one in enumerate(found, 1):
        _finish(one, stem if len(found) == 1 else f"{stem} {number}")
    return found


def _recognise(data: bytes) -> list[Found]:
    if (sheets := workbook.sheets_of(data)) is not None:
        return roster.read_sheets(sheets)
    for signature, what in _FORMATS["others"].items():
        if re.match(signature.encode(), data):
            raise UnknownFormatError(f"this is {what}. {ACCEPTED}")
    notes: list[str] = []
    found = _from_text(files.as_text(data, notes))
    if found:
        found[0].notes += notes
    return found


def _from_text(text: str) -> list[Found]:
    text = re.sub(r"\A\s*+```\w*+\n", "", text).strip().removesuffix("```").strip()
    if not text:
        raise UnknownFormatError(f"it is empty. {ACCEPTED}")
    text = re.sub(r"\A(?:(?://|#)[^\n]*+\n\s*+)++(?=\{\s*+\")", "", text)  # a comment above JSON
    if re.match(r'\{\s*+["}]|\[\s*+[\[{\]]', text) and not re.match(r"\[\[\s*+\w", text):
        return _from_entries(_decoded(text))
    if re.search(_FORMATS["party"], text):
        if party.sides_of(tables := parse_toml(text, "a character file")):
            return party.read_tables(tables)
        raise UnknownFormatError(f"this is a scenario. Give it straight after the command. {ACCEPTED}")
    for signature, cause in _FORMATS["ours"].items():
        if re.search(signature, text):
            raise UnknownFormatError(cause.format(accepted=ACCEPTED))
    for reader in (roster, d100_block, gumshoe_block):
        if reader.recognises(text):
            return list(reader.read(text))
    cause = "no stat block or roster was found in it (a roster needs a Name column)"
    raise UnknownFormatError(f"{cause}. {ACCEPTED}")


def _decoded(text: str) -> list[object]:
    """One value, a list of them, or one to a line as in a Foundry compendium."""
    decoder, at = json.JSONDecoder(strict=False), 0
    entries: list[object] = []
    try:
        while at < len(text) and len(entries) <= limits.IMPORTED:
            value, at = decoder.raw_decode(text, at)
            entries += value if isinstance(value, list) else [value]
            at = gap.end() if (gap := re.compile(r"\s+").match(text, at)) else at
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno} ({error.msg.lower()})"
        raise InputError(f"its JSON is damaged at {place}. Export it again, and do not edit it.") from error
    except (RecursionError, ValueError) as error:
        cause = "is nested too deeply" if isinstance(error, RecursionError) else "has a number far too long"
        raise InputError(f"its JSON {cause} to be a character. {ACCEPTED}") from error
    if len(entries) > limits.IMPORTED:
        raise InputError(f"it holds too many characters. The limit is {limits.IMPORTED:,}.")
    return entries


def _from_entries(entries: list[object]) -> list[Found]:
    """A compendium also holds vehicles and the like, which are passed over with a note."""
    found: list[Found] = []
    refusals: list[InputError] = []
    for entry in entries:
        try:
            found += _from_json(entry)
        except InputError as error:
            refusals.append(error)
    if refusals and not found:
        raise refusals[0]
    if refusals:
        found[0].notes.append(f"left out {len(refusals)} more in the file. Of the first: {refusals[0]}")
    return found


def _from_json(entry: object) -> list[Found]:
    if isinstance(entry, dict):
        for reader in (dholes, foundry_coc, foundry_delta_green, foundry_gumshoe, party):
            if reader.recognises(entry):
                return list(reader.read(entry))
        if {"rounds", "story"} <= entry.keys():
            raise UnknownFormatError("this is a chase record. For its people, use: playaid play --after FILE")
    keys = [printable(key[:20]) for key in entry][:4] if isinstance(entry, dict) else []
    what = f"JSON of another kind, with the keys {listed(keys)}" if keys else "JSON of another kind"
    raise UnknownFormatError(f"this is {what}. {ACCEPTED}")


def _finish(found: Found, stem: str) -> None:
    found.name = " ".join((found.name or "").split())
    if not found.name:
        found.name = stem
        found.notes.append("it has no name, so the file's is used.")
    found.keys.setdefault("pronouns", "it" if found.is_creature else "they")
    needed = SYSTEMS[found.system].needed(found.keys, found.is_creature) if found.system else []
    found.missing = {key: "" for key in needed if key not in found.keys} | found.missing

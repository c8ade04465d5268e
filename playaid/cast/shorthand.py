"""A character in short, as typed after `--quarry`: `cultist, count=2, dex=55`."""

import re
from typing import Any

import tomli

from playaid import files
from playaid.errors import InputError, shown

_NEXT_KEY = re.compile(r",\s*(?=[A-Za-z][\w -]{0,30}=)")
_NOT_IN_A_PATH = re.compile(r'[<>|"*?]')  # signs that may be in a character's name


def parse_shorthand(text: str, option: str) -> dict[str, Any]:
    """A name may hold commas, and a file may stand in its place.

    A list or a table is written as in a file: `tactic={spend=2}`.
    """
    where = f"{option} {shown(text)}"
    name, *parts = _NEXT_KEY.split(text.strip().rstrip(","))
    is_path = files.looks_like_path(name.strip()) and not _NOT_IN_A_PATH.search(name)
    first = "from" if is_path or name.strip() == "-" else "name"
    if stated := re.match(r"(?i)(name|stock)\s*=", name):
        first, name = stated[1].lower(), name.partition("=")[2]
    elif first == "name" and re.search(r"(?i)\b(dex|con|hp|count|fleeing|athletics)(\s*=|:? \d)", name):
        raise InputError(f'{where}: give the name first, then commas between stats: "Ada, dex=60, con=55".')
    character: dict[str, Any] = {first: name}
    while parts:
        key, _, value = (piece.strip() for piece in parts.pop(0).partition("="))
        if key in character:
            raise InputError(f"{where}: {shown(key)} is given twice. Keep one.")
        if not value.startswith(("[", "{")):
            character[key] = value
            continue
        while parts and sum(map(value.count, "[{")) > sum(map(value.count, "]}")):
            value += ", " + parts.pop(0)
        try:
            character[key] = tomli.loads(f"value = {value}")["value"]
        except (ValueError, RecursionError):
            raise InputError(f'{where}: write {shown(key)} as in a file, with text in "quotes".') from None
    return character

"""Luck and the skills that a bold way calls for, wherever in a block they stand."""

import re

from playaid.cast.words import any_word
from playaid.importers.d100.labels import cells_after
from playaid.importers.shared import extras, times_five

KEYS = ("luck", *extras.SKILLS, *times_five.SKILLS)
# Any of the game's skills with its rating, as in "Library Use 60".
RATED = re.compile(
    rf"(?i)\b(?:{any_word(*KEYS, 'dodge')}|{any_word('idle-skill')}[^\W\d]{{0,12}}(?: use)?):? \d\d\b"
)
_BASE_CHANCE = r"(?: ?\(\d\d? ?%\)(?=[ :|]{0,3}\d))?"
_MORE_WORDS = re.compile(r" ?([^\W\d]|['′])")
_SPEEDS = re.compile(rf"(?i)\b{any_word('mov')}\W{{1,3}}\d+\W{{1,3}}\Z")


def ratings(body: str, columns: int) -> list[dict[str, int]]:
    """For each column, those of `KEYS` that the block rates."""
    rows = {key: row for key in KEYS if (row := _row(body, key, columns))}
    return [{key: row[column] for key, row in rows.items()} for column in range(columns)]


def _row(body: str, key: str, columns: int) -> list[int]:
    for label in re.finditer(rf"(?i)(?<![^\W\d]){any_word(key)}(?![^\W\d])[〉》】>]?{_BASE_CHANCE}", body):
        cells, end = cells_after(body, label.end())
        if not cells or not cells[0].numbers or not cells[0].text[0].isdigit():
            continue
        if "%" not in cells[0].text and not _is_listed(body, label, end):
            continue
        numbers = [cell.numbers[0] for cell in cells if cell.numbers]
        if len(numbers) == len(cells) == columns:
            return numbers
        if columns == 1 or len(cells) == 1:
            return numbers[:1] * columns
    return []


def _is_listed(body: str, label: re.Match[str], end: int) -> bool:
    """As in "Jump 40, Listen 35", but not "can jump 10", "Jump 10 feet" or "Move 8, Climb 6"."""
    after = _MORE_WORDS.match(body, end)
    # Someone who types "dex 60" will type "climb 40" too.
    opens_item = re.search(r"(?:^|[\n,;:\d%]) ?\Z", body[max(0, label.start() - 3) : label.start()])
    is_prose = label[0].islower() and not opens_item
    in_sentence = is_prose or (after and (after[1].islower() or not after[1].isalpha()))
    is_speed = re.match(any_word("climb", "jump"), label[0].lower()) and _SPEEDS.search(
        body[max(0, label.start() - 30) : label.start()]
    )
    return not in_sentence and not is_speed

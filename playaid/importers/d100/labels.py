"""The labels of a d100 stat block, and the values that stand after them."""

import re
from typing import NamedTuple

from playaid.cast.words import any_word

TRAITS = ("str", "con", "siz", "dex", "int", "pow", "app", "edu")
SKILLS = ("dodge", "drive")
_KEYS = (*TRAITS, "max-hp", "hp", "mov", "db", "other", *SKILLS)
NONE = any_word("none")
_LABEL = re.compile(
    rf"(?i)(?<![^\W\d])(?:{any_word('average-before')} )?(?:"
    + "|".join(rf"({any_word(key)}(?![^\W\d]))" for key in _KEYS)
    + rf")(?: {any_word('average-after')}\b)?"
    + r"(?:(?<!drive)(?<!conduite)(?<!conducir) ?\([^\W\d]{2,16}\))?"
)
_EVERYDAY = re.compile(any_word("everyday"))  # labels that are ordinary words too, unless in capitals
_LEAD_IN = re.compile(r"[ \t:=|.]*+(?:(?<=[^\W\d])[-,;](?=\d))?")
_DICE = r"\d{0,3}[dw]\d{1,3}"
_CELL = re.compile(
    rf"""(?ix)
    (?P<dice> [-+]\ ?{_DICE} (?:[-+](?:{_DICE}|\d{{1,3}}))?
        | \(?[-+]?{_DICE} (?:\ ?[-+]\ ?(?:{_DICE}|\d{{1,3}})){{0,4}} \)? (?:\ ?[x×]\ ?\d{{1,2}}\)?)? )
    | (?P<aside> \([^()\n]{{0,60}}\) | \[[^][\n]{{0,60}}\] | [x×]\ ?5\b )
    | (?P<number> [-+]?\d{{1,9}} (?:[.,]00?)? (?![.,]?\d|(?-i:[a-z]|[A-Z](?![A-Z]))) (?:\ ?%)?
        (?:(?:\ ?/\ ?|-)\d{{1,3}}(?!\d)){{0,3}} )
    | (?P<blank> (?:-{{1,3}}|\?{{1,3}}|{NONE})(?!\w) )
    | (?P<garbled> \d[\w.,]*+ )"""
)
_IN_ROW, _IN_LIST = re.compile(r"[ \t|]*+(?:[,;] ?(?=\d{1,3}(?:[,;\n]|$)))?"), re.compile(r"[\s|]*+")
_MOST_CELLS = 200


class Cell(NamedTuple):
    form: str  # number, dice, blank or garbled
    text: str

    @property
    def numbers(self) -> list[int]:
        """`8/12` holds two."""
        plain = re.sub(r"[.,]00?", "", self.text)
        return [int(n) for n in re.findall(r"^-\d+|\d+", plain)] if self.form == "number" else []


class Stat(NamedTuple):
    key: str
    cells: list[Cell]
    start: int
    end: int
    listed: bool = False  # among other stats or alone on its line, and so not part of a sentence


def key_for(label: str) -> str | None:
    found = _LABEL.fullmatch(label.strip(" .:%"))
    return _key(found) if found else None


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", text))


def stats_in(text: str) -> list[Stat]:
    """Every label that has a value, in order."""
    found: list[tuple[Stat, str]] = []
    for label in _LABEL.finditer(text):
        if found and label.start() < found[-1][0].end:
            continue
        if _key(label) == "drive" and re.match(r" ?\([^\W\d]", text[label.end() : label.end() + 3]):
            continue  # Drive (Carriage)
        cells, end = cells_after(text, label.end())
        is_added = text[max(0, label.start() - 3) : label.start()].rstrip(" ").endswith("+")  # 1D3 + DB
        if cells and not (is_added and _key(label) == "db"):
            found.append((Stat(_key(label), cells, label.start(), end), label[0]))

    stats = []
    for i, (stat, word) in enumerate(found):
        before = text[found[i - 1][0].end if i else 0 : stat.start]
        after = text[stat.end : found[i + 1][0].start if i + 1 < len(found) else None]
        opens, closes = not has_words(before.rpartition("\n")[2]), not has_words(after.partition("\n")[0])
        in_list = (i > 0 and not has_words(before)) or (i + 1 < len(found) and not has_words(after))
        listed = in_list or (opens and closes)
        if word.islower() and _EVERYDAY.fullmatch(word):
            is_label = listed and closes
        else:
            is_label = listed or opens or stat.key in SKILLS or word.isupper() or len(word) > 3
        if is_label:
            stats.append(stat._replace(listed=listed))
    return stats


def _key(label: re.Match[str]) -> str:
    return _KEYS[(label.lastindex or 1) - 1]


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def cells_after(text: str, end: int) -> tuple[list[Cell], int]:
    at, between = _skip(_LEAD_IN, text, end), _IN_ROW
    if text[at : at + 1] == "\n":  # a PDF's table often pastes as one cell a line
        at, between = _skip(_IN_LIST, text, at), _IN_LIST
    cells: list[Cell] = []
    while len(cells) < _MOST_CELLS and (cell := _CELL.match(text, at)):
        own_line = text[at - 1] == "\n"
        if cells and own_line and has_words(text[cell.end() : cell.end() + 40].partition("\n")[0]):
            break
        if cell.lastgroup != "aside":
            cells.append(Cell(cell.lastgroup or "", cell[0].strip()))
        end = cell.end()
        at = _skip(between, text, end)
    return cells, end

"""Reading a table as people type it, noting every problem rather than stopping at the first."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import tomli

from playaid import files, limits
from playaid.errors import InputError, did_you_mean, is_control, listed, nearest, shown

Word = TypeVar("Word", bound=str)
Aliases = Mapping[str, str] | None  # other spellings, and what each stands for

_SPELLINGS = {"armor": "armour", "color": "colour", "pronoun": "pronouns", "weapon": "weapons"}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_PROBLEMS = 100


class NotTomlError(InputError):
    """The file is mistyped, or is not meant to be TOML."""


@dataclass
class Report:
    """Problems stop the job; notes are only mentioned."""

    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    files: list[tuple[str, str]] = field(default_factory=list)  # each "settings" or "pursuers" file named
    faults: dict[tuple[str | int, ...], str] = field(default_factory=dict)  # by the keys that lead to each
    only_files: Collection[str] | None = None  # the files that may be named, if not any
    written_for: str | None = None  # the system that a scenario file states

    def problem(self, message: str) -> None:
        self.problems.append(message)
        if len(self.problems) >= _MOST_PROBLEMS:
            raise InputError(*self.problems, f"Stopped after {_MOST_PROBLEMS} problems.")

    def may_name(self, file: str) -> bool:
        return self.only_files is None or file in self.only_files

    def stop_if_wrong(self) -> None:
        if self.problems:
            raise InputError(*dict.fromkeys(self.problems))


def key_of(text: str) -> str:
    """A key or fixed value in its one spelling: `Max_HP` is `max-hp`."""
    key = re.sub(r"[\s_]+", "-", text.strip().lower())
    return _SPELLINGS.get(key, key)


def whole_number(value: object) -> int | None:
    """60, 60.0, "60", "60%" and "11,0" are whole numbers. "1,000" and "1.000" are too doubtful."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str):
        if re.fullmatch(r"\s*[0-9](\.[0-9]{1,6})?[eE]\+?0?[0-9]\s*", value):
            return whole_number(float(value))  # a spreadsheet's 5.0E+01
        found = re.fullmatch(r"([-+−–]?)\s?([0-9]{1,18})(?:[.,]00?)?\s?%?", value.strip())
        return None if not found else int(found[2]) * (1 if found[1] in "+" else -1)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def read_toml(path: Path, what: str, notes: list[str] | None = None) -> dict[str, Any]:
    text = files.read_text(path, limits.SCENARIO_MB, what, notes)
    try:
        return parse_toml(text, what)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error


def parse_toml(text: str, what: str) -> dict[str, Any]:
    too_deep = InputError(f"it is nested too deeply to be {what}.")
    # tomli stops at 1,000 parts in a key, but its time grows with the square of each one's length.
    if re.search(r"""(?m)^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""", text):
        raise too_deep
    try:
        data = tomli.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomli.TOMLDecodeError as error:
        raise NotTomlError(_toml_fault(error)) from error
    except ValueError as error:
        raise InputError("a number in it is far too long.") from error
    if not data:
        raise InputError("the file is empty. `playaid new` writes a starter.")
    return data


def _toml_fault(error: tomli.TOMLDecodeError) -> str:
    lines = error.doc.rstrip("\n").split("\n")[: error.lineno]
    line, cause = lines[-1], error.msg
    if re.search("[“”„‘’]", re.sub(r'"[^"]*"', "", line)):
        cause, mend = "it has curly quotes, as a word processor types them", 'Retype them as straight ones: "'
    elif re.search("[\u00a0\u200b]", line):
        mend = "The line holds a no-break space, as pasted text often does. Retype its spaces."
    elif "\\" in line:
        mend = "Write a path with / in place of \\."
    elif _ends_in_a_repeat(lines):
        mend = "Give each key once, and start each character with double brackets: [[quarry]]."
    else:
        mend = 'Write each line as key = value, with text in "quotes".'
    return f"line {len(lines)}, {shown(line.strip())}: {cause[0].lower()}{cause[1:80]}. {mend}"


def _ends_in_a_repeat(lines: list[str]) -> bool:
    """If the last entry is sound, and so is all above it, then its fault is to name something again."""
    starts = (n for n, line in enumerate(lines) if re.match(r"\s*+(?:\[[\[\s]*+\w|[^=#{]++=)", line))
    start = max(starts, default=0)
    try:
        tomli.loads("\n".join(lines[start:]))
        tomli.loads("\n".join(lines[:start]))
    except (ValueError, RecursionError):
        return False
    return True


class Table:
    """One table of a file. Each getter notes a wrong value and returns None, as for an absent one."""

    def __init__(self, data: Mapping[str, Any], where: str, report: Report, synonyms: Aliases = None) -> None:
        self.where, self.report = where, report
        self._is_wrong = False
        self.path: tuple[str | int, ...] = ()
        self._inner: list[Table] = []
        self.values: dict[str, Any] = {}
        self._known: list[str] = []
        for typed, value in data.items():
            key = key_of(typed)
            key = (synonyms or {}).get(key, key)
            if key not in self.values:
                self.values[key] = value
            elif isinstance(value, list) and isinstance(self.values[key], list):
                self.values[key] = self.values[key] + value
            else:
                self.problem(f"{shown(key)} is given twice, once as {shown(typed)}. Keep one.")

    def __contains__(self, key: str) -> bool:
        return key in self.values

    @property
    def has_problem(self) -> bool:
        return self._is_wrong or any(table.has_problem for table in self._inner)

    def problem(self, message: str) -> None:
        self._is_wrong = True
        # A getter reports on the key that it has just read.
        self.report.faults.setdefault((*self.path, *self._known[-1:]), message)
        self.report.problem(f"{self.where}: {message}")

    def note(self, message: str) -> None:
        self.report.notes.append(f"{self.where}: {message}")

    def misspells(self, key: str) -> bool:
        """Whether a missing key is there under a wrong spelling, which `done` will report."""
        return key not in self and bool(get_close_matches(key, [k[:80] for k in self.values], 1, 0.72))

    def raw(self, key: str) -> Any:
        self._known.append(key)
        return self.values.get(key)

    def number(self, key: str, low: int = 0, high: int = limits.STAT) -> int | None:
        if (value := self.raw(key)) is None:
            return None
        number = whole_number(value)
        if number is None or not low <= number <= high:
            limit = f" The limit is {high}." if number is not None and number > high else ""
            self.problem(f"{key} is {shown(value)}. Use a whole number from {low} to {high}.{limit}")
            return None
        return number

    def flag(self, key: str) -> bool | None:
        return None if (value := self.raw(key)) is None else self.as_flag(key, value)

    def as_flag(self, key: str, value: object) -> bool | None:
        flag = _FLAGS.get(str(value).strip().lower()) if isinstance(value, str | bool) else None
        if flag is None:
            self.problem(f"{key} is {shown(value)}. Use true or false.")
        return flag

    def word(self, key: str, words: Iterable[Word], synonyms: Aliases = None) -> Word | None:
        return None if (value := self.raw(key)) is None else self.one_of(key, value, words, synonyms)

    def one_of(self, key: str, value: object, words: Iterable[Word], synonyms: Aliases = None) -> Word | None:
        known: dict[str, Word] = {word: word for word in words}
        typed = key_of(value) if isinstance(value, str) else ""
        word = known.get((synonyms or {}).get(typed, typed))
        if word is None:
            self.problem(f"{key} cannot be {shown(value)}. {nearest(typed, known)}")
        return word

    def text(self, key: str, longest: int = limits.NAME, required: bool = False) -> str | None:
        if (value := self.raw(key)) is None:
            if required and not self.misspells(key):
                self.problem(f'it has no {key}. Add one: {key} = "..."')
            return None
        return self.as_text(key, value, longest)

    def as_text(self, key: str, value: object, longest: int) -> str | None:
        if isinstance(value, int) and not isinstance(value, bool) and value.bit_length() < 4 * longest:
            value = str(value)
        if not isinstance(value, str):
            self.problem(f'{key} is {shown(value)}. Use text in "quotes".')
            return None
        text = unicodedata.normalize("NFC", " ".join(value.split()))
        if not text:
            self.problem(f"{key} is empty. Fill it in.")
        elif len(text) > longest:
            self.problem(f"{key} is {len(text)} characters long. The limit is {longest}.")
        elif not text.isprintable() and any(map(is_control, text)):
            self.problem(f"{key}, {shown(text)}, holds a control character. Retype it.")
        else:
            return text
        return None

    def items(self, key: str) -> list[Any]:
        """A list; one value alone is a list of one."""
        value = self.raw(key)
        return [] if value is None else value if isinstance(value, list) else [value]

    def table(self, key: str, synonyms: Aliases = None) -> "Table":
        value = self.raw(key)
        if value is not None and not isinstance(value, dict):
            self.problem(f"{key} is {shown(value)}. Use a table: {key} = {{ ... }}")
        return self._within(value if isinstance(value, dict) else {}, key, synonyms, key)

    def _within(self, data: Mapping[str, Any], label: str, synonyms: Aliases, *path: str | int) -> "Table":
        self._inner.append(Table(data, f"{self.where}, {label}", self.report, synonyms))
        self._inner[-1].path = (*self.path, *path)
        return self._inner[-1]

    def tables(
        self, key: str, most: int, synonyms: Aliases = None, sample: str = 'name = "..."'
    ) -> list["Table"]:
        values = self.items(key)
        if len(values) > most:
            self.problem(f"{key} has {len(values)} entries. The limit is {most}.")
        tables = []
        for number, value in enumerate(values[:most], 1):
            if isinstance(value, dict):
                name = next((v for k, v in value.items() if key_of(k) == "name" and isinstance(v, str)), "")
                label = shown(name) if name.strip() else number
                tables.append(self._within(value, f"{key} {label}", synonyms, key, number - 1))
            else:
                example = f"{key} = [{{ {sample} }}]"
                self.problem(f"{key} holds {shown(value)}. Write it as a table, like this: {example}")
        return tables

    def done(self, elsewhere: Mapping[str, str] | None = None) -> None:
        """Report the keys that nobody asked for. `elsewhere` has advice for keys in the wrong place."""
        known = list(dict.fromkeys(self._known))
        for key in self.values:
            if key not in known:
                advice = (elsewhere or {}).get(key) or did_you_mean(key, known)
                self.problem(f"unknown key {shown(key)}. {advice or f'The keys here are {listed(known)}.'}")

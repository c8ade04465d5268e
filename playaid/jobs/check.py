"""Telling what sort of file this is, and all that is wrong with it."""

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playaid import files
from playaid.errors import InputError, shown
from playaid.importers import party, scenario_keys
from playaid.importers.character_file import UnknownFormatError
from playaid.record.storage import read_records
from playaid.scenario.reader import load, sort_of
from playaid.story.library.reader import read_kind, read_setting
from playaid.story.library.review import review_kind, review_setting
from playaid.table import Report, read_toml


def check_file(path: Path) -> tuple[str, Report]:
    report = Report()
    what = _guarded(lambda: _check(path, report), report)
    for folder, named in dict.fromkeys(report.files):  # a scenario's own settings and pursuers
        _guarded(partial(_texts, folder, named, report), report)
    return what, Report(list(dict.fromkeys(report.problems)), report.notes)


def _guarded(job: Callable[[], str], report: Report) -> str:
    try:
        return job()
    except InputError as error:
        report.problems += error.problems
        return "a file"


def _check(path: Path, report: Report) -> str:
    name, suffix = str(path) if path.suffix else f"./{path}", path.suffix.lower()
    if suffix != ".toml":
        with files.opened(path, "a file to check") as stream:
            start = stream.read(400).replace(b"\0", b"")  # so that UTF-16 looks the same
        if re.match(rb'\W*?\{\s*+"format"', start):
            deque(read_records(path), maxlen=0)
            return "a record"
        try:
            return _characters(name, path, report)
        except UnknownFormatError:
            if suffix not in ("", ".txt"):  # these may yet be TOML, or a list of hazards
                raise
    try:
        data = read_toml(path, "a scenario or a setting")
    except InputError:
        if suffix != ".txt":
            raise
        data = {}  # a list of hazards
    if len(set(party.sides_of(data))) == 1 and not party.uses_files(data):
        return _characters(name, path, report)
    if (sort := sort_of(data)) == "scenarios":
        load(path, report=report)
        return "a scenario"
    return _texts(sort or "settings", name, report)


def _characters(name: str, path: Path, report: Report) -> str:
    found = scenario_keys.checked([name])
    report.notes += [f"{path}, {shown(one.name)}: {line}" for one in found for line in one.account()]
    return f"{len(found)} characters" if len(found) > 1 else "a character"


def _texts(folder: str, name: str, report: Report) -> str:
    if folder == "pursuers":
        report.problems += review_kind(read_kind(name, report))
        return "a pursuer"
    report.problems += review_setting(read_setting(name, report), name)
    return "a setting"

"""Telling what sort of file this is, and all that is wrong with it."""

from pathlib import Path

from playaid.errors import InputError
from playaid.record.storage import read_records
from playaid.scenario.reader import load
from playaid.scenario.table import Report, key_of, read_toml
from playaid.story.library import Library
from playaid.story.reading import read_kind, read_setting
from playaid.story.review import review_kind, review_setting

_SCENARIO = {"quarry", "runner", "runners", "pursuer", "pursuers", "system", "rules", "setting", "title"}
_PURSUER = {"body", "epithets"}


def check_file(path: Path) -> tuple[str, Report]:
    report, what = Report(), "a file"
    try:
        what = _check(path, report)
    except InputError as error:
        report.problems += error.problems
    return what, Report(list(dict.fromkeys(report.problems)), report.notes)


def _check(path: Path, report: Report) -> str:
    name = f"./{path}" if not path.suffix else str(path)
    if path.suffix.lower() in (".json", ".jsonl"):
        read_records(path)
        return "a record"
    keys = set() if path.suffix.lower() == ".txt" else set(map(key_of, read_toml(path, "a file to check")))
    if keys & _SCENARIO:
        Library(load(path, report=report))
        return "a scenario"
    if keys & _PURSUER:
        report.problems += review_kind(read_kind(name))
        return "a pursuer"
    report.problems += review_setting(read_setting(name), name)
    return "a setting"

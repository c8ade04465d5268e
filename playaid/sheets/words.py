"""The sheets' wording, from `assets/sheets/`."""

from typing import Any

from playaid import files


def words(sheet: str) -> dict[str, Any]:
    return files.asset("sheets", f"{sheet}.toml")

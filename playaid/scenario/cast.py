"""Gathering a cast from a scenario's tables, the options, character files and the stock."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from playaid import files, limits
from playaid.cast.character import SIDES, Character, Side, System
from playaid.cast.keys import SYNONYMS, read_characters
from playaid.cast.shorthand import parse_shorthand
from playaid.errors import InputError, listed, shown
from playaid.importers.shared.found import Found
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.table import Report, Table, whole_number

_OLD_EDITION = 18  # the most that 3d6 can roll
_TELLING: dict[System, set[str]] = {
    "lead": {"dex", "con", "hp", "mov", "drive", "dodge"},
    "streak": {"fleeing", "athletics", "aberrance", "health", "stability", "scuffling"},
}
_MISPLACED = {
    **{dial: "It is a dial: move it under [rules]." for name in dials.DIALS for dial in dials.choices(name)},
    **dict.fromkeys(
        ("title", "system", "setting", "players", "vehicles", "seed"), "Move it to the top of the file."
    ),
}


class Cast:
    """Each side's tables, which can be gathered before the system is known."""

    def __init__(self, file: Table, folder: Path, typed: dict[Side, Sequence[str]]) -> None:
        self.file = file
        self.in_file = False
        self.tables: dict[Side, list[Table]] = {}
        self.folders = {side: Path() if typed[side] else folder for side in SIDES}
        self.imported = False
        for side in SIDES:
            tables = file.tables(side, limits.SIDE, SYNONYMS)
            self.in_file |= side in file or file.misspells(side)
            if typed[side]:
                tables = [_typed(text, side, file.report) for text in typed[side]]
            self.tables[side] = [whole for table in tables for whole in self._with_file(table, side)]
        self.stated = {side: bool(typed[side] or file.items(side) or file.misspells(side)) for side in SIDES}

    def system(self) -> System:
        """The system whose numbers the cast has."""
        only: dict[System, str] = {}
        for table in (table for side in SIDES for table in self.tables[side]):
            suits = [system for system, keys in _TELLING.items() if keys & table.values.keys()]
            only |= {suits[0]: table.where} if len(suits) == 1 else {}
        if len(only) > 1 and self.imported:
            self.file.report.problem(
                f"{only['lead']} has d100 numbers, and {only['streak']} has GUMSHOE ones. "
                "Choose with --system lead or --system streak."
            )
        if list(only) == ["streak"]:
            self.file.report.notes.append("The cast has GUMSHOE numbers, so this is a streak chase.")
            return "streak"
        return "lead"

    def read(self, scenario: Scenario, blank: bool) -> Scenario:
        """With nobody at all, the stock cast stands in, unless `blank`."""
        if blank and not (self.in_file or any(self.stated.values())):
            return scenario
        sides: dict[Side, tuple[Character, ...]] = {}
        for side in SIDES:
            if not self.stated[side] and self.in_file:
                self.file.problem(f'there is no {side}. Add a [[{side}]] table with name = "...".')
            elif not self.stated[side]:
                stock = Table(files.asset("stock-cast.toml")[scenario.players], "the stock cast", Report())
                self.tables[side] = stock.tables(side, limits.SIDE)
                self.file.report.notes.append(
                    f"No {side} was given, so using a stock one. Name your own with --{side}."
                )
            members = [
                who
                for table in self.tables[side]
                for who in read_characters(
                    table, scenario.system, side, scenario.drives(side), self.folders[side], _MISPLACED
                )
            ]
            sides[side] = tuple(replace(who, place=place) for place, who in enumerate(members))
        _check(sides, scenario.system, Table({}, self.file.where or "the options", self.file.report))
        return replace(scenario, quarry=sides["quarry"], pursuer=sides["pursuer"])

    def _with_file(self, table: Table, side: Side) -> list[Table]:
        """The table, or one for each character in its `from` file, with its own keys laid over theirs."""
        if (source := table.text("from", longest=1000)) is None:
            _doubt_edition(table)
            return [table]
        from playaid.importers.character_file import STDIN, account, read_character_file

        self.imported = True
        is_typed = table.where.startswith("--")
        path = source if source == STDIN and is_typed else self.folders[side] / source.replace("\\", "/")
        try:
            found = _wanted(read_character_file(path), table, side, source)
        except InputError as error:
            for problem in error.problems:
                table.report.problem(problem if is_typed else f"{table.where}: {problem}")
            return []
        tables = []
        for one in found:
            tables.append(_laid_over(one, table, f"{source}, {shown(one.name)}"))
            for line in account(one):
                tables[-1].note(line)
        return tables


def _typed(text: str, side: Side, report: Report) -> Table:
    data = parse_shorthand(text, f"--{side}")
    table = Table(data, f"--{side} {shown(data.get('name') or data.get('from'))}", report, SYNONYMS)
    name = str(data.get("name")).strip().lower()
    strangers = files.asset("stock-cast.toml")["strangers"]
    if side == "pursuer" and name in strangers and not {"kind", "count"} & table.values.keys():
        table.values = {"pronouns": strangers[name][1]} | table.values | {"name": f"the {name}", "kind": name}
    return table


def _doubt_edition(table: Table) -> None:
    numbers = [whole_number(table.values.get(key)) for key in ("dex", "con")]
    if all(number and number <= _OLD_EDITION for number in numbers):
        table.note("dex and con are read as percentages. If they are an older edition's, multiply them by 5.")


def _wanted(found: list[Found], table: Table, side: Side, source: str) -> list[Found]:
    """All of them, unless the table names one, or a roster puts some on the other side."""
    if "name" in table and len(found) > 1:
        name = str(table.values["name"]).strip().casefold()
        named = [one for one in found if str(one.name).casefold() == name]
        named = named or [one for one in found if name in str(one.name).casefold().split()]
        if len(named) != 1:
            some = listed([*(shown(one.name) for one in found[:6]), *["others"] * (len(found) > 6)])
            raise InputError(
                f"{source} holds {len(found)} characters: {some}. Give one's name, or no name for all."
            )
        return named
    ours = [one for one in found if one.keys.get("side", side) == side]
    if not ours:
        raise InputError(f"{source}: its side column has no {side}. Change it, or leave it out.")
    if len(ours) > limits.SIDE:
        raise InputError(f"{source}: it holds {len(ours)} characters. The limit is {limits.SIDE} a side.")
    if len(ours) < len(found):
        table.note(f"taking the {len(ours)} of its {len(found)} whose side is {side}.")
    return ours


def _laid_over(found: Found, table: Table, where: str) -> Table:
    own = {key: value for key, value in table.values.items() if key != "from"}
    keys = {key: value for key, value in found.keys.items() if key != "side"}
    # What followed from a number that has been replaced goes with it.
    keys["left"] = {pool: left for pool, left in keys.get("left", {}).items() if pool not in own}
    if "dex" in own and "dodge" in found.derived:
        del keys["dodge"]
    if str(own.get("hp", "")).isdecimal() and int(str(own["hp"])[:9]) > keys.get("max-hp", keys.get("hp", 0)):
        keys.pop("max-hp", None)
    elif "hp" in own and "hp" in keys:
        keys.setdefault("max-hp", keys["hp"])
    found.missing = {key: why for key, why in found.missing.items() if key not in own}
    found.derived = {key: how for key, how in found.derived.items() if key in keys and key not in own}
    return Table({"name": found.name, **keys, **own}, where, table.report, SYNONYMS)


def _check(sides: dict[Side, tuple[Character, ...]], system: System, table: Table) -> None:
    for side, members in sides.items():
        if len(members) > limits.SIDE:
            table.problem(f"the {side} side has {len(members)} characters. The limit is {limits.SIDE}.")
    if system == "streak" and len(sides["pursuer"]) > 1:
        table.problem(
            f"a streak chase has one pursuer, not {len(sides['pursuer'])}. "
            'A pack counts as one: write it as one character, with pronouns = "plural". '
            'To take one from a file, name it: "FILE, name=...".'
        )
    names = [c.name for members in sides.values() for c in members]
    times = Counter(name.casefold() for name in names)
    for name in {name.casefold(): name for name in names if times[name.casefold()] > 1}.values():
        table.problem(f"two characters are called {shown(name)}. Rename one, or use count = 2.")

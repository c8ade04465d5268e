"""Gathering a cast from a scenario's tables, the options, character files and the stock."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from playaid import files, limits
from playaid.cast import stock
from playaid.cast.character import EXTRAS, SIDES, Character, Side, System
from playaid.cast.keys import SYNONYMS, read_characters
from playaid.cast.shorthand import parse_shorthand
from playaid.cast.systems import DEFAULT_SYSTEM, SYSTEMS
from playaid.errors import InputError, listed, shown
from playaid.importers.shared.found import Found
from playaid.scenario import dials
from playaid.scenario.model import CONDITIONS, Scenario
from playaid.table import Report, Table, whole_number

_OLD_EDITION = 18  # the most that 3d6 can roll
MOVE_DIAL = "It is a dial: move it under [rules]."
_TOP_KEYS = ("title", "system", "setting", "players", "vehicles", "seed", "goal", "hazards", *CONDITIONS)
_MISPLACED = {dial: MOVE_DIAL for system in dials.DIALS for dial in dials.choices(system)}
_MISPLACED |= dict.fromkeys(_TOP_KEYS, "Move it to the top of the file.")


class Cast:
    """Each side's tables, which can be gathered before the system is known."""

    def __init__(self, file: Table, folder: Path, typed: dict[Side, Sequence[str]]) -> None:
        self.file, self.typed, self.report = file, typed, file.report
        self.in_file = self.imported = False
        self.tables: dict[Side, list[Table]] = {}
        self.folders = {side: Path() if typed[side] else folder for side in SIDES}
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
            suits = [system for system, needs in SYSTEMS.items() if needs.TYPICAL & table.values.keys()]
            if len(suits) == 1:
                only[suits[0]] = table.where
        if len(only) > 1 and self.imported:
            one, other, *_ = (system for system in SYSTEMS if system in only)
            self.report.problem(
                f"{only[one]} has {SYSTEMS[one].NUMBERS} numbers, and {only[other]} has "
                f"{SYSTEMS[other].NUMBERS} ones. Choose with --system {one} or --system {other}."
            )
        if len(only) != 1 or DEFAULT_SYSTEM in only:
            return DEFAULT_SYSTEM
        (system,) = only
        numbers = SYSTEMS[system].NUMBERS
        self.report.notes.append(f"The cast has {numbers} numbers, so this is a {system} chase.")
        return system

    def read(self, scenario: Scenario, blank: bool) -> Scenario:
        """With nobody at all, the stock cast stands in, unless `blank`."""
        if blank and not (self.in_file or any(self.stated.values())):
            return scenario
        sides: dict[Side, tuple[Character, ...]] = {}
        for side in SIDES:
            if not self.stated[side] and self.in_file:
                self.file.problem(f'there is no {side}. Add a [[{side}]] table with name = "...".')
            elif not self.stated[side]:
                usual = Table(files.asset("stock-cast.toml")[scenario.players], "the stock cast", Report())
                self.tables[side] = usual.tables(side, limits.SIDE)
                advice = f"Name your own with --{side}."
                self.report.notes.append(f"No {side} was given, so using a stock one. {advice}")
            members, driving = list[Character](), scenario.drives(side)
            turned = dials.turned(scenario.rules) if side == scenario.players else {}
            for table in self.tables[side]:
                stock.fill_in(table, scenario.system, is_stranger=side != scenario.players)
                members += read_characters(table, scenario.system, side, driving, self.folders[side], turned)
                table.done(_MISPLACED)
            sides[side] = tuple(replace(who, place=place) for place, who in enumerate(members))
        _check(sides, scenario.system, Table({}, self.file.where or "the options", self.report))
        return replace(scenario, quarry=sides["quarry"], pursuer=sides["pursuer"])

    def _with_file(self, table: Table, side: Side) -> list[Table]:
        """The table, or one for each character in its `from` file, with its own keys laid over theirs."""
        if (source := table.text("from", longest=1000)) is None:
            _note_old_edition(table)
            return [table]
        if not table.report.may_name(source):
            table.problem(
                f"from is {shown(source)}, and a file cannot be named here. Import that file instead."
            )
            return []
        from playaid.importers.character_file import STDIN, read_character_file

        self.imported = True
        is_typed = bool(self.typed[side])
        path = source if source == STDIN and is_typed else self.folders[side] / source.replace("\\", "/")
        try:
            found = _wanted(read_character_file(path), table, side, source)
        except InputError as error:
            for problem in error.problems:
                table.report.problem(problem if is_typed else f"{table.where}: {problem}")
            return []
        return [_overridden(one, table, f"{source}, {shown(one.name)}") for one in found]


def _typed(text: str, side: Side, report: Report) -> Table:
    data = parse_shorthand(text, f"--{side}")
    table = Table(
        data, f"--{side} {shown(data.get('name') or data.get('from') or data.get('stock'))}", report, SYNONYMS
    )
    name = str(data.get("name")).strip().lower()
    strangers = stock.stock_characters()
    if side == "pursuer" and name in strangers and not {"kind", "count", "stock"} & table.values.keys():
        known = strangers[name]
        called = f"the {name}" if name != "winged" else known["name"]
        table.note(f"going by the name, using kind = {name}. For its stats too, write stock={name}.")
        table.values = {"pronouns": known["pronouns"]} | table.values | {"name": called, "kind": name}
    return table


def _note_old_edition(table: Table) -> None:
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
            names = [shown(one.name) for one in found]
            some = listed(names if len(names) <= 6 else [*names[:6], "others"])
            mend = "Give one's name, or no name for all."
            raise InputError(f"{source} holds {len(found)} characters: {some}. {mend}")
        return named
    ours = [one for one in found if one.keys.get("side", side) == side]
    if not ours:
        raise InputError(f"{source}: its side column has no {side}. Change it, or leave it out.")
    if len(ours) > limits.SIDE:
        raise InputError(f"{source}: it holds {len(ours)} characters. The limit is {limits.SIDE} a side.")
    if len(ours) < len(found):
        table.note(f"taking the {len(ours)} of its {len(found)} whose side is {side}.")
    return ours


def _overridden(found: Found, table: Table, where: str) -> Table:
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
    told = keys.keys() - own.keys() - set(EXTRAS)  # `playaid import` accounts for the extras
    found.derived = {key: how for key, how in found.derived.items() if key in told}
    table.report.notes += [f"{where}: {line}" for line in found.account()]
    return Table({"name": found.name, **keys, **own}, where, table.report, SYNONYMS)


def _check(sides: dict[Side, tuple[Character, ...]], system: System, table: Table) -> None:
    for side, members in sides.items():
        if len(members) > limits.SIDE:
            table.problem(f"the {side} side has {len(members)} characters. The limit is {limits.SIDE}.")
    if SYSTEMS[system].ONE_PURSUER and (count := len(sides["pursuer"])) > 1:
        refusal = files.asset("characters", "keys.toml")["one-pursuer"]
        table.problem(refusal.format(system=system, count=count))
    names = [c.name for members in sides.values() for c in members]
    times = Counter(name.casefold() for name in names)
    for name in {name.casefold(): name for name in names if times[name.casefold()] > 1}.values():
        table.problem(f"two characters are called {shown(name)}. Rename one, or use count = 2.")

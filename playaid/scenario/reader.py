"""From a file, options or both, to a checked scenario."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec.structs import replace

from playaid import files, limits
from playaid.cast.character import SIDES, System
from playaid.cast.keys import nearest_file
from playaid.cast.systems import DEFAULT_SYSTEM, SYSTEMS
from playaid.errors import InputError, shown
from playaid.scenario import dials
from playaid.scenario.cast import MOVE_DIAL, Cast
from playaid.scenario.model import Scenario, Vehicles
from playaid.scenario.scene import with_scene
from playaid.table import NotTomlError, Report, Table, key_of, read_toml

QUOTES = 'Put anything with spaces in quotes: --quarry "Ada Quill, dex=60, con=55".'
_ELSEWHERE: dict[str, str] = files.asset("characters", "formats.toml")["not-scenarios"]
_SIDE_WORDS: dict[str, str] = files.asset("characters", "keys.toml")["sides"]
TOP_SYNONYMS = _SIDE_WORDS | {"dials": "rules", "hazard": "hazards", "route": "setting"}


@dataclass(frozen=True)
class Options:
    """What the command line can say. Each overrides the file."""

    title: str | None = None
    system: str | None = None
    players: str | None = None
    vehicles: str | None = None
    setting: str | None = None
    dials: tuple[str, ...] = ()
    quarry: tuple[str, ...] = ()
    pursuer: tuple[str, ...] = ()
    hour: str | None = None
    era: str | None = None
    weather: str | None = None
    goal: str | None = None
    hazards: tuple[str, ...] = ()

    def single(self) -> dict[str, str]:
        return {key: value for key, value in vars(self).items() if isinstance(value, str)}

    def arguments(self) -> list[str]:
        pairs = [*self.single().items(), *(("set", dial) for dial in self.dials)]
        pairs += [(side, text) for side in SIDES for text in getattr(self, side)]
        pairs += [("hazard", text) for text in self.hazards]
        return [word for key, value in pairs for word in (f"--{key}", value)]


def load(
    source: str | Path | None = None,
    options: Options | None = None,
    report: Report | None = None,
    *,
    blank: bool = False,
) -> Scenario:
    """Read a scenario. With no cast at all it gets a stock one, or none if `blank`."""
    options = options or Options()
    path = None if source is None else find(source, options)
    report = report or Report()
    data = _read(path, report) if path else {}
    scenario = from_data(data, str(source or ""), path.parent if path else Path(), options, report, blank)
    named = [] if source is None else [Path(source).as_posix()]
    return replace(scenario, arguments=(*named, *options.arguments()))


def from_data(
    data: dict[str, Any],
    where: str = "the scenario",
    folder: Path = Path(),
    options: Options | None = None,
    report: Report | None = None,
    blank: bool = False,
) -> Scenario:
    options, report = options or Options(), report or Report()
    file = Table(data, where, report, TOP_SYNONYMS)
    typed = Table(options.single() | {"hazards": list(options.hazards)}, "the options", report)

    def either(key: str, words: tuple[Any, ...]) -> Any:
        stated = file.word(key, words, _SIDE_WORDS)
        return typed.word(key, words, _SIDE_WORDS) or stated or words[0]

    file_system = file.word("system", SYSTEMS)
    cast = Cast(file, folder, {"quarry": options.quarry, "pursuer": options.pursuer})
    system: System = typed.word("system", SYSTEMS) or file_system or cast.system()
    report.written_for = file_system
    switched = bool(options.system) and system != (file_system or DEFAULT_SYSTEM)
    title = file.text("title")
    scenario = Scenario(
        title=typed.text("title") or title,
        players=either("players", SIDES),
        vehicles=either("vehicles", get_args(Vehicles)),
        seed=_seed(file),
        rules=_dials(file.table("rules"), options, system, switched),
    )
    if scenario.vehicles != "none" and not SYSTEMS[system].CAN_DRIVE:
        if options.vehicles or not switched:
            asked = typed if options.vehicles else file
            asked.problem("vehicles are for the lead system only. Leave them out, or use the lead system.")
        scenario = replace(scenario, vehicles="none")
    scenario = cast.read(with_scene(scenario, file, typed, folder), blank)
    file.done(dict.fromkeys(dials.choices(system), MOVE_DIAL))
    report.stop_if_wrong()
    return scenario


def _seed(table: Table) -> str | None:
    """A seed is any text or number, and the same seed however it is typed."""
    if (value := table.raw("seed")) is None:
        return None
    is_other_scalar = not isinstance(value, str | int | list | dict)
    return table.as_text("seed", str(value) if is_other_scalar else value, limits.NAME)


def find(source: str | Path, options: Options) -> Path:
    known, name = files.built_in("scenarios"), str(source)
    if isinstance(source, Path) or files.looks_like_path(name):
        return Path(source)
    if key_of(name) in known:
        return known[key_of(name)]
    if len(name) < 200 and Path(name).is_file():
        return Path(name)
    advice = nearest_file(name, known, Path())
    if options.quarry or options.pursuer or options.title:
        advice += f" {QUOTES}"
    raise InputError(f"There is no file or built-in scenario called {shown(name)}. {advice}")


def _read(path: Path, report: Report) -> dict[str, Any]:
    """A scenario's table. For a file of another sort, the refusal says where that one goes."""
    if path in files.built_in("scenarios").values():
        return files.asset("scenarios", path.name)
    try:
        data = read_toml(path, "a scenario", report.notes)
    except (NotTomlError, files.NotTextError) as error:
        if refusal := _ELSEWHERE.get(path.suffix.lower()):
            raise InputError(f"{path}: this is not a scenario. {refusal.format(path=path)}") from error
        raise
    if refusal := _ELSEWHERE.get(str(sort_of(data))):
        raise InputError(f"{path}: {refusal.format(path=path)}")
    return data


def sort_of(data: dict[str, Any]) -> Literal["scenarios", "pursuers", "settings"] | None:
    """What a TOML file is, if its keys tell."""
    keys = set(map(key_of, data))
    if keys & {*SIDES, *_SIDE_WORDS, "system", "rules", "setting", "title", "goal"}:
        return "scenarios"
    if keys & {"body", "epithets"} or str(data.get("extends")) in files.built_in("pursuers"):
        return "pursuers"
    return "settings" if keys & {"hazards", "places", "zones", "extends"} else None


def _dials(file: Table, options: Options, system: System, switched: bool) -> dials.Dials:
    if switched and file.values:
        file.note(f"left out, for these dials are not the {system} system's.")
        file.values.clear()
    pairs = [text.partition("=") for text in options.dials]
    typed = Table({key_of(key): value for key, equals, value in pairs if equals}, "--set", file.report)
    for key, equals, _ in pairs:
        if not equals:
            typed.problem(f"{shown(key)} has no value. Write DIAL=VALUE, as in big=true.")
    advice = {other: f"It is a dial of the {other} system, and this is {system}." for other in dials.DIALS}
    foreign = {dial: advice[other] for other in dials.DIALS for dial in dials.choices(other)}
    values: dict[str, Any] = {}
    for table in (file, typed):
        for name, allowed in dials.choices(system).items():
            value: dials.Value
            if isinstance(allowed, range):
                unset = key_of(str(table.raw(name))) in ("unset", "none", "off", "false", "")
                value = None if unset else table.number(name, allowed[0], allowed[-1])
            elif isinstance(allowed[0], bool):
                value = table.flag(name)
            else:
                value = table.word(name, map(str, allowed))
            if name in table:
                values[name.replace("-", "_")] = value
        table.done(foreign)
    return dials.DIALS[system](**values)


def checked_seed(seed: object) -> str:
    report = Report()
    text = _seed(Table({"seed": seed}, "--seed", report))
    report.stop_if_wrong()
    return str(text)

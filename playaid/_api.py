"""The public functions. Records and odds cross this line as plain JSON data, and documents as bytes."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import msgspec

from playaid.documents import formats
from playaid.errors import InputError, nearest, shown
from playaid.importers import scenario_keys
from playaid.jobs.chases import Wish, play_chases
from playaid.jobs.documents import online_table, print_handout, write_quick_script, write_script, write_story
from playaid.jobs.odds import find_odds
from playaid.language import languages
from playaid.odds import comparison
from playaid.odds.tally import OUTCOMES
from playaid.odds.tuning.order import read_order
from playaid.oracle.dice import new_seed
from playaid.record import storage
from playaid.scenario import dials as dial_values
from playaid.scenario import model, reader
from playaid.sheets.options import KINDS, PAPERS, STYLES, SYSTEM_OF, PrintOptions
from playaid.table import Report, key_of
from playaid.theme import THEMES

Json = dict[str, Any]
Seed = str | int | None
_PAPERS = ("a4", "letter")


class Scenario:
    """A checked scenario, as `load` returns it. `notes` says which defaults it leans on."""

    def __init__(
        self,
        checked: model.Scenario,
        notes: Sequence[str],
        source: str | Path | None = None,
        options: reader.Options | None = None,
    ) -> None:
        self._checked, self._source, self._options = checked, source, options or reader.Options()
        self.system: str = checked.system
        self.title = checked.title
        self.notes = tuple(notes)


Source = Scenario | str | PathLike[str] | None


def load(
    source: str | PathLike[str] | None = None,
    *,
    system: str | None = None,
    players: str | None = None,
    vehicles: str | None = None,
    setting: str | Sequence[str] | None = None,
    title: str | None = None,
    rules: Mapping[str, str | int | bool | None] | None = None,
    quarry: str | Sequence[str] = (),
    pursuer: str | Sequence[str] = (),
    blank: bool = False,
    hour: str | None = None,
    era: str | None = None,
    weather: str | None = None,
    goal: str | None = None,
    hazards: str | Sequence[str] = (),
) -> Scenario:
    """Read a scenario file or a built-in one. The keywords override it, as the command line's options do.

    With no cast at all it gets a stock one or, if `blank`, none: that prints sheets to fill in by hand.
    """
    turned = tuple(f"{name}={dial_values.typed(value)}" for name, value in (rules or {}).items())
    fleeing, chasing, own = ((v,) if isinstance(v, str) else tuple(v) for v in (quarry, pursuer, hazards))
    route = setting if isinstance(setting, str | None) else ",".join(setting) or None
    options = reader.Options(
        title, system, players, vehicles, route, turned, fleeing, chasing, hour, era, weather, goal, own
    )
    report = Report()
    path = Path(source) if isinstance(source, PathLike) else source
    return Scenario(reader.load(path, options, report, blank=blank), report.notes, path, options)


def import_characters(path: str | PathLike[str]) -> list[Json]:
    """What `playaid import --json` prints. What was derived or is missing comes as warnings."""
    found = scenario_keys.checked([fspath(path)])
    for one in found:
        for line in one.account():
            warnings.warn(f"{one.name}: {line}", stacklevel=2)
    return list(map(scenario_keys.keys_of, found))


def chase(
    scenario: Source = None, *, seed: Seed = None, outcome: str | None = None, rounds: str | int | None = None
) -> Json:
    """The record of one chase, played by the oracle. `outcome` and `rounds` ("4-8") search for a seed."""
    checked = _with_cast(scenario)
    wish = Wish(outcome=_one_of("outcome", outcome, OUTCOMES) if outcome else None, rounds=str(rounds or ""))
    records, _ = play_chases(checked, _seed(seed, checked), wish)
    return _as_json(next(records))


def series(scenario: Source, count: int, *, seed: Seed = None) -> Iterator[Json]:
    """The records of several chases, which do not repeat each other's prose."""
    checked = _with_cast(scenario)
    formats.check_count(count, "jsonl")
    records, _ = play_chases(checked, _seed(seed, checked), Wish(count))
    return map(_as_json, records)


def render(
    records: Json | Iterable[Json], format: str = "html", *, paper: str = "a4", theme: str | None = None
) -> bytes:
    """A record, or several as one journal, as `html`, `pdf`, `md`, `json` or `jsonl`."""
    form = _one_of("format", format, formats.FORMATS)
    data = msgspec.json.encode(records if isinstance(records, dict) else list(records))
    read = list(storage.parse_records(data.decode(), "the record"))
    return b"".join(write_story(read, len(read), form, _one_of("paper", paper, _PAPERS), theme=_theme(theme)))


def odds_of(
    scenario: Source = None, *, samples: int | None = None, compare: bool = False, rough: bool = False
) -> Json:
    """What `playaid odds --json` prints. Rough odds come at once, and are good to 3 points."""
    return comparison.as_json(*find_odds(_with_cast(scenario), samples, compare, rough=rough))


def tune(
    scenario: Source = None,
    *,
    chance: float | str | None = None,
    rounds: float | None = None,
    keep: str | Sequence[str] | None = None,
) -> list[Json]:
    """What `playaid tune --json` prints. `chance` is in per cent. What is in the way comes as a warning."""
    from playaid.jobs.tuning import tune_chase

    order = read_order(chance, rounds, [keep] if isinstance(keep, str) else keep or ())
    loaded = scenario if isinstance(scenario, Scenario) else load(scenario)
    tuning = tune_chase(_with_cast(loaded), order)
    if tuning.in_the_way:
        warnings.warn(tuning.in_the_way, stacklevel=2)
    return [offer.as_json(loaded._source, loaded._options) for offer in tuning.offers]


def sheet(
    kind: str,
    scenario: Source = None,
    *,
    paper: str = "a4",
    style: str = "ink-saver",
    for_players: bool = False,
    odds: bool = True,
    pocket: bool = False,
    fonts: Sequence[str | PathLike[str]] = (),
    theme: str | None = None,
    large: bool = False,
    lang: str = "en",
    backs: bool = False,
) -> bytes:
    """One sheet as a PDF. With no scenario it is blank."""
    options = PrintOptions(
        paper, style, pocket, odds, for_players, tuple(fspath(f) for f in fonts), theme, large, lang, backs
    )
    return _handout(_one_of("kind", kind, KINDS), scenario, options)


def kit(
    scenario: Source = None,
    *,
    paper: str = "a4",
    style: str = "ink-saver",
    for_players: bool = False,
    odds: bool = True,
    fonts: Sequence[str | PathLike[str]] = (),
    theme: str | None = None,
    large: bool = False,
    lang: str = "en",
    backs: bool = False,
) -> bytes:
    """Every sheet that suits the scenario, as one PDF. With no scenario they are blank."""
    options = PrintOptions(
        paper, style, False, odds, for_players, tuple(fspath(f) for f in fonts), theme, large, lang, backs
    )
    return _handout("kit", scenario, options)


def vtt(
    scenario: Source = None,
    *,
    style: str = "colour",
    fonts: Sequence[str | PathLike[str]] = (),
    theme: str | None = None,
    large: bool = False,
    lang: str = "en",
) -> dict[str, bytes]:
    """The files for an online table, by name."""
    options = PrintOptions(
        style=style, fonts=tuple(fspath(f) for f in fonts), theme=theme, large=large, lang=lang
    )
    made, doubts = online_table(_with_cast(scenario), _checked(options))
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return made


def preroll(
    scenario: Source = None,
    *,
    seed: Seed = None,
    count: int = 1,
    format: str = "pdf",
    paper: str = "a4",
    theme: str | None = None,
    quick: bool = False,
) -> bytes:
    """A GM's pre-rolled script, or a booklet of `count` of them, as `pdf`, `html` or `md`.

    A `quick` one is a single page of PDF.
    """
    checked = _with_cast(scenario)
    form, paper = _one_of("format", format, formats.SCRIPT_FORMATS), _one_of("paper", paper, _PAPERS)
    if quick:
        options = PrintOptions(paper, theme=_theme(theme))
        printed = write_quick_script(checked, _seed(seed, checked), count, form, options)
        for warning in printed.warnings:
            warnings.warn(warning, stacklevel=2)
        return printed.pdf
    return write_script(checked, _seed(seed, checked), count, form, paper, theme=_theme(theme))


def _checked(options: PrintOptions) -> PrintOptions:
    paper, style = _one_of("paper", options.paper, PAPERS), _one_of("style", options.style, STYLES)
    theme, lang = _theme(options.theme), _one_of("lang", options.lang, languages())
    return replace(options, paper=paper, style=style, theme=theme, lang=lang)


def _handout(kind: str, scenario: Source, options: PrintOptions) -> bytes:
    options = _checked(options)
    if not isinstance(scenario, Scenario):
        scenario = load(scenario, system=SYSTEM_OF.get(kind), blank=True)
    printed = print_handout(kind, scenario._checked, options)
    for warning in printed.warnings:
        warnings.warn(warning, stacklevel=3)
    return printed.pdf


def _with_cast(scenario: Source) -> model.Scenario:
    checked = (scenario if isinstance(scenario, Scenario) else load(scenario))._checked
    if not checked.cast:
        raise InputError("A blank scenario has nobody to play. Load it without blank=True.")
    return checked


def _theme(name: str | None) -> str | None:
    return name and _one_of("theme", name, THEMES)


def _seed(seed: Seed, scenario: model.Scenario) -> str:
    return (scenario.seed or new_seed()) if seed is None else reader.checked_seed(seed)


def _one_of(name: str, value: str, known: Sequence[str]) -> str:
    if key_of(value) not in known:
        raise InputError(f"{name} cannot be {shown(value)}. {nearest(value, known)}")
    return key_of(value)


def _as_json(value: object) -> Json:
    data: Json = msgspec.json.decode(msgspec.json.encode(value))
    return data

"""A changed scenario, written into the file that it came from, so that comments and order are kept."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table as Section
from tomlkit.items import Whitespace

from playaid import files, limits
from playaid.cast.character import SIDES, Character, Side
from playaid.cast.keys import SYNONYMS
from playaid.errors import InputError
from playaid.scenario import dials, reader, tidy
from playaid.scenario.cast import Cast
from playaid.scenario.model import Scenario
from playaid.scenario.tidy import Keys
from playaid.table import Report, Table, key_of, parse_toml

_PASSES = 3  # a change; what followed from it, such as Dodge from DEX; and a last look


def rewritten(
    scenario: Scenario, source: str | Path | None, options: reader.Options, folder: Path | None = None
) -> str:
    """`scenario`, as an edit of what `source` and `options` said, for a file to be saved in `folder`.

    If there is no file, or the edited one does not read back as `scenario`, it is written afresh.
    """
    try:
        if source is not None and (text := _edited(scenario, reader.find(source, options), options, folder)):
            return text
    except (InputError, TOMLKitError):  # the file has changed since it was read, or tomlkit cannot edit it
        pass
    return tidy.as_toml(scenario, folder)


def _edited(scenario: Scenario, path: Path, options: reader.Options, folder: Path | None) -> str | None:
    document = tomlkit.parse(files.read_text(path, limits.SCENARIO_MB, "a scenario").rstrip("\n") + "\n")
    home = path.parent
    _write_options(document, scenario, options, home)
    _write_dials(document, scenario)
    for side in SIDES:
        if getattr(options, side) or not any(_entries(document, side)):
            _write_side(document, scenario, side, home)
    for _ in range(_PASSES):
        found = reader.from_data(parse_toml(tomlkit.dumps(document), "a scenario"), folder=home)
        if _comparable(found) == _comparable(scenario):
            tidy.move_paths(document, home, folder)
            return tomlkit.dumps(document)
        for side in SIDES:
            _write_characters(document, scenario, found, side, home)
    return None


def _comparable(scenario: Scenario) -> Any:
    keys = msgspec.json.decode(msgspec.json.encode(scenario))
    tidy.move_paths(keys, Path(), None)
    return keys | {"arguments": None}


def _write_options(document: Keys, scenario: Scenario, options: reader.Options, home: Path) -> None:
    """Each option but the dials and the cast has a key of its own name."""
    as_read = tidy.top_keys(scenario) | {"system": scenario.system}
    typed = {field.name.replace("_", "-"): getattr(options, field.name) for field in fields(options)}
    keys = {k: as_read.get(k, v) for k, v in typed.items() if v and k not in ("dials", *SIDES)}
    if options.quarry or options.pursuer:  # the system may have been told from the cast
        keys["system"] = scenario.system
    if options.system and _spelt(document, "vehicles"):  # another system may have none
        keys["vehicles"] = scenario.vehicles
    keys = msgspec.json.decode(msgspec.json.encode(keys))
    tidy.move_paths(keys, Path(), home)
    for key, value in keys.items():
        _put(document, key, value, reader.TOP_SYNONYMS)


def _write_dials(document: Keys, scenario: Scenario) -> None:
    wanted, turned = dials.in_force(scenario.rules), dials.turned(scenario.rules)
    if not (names := _spelt(document, "rules", reader.TOP_SYNONYMS)):
        if turned:
            document["rules"] = turned
        return
    rules = document[names[0]]
    for typed in list(rules):
        if (value := wanted.get(key_of(typed))) is None:  # unset, or another system's
            del rules[typed]
        elif key_of(str(rules[typed])) != dials.typed(value):
            rules[typed] = value
    for key, value in turned.items():
        if not _spelt(rules, key):
            _put(rules, key, value)


def _write_side(document: Keys, scenario: Scenario, side: Side, home: Path) -> None:
    """Write out everyone on a side. The lines of comment among those they replace come after them."""
    tables = tidy.side_tables(scenario, side)
    tidy.move_paths(tables, Path(), home)
    names = _spelt(document, side, reader.TOP_SYNONYMS)
    for line in "\n".join(tomlkit.item(document[name]).as_string() for name in names).splitlines():
        if line.lstrip().startswith("#"):
            tables[-1].add(tomlkit.comment(line.lstrip().removeprefix("#").strip()))
    if names and names[0] != list(document)[-1]:
        tables[-1].add(tomlkit.nl())
    for name in names[1:]:
        del document[name]
    document[names[0] if names else side] = tables


def _write_characters(document: Keys, scenario: Scenario, found: Scenario, side: Side, home: Path) -> None:
    wanted, now, first = scenario.side(side), found.side(side), 0
    if len(wanted) != len(now):
        return
    for entry in _entries(document, side):
        places = slice(first, first := first + _head_count(entry, side, home))
        for key in _differences(wanted[places], now[places]):
            value, *others = (tidy.character_keys(who).get(key) for who in wanted[places])
            if value is None or any(other != value for other in others):  # one table no longer does for all
                _write_side(document, scenario, side, home)
                return
            _put(entry, key, value, SYNONYMS)


def _differences(wanted: tuple[Character, ...], now: tuple[Character, ...]) -> list[str]:
    pairs = [(tidy.character_keys(a), tidy.character_keys(b)) for a, b in zip(wanted, now, strict=True)]
    return list(dict.fromkeys(key for a, b in pairs for key in a if key != "kind" and a[key] != b.get(key)))


def _entries(document: Keys, side: Side) -> Iterator[Any]:
    for name in _spelt(document, side, reader.TOP_SYNONYMS):
        yield from document[name] if isinstance(document[name], list) else [document[name]]


def _head_count(entry: Any, side: Side, home: Path) -> int:
    """How many characters one table makes, by `from` and `count`."""
    cast = Cast(Table({side: [entry.unwrap()]}, "", Report()), home, dict.fromkeys(SIDES, ()))
    return sum(table.number("count") or 1 for table in cast.tables[side])


def _spelt(table: Keys, key: str, synonyms: Mapping[str, str] | None = None) -> list[str]:
    """The ways in which a table spells a key."""
    return [typed for typed in table if (synonyms or {}).get(key_of(typed), key_of(typed)) == key]


def _put(table: Keys, key: str, value: Any, synonyms: Mapping[str, str] | None = None) -> None:
    if names := _spelt(table, key, synonyms):
        if table[names[0]] != value:
            table[names[0]] = tidy.inline(value)
        return
    # Whatever follows the blank line that ends a section is about the next one, and a new key goes above it.
    body = table.value.body if isinstance(table, Section) else []
    last_key = max((n for n, (name, _) in enumerate(body) if name), default=-1)
    gap = next(
        (n for n, (_, item) in enumerate(body) if n > last_key and isinstance(item, Whitespace)), len(body)
    )
    after = body[gap:]
    del body[gap:]
    table[key] = tidy.inline(value)
    body += after

"""Reading settings and pursuers."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from playaid import files, limits
from playaid.errors import InputError, nearest, shown
from playaid.rules.lead import WAYS
from playaid.story.grammar import template
from playaid.story.grammar.template import Names
from playaid.story.library.beats import BEATS, BODY, HURTS, INJURIES, ROLES
from playaid.story.library.texts import Block, Facts, Hazard, Kind, Line, Place, Setting, Zone
from playaid.table import Report, Table, key_of, read_toml

_PLURALS = {word: f"{word}s" for word in ("hazard", "place", "line", "zone", "exit", "cover", "barricade")}
_WHERE = ("place", "here")
# The beat that each of a hazard's outcomes tells.
_OUTCOMES = {"passes": "passes", "fails": "fails", "clears": "passes", "falters": "fails"}
# Lists of hazards that need not say `on` or `big`, with (road, big).
_HAZARD_LISTS = {
    "hazards": (False, False),
    "road-hazards": (True, False),
    "big-hazards": (False, True),
    "big-road-hazards": (True, True),
}


def read_setting(name: str, report: Report | None = None) -> Setting:
    """A built-in setting by its name, or a file. Given a report, it notes problems there and goes on."""
    table = _open(name, "settings", "a setting", report)
    base = table.word("extends", files.built_in("settings"))
    setting = read_setting(base) if base else Setting()
    setting.inherited = frozenset(hazard.id for hazard in setting.hazards)
    setting.name = table.text("name") or Path(name).stem
    setting.about = table.text("about", limits.LINE) or ""
    _zones(table.table("zones"), setting)
    _props(table, setting.anywhere)
    setting.places += filter(None, (_place(entry, setting) for entry in _entries(table, "places")))
    for key, (road, big) in _HAZARD_LISTS.items():
        setting.hazards += filter(None, (_hazard(t, setting, road, big) for t in _entries(table, key)))
    setting.blocks += _blocks(table, setting.zones)
    table.done()
    if report is None:
        table.report.stop_if_wrong()
    return setting


def read_kind(name: str, report: Report | None = None) -> Kind:
    table = _open(name, "pursuers", "a pursuer", report)
    base = table.word("extends", files.built_in("pursuers"))
    kind = read_kind(base) if base else Kind()
    kind.name = table.text("name") or Path(name).stem
    kind.about = table.text("about", limits.LINE) or ""
    body = [table.one_of("body", part, (*BODY, "drives")) for part in table.items("body")]
    kind.body = frozenset(filter(None, body)) if "body" in table else kind.body
    epithets = table.table("epithets")
    for number, known in kind.epithets.items():
        known += _names(epithets, number)
    epithets.done()
    kind.blocks += _blocks(table, None)
    table.done()
    if report is None:
        table.report.stop_if_wrong()
    return kind


@cache
def shared_blocks() -> list[Block]:
    return [block for name in files.built_in("lines") for block in _own_blocks("lines", f"{name}.toml")]


@cache
def plain_blocks() -> list[Block]:
    """The last resort: lines that take nothing for granted."""
    return _own_blocks("plain.toml")


def _own_blocks(*path: str) -> list[Block]:
    return _blocks(Table(files.asset(*path), path[-1], Report()), None)


def _open(name: str, folder: str, what: str, report: Report | None) -> Table:
    report = report or Report()
    if name in files.built_in(folder):
        data = files.asset(folder, f"{name}.toml")
    elif folder == "settings" and name.lower().endswith(".txt"):
        data = _bare_list(Path(name), report.notes)
    else:
        data = read_toml(Path(name), what, report.notes)
    return Table(data, name, report, _PLURALS)


def _bare_list(path: Path, notes: list[str]) -> dict[str, Any]:
    text = files.read_text(path, limits.SCENARIO_MB, "a setting", notes)
    if re.search(r"(?m)^[ \t]*+(\[\[?[\w.-]++\]|[\w-]++[ \t]*+=)", text):  # Notepad adds .txt
        return read_toml(path, "a setting")
    rows = (re.sub(r"^([-*•]|\d+[.)])\s+", "", row.strip()) for row in text.split("\n"))
    if not (names := [row for row in rows if row and row[0] != "#" and row[-1] != ":"]):
        raise InputError(f"{path}: the file is empty. Write the name of a hazard on each line.")
    return {"hazards": names}


def _entries(table: Table, key: str) -> list[Table]:
    """A list of tables, in which a bare name stands for a table."""
    if key in table:
        table.values[key] = [{"name": e} if isinstance(e, str) else e for e in table.items(key)]
    return table.tables(key, limits.ENTRIES, {"zone": "zones"})


def _phrases(table: Table, key: str, longest: int = limits.NAME) -> list[str]:
    return list(filter(None, (table.as_text(key, value, longest) for value in table.items(key))))


def _names(table: Table, key: str) -> list[str]:
    return list(filter(None, map(_bare, _phrases(table, key))))


def _bare(name: str | None) -> str | None:
    """A name has no placeholders, but a brace in it may have been written twice, as in a line."""
    return name and name.replace("{{", "{").replace("}}", "}")


def _facts(table: Table, key: str) -> Facts:
    return frozenset(
        key_of(fact) for text in _phrases(table, key) for fact in text.split(",") if fact.strip()
    )


def _props(table: Table, zone: Zone) -> None:
    zone.covers += _names(table, "covers")
    zone.barricades += _names(table, "barricades")


def _zones(table: Table, setting: Setting) -> None:
    if len(table.values) > limits.ZONES:
        raise InputError(f"{table.where}: there are {len(table.values)}. The limit is {limits.ZONES}.")
    for name in table.values:
        setting.zones.setdefault(name, Zone())
    for name in table.values:
        entry, zone = table.table(name, _PLURALS), setting.zones[name]
        for way in _zone_names(entry, "exits", setting.zones):
            for here, there in ((name, way), (way, name)):
                if there not in setting.zones[here].exits:
                    setting.zones[here].exits.append(there)
        zone.facts |= _facts(entry, "facts")
        _props(entry, zone)
        entry.done()


def _zone_names(table: Table, key: str, known: Collection[str] | None) -> list[str]:
    names = [key_of(name) for name in _phrases(table, key)]
    for name in names:
        if known is not None and name not in known:
            advice = nearest(name, known) if known else f"Add [zones.{name}], or leave this out."
            table.problem(f"{key} names {shown(name)}, and there is no such zone. {advice}")
    return [name for name in names if known is None or name in known]


def _on_road(table: Table, usually: bool = False) -> bool:
    return table.word("on", ("foot", "road")) == "road" if "on" in table else usually


def _place(table: Table, setting: Setting) -> Place | None:
    name, here = _bare(table.text("name", required=True)), _bare(table.text("here", 2 * limits.NAME))
    zones, road = _zone_names(table, "zones", setting.zones), _on_road(table)
    text = _line(table, "arrive", table.text("text", limits.LINE), _WHERE)
    table.done()
    if len(zones) > 1:
        table.problem("a place lies in one zone. Keep one.")
    if name is None:
        return None
    name = re.sub(r"^(The|An?)(?= [a-z])", lambda article: article[0].lower(), name)
    place_id = text.id if text else _id("place", f"{name}{road}")
    return Place(place_id, name, here or f"at {name}", next(iter(zones), None), road, text)


def _hazard(table: Table, setting: Setting, road: bool, big: bool) -> Hazard | None:
    name, hurts = _bare(table.text("name", required=True)), table.word("hurts", INJURIES)
    road, big = _on_road(table, road), table.flag("big") or big
    zones = frozenset(_zone_names(table, "zones", setting.zones))
    text = _line(table, "trouble", table.text("text", limits.LINE), (), ())
    way, outcomes = table.word("way", WAYS), {}
    for key, beat in _OUTCOMES.items():
        if line := _line(table, beat, table.text(key, limits.LINE), (*_WHERE, "hazard")):
            injury = frozenset({f"hurt-{hurts}"} if hurts and key == "fails" else ())
            outcomes[key] = line._replace(sets=injury)
    table.done()
    if name is None:
        return None
    hazard_id = text.id if text else _id("hazard", f"{name}{road}{big}")
    return Hazard(hazard_id, name, road, big, zones, text, outcomes, table.where, way)


def _blocks(file: Table, zones: Collection[str] | None) -> list[Block]:
    blocks = []
    for table in file.tables("lines", limits.ENTRIES, {"zone": "zones", "texts": "text"}):
        beat, on = table.word("beat", BEATS), table.word("on", ("foot", "road", "any")) or "foot"
        when, unless, sets = (_facts(table, key) for key in ("when", "unless", "sets"))
        within = frozenset(_zone_names(table, "zones", zones))
        texts = _phrases(table, "text", limits.LINE)
        table.done()
        for key in ("beat", "text"):
            if key not in table and not table.misspells(key):
                table.problem(f"it has no {key}. Add one.")
        if beat is None:
            continue
        table.where += f" ({beat})"
        if sets & HURTS and not BEATS[beat].wounds:
            table.problem("only `fails` and `wounded` follow real harm, so only they may set an injury.")
        lines = (_line(table, beat, text, (*_WHERE, *BEATS[beat].values)) for text in texts)
        when |= {on} - {"any"}
        unless |= sets - HURTS - when  # a shoe is lost only once
        kept = tuple(line._replace(sets=sets) if sets else line for line in lines if line)
        blocks.append(Block(beat, when, unless, within, kept, table.where))
    return blocks


def _line(table: Table, beat: str, text: str | None, values: Names, roles: Names = ROLES) -> Line | None:
    if text is None:
        return None
    try:
        pieces = template.parse(text, values, roles)
    except ValueError as error:
        table.problem(f"in {shown(text)}: {error}")
        return None
    if verb := template.stiff_verb(pieces):
        table.note(
            f'in {shown(text)}: "{verb}" will not suit "you" or "they". Give both forms: {{runs|run}}.'
        )
    first = {piece.role: piece.case for piece in reversed(pieces) if type(piece) is template.Mention}
    solo = frozenset(
        role for role, case in first.items() if case == "their" or (case != "them" and "“" in text)
    )
    needed = frozenset(piece.name for piece in pieces if type(piece) is template.Value)
    return Line(_id(beat, text), beat, text, pieces, frozenset(first), needed, solo)


def _id(beat: str, text: str) -> str:
    """From the words, so that reordering a file does not confuse a record's memory."""
    return f"{beat}-{crc32(text.encode()):08x}"

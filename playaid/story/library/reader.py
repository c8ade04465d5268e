"""Reading settings and pursuers."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from playaid import files, limits
from playaid.errors import InputError
from playaid.rules.lead import WAYS
from playaid.scenario.model import CONDITIONS
from playaid.story.grammar import names, typed
from playaid.story.library import lines
from playaid.story.library.beats import BODY, INJURIES, VALUES
from playaid.story.library.lines import Texts
from playaid.story.library.texts import Hazard, Kind, Line, Place, Refuge, Setting, Zone
from playaid.table import Report, Table, read_toml

_LISTS = ("hazard", "place", "line", "zone", "exit", "cover", "barricade", "refuge")
_PLURALS = {word: f"{word}s" for word in _LISTS}
# The beat that each of a hazard's outcomes tells.
_OUTCOMES = {"passes": "passes", "clears": "passes", "dared": "passes"}
_OUTCOMES |= {"fails": "fails", "falters": "fails", "foiled": "fails"}
# Lists of hazards that need not say `on` or `big`, with (road, big).
_HAZARD_LISTS = {
    "hazards": (False, False),
    "road-hazards": (True, False),
    "big-hazards": (False, True),
    "big-road-hazards": (True, True),
}


def read_setting(name: str, report: Report | None = None) -> Setting:
    """A built-in setting by its name, or a file. Given a report, it notes problems there and goes on."""
    if report is None and name in files.built_in("settings"):
        return _built_in_setting(name).copy()
    return _read_setting(name, report)


@cache
def _built_in_setting(name: str) -> Setting:
    """Every sheet, and every game that is reopened, asks for it again."""
    return _read_setting(name)


def _read_setting(name: str, report: Report | None = None) -> Setting:
    table, texts = _open(name, "settings", "a setting", report), _texts(name, "settings", report)
    base = table.word("extends", files.built_in("settings"))
    setting = _read_setting(base) if base else Setting()  # its own, since it is added to
    setting.name = table.text("name") or Path(name).stem
    setting.about = table.text("about", limits.LINE) or ""
    setting.conditions |= {key: word for key, known in CONDITIONS.items() if (word := table.word(key, known))}
    _zones(table.table("zones"), setting)
    _props(table, setting.anywhere)
    setting.places += filter(None, (_place(entry, texts, setting) for entry in _entries(table, "places")))
    setting.refuges += filter(None, (_refuge(entry, texts) for entry in _entries(table, "refuges")))
    for key, (road, big) in _HAZARD_LISTS.items():
        setting.hazards += filter(None, (_hazard(t, texts, setting, road, big) for t in _entries(table, key)))
    if not texts.own:
        setting.hazards = [hazard._replace(terrain=name) for hazard in setting.hazards]
    texts.blocks(table, setting.zones, setting.lines)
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
    kind.human = table.flag("human") if "human" in table else kind.human
    epithets = table.table("epithets")
    for number, known in kind.epithets.items():
        known += _names(epithets, number)
    epithets.done()
    _texts(name, "pursuers", report).blocks(table, None, kind.lines)
    table.done()
    if report is None:
        table.report.stop_if_wrong()
    return kind


def typed_hazard(words: str, road: bool = False, big: bool = False) -> Hazard:
    """A user's own, as a name or a whole sentence."""
    spoken, way = typed.parts(words)[0], typed.way_named(words)
    text = lines.as_typed("trouble", names.as_sentence(spoken)) if names.is_sentence(spoken) else None
    return Hazard(lines.id_of("hazard", words), words, road, big, frozenset(), text, {}, "", way, own=True)


def _texts(name: str, folder: str, report: Report | None) -> Texts:
    own = name not in files.built_in(folder)
    return Texts(own, trusted=not own and report is None)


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


def _names(table: Table, key: str) -> list[str]:
    return list(filter(None, map(_bare, lines.phrases(table, key))))


def _bare(name: str | None) -> str | None:
    """A name has no placeholders, but a brace in it may have been written twice, as in a line."""
    return name and name.replace("{{", "{").replace("}}", "}")


def _props(table: Table, zone: Zone) -> None:
    zone.facts |= lines.facts(table, "facts")
    zone.covers += _names(table, "covers")
    zone.barricades += _names(table, "barricades")


def _zones(table: Table, setting: Setting) -> None:
    if len(table.values) > limits.ZONES:
        raise InputError(f"{table.where}: there are {len(table.values)}. The limit is {limits.ZONES}.")
    for name in table.values:
        setting.zones.setdefault(name, Zone())
    for name in table.values:
        entry, zone = table.table(name, _PLURALS), setting.zones[name]
        for way in lines.zone_names(entry, "exits", setting.zones):
            for here, there in ((name, way), (way, name)):
                if there not in setting.zones[here].exits:
                    setting.zones[here].exits.append(there)
        _props(entry, zone)
        entry.done()


def _on_road(table: Table, usually: bool = False) -> bool:
    return table.word("on", ("foot", "road")) == "road" if "on" in table else usually


def _lowered(name: str) -> str:
    return re.sub(r"^(The|An?)(?= [a-z])", lambda article: article[0].lower(), name)


def _place(table: Table, texts: Texts, setting: Setting) -> Place | None:
    name, here = _bare(table.text("name", required=True)), _bare(table.text("here", 2 * limits.NAME))
    zones, road = lines.zone_names(table, "zones", setting.zones), _on_road(table)
    text, past = texts.line(table, "text", "arrive"), _bare(table.text("past"))
    gaps = texts.by_key(lambda: {b: line for b in ("widens", "narrows") if (line := texts.line(table, b, b))})
    needs, facts = lines.needs(table), lines.facts(table, "facts")
    texts.finish(table)
    if len(zones) > 1:
        table.problem("a place lies in one zone. Keep one.")
    if name is None:
        return None
    name, zone = _lowered(name), next(iter(zones), None)
    place_id = text.id if text else lines.id_of("place", f"{name}{road}")
    return Place(
        place_id, name, here or f"at {name}", zone, road, text, needs, facts, past, gaps, table.where
    )


def _refuge(table: Table, texts: Texts) -> Refuge | None:
    name, needs = _bare(table.text("name", required=True)), lines.needs(table, "any" if texts.own else "foot")
    arrives = texts.line(table, "arrives", "arrives")
    table.done()
    return Refuge(_lowered(name), needs, arrives, table.where) if name else None


def _hazard(table: Table, texts: Texts, setting: Setting, road: bool, big: bool) -> Hazard | None:
    is_bare = table.values.keys() == {"name"}
    name = _bare(table.text("name", limits.LINE if is_bare else limits.NAME, required=True))
    if name and is_bare:
        return typed_hazard(name, road, big)._replace(where=table.where)
    road, big = _on_road(table, road), table.flag("big") or big
    zones, way = frozenset(lines.zone_names(table, "zones", setting.zones)), table.word("way", WAYS)
    text, outcomes = (
        texts.line(table, "text", "trouble", (), ()),
        texts.by_key(lambda: _outcomes(table, texts)),
    )
    needs, past = lines.needs(table), _bare(table.text("past"))
    texts.finish(table)
    if name is None:
        return None
    hazard_id = text.id if text else lines.id_of("hazard", f"{name}{road}{big}")
    return Hazard(hazard_id, name, road, big, zones, text, outcomes, table.where, way, needs, past, texts.own)


def _outcomes(table: Table, texts: Texts) -> dict[str, Line]:
    hurts, values = table.word("hurts", INJURIES), (*VALUES, "hazard")
    found = {key: line for key, beat in _OUTCOMES.items() if (line := texts.line(table, key, beat, values))}
    if hurts and "fails" in found:
        found["fails"] = found["fails"]._replace(sets=frozenset({f"hurt-{hurts}"}))
    return found

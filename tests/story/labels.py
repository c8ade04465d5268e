"""What each line says of itself, by its id, straight from the TOML and with none of the narrator."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from playaid import files

_OUTCOMES = {"passes": "passes", "clears": "passes", "dared": "passes"}
_OUTCOMES |= {"fails": "fails", "falters": "fails", "foiled": "fails"}


class Label(NamedTuple):
    beat: str
    when: frozenset
    text: str
    source: str  # the file, as a scenario would name it


def data_of(folder, name):
    if name in _built_in(folder):
        return files.asset(folder, f"{name}.toml")
    return tomllib.loads(Path(name).read_text(encoding="utf-8"))


_built_in = cache(files.built_in)


def id_of(beat, text):
    return f"{beat}-{crc32(' '.join(text.split()).encode()):08x}"


def _when(entry, on="foot"):
    return [*entry.get("when", ()), entry.get("on", on)]


def _lines(data):
    """Each as (beat, text, facts)."""
    for block in data.get("lines", ()):
        yield from ((block["beat"], text, _when(block)) for text in block["text"])
    for place in data.get("places", ()):
        yield "arrive", place.get("text"), _when(place)
        yield from ((beat, place.get(beat), _when(place)) for beat in ("widens", "narrows"))
    for refuge in data.get("refuges", ()):
        yield "arrives", refuge.get("arrives"), _when(refuge)
    for hazard in data.get("hazards", ()):
        when = _when(hazard) + ["big"] * hazard.get("big", False)
        yield "trouble", hazard.get("text"), when
        for key, beat in _OUTCOMES.items():
            body = ["own-feet"] * ("foot" in when) if key in ("clears", "falters") else ["one", "own-hands"]
            bold = ["bold"] * (key in ("dared", "foiled"))
            yield beat, hazard.get(key), when + body + bold + ["driving"] * ("road" in when)
    if "payoffs" in data:
        yield "thread-setup", data.get("setup"), _when(data)
        mode = [data.get("on", "foot")]
        for turn in data.get("turns", ()):
            yield from ((f"turn-{went}", text, mode) for went, text in turn.items())
        yield from ((f"payoff-{end}", text, mode) for end, text in data["payoffs"].items())


def labels_in(data, source):
    """The same words may stand in several places, so an id has a list."""
    found = defaultdict(list)
    for beat, text, when in _lines(data):
        if text:
            found[id_of(beat, text)].append(Label(beat, frozenset(when), " ".join(text.split()), source))
    return found


@cache
def built_in_labels():
    found = labels_in(files.asset("plain.toml"), "plain")
    for folder in ("lines", "threads", "settings", "pursuers"):
        for name in _built_in(folder):
            for key, labels in labels_in(data_of(folder, name), name).items():
                found[key] += labels
    return dict(found)


def own_labels(scenario):
    """Those of a scenario's own settings, and of its typed hazards."""
    found = {}
    for name in route_of(scenario):
        if name not in _built_in("settings"):
            found |= labels_in(data_of("settings", name), name)
    sentences = [h[0].upper() + h[1:] + "." * h[-1].isalnum() for h in scenario.get("hazards", ())]
    return found | labels_in({"lines": [{"beat": "trouble", "on": "any", "text": sentences}]}, "typed")


def route_of(scenario):
    return [scenario["setting"], *scenario.get("onward", ())]


def beat_of(told):
    """Of an entry in a passage's `lines`."""
    return told["line"].rpartition("-")[0]


def lines_in(record):
    return [told for passage in record["story"] for told in passage.get("lines", ())]


def words_of(*records):
    return " ".join(passage["text"] for record in records for passage in record["story"])

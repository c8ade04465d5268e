"""Every file in tests/data/characters gives the values in its expected.json."""

import json
from pathlib import Path

import pytest

from playaid.cast.words import is_gun
from playaid.importers.character_file import read_character_file

FOLDER = Path(__file__).parents[1] / "data" / "characters"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
FILES = sorted(path.name for path in FOLDER.iterdir() if path.name != "expected.json")


def part(values, wanted):
    return {key: values.get(key) for key in wanted}


@pytest.mark.parametrize("file", FILES)
def test_a_sample_gives_its_values(file):
    cast = read_character_file(FOLDER / file)
    for found, wanted in zip(cast, EXPECTED[file]["characters"], strict=True):
        values = {"name": found.name, **found.keys}
        if "weapons" in wanted:
            pairs = zip(values["weapons"], wanted["weapons"], strict=True)
            values["weapons"] = [part(*pair) for pair in pairs]
        assert part(values, wanted) == wanted
    notes = " ".join(note for found in cast for note in found.notes)
    if "note" in EXPECTED[file]:
        assert EXPECTED[file]["note"].lower() in notes.lower()
    elif file.endswith(".txt"):
        assert not notes


@pytest.mark.parametrize("name", ["rainbow", "elbow", "crossbar", "burgundy", "shogun", "Ellbogen", "銃剣"])
def test_a_word_that_only_holds_a_guns_name_is_no_gun(name):
    assert not is_gun(name)


@pytest.mark.parametrize("name", ["bow", "crossbow", "shotgun", "12-gauge", "Langbogen", "strzelba", "拳銃"])
def test_guns_and_bows(name):
    assert is_gun(name)

"""The first release wrote or accepted every file in data/format-1. Never edit one: each must open whole."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

import playaid

DATA = Path(__file__).parent / "data"
SCENARIOS = json.loads((DATA / "format-1-scenarios.json").read_bytes())  # as that release read them
# Where each save stopped, and what its last prompt showed.
SAVES = {"save-lead.json": ["Round 2", "10/11"], "save-streak.json": ["Round 2", "Major Pell", "d6"]}


@pytest.fixture(autouse=True)
def _in_a_copy(run, tmp_path):
    shutil.copytree(DATA / "format-1", tmp_path, dirs_exist_ok=True)


def stored(name):
    return json.loads(Path(name).read_bytes())


def cut_to(new, old):
    """`new` without the keys that `old` does not have."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: cut_to(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(cut_to, new, old))
    return new


def own_words(name):
    """From each text that a file has to tell, the longest stretch with no placeholder."""
    if name.endswith(".txt"):
        return Path(name).read_text(encoding="utf-8").splitlines()
    data = tomllib.loads(Path(name).read_text(encoding="utf-8"))
    texts = [text for block in data["lines"] for text in block["text"]] + data.get("road-hazards", [])
    texts += data.get("big-hazards", []) + data.get("big-road-hazards", [])
    for entry in data.get("places", []) + data.get("hazards", []) + data.get("hazard", []):
        keys = ("text", "passes", "fails", "clears", "falters")
        texts += [entry] if isinstance(entry, str) else [entry[key] for key in keys if key in entry]
    return [max(re.split(r"\{.*?\}", text), key=len).strip(" ,.") for text in texts]


def never_told(name, setting="docks", kind="cultists"):
    untold = {words.lower() for words in own_words(name)}
    assert untold
    pursuer = [f"the stranger, pronouns=he, dex=55, con=55, athletics=7, tactic=erratic, kind={kind}"]
    ways = [{"system": "streak"}, {"rules": {"big": True}}, {"rules": {"big": True}, "vehicles": "both"}]
    casts = {"quarry": ["Ada, dex=55, con=55, drive=50, fleeing=14"], "pursuer": pursuer}
    series = [playaid.series(playaid.load(setting=setting, **casts, **way), 200, seed=1) for way in ways]
    for records in zip(*series, strict=True):
        story = " ".join(passage["text"] for record in records for passage in record["story"]).lower()
        untold = {words for words in untold if words not in story}
        if not untold:
            break
    return untold


@pytest.mark.parametrize("name", sorted(path.name for path in (DATA / "format-1").iterdir()))
def test_check_finds_nothing_wrong(run, name):
    assert run("check", name).status == 0


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_value_of_a_scenario_arrives(run, name):
    read = json.loads(run("chase", name, "--seed", 1, "--format", "json", "-o", "-").out)["scenario"]
    assert cut_to(read, SCENARIOS[name]) == SCENARIOS[name]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "name", ["starter-setting.toml", "full-setting.toml", "extending-setting.toml", "hazards.txt"]
)
def test_all_of_a_setting_is_told(name):
    assert never_told(name, setting=name) == set()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["starter-pursuer.toml", "full-pursuer.toml", "extending-pursuer.toml"])
def test_all_of_a_pursuer_is_told(name):
    assert never_told(name, kind=name) == set()


@pytest.mark.parametrize("name", ["record-lead.json", "record-streak.json", *SAVES])
def test_a_record_keeps_its_rounds_and_shows_all_of_its_story(run, name):
    old, new = stored(name), json.loads(run("render", name, "--format", "json", "-o", "-").out)
    for key in old.keys() - {"format", "version"}:
        assert cut_to(new[key], old[key]) == old[key]
    page = run("render", name, "--format", "md", "-o", "-").out
    assert [passage["text"] for passage in old["story"] if passage["text"] not in page] == []


@pytest.mark.parametrize("name", SAVES)
def test_a_save_resumes_where_it_stopped_and_can_be_finished(run, name):
    old, shown = stored(name), run("play", "--resume", name).out
    assert all(words in shown[shown.rindex("Round ") :] for words in SAVES[name])
    assert cut_to(stored(name)["rounds"], old["rounds"]) == old["rounds"]

    assert run("play", "--resume", name, "-o", "story.md", stdin="\n" * 400).status == 0
    new, page = stored(name), Path("story.md").read_text(encoding="utf-8")
    assert new["outcome"] and new["game"]["own-dice"]
    for before, after in zip(old["rounds"], new["rounds"], strict=False):
        assert cut_to(after["rolls"][: len(before["rolls"])], before["rolls"]) == before["rolls"]
    assert all(remark["text"] in page for remark in old["game"]["remarks"])

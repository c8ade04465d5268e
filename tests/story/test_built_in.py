"""The terrains, kinds and threads that come with the program."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import playaid
from playaid import files
from playaid.rules.lead import WAYS
from playaid.story.library.reader import read_kind, read_setting
from playaid.story.library.threads import read_thread, thread_names
from tests.story.casts import DRIVEN, KINDS, TERRAINS, WHOLE
from tests.story.labels import beat_of, built_in_labels, lines_in

SCENELESS = {"foot", "road", "indoors", "outdoors", "underground", "crowd", "water"}


def for_any_scene(entries):
    return [entry for entry in entries if entry.needs.when <= SCENELESS]


def sources(records):
    return [built_in_labels()[told["line"]][0].source for record in records for told in lines_in(record)]


def test_all_that_is_promised_is_there_and_is_listed(run):
    assert set(files.built_in("settings")) == {*TERRAINS, *WHOLE} and len(TERRAINS) == 18
    assert (
        set(files.built_in("pursuers")) == set(files.asset("stock.toml")) == set(KINDS) and len(KINDS) == 16
    )
    ran = run("list")
    names = (*TERRAINS, *WHOLE, *KINDS, *files.built_in("scenarios"))
    assert ran.status == 0 and [name for name in names if f"  {name} " not in ran.out] == []


def test_all_that_is_built_in_passes_its_own_check(run):
    folders = ("settings", "pursuers", "lines", "scenarios")
    ran = run("check", *(path for folder in folders for path in files.built_in(folder).values()))
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize("name", TERRAINS + WHOLE)
def test_each_bold_way_has_several_hazards_in_every_zone_and_a_big_one(name):
    setting = read_setting(name)
    usual, big = (setting.hazards_for(False, size) for size in (False, True))
    assert {hazard.way for hazard in usual} == {hazard.way for hazard in big} == set(WAYS)
    for zone in setting.zones or [""]:
        here = [h for h in (usual if name in WHOLE else for_any_scene(usual)) if zone in (h.zones or {zone})]
        assert [way for way in WAYS if sum(h.way == way for h in here) < 3] == [], zone


@pytest.mark.parametrize("name", TERRAINS)
def test_a_terrain_is_stocked_for_any_scene_and_joins_any_other(name):
    setting = read_setting(name)
    assert setting.conditions == {}
    assert len([place for place in for_any_scene(setting.places) if not place.road]) >= 12
    assert len([refuge for refuge in for_any_scene(setting.refuges) if "foot" in refuge.needs.when]) >= 3
    assert len(setting.anywhere.covers) >= 3 and len(setting.anywhere.barricades) >= 3
    assert all(
        h.text and h.outcomes.keys() >= {"passes", "fails", "clears", "falters"} for h in setting.hazards
    )
    assert all(any(block.when <= {"foot"} for block in setting.lines[beat]) for beat in ("enter", "leave"))


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_setting_is_well_stocked(name):
    setting = read_setting(name)
    least = {(False, False): 36, (True, False): 18, (False, True): 6, (True, True): 6}
    assert all(len(setting.hazards_for(*sort)) >= count for sort, count in least.items())
    assert len(setting.places) >= 40 and setting.refuges
    assert all(
        h.text and h.outcomes.keys() >= {"passes", "fails", "clears", "falters"} for h in setting.hazards
    )
    assert setting.conditions["hour"] == "night" and "era" in setting.conditions


@pytest.mark.parametrize("name", DRIVEN + WHOLE)
def test_a_setting_with_roads_is_driven_in_its_own_words(name):
    records = list(
        playaid.series(playaid.load(setting=name, vehicles="both", rules={"big": True}), 3, seed=1)
    )
    labels = [label for r in records for told in lines_in(r) for label in built_in_labels()[told["line"]]]
    assert {n.beat for n in labels if n.source == name and "road" in n.when} >= {"arrive", "trouble"}
    assert all(record["scene"].get("goal") for record in records)
    assert read_setting(name).hazards_for(True, True)


@pytest.mark.parametrize("name", [name for name in TERRAINS if name not in DRIVEN])
def test_any_other_says_plainly_that_it_cannot_be_driven(run, name):
    ran = run("chase", "--setting", f"streets,{name}", "--vehicles", "pursuer")
    assert ran.status == 2 and f"{name} cannot be driven" in ran.err
    assert all(other in ran.err for other in DRIVEN)


@pytest.mark.parametrize("name", KINDS)
def test_a_kind_has_lines_for_chasing_and_for_fleeing(name):
    kind = read_kind(name)
    chasing, fleeing = ("glimpse", "narrows", "scare", "gives-up"), ("glimpse", "widens", "start")
    for beats, barred in ((chasing, {"players-chase", "flees"}), (fleeing, {"players-flee", "chases"})):
        assert [beat for beat in beats if all(block.when & barred for block in kind.lines[beat])] == []
    assert kind.human is not None and kind.epithets["one"] and kind.epithets["many"]


@pytest.mark.parametrize("system", ["lead", "streak"])
@pytest.mark.parametrize("name", KINDS)
def test_a_stock_character_chases_and_flees_with_its_own_numbers_and_voice(name, system):
    for ours, theirs in (("quarry", "pursuer"), ("pursuer", "quarry")):
        cast = {ours: "Ada, pronouns=she", theirs: f"stock={name}"}
        scenario = playaid.load(system=system, players=ours, setting="streets", **cast)
        records = list(playaid.series(scenario, 3, seed=1))
        (who,), stats = records[0]["scenario"][theirs], files.asset("stock.toml")[name][system]
        assert {key: who[key] for key in stats} == stats and who["kind"] == name
        assert sources(records).count(name) >= 3


def test_there_are_enough_threads_and_each_can_end_any_way():
    assert len(thread_names()) >= 24 and all(read_thread(name).setup for name in thread_names())
    for thread in map(read_thread, files.built_in("threads")):
        assert thread.turns and thread.payoffs.keys() >= {"won", "lost", "down"}, thread.name


@pytest.mark.parametrize("name", ["cannery", "coast-road", "last-bus", "house-party"])
def test_every_thread_that_is_opened_is_paid_off(name):
    met = set()
    for record in playaid.series(name, 20, seed=1):
        told = [(beat_of(t), built_in_labels()[t["line"]][0].source, t["who"]) for t in lines_in(record)]
        opened, turned, paid = (
            [t[1:] for t in told if t[0].startswith(b)] for b in ("thread-", "turn-", "payoff-")
        )
        turned = [turn for turn in turned if turn[0] in files.built_in("threads")]
        assert 1 <= len(opened) <= 2 and paid == opened and all(turn in opened for turn in turned)
        assert sum(beat_of(t).startswith("payoff-") for t in record["story"][-1]["lines"]) == len(paid)
        met.update(thread for thread, _ in opened)
    assert len(met) >= 5


def test_only_the_files_that_a_chase_needs_are_read(tmp_path):
    program = (
        "import sys; from playaid.cli import main\n"
        "sys.addaudithook(lambda event, given: event == 'open' and print(given[0], file=sys.stderr))\n"
        "main(sys.argv[1:])"
    )
    chase = (
        "chase",
        "--setting",
        "market,rooftops",
        "--quarry",
        "Ada",
        "--pursuer",
        "a ghoul",
        "--seed",
        "1",
    )
    ran = subprocess.run(
        [sys.executable, "-c", program, *chase, "-o", tmp_path / "story.md"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )

    def read(folder):
        return sorted(re.findall(rf"(?m)assets.{folder}.(.+)\.toml$", ran.stderr))

    assert (read("settings"), read("pursuers")) == (["market", "rooftops"], ["ghoul"])
    assert 0 < len(read("threads")) < len(files.built_in("threads")) / 4
    assert "opening" in read("lines") and {"scare", "hide", "split"}.isdisjoint(read("lines"))

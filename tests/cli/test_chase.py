import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_with_no_output_named_a_page_goes_to_the_output_folder(run):
    ran = run("chase", "cannery", "--seed", "7")
    page = Path(ran.out.strip())
    assert (ran.status, page.parent, page.suffix) == (0, Path("output"), ".html")
    assert "Ada Quill" in page.read_text(encoding="utf-8")


def test_different_chases_get_different_safe_names(run):
    names = {
        run("chase", "--seed", seed, "--format", "md").out.strip() for seed in ("../a", "..\\a", "A", "a")
    }
    assert len(names) == len(list(Path("output").iterdir())) == 4


def test_standard_output_holds_only_the_result(run):
    ran = run("chase", "--format", "json", "-o", "-")
    record = json.loads(ran.out)
    assert f"Seed: {record['seed']}" in ran.err
    assert {"format", "system", "seed", "outcome", "rounds", "story", "scenario", "version"} <= set(record)


def test_a_series_begins_with_the_chase_that_its_seed_gives_alone(run):
    alone = run("chase", "last-bus", "--seed", 7, "--format", "jsonl", "-o", "-").out
    first, *rest = run(
        "chase", "last-bus", "--seed", 7, "--count", 3, "--format", "jsonl", "-o", "-"
    ).out.splitlines()
    assert first == alone.strip()
    assert len({json.loads(line)["seed"] for line in rest}) == 2


@pytest.mark.parametrize("number", [0, 2])
def test_the_command_in_a_record_gives_that_chase_again(run, number):
    cast = ("--quarry", "Ann O'Dea, dex=70, con=40", "--set", "big=true")
    record = json.loads(run("chase", *cast, "--count", 3, "--format", "json", "-o", "-").out)[number]
    again = json.loads(run(*record["command"][1:], "--format", "json", "-o", "-").out)
    assert (again["rounds"], again["story"]) == (record["rounds"], record["story"])


@pytest.mark.parametrize("form", ["html", "md"])
def test_a_record_renders_to_the_same_page_when_its_scenario_is_gone(run, form):
    Path("mine.toml").write_text('[[quarry]]\nname = "Ada"\n[[pursuer]]\nname = "Bo"\n', "utf-8")
    run("chase", "mine.toml", "--seed", 1, "-o", "chase.json")
    page = run("chase", "mine.toml", "--seed", 1, "--format", form, "-o", "-").out
    Path("mine.toml").unlink()
    assert run("render", "chase.json", "--format", form, "-o", "-").out == page != ""


@pytest.mark.parametrize(("name", "form"), [("cannery", "json"), ("house-party", "html")])
def test_one_seed_gives_the_same_bytes_whatever_the_hash_seed_locale_or_time_zone(name, form):
    def chase(**environment):
        command = [sys.executable, "-m", "playaid", "chase", name, "--seed", "7", "--format", form, "-o", "-"]
        return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True).stdout

    usual = chase(PYTHONHASHSEED="1", LC_ALL="C.UTF-8", TZ="UTC")
    assert usual == chase(PYTHONHASHSEED="2", LC_ALL="POSIX", PYTHONUTF8="0", TZ="Asia/Tokyo")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["missing.toml"], "missing.toml: there is no such file"),
        (["canery"], 'Did you mean "cannery"?'),
        (["--set", "bigg=true"], 'Did you mean "big"?'),
        (["--count", "201"], "The limit is 200"),
        (["--count", "10001", "--format", "jsonl"], "10,000"),
        (["--seed", "x" * 81], "The limit is 80"),
        (["-o", "chase.docx"], "cannot be written as .docx"),
        (["-o", "taken/chase.html"], "cannot be written"),
    ],
)
def test_wrong_input_gets_a_message_and_status_2_and_writes_nothing(run, arguments, said):
    Path("taken").write_text("a file where a folder should be", "utf-8")
    ran = run("chase", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err
    assert [path.name for path in Path().rglob("*") if path.is_file()] == ["taken"]


def test_a_refused_series_leaves_the_earlier_file_whole(run):
    Path("chases.jsonl").write_text("kept", "utf-8")
    gun = 'weapons=[{name="gun", skill=1, damage="1", ranged=true}], tactic={attack-within=6}'
    cast = ("--quarry", f"a, count=9, dex=1, {gun}", "--pursuer", f"b, count=9, dex=1, {gun}")
    ran = run("chase", *cast, "--set", "collapse=false", "--set", "group=all", "-o", "chases.jsonl")
    assert ran.status == 2
    assert "round 2,000" in ran.err and "time-limit" in ran.err
    assert [(path.name, path.read_text("utf-8")) for path in Path().iterdir()] == [("chases.jsonl", "kept")]


def test_the_demo_writes_sheets_and_a_story_for_each_system(run):
    ran = run("demo", "-o", "shown")
    written = [Path(line) for line in ran.out.splitlines()]
    assert {(path.name.split("-")[0], path.suffix) for path in written} == {
        (system, suffix) for system in ("lead", "streak") for suffix in (".pdf", ".html")
    }
    assert all(path.stat().st_size > 10_000 for path in written)

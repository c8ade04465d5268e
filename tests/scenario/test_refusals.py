"""Scenarios that are wrong get one message for each fault, with its place, its cause and its mend."""

import os

import pytest

from playaid.errors import InputError
from playaid.scenario.reader import Options, from_data, load

CAST = '[[quarry]]\nname = "Ada"\n[[pursuer]]\nname = "Cult"\n'


def data(ada=None, cult=None, **top):
    return {"quarry": [{"name": "Ada", **(ada or {})}], "pursuer": [{"name": "Cult", **(cult or {})}], **top}


def armed(times=1, **weapon):
    return data({"weapons": [{"name": "gun", "skill": 50, "damage": "1d6", **weapon}] * times})


def refusal(read, *arguments):
    with pytest.raises(InputError) as caught:
        read(*arguments)
    (message,) = caught.value.problems
    return message


def missing(message, words):
    return [word for word in words if word not in message]


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        (data({"dexx": 60}), ['quarry "Ada"', '"dexx"', 'Did you mean "dex"?']),
        (data(titel="x"), ['Did you mean "title"?']),
        (data(rules={"colapse": False}), ["rules", 'Did you mean "collapse"?']),
        (data(rules={"ties": "fastr"}), ['Did you mean "faster"?']),
        (data(system="streek"), ['Did you mean "streak"?']),
        (data(setting="dockz"), ['Did you mean "docks"?']),
        (data({"tactic": {"atack-within": 1}}), ['Did you mean "attack-within"?']),
        (data(quarry=[{"nmae": "Ada"}]), ["quarry 1", 'Did you mean "name"?']),
        ({"quarry": [{"name": "Ada"}], "persuer": [{"name": "Cult"}]}, ['Did you mean "pursuer"?']),
        (data(big=True), ['"big"', "[rules]"]),
        (data(rules={"sweep": "also"}), ["streak system"]),
        (data({"dex": "quick"}), ['dex is "quick"', "whole number"]),
        (data({"dex": True}), ["dex is true", "whole number"]),
        (data({"dex": 5.5}), ["whole number"]),
        (data({"dex": float("nan")}), ["whole number"]),
        (data({"name": ["Ada"]}), ["name is a list", "text"]),
        (data(rules={"big": 3}), ["true or false"]),
        (data(rules="big"), ["Use a table"]),
        (data(quarry=["Ada"]), ['"Ada"', "table"]),
        (data(quarry=[]), ["no quarry", "[[quarry]]"]),
        ({"quarry": [{"name": "Ada"}]}, ["no pursuer", "[[pursuer]]"]),
        (data(quarry=[{"dex": 50}]), ["no name"]),
        (data({"name": " "}), ["name is empty"]),
        (data({"name": "A\x1b[2Jda"}), ["control character"]),
        (data(cult={"name": "Ada"}), ['two characters are called "Ada"', "Rename"]),
        (data(cult={"name": "ADA"}), ["two characters"]),
        (data({"hp": 0}), ["hp is 0"]),
        (data({"hp": 12, "max-hp": 11}), ["over max-hp"]),
        (data({"con": -1}), ["con is -1"]),
        (data({"count": 0}), ["count is 0"]),
        (data(rules={"start": 0}), ["from 1 to 5"]),
        (data(rules={"start": 6}), ["from 1 to 5"]),
        (data(rules={"time-limit": 0}), ["time-limit is 0"]),
        (armed(damage="lots"), ['weapons "gun"', '"1d10"']),
        (armed(damage="1d0"), ["at least 1"]),
        (data({"weapons": [{"name": "gun", "damage": "1d6"}]}), ["no skill"]),
        (data(cult={"athletics": 0}, system="streak"), ["chase pool is 0", "athletics"]),
        (data(cult={"runs-on": "aberrance"}, system="streak"), ["chase pool is 0", "aberrance"]),
        (data(cult={"health": 0}, system="streak"), ["no health"]),
        (data(cult={"count": 2}, system="streak"), ["one pursuer", "pack"]),
        (data(system="streak", vehicles="both"), ["lead system only"]),
        (data({"tactic": {"prefer": ["trip"]}}, system="streak"), ['prefer cannot be "trip"']),
        (data({"kind": "nowhere/ghouls.toml"}), ["not a regular file"]),
    ],
)
def test_one_fault_gets_one_message(scenario, words):
    message = refusal(from_data, scenario, "chase.toml")
    assert message.startswith("chase.toml")
    assert missing(message, words) == [], message


def test_every_fault_is_reported_at_once():
    with pytest.raises(InputError) as caught:
        from_data(data({"dexx": 1, "hp": 0}, {"con": "high"}))
    assert len(caught.value.problems) == 3


@pytest.mark.parametrize(
    ("limit", "build"),
    [
        (24, lambda n: data(quarry=[{"name": f"runner {i}"} for i in range(n)])),
        (24, lambda n: data({"count": n})),
        (24, lambda n: data(quarry=[{"name": "Ada"}, {"name": "rat", "count": n - 1}])),
        (20, armed),
        (80, lambda n: data({"name": "a" * n})),
        (80, lambda n: data(title="a" * n)),
        (80, lambda n: data(seed="a" * n)),
        (999, lambda n: data({"dex": n})),
        (999, lambda n: data({"hp": n})),
        (999, lambda n: data({"fleeing": n}, system="streak")),
        (999, lambda n: armed(skill=n)),
        (20, lambda n: armed(damage=f"{n - 1}d6+1d4")),
        (100, lambda n: armed(damage=f"1d{n}")),
    ],
)
def test_a_limit_may_be_reached_but_not_passed(limit, build):
    assert from_data(build(limit)).cast
    assert str(limit) in refusal(from_data, build(limit + 1)).partition("limit is")[2]


def test_a_file_over_five_megabytes(tmp_path):
    path = tmp_path / "chase.toml"
    path.write_text(CAST + "#" * 5 * 2**20, "utf-8")
    assert "5 MB" in refusal(load, path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["empty"]),
        (CAST + "dex 60", ["line 5", "key = value"]),
        ("title = “Run”", ["line 1", "curly quotes"]),
        (CAST + 'name = "Twice"', ["line 5", "once"]),
        (CAST + "[rules]\n[rules]", ["line 6", "once"]),
        (CAST + "name = [\n  { a = 1 },\n]", ["line 7", "once"]),
        (CAST + "weapons = [1,\ndex = 60", ["line 6", "key = value"]),
        ("a = " + "[" * 5000, ["nested too deeply"]),
    ],
    ids=[
        "empty",
        "no equals sign",
        "curly quotes",
        "a key twice",
        "a table twice",
        "a list twice",
        "unclosed",
        "deep",
    ],
)
def test_a_file_that_is_not_toml(tmp_path, text, words):
    path = tmp_path / "chase.toml"
    path.write_text(text, encoding="utf-8")
    assert missing(refusal(load, path), [str(path), *words]) == []


def test_a_missing_file_and_a_folder(tmp_path):
    assert missing(refusal(load, tmp_path / "gone.toml"), ["gone.toml", "no such file"]) == []
    assert "a folder" in refusal(load, tmp_path)


def test_a_misspelt_built_in_scenario():
    assert 'Did you mean "cannery"?' in refusal(load, "canery")


def test_a_file_named_inside_a_file_must_be_regular(tmp_path):
    path = tmp_path / "chase.toml"
    path.write_text(f'setting = "moor.toml"\n{CAST}', "utf-8")
    getattr(os, "mkfifo", os.mkdir)(tmp_path / "moor.toml")
    assert "not a regular file" in refusal(load, path)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (Options(dials=("big",)), ["--set", "DIAL=VALUE"]),
        (Options(dials=("bigg=true",)), ["--set", 'Did you mean "big"?']),
        (Options(players="both"), ["players", "quarry or pursuer"]),
        (Options(quarry=("Ada, dexx=60",)), ['--quarry "Ada"', 'Did you mean "dex"?']),
        (Options(quarry=("Ada dex=60",)), ["--quarry", "commas"]),
        (Options(quarry=("dex=60",)), ["name first"]),
        (Options(quarry=("Ada, dex=60, dex=50",)), ["twice"]),
        (Options(pursuer=("Eel, weapons=[{name=hook}]",)), ["--pursuer", "quotes"]),
    ],
)
def test_a_wrong_option(options, words):
    assert missing(refusal(load, None, options), words) == []

"""Each stated limit, in a process with caps on its memory and its processor time."""

import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.cast.damage import parse_damage
from playaid.cast.shorthand import parse_shorthand
from playaid.errors import InputError
from tests.support.strategies import repeatable

resource = pytest.importorskip("resource", reason="Windows cannot cap a process")

MB = 2**20
CAST = '[[pursuer]]\nname = "It"\n[[quarry]]\nname = "Ada"\n'
GUN = '{ name = "gun", skill = 5, damage = "%s" },'
DEEP = 50_000
_SHOOTERS = """[[%s]]
name = "%s"
count = 12
dex = 1
tactic = { attack-within = 6 }
weapons = [{ name = "gun", skill = 5, damage = "1", ranged = true }]
"""
ENDLESS = (
    '[rules]\ncollapse = false\ngroup = "all"\n' + _SHOOTERS % ("quarry", "a") + _SHOOTERS % ("pursuer", "b")
)

# What to run, what f holds (or how many bytes of nothing), and what the refusal says.
PAST = {
    "scenario size": ("odds f.toml", 5 * MB + 1, "5 MB"),
    "setting size": ("chase --setting f.toml", 5 * MB + 1, "5 MB"),
    "character size": ("import f.json", 20 * MB + 1, "20 MB"),
    "record size": ("render f.json", 100 * MB + 1, "100 MB"),
    "a side": ("odds f.toml", CAST + '[[quarry]]\nname = "x"\n' * 50_000, "limit is 24"),
    "a count": ("odds f.toml", CAST + "count = 999999999", "limit is 24"),
    "a roster": ("odds --quarry f.csv", "name,dex\n" + "x,50\n" * 200_000, "1,000"),
    "weapons": ("odds f.toml", CAST + f"weapons = [{GUN % '1d6' * 21}]", "limit is 20"),
    "a name": ("odds f.toml", CAST.replace("Ada", "A" * 81), "limit is 80"),
    "a title": ("odds f.toml", f'title = "{"T" * 4 * MB}"\n{CAST}', "limit is 80"),
    "a seed": (f"chase --seed {'7' * 81}", "", "limit is 80"),
    "a skill": ("odds f.toml", CAST + "dex = 1000", "limit is 999"),
    "dice": ("odds f.toml", CAST + f"weapons = [{GUN % '21d6'}]", "20 dice"),
    "sides": ("odds f.toml", CAST + f"weapons = [{GUN % '1d101'}]", "100 sides"),
    "pages": ("chase --count 201", "", "limit is 200"),
    "scripts": ("script --count 201", "", "1 to 200"),
    "lines": ("chase --count 10001 --format jsonl", "", "10,000"),
    "rounds": ("chase f.toml", ENDLESS, "time-limit"),
    "nested arrays": ("check f.toml", "a = " + "[" * DEEP + "]" * DEEP, "nested too deeply"),
    "nested tables": ("odds f.toml", "a = " + "{a=" * DEEP + "1" + "}" * DEEP, "nested too deeply"),
    "nested keys": ("chase --setting f.toml", "a." * DEEP + "a = 1", "nested too deeply"),
    "nested character": ("import f.json", '{"a":' * DEEP + "1" + "}" * DEEP, "nested too deeply"),
    "nested record": (
        "render f.json",
        '{"format":1,"a":' + "[" * DEEP + "]" * DEEP + "}",
        "nested too deeply",
    ),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (600 * MB, 600 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def refusal(folder, command):
    words = [sys.executable, "-m", "playaid", *command.split()]
    cap = capped if sys.platform == "linux" else None
    ran = subprocess.run(words, cwd=folder, capture_output=True, text=True, preexec_fn=cap, timeout=120)
    assert ran.returncode == 2, ran.stderr
    return ran.stderr


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit_there_is_a_refusal_that_names_it(tmp_path, limit):
    command, content, said = PAST[limit]
    name = next((word for word in command.split() if word.startswith("f.")), "unused")
    with (tmp_path / name).open("w", encoding="utf-8") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content)
    assert said in refusal(tmp_path, command)


@pytest.mark.parametrize("key", ["from", "kind"])
def test_a_file_named_in_a_file_must_be_a_regular_one(tmp_path, key):
    os.mkfifo(tmp_path / "pipe.txt")
    (tmp_path / "f.toml").write_text(f'{CAST}{key} = "pipe.txt"', "utf-8")
    assert "not a regular file" in refusal(tmp_path, "chase f.toml")


@given(st.text("0123456789dD+-− %", max_size=14) | st.text(max_size=30))
@repeatable(500)
def test_any_text_is_dice_or_is_refused(text):
    try:
        damage = parse_damage(text)
    except ValueError as error:
        assert "dice" in str(error) or "die" in str(error) or "limit" in str(error)
    else:
        assert parse_damage(str(damage)) == damage


@given(st.text('ab=,[]{}"1 ./', max_size=30) | st.text(max_size=30))
@repeatable(500)
def test_any_text_is_a_character_in_short_or_is_refused(text):
    try:
        assert {"name", "from"} & parse_shorthand(text, "--quarry").keys()
    except InputError as error:
        assert str(error).startswith("--quarry")

"""What a command must not write over, and what it does when it cannot write."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given
from msgspec.structs import replace

from playaid import limits, writing
from playaid.documents.shell import play_command, shell_command
from playaid.play import sequel
from playaid.scenario.reader import from_data
from tests.support.strategies import repeatable, scenarios

PLAYAID = [sys.executable, "-m", "playaid"]
posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals or modes")
INPUTS = {
    "s.toml": 'setting = "fair.toml"\nquarry = {from = "ada.csv"}\npursuer = {name = "it", kind = "it.toml"}',
    "fair.toml": 'hazards = ["a carousel"]\n',
    "it.toml": 'body = ["feet"]\n',
    "ada.csv": "name,dex,con\nAda,60,55\n",
}


@pytest.mark.parametrize("victim", INPUTS)
@pytest.mark.parametrize(
    "command", ["chase --format md", "script --format md", "play --format md", "sheet log --format pdf"]
)
def test_no_command_writes_over_a_file_that_it_read(run, command, victim):
    for name, text in INPUTS.items():
        Path(name).write_text(text, "utf-8")
    ran = run(*command.split(), "s.toml", "--set", "time-limit=1", "-o", victim, stdin="o\n\n")
    assert (ran.status, Path(victim).read_text("utf-8")) == (2, INPUTS[victim])
    assert f"{victim}: this command reads that file" in ran.err


def test_an_input_is_known_under_any_name(run):
    run("chase", "-o", "a.json")
    os.link("a.json", "b.json")
    assert run("render", "a.json", "-o", "b.json").status == 2
    assert run("chase", "-o", "a.json").status == 0  # which is no input of this one


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_save_is_known_however_it_is_laid_out(run, indent, encoding):
    run("play", "cannery", "--save", "g.json")
    save = Path("g.json")
    save.write_text(json.dumps(json.loads(save.read_bytes()), indent=indent, sort_keys=True), encoding)
    before = save.read_bytes()
    assert (run("chase", "-o", save).status, save.read_bytes()) == (2, before)


def test_a_story_that_quotes_a_save_is_not_one(run):
    for _ in range(2):
        assert run("chase", "--title", '"own-dice": true', "-o", "a.json").status == 0


@posix
def test_a_replaced_file_keeps_its_mode_and_a_read_only_one_is_left(run):
    page = Path("a.md")
    page.write_text("old", "utf-8")
    page.chmod(0o640)
    assert (run("chase", "-o", page).status, page.stat().st_mode & 0o777) == (0, 0o640)
    page.write_text("mine", "utf-8")
    page.chmod(0o444)
    ran = run("chase", "-o", page)
    assert (ran.status, page.read_text("utf-8")) == (1, "mine") and "read-only" in ran.err


def waiting_game(*arguments):
    """A game in another process, once it has reached its first question."""
    game = subprocess.Popen([*PLAYAID, "play", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    seen = b""
    while not seen.endswith(b"> "):
        seen += game.stdout.read(1) or pytest.fail(repr(seen))
    return game


def test_a_save_belongs_to_one_game_until_that_one_dies(run):
    run("play", "cannery", "--save", "g.json")
    with waiting_game("--resume", "g.json") as first:
        second = run("play", "--resume", "g.json")
        first.kill()
        first.stdout.read()  # on Windows that kills a launcher, and the game dies a little later
    assert second.status == 2 and "a game that is open" in second.err
    assert run("play", "--resume", "g.json").status == 0
    assert [path.name for path in Path().iterdir()] == ["g.json"]


def test_a_name_is_held_from_the_opening_questions_on(run):
    with waiting_game("--save", "g.json") as first:
        others = [run("play", "cannery", "--save", "g.json"), run("chase", "-o", "g.json")]
        Path("g.json").write_text("from some other program", "utf-8")
        said = first.communicate(b"\n" * 9)[0]  # in the system's own encoding
    assert [ran.status for ran in others] == [2, 2]
    assert Path("g.json").read_text("utf-8") == "from some other program"
    assert first.returncode == 1 and b"cannot be saved" in said


@pytest.fixture
def failing(monkeypatch):
    """`failing(test)` makes the nth replacing of a file fail whenever `test(n, name)` holds."""
    monkeypatch.setattr(time, "sleep", lambda _: None)
    real, calls = Path.replace, []

    def arm(test):
        def replace(self, target):
            calls.append(target)
            if test(len(calls), Path(target).name):
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(self, target)

        monkeypatch.setattr(Path, "replace", replace)

    return arm


GAME = ("play", "house-party", "--seed", 1, "--save", "g.json", "-o", "story.md")


def test_a_brief_failure_to_save_is_not_even_mentioned(run, failing):
    failing(lambda number, _: number in (2, 3, 4))
    ran = run(*GAME, stdin="\n" * 99)
    assert ran.status == 0 and "cannot be saved" not in ran.out
    assert json.loads(Path("g.json").read_bytes())["outcome"]


def test_a_lasting_failure_is_told_and_piped_answers_play_on(run, failing):
    failing(lambda number, name: number > 2 and name == "g.json")
    ran = run(*GAME, stdin="\n" * 99)
    assert ran.status == 1 and "No space left" in ran.err and "cannot be saved in g.json" in ran.out
    assert {path.name for path in Path().iterdir()} == {"g.json", "story.md"}
    assert run("render", "g.json", "-o", "-").status == 0


def test_a_person_is_offered_another_place(run, failing, monkeypatch):
    failing(lambda number, name: number > 1 and name == "g.json")
    monkeypatch.setattr("playaid.terminal.screen.Screen.has_person", True)
    Path("taken.json").write_text("mine", "utf-8")
    ran = run(*GAME, stdin="\ntaken.json\nstick/g2.json\no\n\n")
    assert ran.status == 0 and Path("taken.json").read_text("utf-8") == "mine"
    assert json.loads(Path("stick/g2.json").read_bytes())["outcome"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize("command", ["odds --set time-limit=1", "chase --seed 1 -o -", "list", "--help"])
def test_a_full_standard_output_is_named(command):
    with Path("/dev/full").open("wb") as full:
        ran = subprocess.run([*PLAYAID, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert ran.returncode == 1 and "No space left on device" in ran.stderr
    assert "fault of its own" not in ran.stderr and "Exception" not in ran.stderr


@posix
def test_being_terminated_leaves_no_draft(tmp_path):
    with subprocess.Popen([*PLAYAID, "chase", "--count", "9999", "-o", "a.jsonl"], cwd=tmp_path) as job:
        while job.poll() is None and not any(path.stat().st_size for path in tmp_path.glob(".*.part")):
            time.sleep(0.02)
        job.terminate()
    assert (job.returncode, list(tmp_path.iterdir())) == (128 + signal.SIGTERM, [])


def test_a_series_larger_than_any_record_is_read_back(run, monkeypatch):
    run("chase", "--seed", 1, "--count", 70, "-o", "all.jsonl")
    monkeypatch.setattr(limits, "RECORD_MB", 1)
    monkeypatch.setattr(limits, "COUNT", 30)
    assert Path("all.jsonl").stat().st_size > 2**20
    assert run("render", "all.jsonl", "-o", "again.jsonl").status == 0
    assert Path("again.jsonl").read_bytes() == Path("all.jsonl").read_bytes()
    volumes = run("render", "all.jsonl", "-o", "book.md").out.split()
    assert volumes == ["book.md", "book-2.md", "book-3.md"]
    assert [Path(name).read_text("utf-8").count("playaid chase") for name in volumes] == [30, 30, 10]
    assert run("check", "all.jsonl").status == run("play", "--after", "all.jsonl").status == 0


def test_the_longest_names_can_be_carried_on(run):
    run("chase", "--pursuer", "x" * limits.NAME + ", count=24", "--set", "time-limit=1", "-o", "a.json")
    assert run("play", "--after", "a.json", stdin="\n").status == 0
    assert run("chase", "--pursuer", "the first " + "x" * 80 + ", count=2").status == 2


@repeatable(40)
@given(scenarios("lead") | scenarios("streak"))
def test_any_scenario_reads_back_as_itself(scenario):
    assert from_data(sequel.as_data(scenario)) == replace(scenario, seed=None, arguments=())


def test_a_command_can_be_pasted_on_windows():
    assert play_command("--resume", PureWindowsPath(r"output\game.json")).endswith(" output/game.json")
    assert shell_command(["Ann's (old) & new.json"]) == '"Ann\'s (old) & new.json"'
    assert shell_command(["$5!"]) == "'$5!'" and shell_command(["$5!"], windows=True) == '"$5!"'


@pytest.mark.parametrize("status", [0, 3])
def test_a_failure_to_open_is_told(run, monkeypatch, status):
    monkeypatch.setattr("click.launch", lambda *_, **__: status)
    ran = run("chase", "--format", "md", "--open")
    assert ran.status == 0 and ("could open" in ran.err) == bool(status)


def test_new_does_not_choose_between_two_files(run):
    assert (run("new", "scenario", "a.toml", "-o", "b.toml").status, list(Path().iterdir())) == (2, [])


def test_doubled_braces_in_a_name_print_once(run):
    Path("s.toml").write_text('hazards = ["a sign reading {{CLOSED}}"]\n', "utf-8")
    story = run("chase", "--setting", "s.toml", "--seed", 1, "--count", 3, "--format", "md", "-o", "-").out
    assert "{CLOSED}" in story and "{{" not in story


def test_two_writers_never_share_a_draft(tmp_path):
    with writing.atomic(tmp_path / "a") as one, writing.atomic(tmp_path / "b") as two:
        one.write(b"1"), two.write(b"2")
    assert [(tmp_path / name).read_bytes() for name in "ab"] == [b"1", b"2"]

"""Whole games through a real terminal device."""

import json
import signal
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

import pexpect


def start(folder, *arguments):
    command = ["-m", "playaid", "play", *arguments, "-o", "story.html"]
    game = pexpect.spawn(
        sys.executable,
        command,
        cwd=folder,
        dimensions=(24, 80),
        encoding="utf-8",
        timeout=60,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    game.delaybeforesend = None  # nothing is sent until its prompt has been seen
    return game


def press_enter(game, times):
    """Returns the last prompt, or None if the game ended."""
    for _ in range(times):
        if game.expect(["> $", pexpect.EOF]):
            return None
        game.sendline("")
    game.expect("> $")
    return game.before[game.before.rindex("Round ") :]


def saved(folder):
    return json.loads((folder / "game.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["cannery", "house-party"])
def test_a_whole_game(tmp_path, name):
    game = start(tmp_path, name, "--seed", "21", "--save", "game.json")
    assert press_enter(game, 300) is None
    game.close()
    assert game.exitstatus == 0 and saved(tmp_path)["outcome"]
    assert saved(tmp_path)["title"] in (tmp_path / "story.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_game_that_is_cut_off_resumes_at_the_same_prompt(tmp_path, stop):
    game = start(tmp_path, "cannery", "--seed", "21", "--save", "game.json")
    prompt = press_enter(game, 5)
    game.kill(stop)
    game.expect(pexpect.EOF)
    assert "Traceback" not in game.before and saved(tmp_path)["outcome"] is None
    game.close()
    game = start(tmp_path, "--resume", "game.json")
    assert press_enter(game, 0) == prompt
    game.sendline("")
    assert press_enter(game, 300) is None and saved(tmp_path)["outcome"]
    game.close()

"""The app and the command line are two ways in to one product."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from playaid.terminal.screen import Screen
from tests.support.casts import scenario

CHASES = {
    "lead": scenario(
        runners=2,
        runner={"luck": 30},
        rules={"ways": True, "luck": True, "leader": "turns", "start": 2, "time-limit": 6},
    ),
    "streak": scenario("streak", players="pursuer"),
}


@pytest.fixture(autouse=True)
def a_person_at_the_terminal(monkeypatch):
    """Piped answers are not asked the way at a fork."""
    monkeypatch.setattr(Screen, "has_person", True, raising=False)


def answer(tab, times):
    """Presses the second answer of each question, and returns the same as it would be typed."""
    typed = ""
    for _ in range(times):
        if not tab.is_over:
            buttons = [one for one in tab.page.all(".answers")[0].all("button") if "data-key" in one]
            button = [one for one in buttons if "name" in one][:2][-1]
            is_roll = button.get("name") == "face"
            typed += button.get("value" if is_roll else "data-key") + "\n"
            tab.press(button)
    return typed


@pytest.mark.parametrize("system", CHASES)
def test_the_same_answers_give_the_same_record(tab, run, system):
    tab.begin(CHASES[system])
    tab.press("Add it", words="I lose a shoe.")
    typed = "note I lose a shoe.\n" + answer(tab, 2)
    tab.press("undo")
    typed += "undo\n" + answer(tab, 60)
    _, *again = tab.record["command"]
    ran = run(*again, "--save", "terminal.json", "-o", "story.md", stdin=typed + "\n")
    assert ran.status == 0 and tab.record["outcome"]
    assert Path("terminal.json").read_text("utf-8") == tab.save.read_text("utf-8")


@pytest.mark.parametrize("system", CHASES)
@pytest.mark.parametrize("purpose", ["solo", "table"])
def test_each_resumes_the_others_save(tab, run, system, purpose):
    tab.begin(CHASES[system], purpose)
    answer(tab, 1)
    begun = tab.save.read_bytes()
    typed = answer(tab, 2)
    answer(tab, 1)
    unbroken = tab.record
    tab.save.write_bytes(begun)
    assert run("play", "--resume", tab.save, "-o", "story.md", stdin=typed).status == 0
    tab.open(tab.address)
    answer(tab, 1)
    assert tab.record == unbroken != json.loads(begun)


def test_a_game_begun_at_the_terminal_is_on_the_home_screen(tab, run):
    run("play", "cannery", "--seed", "wick", stdin="\n")
    tab.open("/")
    (save,) = tab.folder.glob("*.json")
    tab.follow(json.loads(save.read_bytes())["title"])
    tab.take_advice()
    assert tab.record["seed"] == "wick"


@pytest.mark.parametrize(
    ("system", "picked", "command"),
    [
        ("lead", {}, ["kit"]),
        (
            "streak",
            {"sheet": "tracker", "paper": "letter", "style": "colour", "theme": "modern", "lang": "de"},
            ["sheet", "tracker", "--paper=letter", "--style=colour", "--theme=modern", "--lang=de"],
        ),
        (
            "streak",
            {"sheet": "crib", "large": "on", "for-players": "on"},
            ["sheet", "crib", "--large", "--for-players"],
        ),
    ],
    ids=["kit", "tracker", "crib"],
)
def test_what_is_printed_is_the_command_lines_to_the_byte(tab, run, system, picked, command):
    Path("toll.toml").write_text(scenario(system), encoding="utf-8")
    ran = run(*command, "toll.toml", "-o", "made.pdf")
    assert ran.status == 0, ran.err
    tab.set_up(scenario(system), "print")
    tab.open("/print?" + "&".join(f"{key}={value}" for key, value in picked.items()))
    assert tab.press("Download the PDF").data == Path("made.pdf").read_bytes()
    pages = [image.get("data-src") for image in tab.page.all("img")]
    assert tab.open(pages[-1]).data.startswith(b"\x89PNG")
    assert tab.open(pages[0].replace("page-1", f"page-{len(pages) + 1}")).status_code == 404


def test_the_scripts_and_the_online_table_are_the_command_lines(tab, run):
    Path("toll.toml").write_text(text := scenario(rules={"time-limit": 3}), encoding="utf-8")
    tab.set_up(text, "print")
    tab.open("/print?sheet=log")
    run("script", "toll.toml", "--quick", "-o", "quick.pdf")
    assert tab.press("One page").data == Path("quick.pdf").read_bytes()
    run("vtt", "toll.toml", "-o", "table")
    made = ZipFile(BytesIO(tab.press("Download the files").data))
    assert {n: made.read(n) for n in made.namelist()} == {
        p.name: p.read_bytes() for p in Path("table").iterdir()
    }
    run("script", "output/set-ups/the-toll.toml", "-o", "script.html")
    assert tab.press("Full script").data == Path("script.html").read_bytes()

"""The user's own hazards and lines come before ours, wherever they can be printed."""

import re
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest

import playaid
from playaid.story.library.reader import read_setting
from tests.story.casts import chases
from tests.story.labels import beat_of, words_of

HAZARDS = ["a runaway goat", "the turnstile", "The bridge is up."]
SCARE = "A cold thumb counts the buttons of every coat in turn, from the top, and takes its time over it"
SCARE += ", and when it has come to the last of them it goes back to the top and begins all over again."


@pytest.fixture(params=["typed", "listed", "listed, by road", "extending"])
def own(request, run):
    """The options for a chase with the user's hazards."""
    Path("fair.txt").write_text("\n".join(HAZARDS), "utf-8")
    Path("fair.toml").write_text(f'extends = "moor"\nhazards = {HAZARDS}', "utf-8")
    return {
        "typed": ["--setting", "market", *(word for hazard in HAZARDS for word in ("--hazard", hazard))],
        "listed": ["--setting", "fair.txt"],
        "listed, by road": ["--setting", "fair.txt", "--vehicles", "both"],
        "extending": ["--setting", "fair.toml"],
    }[request.param]


def is_own(text):
    return any(words in text.lower() for words in ("runaway goat", "turnstile", "the bridge is up"))


def test_a_story_uses_them_up_before_any_of_ours(run, own):
    met = 0
    for record in chases(run, *own, count=8):
        troubled = [p for p in record["story"] if "trouble" in map(beat_of, p["lines"])]
        assert [p["text"] for p in troubled[:3] if not is_own(p["text"])] == []
        met += len(troubled[:3])
    assert met > 10


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_typed_hazards_are_met_in_their_order(system):
    scenario = playaid.load(system=system, hazards=HAZARDS)
    words = words_of(playaid.chase(scenario, seed=1, rounds="7-12")).lower()
    assert words.index("runaway goat") < words.index("turnstile") < words.index("the bridge is up.")


def test_a_script_uses_them_first(run, own):
    script = run("script", *own, "--seed", 2, "--format", "md", "-o", "-").out
    rounds = [
        part
        for part in re.split(r"(?m)^#+ Round ", script)[1:]
        if re.search(r"\*\*(Big c|C)omplication", part)
    ]
    assert len(rounds) >= 3 and all(map(is_own, rounds[:3]))


@pytest.mark.parametrize("sheet", ["cards", "oracle"])
def test_paper_has_them_before_ours(run, own, sheet):
    assert run("sheet", sheet, *own, "--quarry", "Ada", "--pursuer", "Bo", "-o", "out.pdf").status == 0
    with closing(pypdfium2.PdfDocument("out.pdf")) as pdf:
        text = "".join("".join(page.get_textpage().get_text_range().split()) for page in pdf)
    ours = (h.name.replace(" ", "") for name in ("market", "moor") for h in read_setting(name).hazards)
    first_of_ours = min((text.index(name) for name in ours if name in text), default=len(text))
    assert (first_of_ours == len(text)) == ("fair.txt" in own)
    assert text.index("Arunawaygoat") < first_of_ours
    assert text.index("Arunawaygoat") < text.index("Theturnstile") < text.index("Thebridgeisup")
    assert ("ontheroad" in text.lower()) == ("--vehicles" in own) or "fair.txt" not in own or sheet == "cards"


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("the floor gives way", r"(^|[.!?”] )The floor gives way\. "),
        ("someone screams in the cellar", r"(^|[.!?”] )Someone screams in the cellar\. "),
        ("Is that the last tram?", r"(^|[.!?”] )Is that the last tram\? "),
        ("a locked gate", r"\b([Aa]|[Tt]he) locked gate\b"),
        ("Mrs Gale’s geese", r"(?<!the )Mrs Gale’s geese"),
    ],
)
def test_a_hazard_is_told_as_it_was_typed(typed, told):
    for record in playaid.series(playaid.load(hazards=typed), 6, seed=1):
        for passage in [p for p in record["story"] if "trouble" in map(beat_of, p["lines"])][:1]:
            assert re.search(told, passage["text"])


def test_their_scare_line_is_never_dropped(run):
    Path("thumb.toml").write_text(
        f'extends = "killer"\n[[lines]]\nbeat = "scare"\ntext = ["{SCARE}"]', "utf-8"
    )
    cast = (
        "--system",
        "streak",
        "--runner",
        "Ada, fleeing=12, stability=6",
        "--pursuer",
        "Mr Z, kind=thumb.toml, tactic=erratic, athletics=14",
    )
    scared = [r for r in chases(run, *cast, count=30) if "'move': 'scare'" in str(r["rounds"])]
    assert len(scared) > 3 and all(SCARE in words_of(record) for record in scared)
    assert run("script", *cast, "--seed", 1, "--count", 3, "--format", "md", "-o", "-").out.count(SCARE) >= 3


def test_their_lines_are_never_stale(run):
    beats = ("opening", "start", "glimpse", "atmosphere")
    lines = "".join(f'[[lines]]\nbeat = "{beat}"\ntext = ["Here is my {beat}."]\n' for beat in beats)
    Path("mine.toml").write_text(f'extends = "docks"\n{lines}', "utf-8")
    for record in chases(run, "--setting", "mine.toml", count=6):
        assert [beat for beat in beats if f"Here is my {beat}." not in words_of(record)] == []
    assert "Here is my opening." in run("script", "--setting", "mine.toml", "--format", "md", "-o", "-").out

import json
from pathlib import Path

import pytest

from playaid.story.library.reader import read_setting

HAZARDS = ["a guy rope", "The coconut shy", "spilt toffee", "a goat", "the turnstile", "bunting"]
LINES = '[[lines]]\nbeat = "lull"\n'


def story(run, *arguments):
    ran = run("chase", *arguments, "--seed", 1, "--count", 4, "--format", "json", "-o", "-")
    assert ran.status == 0, ran.err
    return " ".join(passage["text"] for record in json.loads(ran.out) for passage in record["story"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("fair.toml", f"hazards = {json.dumps(HAZARDS)}"),
        ("fair.txt", "\ufeffHazards:\r\n\r\n" + "\r\n".join(f"- {hazard}" for hazard in HAZARDS)),
        ("fair.toml.txt", f"Hazards = {json.dumps(HAZARDS)}"),
    ],
)
def test_a_bare_list_of_hazards_is_a_setting(run, name, text):
    Path(name).write_text(text, encoding="utf-8")
    assert run("check", name).status == 0
    words = story(run, "--setting", name).lower()
    assert all(hazard.lower() in words for hazard in HAZARDS)


def test_a_setting_that_extends_another_keeps_its_places_and_favours_its_own_hazards(run):
    Path("mine.toml").write_text('extends = "moor"\nhazards = ["a runaway goat"]', "utf-8")
    words = story(run, "--setting", "mine.toml")
    assert "runaway goat" in words and any(place.name in words for place in read_setting("moor").places)


@pytest.mark.parametrize("what", ["scenario", "setting", "pursuer"])
def test_each_starter_is_sound_and_replaces_nothing(run, what):
    assert run("new", what, "-o", "mine.toml").status == 0
    assert run("check", "mine.toml") == (0, f"mine.toml: a {what}, with nothing wrong.\n", "")
    use = {
        "scenario": ["mine.toml"],
        "setting": ["--setting", "mine.toml"],
        "pursuer": ["--pursuer", "Mr Z, kind=mine.toml"],
    }
    assert {"scenario": "Nell", "setting": "toffee", "pursuer": "cane"}[what] in story(run, *use[what])
    Path("mine.toml").write_text("my work", "utf-8")
    assert (
        run("new", what, "-o", "mine.toml").status == 2 and Path("mine.toml").read_text("utf-8") == "my work"
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (LINES + 'text = "{runer} runs."', 'unknown placeholder "{runer}". Did you mean "runner"?'),
        (LINES + 'text = "{weapon} shines."', 'unknown placeholder "{weapon}"'),
        (LINES + 'text = "It {is|are} late."', "no subject to agree with"),
        (LINES + 'text = "It shuts with {who} inside."', 'would print “with she”. Write "with {who.them}"'),
        (LINES + 'text = "A."\nwhen = ["moonlit"]', '"moonlit" is never a fact'),
        (LINES + 'text = "A."\nunless = ["nihgt"]', 'Did you mean "night"?'),
        ('hazards = [{name = "x", when = "rian"}]', 'Did you mean "rain"?'),
        ('hazards = [{name = "x", fails = "It falls on {who}."}]', "would print “on she”"),
        (LINES + 'text = "A."\nwhen = ["day", "night"]', "day and night never hold together"),
        (LINES + 'text = "Oh {who."', "has no partner"),
        (LINES + 'text = "A."\nwhen = ["clsoe"]', 'can never be chosen. Did you mean "close"?'),
        (LINES + 'text = "A."\nwhen = ["close", "far"]', "close and far never hold together"),
        (LINES + 'text = "A."\nwhen = ["we-drive"]', 'Add on = "road"'),
        (LINES + 'text = "A."\nwhen = ["grave"]', "It belongs to wounded"),
        (LINES + 'text = "A."\nwhen = "late"\nunless = "late"', "both needs and bars late"),
        (LINES + 'text = "A."\nsets = "hurt-leg"', "only they may set an injury"),
        ('[[lines]]\nbeat = "hide"\non = "road"\ntext = "A."', "foot and road never hold together"),
        ('[[lines]]\nbeat = "openning"\ntext = "A."', 'Did you mean "opening"?'),
        ('[zones.a]\nexits = ["b"]', 'exits names "b", and there is no such zone'),
        (
            'places = [{name = "x", zone = "a"}, {name = "y", zone = "b"}]\n[zones.a]\n[zones.b]',
            "no exits lead on foot",
        ),
        ('hazards = [{name = "x", zones = "a"}]\n[zones.a]', "its zones have no place on foot"),
        ('hazards = [{name = "x", text = "{who} slips."}]', "also printed on cards"),
        ("body = []\n" + LINES + 'text = "A."\nwhen = "feet"', "body lacks feet"),
        ('extends = "moors"', 'Did you mean "moor"?'),
    ],
)
def test_check_names_each_fault(run, text, said):
    Path("mine.toml").write_text(text, "utf-8")
    ran = run("check", "mine.toml")
    assert ran.status == 2 and said in ran.err and "mine.toml" in ran.err


def test_a_comma_after_the_last_fact_names_no_fact(run):
    Path("mine.toml").write_text(
        LINES + 'when = "long, "\nunless = "flagging,"\ntext = "On it goes."', "utf-8"
    )
    (block,) = read_setting("mine.toml").lines
    assert (block.when, block.unless) == ({"long", "foot"}, {"flagging"})

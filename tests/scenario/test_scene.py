"""The scene, stock characters, and what a name implies."""

from pathlib import Path

import pytest

from playaid import files
from playaid.cast.stock import stock_characters
from playaid.errors import InputError
from playaid.scenario.reader import Options, from_data, load
from playaid.story.grammar import names
from playaid.story.library.reader import read_setting
from playaid.table import Report
from tests.support.scripted import seeded


def pursuer(text, **options):
    return load(None, Options(pursuer=(text,), **options)).pursuer


@pytest.mark.parametrize(
    ("name", "pronouns", "kind", "first", "later"),
    [
        ("a ghoul", "it", "ghoul", "a ghoul", "the ghoul"),
        ("Ghoul", "it", "ghoul", "the ghoul", "the ghoul"),
        ("Two policemen", "plural", "police", "two policemen", "the policemen"),
        ("3 thugs", "plural", "thugs", "3 thugs", "the thugs"),
        ("wolves", "plural", None, "the wolves", "the wolves"),
        ("the night staff", "plural", None, "the night staff", "the night staff"),
        ("a black sedan", "it", None, "a black sedan", "the black sedan"),
        ("a tall man in a grey coat", "he", None, "a tall man in a grey coat", "the tall man"),
        ("a swarm of bees", "it", None, "a swarm of bees", "the swarm of bees"),
        ("Killer Joe", "they", None, "Killer Joe", "Killer Joe"),
        ("Mrs. Abara", "she", None, "Mrs. Abara", "Mrs. Abara"),
        ("Professor Armand de Witt", "they", None, "Professor Armand de Witt", "de Witt"),
        ("James", "they", None, "James", "James"),
        ("Something Under The Floor", "it", None, "Something Under The Floor", "Something Under The Floor"),
        ("my uncle", "he", None, "my uncle", "my uncle"),
        ("the boss", "they", None, "the boss", "the boss"),
    ],
)
def test_a_name_is_a_noun_phrase(name, pronouns, kind, first, later):
    (who,) = pursuer(name)
    assert (who.pronouns, who.kind, who.dex, who.weapons) == (pronouns, kind, 50, ())
    assert (names.full_name(who), names.short_names([who])[who.name]) == (first, later)


def test_a_guess_is_mentioned_and_what_is_stated_wins():
    report = Report()
    (who,) = load(None, Options(pursuer=("a ghoul, pronouns=she",)), report).pursuer
    assert (who.pronouns, who.kind) == ("she", "ghoul") and any(
        "kind = ghoul" in note for note in report.notes
    )
    assert load(None, Options(quarry=("killer",), players="pursuer")).quarry[0].kind == "killer"
    assert load(None, Options(quarry=("the killer",))).quarry[0].kind is None  # the players' own


@pytest.mark.parametrize("system", ["lead", "streak"])
@pytest.mark.parametrize("side", ["quarry", "pursuer"])
def test_every_kind_is_a_stock_character_that_needs_no_note(system, side):
    assert set(stock_characters()) == set(files.built_in("pursuers"))
    for kind in stock_characters():
        report, other = Report(), {"name": "Ada", "dex": 5, "con": 50, "athletics": 5}
        cast = {"quarry": other, "pursuer": other} | {side: {"stock": kind}}
        assert from_data({"system": system, **cast}, report=report).side(side)[0].kind == kind
        assert report.notes == []


def test_any_key_overrides_the_stock():
    assert [(c.name, c.pronouns) for c in pursuer("stock=thugs, count=2")] == [
        ("the first thug", "he"),
        ("the second thug", "he"),
    ]
    (who,) = pursuer("Old Bones, stock=ghoul, dex=30")
    assert (who.name, who.dex, who.dodge, who.con, who.weapons[0].name) == ("Old Bones", 30, 15, 60, "claws")
    with pytest.raises(InputError, match='Did you mean "ghoul"'):
        pursuer("stock=goul")


def test_the_scene_is_read_from_a_file_or_from_options(tmp_path):
    scene = (
        'setting = ["Market", "rooftops"]\nhour = "Noon"\nera = "1920s"\ngoal = "the bank"\nhazard = "a goat"'
    )
    Path(tmp_path, "s.toml").write_text(scene, "utf-8")
    read = load(tmp_path / "s.toml")
    assert (read.route, read.hour, read.goal, read.hazards) == (
        ("market", "rooftops"),
        "day",
        "the bank",
        ("a goat",),
    )
    read = load(tmp_path / "s.toml", Options(setting="sewer, ship", hour="dusk", hazards=("eels",)))
    assert (read.route, read.hour, read.era, read.hazards) == (("sewer", "ship"), "dusk", "1920s", ("eels",))


def test_a_scene_with_no_setting_is_not_put_in_the_foggy_docks():
    assert (load().setting, load(None, Options(hour="day")).setting) == ("docks", "streets")


def test_the_scene_changes_no_roll():
    scene = Options(
        setting="caves,ship", hour="day", era="modern", weather="snow", goal="home", hazards=("eels",)
    )
    assert seeded(load("ledger", scene), "1").rounds == seeded(load("ledger"), "1").rounds


@pytest.mark.parametrize("name", files.built_in("settings"))
def test_a_setting_has_roads_or_says_that_it_cannot_be_driven(name):
    if any(place.road for place in read_setting(name).places):
        assert load(None, Options(setting=name, vehicles="both")).setting == name
    else:
        with pytest.raises(InputError, match=f"{name} cannot be driven"):
            load(None, Options(setting=f"streets,{name}", vehicles="quarry"))


@pytest.mark.parametrize(
    ("typed", "is_sentence"),
    [("a cart of eels", False), ("spice sacks", False), ("the bridge is out", True), ("a dog barks", True),
     ("i trip over", True), ("The lamps go out.", True), ("a gate that is locked", False)],
)  # fmt: skip
def test_a_typed_hazard_is_a_name_or_a_sentence(typed, is_sentence):
    assert names.is_sentence(typed) == is_sentence

"""A thing is introduced once and before it is needed, and a turn of phrase is not worn out."""

import re
from itertools import pairwise

import pytest

import playaid
from playaid import files
from playaid.story.grammar.names import already_named
from tests.story.labels import beat_of, built_in_labels, data_of, id_of, lines_in, words_of

ADA = "Ada, pronouns=she"


def chases(count, **options):
    """Each with no memory of the others."""
    scenario = playaid.load(**{"quarry": ADA, "pursuer": "Mr Gaunt"} | options)
    return [playaid.chase(scenario, seed=seed) for seed in range(count)]


def places_of(setting):
    return {id_of("arrive", p["text"]): p for p in data_of("settings", setting)["places"] if "text" in p}


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("A stranded barge lies there.", "the stranded barge", "The stranded barge lies there."),
        ("A door opens on an empty gym.", "the gym", "A door opens on the empty gym."),
        ("It opens into a hall of columns.", "the hall of columns", "It opens into the hall of columns."),
        ("A ramp leads to the mortuary.", "the mortuary", "A ramp leads to the mortuary."),
    ],
)
def test_only_the_place_itself_becomes_definite(text, name, expected):
    assert already_named(text, name) == expected


@pytest.mark.parametrize("setting", ["swamp", "streets"])
def test_a_place_that_a_fork_has_named_is_not_introduced_again(setting):
    places, compared = places_of(setting), 0
    for record in chases(40, setting=setting):
        for before, passage in pairwise(record["story"]):
            if beat_of(before["lines"][-1]) == "fork" and (place := places.get(passage["lines"][0]["line"])):
                anew = rf"(?i)\ban? {place['name'].removeprefix('the ')}\b"
                compared += bool(re.search(anew, place["text"]))
                assert not re.search(anew, passage["text"])
    assert compared > 3


@pytest.mark.parametrize(
    ("setting", "inner"),
    [
        ("moor", {"woods", "house", "cellars"}),
        ("suburb", {"woods", "site", "school", "leisure"}),
        ("docks", {"cannery", "bond"}),
    ],
)
def test_the_way_into_a_wood_or_a_building_is_told(setting, inner):
    places, entered = places_of(setting), 0
    for record in chases(40, setting=setting):
        seen = set()
        for before, told in pairwise(lines_in(record)):
            if (zone := places.get(told["line"], {}).get("zone")) in inner - seen:
                assert beat_of(before) == "crosses"
                seen.add(zone)
        entered += len(seen)
    assert entered > 3


def test_a_long_chase_on_the_general_lines_does_not_wear_out_a_phrase():
    records = chases(120, setting="streets", vehicles="pursuer", quarry=f"{ADA}, hp=30")
    for phrase in (r"takes a (?:\w+ )?knock", "makes the most", "clear stretch", "bad line", "hold the pace"):
        counts = [len(re.findall(phrase, words_of(record))) for record in records]
        assert max(counts) == 1, phrase


def test_luck_is_not_named_twice_in_a_paragraph():
    records = chases(60, quarry=f"{ADA}, luck=99", setting="market", rules={"luck": True})
    counts = [len(re.findall(r"(?i)\bluck", p["text"])) for record in records for p in record["story"]]
    assert max(counts) == 1


def test_a_hazard_is_not_named_in_three_outcomes_running():
    outcomes = {text: h for h in data_of("settings", "hotel")["hazards"] for text in map(str, h.values())}
    compared = 0
    for record in chases(60, quarry=[ADA, "Bo, pronouns=he"], setting="hotel"):
        for passage in record["story"]:
            lines = [t["line"] for t in passage["lines"] if beat_of(t) in ("passes", "fails")]
            texts = [built_in_labels()[line][0].text for line in lines]
            compared += len(texts) == 3
            if len(texts) == 3 and all(text in outcomes for text in texts):
                nouns = [set(re.findall(r"\b[Tt]he ([a-z]{4,})", text)) for text in texts]
                assert not set.intersection(*nouns), passage["text"]
    assert compared > 3


def test_a_pay_off_does_not_lean_on_a_turn_that_may_not_have_been_told():
    threads = [data_of("threads", name) for name in files.built_in("threads")]
    payoffs = [text for thread in threads for text in thread["payoffs"].values()]
    assert [text for text in payoffs if re.search(r"(?i)the last of|the rest of|perfectly,", text)] == []


def test_something_unnamed_is_not_given_feet():
    records = chases(20, pursuer="Something Under The Floor", setting="ship")
    theirs = [
        t for r in records for t in lines_in(r) if beat_of(t) in ("passes", "fails") and t["who"] != ["Ada"]
    ]
    assert theirs and [t for t in theirs if "own-feet" in built_in_labels()[t["line"]][0].when] == []

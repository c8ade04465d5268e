"""Hazards as people type them, and what the story makes of them."""

import pytest

import playaid
from playaid.sheets.complications import roll_table
from playaid.story.library.index import Library
from playaid.story.library.reader import typed_hazard
from tests.story.labels import beat_of, built_in_labels, words_of

PARTY = ["Ada, pronouns=she", "Bo, pronouns=he", "Cy"]
DOUBTFUL = [
    "Drunken sailors spill out of the Mermaid", "Fog rolls in", "Dogs bark", "a shot rang out", "Bridge out",
    "a man with a dog blocks the way", "The crowd panic", "A tram derailed", "Slippery",
    "a dog (called Spot)",
]  # fmt: skip


def library(*hazards):
    return Library(playaid.load(hazards=list(hazards))._checked)


@pytest.mark.parametrize("typed", DOUBTFUL)
def test_what_may_be_a_sentence_is_told_once_after_a_colon(typed):
    stories = map(words_of, playaid.series(playaid.load(system="streak", hazards=[typed]), 5, seed=1))
    for story in stories:
        assert f": {typed.lower()}." in story.lower() and story.lower().count(typed.lower()) == 1


@pytest.mark.parametrize(
    ("typed", "told"),
    [("Tommy falls over", ": Tommy falls over."), ("Drunken men spill out", ": drunken men spill out.")],
)
def test_only_a_name_keeps_its_capital(typed, told):
    assert told in words_of(playaid.chase(playaid.load(system="streak", hazards=[typed]), seed=1))


@pytest.mark.parametrize(
    ("typed", "noun", "way"),
    [
        ("a vat of hot wax", "a vat of hot wax", None),
        ("Loose cobbles", "loose cobbles", None),
        ("Mud", "the mud", None),
        ("a ski jump", "a ski jump", None),
        ("Rotten gangplank (Jump, 1d6 damage)", "the rotten gangplank", "jump"),
        ("A locked gate [STR]", "a locked gate", "force"),
        ("Angry foreman: Fast Talk roll", "the angry foreman", "talk"),
        ("an open coal hole (Hard Spot Hidden, or Jump)", "an open coal hole", "spot"),
        ("Wet steps - DEX or 1d3", "wet steps", None),
    ],
)
def test_a_name_stands_as_a_noun_and_its_note_gives_its_way(typed, noun, way):
    hazard = typed_hazard(typed)
    assert (hazard.name, hazard.noun, hazard.way) == (typed, noun, way)


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_a_note_is_not_read_aloud(system):
    typed = ["Rotten gangplank (Jump, 1d6 damage)", "The floor gives way (Hard Climb)."]
    words = words_of(*playaid.series(playaid.load(system=system, hazards=typed), 6, seed=1))
    assert "the rotten gangplank" in words and "The floor gives way. " in words and "(" not in words


def test_a_table_lists_a_hazard_under_its_way_with_its_note():
    table = roll_table(library("Rotten gangplank (Jump, 1d6 damage)"), False, False, by_way=True)
    assert [(r.name, r.way) for r in table.rows if "gangplank (" in r.name] == [
        ("Rotten gangplank (Jump, 1d6 damage)", "jump")
    ]


def test_a_hazard_waits_for_its_way_but_still_comes_before_ours():
    hazards = library("a pit (Jump)", "a goat", "a wall (Climb)")
    firsts = [hazards.next_typed(lambda _: False, way).noun for way in ("jump", "climb", "talk", None)]
    assert firsts == ["a pit", "a wall", "a goat", "a pit"]
    assert hazards.next_typed(lambda hazard: hazard.way != "climb", "talk").noun == "a wall"


def test_a_named_way_changes_no_die():
    plain, noted = (
        playaid.chase(playaid.load(rules={"ways": True}, hazards=[typed]), seed=3)
        for typed in ("a pit", "a pit (Jump)")
    )
    assert plain["rounds"] == noted["rounds"]


@pytest.mark.parametrize("pursuer", ["stock=hounds", "stock=mass", "The Tallow Man, pronouns=it"])
@pytest.mark.parametrize("runners", [1, 3])
def test_in_a_streak_chase_nothing_else_is_blamed_for_the_gap(pursuer, runners):
    typed = ["a vat of hot wax", "The lamps go out.", "Fog rolls in"]
    scenario = playaid.load(system="streak", quarry=PARTY[:runners], pursuer=pursuer, hazards=typed)
    causes = [
        built_in_labels()[told["line"]][0]
        for record in playaid.series(scenario, 8, seed=1)
        for passage in record["story"]
        if "trouble" in map(beat_of, passage["lines"])
        for told in passage["lines"]
        if beat_of(told) in ("widens", "narrows", "straggles", "hampered")
    ]
    assert len(causes) > 10
    assert [line.text for line in causes if "at-hazard" not in line.when] == []

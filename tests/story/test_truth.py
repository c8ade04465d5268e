from functools import cache

import pytest

import playaid
from playaid import files
from playaid.story.library.beats import BEATS
from tests.story import lexicon, wording
from tests.story.casts import TYPED, chases, every_sort
from tests.story.labels import beat_of, built_in_labels, lines_in
from tests.story.truth import untruths


@cache
def a_thousand():
    return [r for n, scenario in enumerate(every_sort()) for r in playaid.series(scenario, 8, seed=n)]


def test_no_line_in_a_thousand_chases_says_what_the_dice_or_the_scene_do_not():
    assert len(a_thousand()) >= 1000
    assert [fault for record in a_thousand() for fault in untruths(record)] == []


def test_those_chases_reach_nearly_every_beat_and_every_file():
    lines = [told for record in a_thousand() for told in lines_in(record)]
    # Titles and lead-ins are not listed in a passage, and only a person stops, stands or plays on.
    unlisted, played = {"title", "link", "first", "onward"}, {"stops", "stands", "dares", "sequel"}
    # A goal and a thread's pay-off take the place of these, unless the user wrote them.
    only_a_users = {"holds", "undone", "escaped", "caught", "struggle", "helpless", "aftermath"}
    only_a_users |= {"copes", "suffers"}  # after a hazard that was typed as a sentence
    assert set(BEATS) - set(map(beat_of, lines)) <= unlisted | played | only_a_users | {"both-down"}
    sources = {label.source for told in lines for label in built_in_labels()[told["line"]]}
    assert sources >= {*files.built_in("settings"), *files.built_in("pursuers")}


@pytest.mark.parametrize("cast", TYPED, ids=lambda cast: cast[cast.index("--setting") + 1])
def test_a_cast_as_people_type_them_is_told_truly(run, cast):
    assert [fault for record in chases(run, *cast, count=6) for fault in untruths(record)] == []


@pytest.mark.parametrize("path", lexicon.FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_no_built_in_line_assumes_what_it_does_not_ask_for(path):
    assert lexicon.faults_in(path) == []


def test_every_built_in_line_that_moves_the_gap_or_ends_the_chase_says_so():
    labels = [label for alike in built_in_labels().values() for label in alike]
    assert [(n.source, n.text) for n in labels if wording.is_beside_the_point(n.beat, n.text)] == []
    gaps = [n.text for n in labels if n.beat in wording.MOVES_THE_GAP]
    assert len(oblique := list(filter(wording.is_oblique, gaps))) < 0.02 * len(gaps), oblique


HUSH, CROWD = {"pursuer": "the quiet, kind=hush"}, {"pursuer": "the neighbours"}
DRIVING = {"vehicles": "both", "quarry": ["Ada, drive=70", "Bo, drive=20"], "rules": {"passengers": "roll"}}


@pytest.mark.parametrize(
    ("beat", "text", "scene", "fault"),
    [
        ("opening", "It is a bad business tonight.", {"hour": "day"}, "“tonight” needs night"),
        ("opening", "The sun is on everything.", {"hour": "night"}, "“sun” needs day"),
        ("opening", "The sky is very wide.", {}, "“sky” needs outdoors"),
        ("opening", "The rain keeps on.", {"weather": "heat"}, "“rain” needs rain"),
        ("opening", "A telephone is ringing.", {"era": "gaslight"}, "“telephone” needs electric"),
        ("start", "{runner} {is|are} limping now.", {}, "claims `harm`"),
        ("start", "{runner} {hauls|haul} on the steering wheel.", {}, "claims `wheel`"),
        ("start", "{runner.their} engine sings.", {}, "claims `car`"),
        ("start", "{runner.their} footsteps ring out.", DRIVING, "claims `afoot`"),
        ("jolted", "{who} {hauls|haul} on the steering wheel.", DRIVING, "claims `wheel`"),
        ("start", "{pursuer.their} hand comes out.", CROWD, "claims `single`"),
        ("start", "{pursuer.their} footsteps are loud.", HUSH, "claims `feet`"),
        ("narrows", "Yard by yard, the gap widens.", {}, "claims `widened`"),
        ("widens", "{pursuer} {is|are} gaining.", {}, "claims `gains`"),
        ("narrows", "Everyone had tea.", {}, "says nothing of `narrows`"),
        ("widens", "Everyone had tea.", {}, "says nothing of `widens`"),
        ("costs", "Everyone had tea.", {}, "says nothing of `costs`"),
        ("outruns", "Everyone had tea.", {}, "says nothing of `outruns`"),
        ("overtaken", "Everyone had tea.", {}, "says nothing of `overtaken`"),
    ],
)
def test_a_planted_line_is_caught(tmp_path, beat, text, scene, fault):
    setting = tmp_path / "planted.toml"
    setting.write_text(
        f'facts = ["indoors"]\n[[lines]]\nbeat = "{beat}"\non = "any"\ntext = ["{text}"]\n', "utf-8"
    )
    scenario = playaid.load(setting=str(setting), **{"quarry": "Ada", "pursuer": "Mr Gaunt"} | scene)
    found = (found for seed in range(40) for found in untruths(playaid.chase(scenario, seed=seed)))
    assert any(fault in one and text.lower() in one.lower() for one in found)


def test_the_same_words_pass_where_they_are_true(tmp_path):
    setting = tmp_path / "planted.toml"
    setting.write_text(
        'facts = ["outdoors"]\n[[lines]]\nbeat = "opening"\ntext = ["The sky is low tonight."]', "utf-8"
    )
    record = playaid.chase(playaid.load(setting=str(setting), hour="night"), seed=1)
    assert "The sky is low tonight." in record["story"][0]["text"] and list(untruths(record)) == []


@pytest.mark.parametrize("at", [0, 1, -1])
def test_a_paragraph_must_print_the_lines_that_it_lists(at):
    record = playaid.chase("cannery", seed=1)
    record["story"][at]["text"] = "Everyone had tea."
    assert any("is not what is printed" in fault for fault in untruths(record))


def test_words_between_the_lines_are_read_too():
    record = playaid.chase(playaid.load(setting="market", hour="day"), seed=1)
    record["story"][1]["text"] = "Under the moon, " + record["story"][1]["text"]
    assert any("“moon” needs night" in fault for fault in untruths(record))


def test_a_story_is_caught_out_by_another_chases_dice():
    record = playaid.chase("cannery", seed=1)
    for event in (event for now in record["rounds"] for event in now["events"] if event["event"] == "marker"):
        event["before"], event["after"] = event["after"], event["before"]
    assert any("which did not happen" in fault for fault in untruths(record))


def test_a_gap_that_moves_with_nothing_said_is_caught():
    record = playaid.chase("cannery", seed=1)
    for passage in record["story"]:
        passage["lines"] = [told for told in passage["lines"] if beat_of(told) not in wording.MOVES_THE_GAP]
    assert any("nothing tells {'event': 'marker'" in fault for fault in untruths(record))

from collections import Counter
from functools import cache

import pytest

import playaid
from playaid.story.library.beats import BEATS
from tests.story.casts import every_sort
from tests.story.truth import untruths


@cache
def chases():
    return [
        record for n, scenario in enumerate(every_sort()) for record in playaid.series(scenario, 18, seed=n)
    ]


def test_no_line_in_a_thousand_chases_says_what_the_dice_do_not():
    assert len(chases()) >= 1000
    assert [fault for record in chases() for fault in untruths(record)] == []


def test_those_chases_reach_nearly_every_beat():
    told = Counter(line["line"][:-9] for r in chases() for passage in r["story"] for line in passage["lines"])
    # A title is not in a passage, and only a person stops or stands.
    assert set(BEATS) - set(told) <= {"title", "stops", "stands", "both-down", "dares"}


@pytest.mark.parametrize(
    ("beat", "text", "claim"),
    [
        ("narrows", "Yard by yard, the gap widens.", "widened"),
        ("lull", "{runner} {is|are} limping now.", "harm"),
        ("narrows", "{pursuer.their} footsteps are louder.", "feet"),
        ("widens", "{runner.their} engine sings.", "car"),
    ],
)
def test_a_mislabelled_line_is_caught(tmp_path, beat, text, claim):
    setting = tmp_path / "planted.toml"
    setting.write_text(f'[[lines]]\nbeat = "{beat}"\ntext = ["{text}"]\n')
    scenario = playaid.load(setting=str(setting), quarry="Ada", pursuer="the quiet, kind=hush")
    faults = [fault for seed in range(60) for fault in untruths(playaid.chase(scenario, seed=seed), setting)]
    assert faults and all(text in fault and f"`{claim}`" in fault for fault in faults)


def test_a_story_is_caught_out_by_another_chases_dice():
    record = playaid.chase("cannery", seed=1)
    for event in (event for now in record["rounds"] for event in now["events"] if event["event"] == "marker"):
        event["before"], event["after"] = event["after"], event["before"]
    assert any("which did not happen" in fault for fault in untruths(record))

from functools import lru_cache
from itertools import pairwise

import pytest
from hypothesis import given
from msgspec.structs import replace

import playaid
from playaid.story.library.index import Library
from playaid.story.library.reader import read_setting
from playaid.story.narrator import narrate
from playaid.story.telling.memory import Memory
from tests.story.casts import WHOLE
from tests.support.scripted import lead, play, seeded, streak, who
from tests.support.strategies import repeatable, scenarios, seeds

library_for = lru_cache(maxsize=1)(Library)


def told(scenario, rounds):
    return narrate(scenario, library_for(scenario), "1", rounds, Memory()).passages


def beats(passage):
    return [line.line[:-9] for line in passage.lines]


@given(scenarios(), seeds)
@repeatable(120)
def test_more_of_a_chase_never_changes_what_was_told(scenario, seed):
    rounds = seeded(scenario, seed, 8).rounds
    whole = "\n".join(passage.text for passage in told(scenario, rounds))
    for at, now in enumerate(rounds):
        assert whole.startswith("\n".join(passage.text for passage in told(scenario, rounds[:at])))
        for cut in {chosen.at for chosen in now.choices}:  # wherever a game may pause
            so_far = told(scenario, [*rounds[:at], replace(now, events=now.events[:cut], after=None)])
            assert whole.startswith("\n".join(passage.text for passage in so_far))


@pytest.mark.parametrize("name", ["cannery", "house-party"])
def test_the_setting_changes_the_words_and_never_a_roll(name):
    records = [
        playaid.chase(playaid.load(name, setting=setting), seed=4)
        for setting in (*WHOLE, "streets", "market,rooftops")
    ]
    assert all(a["rounds"] == b["rounds"] and a["story"] != b["story"] for a, b in pairwise(records))


def test_nor_does_any_other_part_of_the_scene():
    scene = {"hour": "day", "era": "modern", "weather": "snow", "goal": "the ferry", "hazards": "a goat"}
    usual = playaid.chase("ledger", seed=4)
    for key, value in scene.items():
        record = playaid.chase(playaid.load("ledger", **{key: value}), seed=4)
        assert record["scenario"] != usual["scenario"] and record["rounds"] == usual["rounds"]


@pytest.mark.parametrize("name", ["cannery", "coast-road", "last-bus", "house-party"])
def test_every_round_is_told_once_between_an_opening_and_an_ending(name):
    for record in playaid.series(name, 15, seed=1):
        story = record["story"]
        assert [n for passage in story for n in passage["rounds"]] == [r["number"] for r in record["rounds"]]
        assert (story[0]["kind"], story[-1]["kind"]) == ("opening", "ending")


def test_quiet_rounds_become_one_passage_when_they_end():
    quiet = ["Ada chase=10, Cult chase=10"] * 3
    assert len(told(lead(), play(lead(), *quiet).rounds)) == 1
    _, lull, gain = told(lead(), play(lead(), *quiet, "Ada chase=30, Cult chase=90").rounds)
    assert (lull.rounds, gain.rounds) == ((1, 2, 3), (4,))
    assert "lull" in beats(lull) and "widens" in beats(gain)


def test_stopping_and_standing_are_told():
    assert "stops" in beats(told(lead(), play(lead(), "Ada conduct:stop, Cult chase=90").rounds)[-1])
    pair = streak([who("Ada"), who("Bo")])
    ending = told(pair, play(pair, "Ada spend:stand").rounds)[-1]
    assert ending.rounds == (1,) and beats(ending)[:3] == ["stands", "forgotten", "short"]
    assert "struggle" in beats(ending) or beats(ending)[-1].startswith("payoff")


def test_when_both_sides_collapse_nobody_comes_to_collect():
    frail = lead(who("Ada", hp=1), who("Cult", hp=1))
    rounds = play(frail, "table complication=4, Ada complication=90, Cult complication=90").rounds
    ending = beats(told(frail, rounds)[-1])
    assert ending[-1] in ("both-down", "payoff-down") and {"struggle", "helpless"}.isdisjoint(ending)


def test_the_route_follows_the_exits_and_injuries_come_back():
    setting = read_setting("docks")
    zones = {place.text.id: place.zone for place in setting.places}
    lines = [
        [line["line"] for passage in record["story"] for line in passage["lines"]]
        for record in playaid.series("cannery", 20, seed=2)
    ]
    steps = {step for chase in lines for step in pairwise(zones[line] for line in chase if line in zones)}
    assert len(steps) > 10 and all(a == b or b in setting.zones[a].exits for a, b in steps)
    assert sum(any(line.startswith(("callback", "hampered")) for line in chase) for chase in lines) > 5


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_a_chase_with_no_people_in_it_has_no_hands(system):
    scenario = playaid.load(system=system, quarry="the quiet, kind=hush", pursuer="the dogs, kind=hounds")
    words = " ".join(p["text"] for r in playaid.series(scenario, 10, seed=1) for p in r["story"])
    assert "The quiet" in words and "quiet’s hand" not in words and "quiet’s feet" not in words

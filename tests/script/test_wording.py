"""What a script says: the rules as the dials have them, and what a GM must keep count of."""

import re
from functools import cache

import pytest

from playaid.odds.solver import solve
from playaid.scenario.dials import choices
from playaid.scenario.reader import from_data
from playaid.script import builder
from tests.script.casts import NAMES, five_cultists, seven_runners
from tests.script.printed import pages

# For each value of each dial: words that must be there, and that would be wrong with any other value.
LEAD = {
    "faster": {
        "auto": ["the marker stays", "It starts on 3"],
        "quarry": ["The players’ is faster", "It starts on 4"],
        "pursuer": ["Yours is faster", "It starts on 2"],
        "neither": ["the marker stays", "It starts on 3"],
    },
    "start": {None: ["It starts on 3"], 5: ["It starts on 5"]},
    "ties": {
        "hold": ["or both fail, the marker stays"],
        "faster": ["or both fail, the faster side gains"],
        "faster-on-success": ["If both chase rolls pass, the faster side gains"],
    },
    "big": {False: [], True: ["**Big complication:**", "on the d6 is a big"]},
    "helpers": {False: [], True: ["roll the chase skill too"]},
    "group": {
        "leader": ["if its leader does"],
        "half": ["at least half of those"],
        "all": ["only if all who"],
    },
    "passengers": {"share": ["only the driver rolls"], "roll": ["Everyone rolls."]},
    "time-limit": {None: ["Or call time"], 4: ["From the end of round 4", "Time is up", "Time: above 3"]},
    "check": {"round": [], "step": ["If that takes the marker to 0 or 6"]},
    "extremes": {False: ["moves the marker no further"], True: ["a move in brackets", "Players extreme"]},
    "collapse": {True: ["Someone drops out", "No quarry left", "leader is out"], False: ["Nobody drops out"]},
    "ways": {False: [], True: ["bold way"]},
    "luck": {False: [], True: ["Nell: Luck", "the difference in Luck"]},
    "leader": {"best": [], "turns": ["Osric leads", "Each round names the player"]},
}
STREAK = {
    "ties": {
        "runner": ["is lower than the pursuer’s", "a tie is a win", "that or more|total lower than theirs"],
        "pursuer": ["no higher than the pursuer’s", "a tie is a loss", "only on more|no higher than theirs"],
    },
    "sweep": {"also": ["a sweep as well"], "instead": ["a sweep instead"]},
    "lost-round": {"resets": ["clears their wins"], "slips": ["takes away one win"]},
    "failed-hide": {"caught": ["fail and you are caught"], "runs": ["fail and you run on"]},
    "after-catch": {
        "continues": ["goes on after the rest"],
        "stops": ["After a capture the pursuer is busy"],
    },
}
# What a dial needs before it can do anything.
NEEDS = {"faster": {"ties": "faster"}, "ties": {"faster": "quarry"}}


@pytest.fixture(autouse=True)
def one_set_of_odds(monkeypatch):
    """The odds take most of a script's time, and only settle its length."""
    monkeypatch.setattr(builder, "solve", lambda _, effort: _odds(effort))


@cache
def _odds(effort):
    return solve(from_data({"quarry": [{"name": "Ada"}], "pursuer": [{"name": "Bo"}]}), effort)


def page_of(scenario):
    return pages(scenario, "7", 1)[0]


def check_dial(said, text_with):
    for value, own in said.items():
        text = text_with(value)
        for phrase in {phrase for phrases in said.values() for phrase in phrases}:
            assert any(way in text for way in phrase.split("|")) == (phrase in own), (value, phrase)


@pytest.mark.parametrize(("system", "said"), [("lead", LEAD), ("streak", STREAK)])
def test_every_value_of_every_dial_is_listed_here(system, said):
    assert said.keys() == choices(system).keys()
    for dial, values in choices(system).items():
        assert isinstance(values, range) or set(values) == said[dial].keys()


@pytest.mark.parametrize("dial", LEAD)
def test_a_lead_script_is_worded_by_its_dials(dial):
    def text_with(value):
        rules = NEEDS.get(dial, {}) | ({} if value is None else {dial: value})
        return page_of(five_cultists(rules=rules, vehicles="both" if dial == "passengers" else "none")).whole

    check_dial(LEAD[dial], text_with)


@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize("dial", STREAK)
def test_a_streak_script_is_worded_by_its_dials(dial, players):
    check_dial(STREAK[dial], lambda value: page_of(seven_runners(rules={dial: value}, players=players)).whole)


@pytest.mark.parametrize(("system", "asked"), [("lead", "Sanity roll"), ("streak", "Stability test")])
@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize(
    ("theirs", "is_monster"),
    [
        ({"name": "Old Tom", "kind": "ghoul"}, True),
        ({"name": "the thing in the well", "pronouns": "it"}, True),
        ({"name": "the stranger", "kind": "killer"}, False),
        ({"name": "Mr Finch", "pronouns": "he"}, False),
    ],
)
def test_only_a_monster_calls_for_a_roll_at_first_sight(system, asked, players, theirs, is_monster):
    sides = {"quarry": [theirs], "pursuer": [theirs], players: [{"name": "Ada"}]}
    sheet = page_of(from_data({"system": system, "players": players, **sides})).text
    assert (f"Make a {asked}." in sheet, "You set the" in sheet) == (is_monster, is_monster)


def test_a_monster_among_people_is_named_and_one_that_is_a_player_is_not():
    people = [{"name": "Mr Finch", "pronouns": "he"}]
    mixed = [*people, {"name": "the ghoul", "kind": "ghoul"}]
    assert (
        "good look at the ghoul." in page_of(from_data({"quarry": [{"name": "Ada"}], "pursuer": mixed})).text
    )
    hounds = [{"name": "the hounds", "kind": "hounds"}]
    assert (
        "Sanity" not in page_of(from_data({"players": "pursuer", "quarry": people, "pursuer": hounds})).whole
    )


def test_five_cultists_have_one_die_to_a_roll_and_every_round_has_the_marker():
    page = page_of(five_cultists())
    assert len(page.rounds) > 12
    for number, text in page.rounds.items():
        attack = page.step(number, "Attack") or ""
        assert len(re.findall(r"`\d+`", text.replace(attack, ""))) == 1 + ("**Complication:**" in text)
        assert "fail," not in attack
        assert "Marker ☐0 ☐1 ☐2 ☐3 ☐4 ☐5 ☐6" in text
    assert "Nell: HP ☐11 " in page.text and "Osric: HP ☐13 " in page.text


@pytest.mark.parametrize("players", ["quarry", "pursuer"])
def test_every_round_has_boxes_for_seven_runners_an_obstacle_and_what_is_held(players):
    page = page_of(seven_runners(players=players))
    for text in page.rounds.values():
        assert text.count("W ☐ L ☐ ± ☐") == len(NAMES)
        assert "Bonus ☐ · Obstacle ☐" in text
    assert all(re.search(rf"- {name} .*Health 6 ☐ Stability 6 ☐", page.text) for name in NAMES)
    assert "With nothing left, one still rolls" in page.text

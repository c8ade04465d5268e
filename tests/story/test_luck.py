"""A roll that was bought with Luck is never told as an easy one."""

import re

import pytest

import playaid
from tests.story.labels import beat_of, built_in_labels
from tests.story.truth import untruths

LUCKY = re.compile(r"luck|fluke|chance|inch|only just|nothing to spare|somehow|happens to|proves to", re.I)


@pytest.mark.parametrize("hazards", [[], ["a goat", "The bridge is up.", "Fog rolls in"]])
@pytest.mark.parametrize("players", ["quarry", "pursuer"])
def test_a_bought_pass_is_a_lucky_one(players, hazards):
    ada = {players: "Ada, pronouns=she, dex=40, con=40, jump=60, str=60, luck=99, tactic=erratic"}
    scenario = playaid.load(players=players, rules={"luck": True, "ways": True}, hazards=hazards, **ada)
    gains = "widens" if players == "quarry" else "narrows"
    beats = {"complication": ("passes", "copes"), "chase": (gains, "presses", "recovers")}
    told = {purpose: [] for purpose in beats}
    for record in playaid.series(scenario, 30, seed=1):
        assert list(untruths(record)) == []
        for passage in (p for p in record["story"] if len(p["rounds"]) == 1):
            events = record["rounds"][passage["rounds"][0] - 1]["events"]
            for purpose in (e["purpose"] for e in events if e["event"] == "luck"):
                lines = [t for t in passage["lines"] if beat_of(t) in beats[purpose]]
                hers = [t for t in lines if purpose == "chase" or t["who"] == ["Ada"]]
                told[purpose] += [built_in_labels()[t["line"]][0].text for t in hers]
    assert all(len(texts) > 2 for texts in told.values())
    assert [text for texts in told.values() for text in texts if not LUCKY.search(text)] == []


def test_a_bold_way_and_its_outcome_share_one_subject():
    scenario = playaid.load(quarry="Ash, pow=90, str=90, climb=90", rules={"ways": True}, hazards=["a goat"])
    words = " ".join(p["text"] for record in playaid.series(scenario, 20, seed=1) for p in record["story"])
    attempts = r"(?:trusting to nerve|to flinch|to climb|brute force|straight ahead|forcing a way past)"
    after = re.findall(rf"{attempts}, and (\w+)", words)
    assert after and {"they", "Ash"}.isdisjoint(after)

"""The players see the chase, and nothing of the GM's."""

import pytest

from playaid.web.store import Store
from tests.support.casts import scenario
from tests.support.visitor import Visitor

WAYS = {"ways": True, "time-limit": 5}


def seen(tab):
    """Every byte that the players' screen is sent."""
    response = tab.client.get(f"/players/{Store(tab.folder).key('players')}")
    return f"{response.status}\n{response.headers}\n{response.text}"


def test_it_waits_for_a_table_game_and_then_follows_it(tab):
    screen = Visitor(tab.client, tab.folder)
    screen.open("/share")
    screen.follow("Open it")
    tab.begin(scenario())
    assert screen.open(screen.page.all("main")[0].get("data-follows")).status_code == 204
    tab.begin(scenario(runners=2, rules=WAYS), "table")
    for _ in range(2):
        assert screen.open(screen.page.all("main")[0].get("data-follows")).status_code == 200
        assert screen.texts(".told") == tab.texts(".told")
        assert screen.page.all(".track")[0].get("data-at") == tab.page.all(".track")[0].get("data-at")
        assert screen.texts(".quarry") == tab.texts(".quarry") and not screen.page.all("form", "a")
        if not tab.is_over:
            tab.press("hand-over")


@pytest.mark.parametrize("system", ["lead", "streak"])
@pytest.mark.parametrize("players", ["quarry", "pursuer"])
def test_none_of_the_gms_numbers_notes_or_keys_are_sent(tab, system, players):
    pools = ["fleeing", "athletics", "stealth"] if players == "pursuer" else ["athletics", "scuffling"]
    stats = ["dex", "con", "hp", "luck"] if system == "lead" else [*pools, "health"]
    theirs = {"runner" if players == "pursuer" else "hunter": dict.fromkeys(stats, 987)}
    tab.begin(scenario(system, players=players, seed="xyzzy", **theirs), "table")
    assert "987" in tab.html and "xyzzy" in tab.html
    tab.press("Add it", words="The vicar is a plugh.")
    tab.press("ask", words="Is the plugh near?")
    sent = []
    for _ in range(4):
        tab.take_advice()
        sent.append(seen(tab))
    if not tab.is_over:
        tab.press("hand-over")
    key = Store(tab.folder).key
    text = "".join([*sent, seen(tab)]).replace(key("players"), "")
    assert not [secret for secret in ("xyzzy", "plugh", key("gm"), tab.save.stem) if secret in text]
    numbers = [word for word in text.replace("<", " ").replace(">", " ").split() if word.isdecimal()]
    assert not [number for number in numbers if 900 < int(number) < 1000]


@pytest.mark.parametrize("seed", ["wick", "tallow", "soot"])
def test_the_story_does_not_take_up_what_the_gm_has_noted_or_asked(tab, seed):
    """At solo play it would, and quote it."""
    sent = []
    for note, likelihood in (("The vicar did it.", "likely"), ("There is no way out.", "unlikely")):
        tab.begin(scenario(rules=WAYS, seed=seed), "table")
        tab.press("Add it", words=note)
        tab.press("ask", words="Is it locked?", likelihood=likelihood)
        tab.press("hand-over")
        sent.append(seen(tab))
    assert sent[0] == sent[1]


def test_the_gms_spend_shows_in_no_byte_until_the_dice_are_in(tab):
    tab.begin(scenario("streak"), "table")
    tab.take_advice()
    sent = []
    for spend in ("0", "3"):
        tab.press(spend)
        assert "roll a d6" in tab.question
        sent.append(seen(tab))
        tab.press("undo")
    assert sent[0] == sent[1]


def test_a_complication_is_not_shown_while_the_gm_is_still_choosing_it(tab):
    tab.begin(scenario(rules={"time-limit": 9}, seed="tallow"), "table")
    tab.press("pace")
    while not tab.page.all("button", value="ordinary"):
        assert not tab.is_over
        tab.take_advice()
    offered = tab.texts(".told")[-1]
    screen = Visitor(tab.client, tab.folder)
    screen.open(f"/players/{Store(tab.folder).key('players')}")
    assert offered not in screen.texts(".told")
    tab.press("ordinary")
    screen.open(screen.address)
    assert screen.texts(".told") == tab.texts(".told")


def test_a_save_that_cannot_be_replayed_gives_nothing_away(tab):
    tab.begin(scenario("streak", seed="xyzzy"), "table")
    tab.press("3")
    tab.save.write_text(tab.save.read_text("utf-8").replace('"answer": 3', '"answer": 987'), "utf-8")
    tab.open(tab.address)
    assert "damaged" in tab.alert
    assert "xyzzy" not in seen(tab) and "will appear here" in seen(tab)

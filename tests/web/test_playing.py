"""Solo and table play, by the buttons on the page."""

import re
from collections import Counter
from pathlib import Path

import pytest

from playaid.rules.prompts import DECLINE
from playaid.scenario import dials
from tests.support.casts import scenario

WAYS = {"ways": True, "time-limit": 4}


def rolls(tab):
    return {roll["key"]: roll["faces"] for now in tab.record["rounds"] for roll in now["rolls"]}


def story(tab):
    return tab.texts(".told")


def rule(tab, what, to, reason=""):
    """As the page's script does: the picked option fills the hidden fields."""
    option = next(one for one in tab.page.all(id="ruled")[0].all("option") if one.text.startswith(what))
    tab.press("Make it so", sets=option.get("data-sets"), who=option.get("data-who"), to=to, reason=reason)


def turned(system, place):
    """Every dial off its default: at its second value, or at its last."""
    return {
        name: 3 if isinstance(allowed, range) else allowed[place]
        for name, allowed in dials.choices(system).items()
    }


@pytest.mark.parametrize("system", dials.DIALS)
@pytest.mark.parametrize(("players", "purpose", "place"), [("quarry", "table", 1), ("pursuer", "solo", -1)])
def test_a_game_is_played_to_its_end_with_every_dial_turned(tab, system, players, purpose, place):
    rules = turned(system, place)
    tab.set_up(scenario(system, players=players, runner={"luck": 30}), purpose)
    tab.press(purpose, {f"rules.{name}": dials.typed(value) for name, value in rules.items()})
    tab.take_advice(100)
    record = tab.record
    assert record["scenario"]["rules"] == rules | {"system": system}
    assert record["outcome"] and story(tab) == [" ".join(p["text"].split()) for p in record["story"]]


@pytest.mark.parametrize("system", dials.DIALS)
def test_every_answer_on_offer_is_taken_and_can_be_undone(tab, system):
    tab.begin(scenario(system))
    asked, before = tab.question, tab.record["rounds"]
    keys = [button.get("value") for button in tab.page.all(".answers")[0].all("button", name="key")]
    assert len(keys) >= 2
    for key in keys:
        tab.press(key)
        assert not tab.alert and tab.record["rounds"] != before
        tab.press("undo")
        assert (tab.question, tab.record["rounds"]) == (asked, before)
    tab.press("undo")
    assert "nothing to undo" in tab.alert


def test_a_spend_can_be_typed_but_not_overdrawn(tab):
    tab.begin(scenario("streak"))
    tab.press("Spend that", spend="13")
    assert tab.alert and not rolls(tab)
    tab.press("Spend that", spend="11")
    assert tab.record["rounds"][0]["choices"][0]["answer"] == 11


def test_own_dice_are_asked_for_checked_and_kept(tab):
    tab.begin(scenario("streak"))
    tab.press("own-dice")
    tab.press("0")
    assert "roll a d6" in tab.question
    tab.press("6")
    assert [roll["faces"] for roll in tab.record["game"]["kept"]] == [[6]]
    tab.press("own-dice")
    assert not tab.record["game"]["own-dice"]


def test_any_entry_can_be_corrected_and_the_others_stand(tab):
    tab.begin(scenario(runners=3, rules={"helpers": True}, seed="tallow"), "table")
    while not tab.page.all(".entries") or len(tab.page.all(".entries")[0].all("button")) < 3:
        tab.press("Enter", faces="00") if "d100" in tab.question else tab.take_advice()
    *others, first = [button.get("value") for button in tab.page.all(".entries")[0].all("button")]
    tab.press(first)
    tab.press("Enter", faces="101")
    assert "1 to 100" in tab.alert
    tab.press("Enter", faces="99")
    assert [rolls(tab)[key] for key in (first, *others)] == [[99], [100], [100]]


def test_pass_and_fail_are_one_tap_each_and_no_number_is_made_up(tab):
    tab.begin(scenario(), "table")
    for verdict in ("Pass", "Fail"):
        tab.advance_to(verdict)
        tab.press(verdict)
    events = [event for now in tab.record["rounds"] for event in now["events"]]
    hers = [event["level"] for event in events if event.get("who") == "Ida Marsh" and "level" in event]
    assert hers == ["regular", "failure"]
    assert re.findall(r"Ida ?(\S+ \w+)", " ".join(tab.texts(".dice"))) == [": pass", ": fail"]


@pytest.mark.parametrize(
    ("system", "rules", "each", "gm"),
    [
        ("lead", {}, [2, 1, 1, 1], 0),  # everyone meets a complication, and the leader rolls for the chase
        ("lead", {"helpers": True}, [2, 2, 2, 2], 0),
        (
            "streak",
            {},
            [2, 2, 2, 2],
            3,
        ),  # a spend and a die; the GM spends, and declines an action and a sweep
    ],
)
def test_a_round_with_four_players_takes_a_tap_or_two_each(tab, system, rules, each, gm):
    tab.begin(scenario(system, runners=4, rules=rules, seed="tallow"), "table")
    taps = Counter()
    while len(tab.record["rounds"]) == 1:
        taps[tab.question.partition(":")[0]] += 1
        buttons = tab.page.all(".answers")[0].all("button")
        tab.press(next((one for one in buttons if one.get("value") == DECLINE), buttons[0]))
    assert [taps.pop(who["name"]) for who in tab.record["scenario"]["quarry"]] == each
    assert taps.total() == gm, taps


@pytest.mark.parametrize(("failure", "is_offered"), [("Fail", False), ("94", True)])
def test_luck_is_offered_at_the_table_whenever_its_price_is_known(tab, failure, is_offered):
    tab.begin(scenario(runner={"luck": 90}, rules={"luck": True}), "table")
    tab.advance_to("Fail")
    assert "To spend Luck" in tab.page.text
    tab.press("Fail") if failure == "Fail" else tab.press("Enter", faces=failure)
    assert ("Spend Luck?" in tab.question) == is_offered


@pytest.mark.parametrize("system", dials.DIALS)
def test_undo_walks_back_through_every_roll_and_decision(tab, system):
    tab.begin(scenario(system, runners=2, rules=WAYS if system == "lead" else {}), "table")
    asked = []
    while len(asked) < 14 and not tab.is_over:
        asked.append(tab.question)
        if "d100" in tab.question:
            tab.press("Enter", faces="45")
        else:
            tab.press("3") if "a d6" in tab.question else tab.take_advice()
    assert any("roll" in question for question in asked) and len(asked) > 6
    for question in reversed(asked):
        tab.press("undo")
        assert tab.question == question


def test_the_gm_is_advised_on_their_own_side_and_may_choose_otherwise(tab):
    tab.begin(scenario("streak"), "table")
    tab.take_advice()
    assert tab.question.startswith("The tollman") and tab.page.all(".advised")[0].get("value") != "0"
    tab.press("0")
    assert tab.question.startswith("Ida Marsh: roll")
    tab.press("6")
    first = tab.record["rounds"][0]
    assert first["choices"][1]["answer"] == 0
    assert {roll["who"] for roll in first["rolls"] if roll.get("typed")} == {"Ida Marsh"}


def test_notes_and_the_oracles_answers_join_the_story(tab):
    tab.begin(scenario(rules=WAYS))
    asked = tab.question
    tab.press("Add it", words="I drop the lantern.")
    tab.press("ask", words="Is the gate locked?", likelihood="likely")
    tab.press("words")
    note, answer, pair = tab.texts(".note")
    assert note == "I drop the lantern." and answer.startswith("Is the gate locked? (Likely.) ") and pair
    assert tab.question == asked
    tab.press("Add it", words="  ")
    assert "needs some words" in tab.alert


def test_a_ruling_moves_the_marker_or_ends_the_chase_and_is_undone(tab):
    tab.begin(scenario(rules=WAYS), "table")
    rule(tab, "The marker", "5", "The bridge goes up")
    assert tab.page.all(".track")[0].get("data-at") == "5" and "The bridge goes up" in tab.html
    rule(tab, "The marker", "60")
    assert "cannot be made" in tab.alert
    rule(tab, "Ida Marsh: HP", "2")
    assert "HP 2/12" in tab.texts(".cards")[0]
    tab.press("undo")
    tab.press("undo")
    assert tab.page.all(".track")[0].get("data-at") == "3" and "HP 12" in tab.texts(".cards")[0]


def test_a_paragraph_is_rewritten_in_ones_own_words(tab):
    tab.begin(scenario(rules=WAYS))
    number = tab.page.all(".rewrite")[0].get("data-rewrite")
    tab.press("Keep it", number=number, words="It began with the bells.")
    tab.press("hand-over")
    assert tab.is_over and story(tab)[0] == "It began with the bells."
    assert "It began with the bells." in tab.follow("Markdown").text


def test_a_way_and_a_complication_of_ones_own_are_told(tab):
    tab.begin(scenario(rules=WAYS))
    tab.press("Try it", words="I ride the milk horse through it.", skill="Ride")
    assert "Ride 55" in tab.alert
    tab.press("Try it", words="I ride the milk horse through it.", skill="Ride 70")
    assert "I ride the milk horse through it." in " ".join(story(tab))
    tab.begin(scenario(seed="tallow"))
    tab.press("Set it", words="a cart of eels")
    tab.press("pace")
    tab.take_advice(40)
    assert "cart of eels" in " ".join(story(tab)) and tab.record["game"]["every-question"]


@pytest.mark.parametrize(("purpose", "rest", "hp"), [("solo", "none", 4), ("table", "full", 12)])
def test_the_next_chase_begins_where_the_last_left_off(tab, purpose, rest, hp):
    tab.begin(scenario(rules=WAYS), purpose)
    rule(tab, "Ida Marsh: HP", "4")
    rule(tab, "Ida Marsh: Out", "escaped")
    first = tab.save
    tab.press("The next chase", rest=rest)
    record = tab.record
    assert tab.save != first and record["scenario"]["quarry"][0]["hp"] == hp
    assert record["seed"] != "wick" and record["game"]["at-table"] == (purpose == "table")


def test_the_next_chase_can_be_changed_first_and_keeps_the_wounds(tab):
    tab.begin(scenario(rules=WAYS), "table")
    rule(tab, "Ida Marsh: HP", "4")
    rule(tab, "Ida Marsh: Out", "escaped")
    tab.press("Change it first")
    assert tab.page.all("input", name="quarry.0.hp")[0].get("value") == "4"
    assert tab.texts(".main") == ["Run it at the table"]


def test_the_journal_is_what_render_writes(tab, run):
    saves = []
    for system in dials.DIALS:
        tab.begin(scenario(system))
        tab.press("hand-over")
        saves.append(tab.save)
    both = "&".join(f"name={save.stem}" for save in saves)
    for form in ("html", "md"):
        assert run("render", *saves, "-o", f"journal.{form}").status == 0
        assert tab.open(f"/journal?{both}&format={form}").data == Path(f"journal.{form}").read_bytes()
    assert tab.open(f"/journal?{both}").data == Path("journal.html").read_bytes()
    tab.open("/")
    assert {box.get("value") for box in tab.page.all("input", form="journal")} == {s.stem for s in saves}
    assert tab.press("Read or print").data == Path("journal.html").read_bytes()  # none ticked means all

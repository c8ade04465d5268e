"""The set-up, Home and the print screen speak plainly, and a slip can be taken back."""

import json
import tomllib

import pytest

from playaid.cast.character import TEMPERAMENTS
from tests.support.casts import scenario
from tests.support.visitor import parsed, upload

ROSTER = "Name,DEX,CON\nIda Marsh,70,50\nWen Li,40,45\n"


def saved(tab):
    return tomllib.loads(tab.press("save").text)


def odds(tab, typed=None):
    return tab.post("/set-up/odds", tab.form | (typed or {})).json


def status(tab):
    return " ".join(tab.texts(role="status"))


def test_a_namesake_is_replaced_where_they_stood(tab):
    tab.set_up(scenario(runners=2))
    tab.press("import:quarry", {"paste-quarry": ROSTER, "quarry.0.name": "ida  marsh"})
    party = [(who["name"], who["dex"]) for who in saved(tab)["quarry"]]
    assert party == [("Ida Marsh", 70), ("Bram Oakes", 60), ("Wen Li", 40)]
    tab.press("import:quarry", {"paste-quarry": ROSTER})
    assert "Replaced the earlier Ida Marsh and Wen Li." in status(tab)
    assert [(who["name"], who["dex"]) for who in saved(tab)["quarry"]] == party


def test_two_of_a_name_in_one_paste_are_both_kept(tab):
    tab.set_up(scenario())
    tab.press("import:quarry", {"paste-quarry": ROSTER + "Ida Marsh,30,30\n"})
    assert [who["dex"] for who in saved(tab)["quarry"]] == [70, 40, 30]
    assert "“How many”" in odds(tab)["html"] and "count =" not in odds(tab)["html"]


LOSSES = {
    "first person": lambda tab: tab.press("remove:quarry.0"),
    "last person": lambda tab: tab.press("remove:quarry.1"),
    "only person": lambda tab: tab.press("remove:pursuer.0"),
    "weapon": lambda tab: tab.press("remove:pursuer.0.weapons.0"),
    "terrain": lambda tab: tab.press("remove:setting.1"),
    "namesake": lambda tab: tab.press("import:quarry", {"paste-quarry": ROSTER}),
    "system": lambda tab: tab.press("import:quarry", {"paste-quarry": "Name,Fleeing,Health\nWen Li,5,5\n"}),
    "file": lambda tab: tab.change("scenario", upload("other.toml", scenario("streak"))),
    "example": lambda tab: tab.change("example", "last-bus"),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_what_a_button_replaced_or_removed_comes_back(tab, start, lose):
    armed = {"weapons": [{"name": "cosh", "skill": 40, "damage": "1d6"}]}
    tab.set_up(scenario(runners=2, hunter=armed, setting=["streets", "sewer"], rules={"big": True}))
    before = saved(tab)
    lose(tab)
    assert saved(tab) != before and tab.texts("button").count("Undo") == 1
    tab.press("Undo")
    assert status(tab) == "Undone." and "Undo" not in tab.texts("button")
    later = start()
    later.open("/set-up")
    assert saved(later) == before


def test_undo_stands_where_the_person_stood_and_brings_back_unsound_typing(tab):
    tab.set_up(scenario(runners=3))
    tab.press("remove:quarry.1", {"quarry.1.dex": "6o"})
    assert tab.page.all(".quarry")[0].all("li")[1].text == "Removed Bram Oakes. Undo"
    tab.press("Undo")
    assert tab.form["quarry.1.dex"] == "6o"


def test_a_button_that_only_adds_offers_no_undo(tab):
    tab.set_up(scenario())
    tab.change("stock-pursuer", "hounds")
    assert "Undo" not in tab.texts("button")
    tab.press("import:quarry", {"paste-quarry": "Name,DEX,CON\nWen Li,40,45\n"})
    assert "Wen Li" in status(tab) and "Undo" not in tab.texts("button")


@pytest.mark.parametrize(
    ("field", "typed", "beside", "whose"),
    [
        ("quarry.0.dex", "6o", 'DEX is "6o". Use a whole number from 0 to 999.', "Dr. Pym: "),
        ("quarry.0.dex", "dex = ", 'DEX is "dex =". Use a whole number from 0 to 999.', "Dr. Pym: "),
        ("quarry.0.count", "99", "How many is 99. Use a whole number from 1 to 24.", "Dr. Pym: "),
        (
            "quarry.0.hp",
            "30",
            "HP is 30, which is over Most HP, 12. Lower one or raise the other.",
            "Dr. Pym: ",
        ),
        ("quarry.0.name", "", "A name is needed.", "Quarry 1: "),
        ("pursuer.0.con", "x", 'CON is "x". Use a whole number from 0 to 999.', "The ghoul: "),
        (
            "quarry.0.weapons.0.skill",
            "x",
            'Skill is "x". Use a whole number from 0 to 999.',
            "Dr. Pym’s knife: ",
        ),
        ("rules.start", "9", "Starting space is 9. Use a whole number from 1 to 5.", ""),
    ],
)
def test_a_fault_goes_by_the_label_and_the_person(tab, field, typed, beside, whose):
    tab.open("/set-up")
    tab.press("arm:quarry.0", {"quarry.0.name": "Dr. Pym", "quarry.0.max-hp": "12"})
    answer = odds(tab, {field: typed})
    assert answer["faults"] == {field: beside}
    assert parsed(answer["html"]).text == whose + beside


def test_a_players_percentage_over_100_is_remarked_on_and_allowed(tab):
    tab.open("/set-up")
    typed = {"quarry.0.dex": "650", "quarry.0.con": "100", "quarry.0.hp": "120", "pursuer.0.con": "150"}
    answer = odds(tab, typed)
    assert list(answer["cautions"]) == ["quarry.0.dex"] and not answer["faults"]
    assert list(odds(tab, typed | {"players": "pursuer"})["cautions"]) == ["pursuer.0.con"]
    tab.press("add:quarry", typed)
    assert json.loads(tab.page.all("form")[0].get("data-cautions")) == answer["cautions"]


def test_the_tuner_says_first_whether_the_order_is_met(tab):
    tab.set_up(scenario(rules={"time-limit": 3}))
    before = saved(tab)
    tab.press("tune", chance="", rounds="20", keep="dials")
    assert status(tab).startswith("Not met. This is only the nearest.") and "rounds too short" in status(tab)
    assert "“Keeping the rules” forbids" in status(tab) and not tab.alert
    tab.press("tune", chance="70", rounds="")
    assert status(tab).startswith("Met. ")
    tab.press("Use this")
    assert saved(tab) != before
    tab.press("Undo")
    assert saved(tab) == before
    tab.press("tune", chance="", rounds="3")
    assert status(tab).startswith("Met already.")
    tab.press("tune", chance="", rounds="")
    assert "Say what to tune it to" in tab.alert and "--" not in tab.alert


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({}, ("Neither side is faster: MOV 8 against 8", "starts on 3:")),
        ({"quarry.1.mov": "6"}, ("The pursuer is the faster side: MOV 8 against 6", "starts on 2,")),
        ({"vehicles": "quarry"}, ("The quarry is the faster side: a vehicle", "starts on 4,")),
        ({"rules.faster": "quarry", "rules.start": "1"}, ("faster side, as set", "starts on 1, as set")),
    ],
)
def test_it_says_who_is_faster_and_where_the_marker_starts(tab, typed, said):
    tab.set_up(scenario(runners=2, rules={"time-limit": 2}))
    pace = odds(tab, typed)["pace"]
    assert all(words in pace for words in said), pace
    tab.press(tab.page.all("button")[0], typed)
    assert tab.texts(id="pace") == [pace]


@pytest.mark.parametrize(("runners", "said"), [(1, "% to get away"), (2, "% for each to get away")])
def test_it_says_whose_chance_it_is(tab, runners, said):
    tab.set_up(scenario(runners=runners, rules={"time-limit": 2}))
    assert said in parsed(odds(tab)["html"]).text


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_terms_are_explained_where_they_are_met(tab, system):
    tab.set_up(scenario(system))
    for side in ("quarry", "pursuer"):
        explained = tab.page.all("details", id=f"more-{side}.0")[0].all("i")
        assert tuple(one.text.lower() for one in explained) == TEMPERAMENTS[system, side]
    assert system == "lead" or "beats every runner" in tab.texts(id="does-sweep")[0]


def test_keeping_a_party_is_in_sight_and_says_how_to_get_it_back(tab):
    tab.set_up(scenario(runners=2))
    assert not any("Keep this side" in fold for fold in tab.texts("details"))
    tab.press("keep:quarry")
    prompt, party = (option.text for option in tab.page.all(name="party-quarry")[0].all("option"))
    assert f"“{party}” from “{prompt}”" in status(tab)


@pytest.mark.parametrize(("name", "data"), [("a.txt", "eggs"), ("a.json", '{"eggs": 6}'), ("a.json", "[]")])
def test_a_wrong_import_is_told_on_home_without_a_command(tab, name, data):
    tab.open("/")
    tab.change("files", upload(name, data))
    assert name in tab.alert and "Export everything" in tab.alert and "`" not in tab.alert
    assert tab.page.all(".doors")


def test_a_journal_of_nothing_leads_home(tab):
    tab.open("/journal")
    assert tab.address == "/" and not tab.alert


def test_each_script_button_says_what_it_will_do(tab):
    tab.open("/print?sheet=log")
    for label in ("One page", "Full script", "As PDF"):
        button = tab.button(label)
        assert ("downloads" in button.text) == ("data-download" in button)
        assert ("new tab" in button.text) == ("formtarget" in button)

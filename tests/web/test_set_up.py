"""The set-up screen, button by button."""

import json
import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from playaid import files, limits
from playaid.scenario import dials
from playaid.scenario.reader import load
from tests.support.casts import scenario
from tests.support.visitor import parsed, upload

DATA = Path(__file__).parents[1] / "data"
BLOCK = """Orla Finch, reporter
STR 45 CON 65 SIZ 50 DEX 70 INT 80 POW 55
HP 11 Move 9
Attacks: Gaze of ruin 40%, damage special
"""


def saved(tab):
    return tomllib.loads(tab.press("save").text)


def marked(tab):
    return json.loads(tab.page.all("form", id="set-up")[0].get("data-faults"))


def names(tab, side):
    return [who.get("name") or who["stock"] for who in saved(tab).get(side, [])]


def odds(tab, query="", **typed):
    answer = tab.post(f"/set-up/odds{query}", tab.form | typed).json
    return answer, parsed(answer["html"])


@pytest.mark.parametrize("door", ["Play solo", "Run a chase"])
def test_a_newcomer_is_in_a_chase_in_two_taps(tab, door):
    tab.open("/")
    tab.follow(door)
    tab.press(tab.page.all(".main")[0])
    assert tab.address.startswith("/games/") and tab.question
    assert tab.record["game"]["at-table"] == (door != "Play solo")


@pytest.mark.parametrize("system", dials.DIALS)
@pytest.mark.parametrize("players", ["quarry", "pursuer"])
def test_the_first_set_up_works_in_either_system_and_for_either_side(tab, system, players):
    tab.open("/set-up")
    tab.change("system", system, {"players": players})
    tab.press("solo")
    assert (tab.record["system"], tab.record["scenario"]["players"]) == (system, players)


def test_a_wrong_value_is_marked_and_the_rest_is_kept(tab, start):
    typed = {
        "quarry.0.dex": "nimble",
        "quarry.0.con": "71",
        "quarry.0.hp": "1000",
        "rules.start": "9",
        "goal": "the last tram",
        "hazards": "a hearse\nloose geese",
    }
    tab.open("/set-up")
    tab.press("solo", typed)
    assert set(marked(tab)) == {"quarry.0.dex", "quarry.0.hp", "rules.start"}
    assert "nimble" in marked(tab)["quarry.0.dex"] and "999" in marked(tab)["quarry.0.hp"]
    assert "mending" in tab.alert and not list(tab.folder.glob("*.json"))
    later = start()
    later.open("/set-up")
    assert typed.items() <= tab.form.items() and typed.items() <= later.form.items()


def test_a_fault_is_marked_on_the_right_person_and_weapon(tab):
    tab.set_up(scenario(runners=2))
    tab.press("arm:quarry.1", {"quarry.0.count": "3"})
    answer, page = odds(tab, **{"quarry.1.weapons.0.damage": "lots"})
    assert list(answer["faults"]) == ["quarry.1.weapons.0.damage"] and "lots" in page.text


def test_people_weapons_and_terrains_come_and_go(tab):
    tab.open("/set-up")
    tab.press("add:quarry")
    tab.press("arm:quarry.1", {"quarry.1.name": "Wen"})
    tab.press("arm:quarry.1", {"quarry.1.weapons.0.name": "boathook"})
    tab.press("remove:quarry.1.weapons.1")
    tab.press("remove:quarry.0")
    tab.change("stock-pursuer", "hounds")
    tab.change("stock-pursuer", "vampire")
    tab.change("setting.2", "sewer")
    tab.press("remove:setting.0")
    made = saved(tab)
    assert [(who["name"], [w["name"] for w in who["weapons"]]) for who in made["quarry"]] == [
        ("Wen", ["boathook"])
    ]
    assert names(tab, "pursuer") == ["hounds", "vampire"] and made["setting"] == ["rooftops", "sewer"]
    tab.press("remove:quarry.0")
    tab.press("solo")
    assert "quarry" in tab.alert.lower() and "[[" not in tab.alert


def test_a_side_cannot_grow_past_the_limit(tab):
    roster = "Name,DEX,CON\n" + "".join(f"Extra {n},50,50\n" for n in range(limits.SIDE))
    tab.open("/set-up")
    tab.press("import:quarry", {"paste-quarry": roster})
    tab.press("add:quarry")
    assert f"The limit is {limits.SIDE}" in tab.alert and len(names(tab, "quarry")) == limits.SIDE


def test_an_import_shows_what_it_read_and_what_it_left(tab):
    tab.open("/set-up")
    tab.press("import:quarry", {"paste-quarry": BLOCK})
    (said,) = tab.texts(role="status")
    assert "Orla Finch" in said and "dex 70" in said.lower() and "Gaze of ruin" in said
    assert (tab.form["quarry.0.name"], tab.form["quarry.0.con"]) == ("Orla Finch", "65")


def test_a_dropped_file_is_read_as_the_command_line_reads_it(tab, run):
    path = DATA / "characters" / "gumshoe-fighting.txt"
    tab.open("/set-up")
    tab.change("file-pursuer", upload(path.name, path.read_bytes()))
    assert tab.form["system"] == "streak"
    assert saved(tab)["pursuer"] == json.loads(run("import", path, "--json").out)


def test_a_refused_import_keeps_the_paste_and_the_set_up(tab):
    tab.open("/set-up")
    tab.press("import:quarry", {"paste-quarry": "eggs, flour, lamp oil", "goal": "the ferry"})
    assert "no stat block" in tab.alert and names(tab, "quarry") == ["Nell Harrow"]
    assert (tab.form["paste-quarry"], tab.form["goal"]) == ("eggs, flour, lamp oil", "the ferry")


def test_an_import_of_too_many_changes_nothing(tab):
    roster = "Name,Fleeing,Health\n" + "".join(f"Extra {n},5,5\n" for n in range(limits.SIDE + 1))
    tab.open("/set-up")
    before = saved(tab)
    tab.press("import:quarry", {"paste-quarry": roster})
    assert "The limit is" in tab.alert and saved(tab) == before


def test_a_party_is_kept_once_and_serves_the_command_line_too(tab, run):
    tab.set_up(scenario(runners=2))
    for _ in range(2):
        tab.press("keep:quarry")
    (party,) = (tab.folder / "parties").iterdir()
    assert [who["name"] for who in json.loads(run("import", party, "--json").out)] == names(tab, "quarry")
    tab.change("party-pursuer", party.stem)
    assert names(tab, "pursuer") == ["the tollman", "Ida Marsh", "Bram Oakes"]


SCENARIOS = [*files.built_in("scenarios").values(), *(DATA / "scenarios").glob("*-pa[ir]*.toml")]


@pytest.mark.parametrize("path", sorted(SCENARIOS), ids=lambda path: path.stem)
def test_a_scenario_comes_through_the_form_unchanged(tab, tmp_path, path):
    tab.set_up(path.read_text(encoding="utf-8"))
    (tmp_path / "again.toml").write_bytes(tab.press("save").data)
    assert replace(load(tmp_path / "again.toml"), arguments=()) == replace(load(path), arguments=())


def test_an_example_is_loaded_and_a_wrong_file_is_not(tab):
    tab.open("/set-up")
    tab.change("example", "last-bus")
    before = saved(tab)
    assert before["title"] == load("last-bus").title
    tab.change("scenario", upload("mine.toml", scenario(wether="fog")))
    assert 'Did you mean "weather"?' in tab.alert and saved(tab) == before


@pytest.mark.parametrize("system", dials.DIALS)
def test_every_dial_has_a_field_with_all_its_values(tab, system):
    tab.set_up(scenario(system))
    for name, allowed in dials.choices(system).items():
        (field,) = tab.page.all(name=f"rules.{name}")
        offered = [option.get("value") for option in field.all("option")]
        assert offered == ([] if isinstance(allowed, range) else list(map(dials.typed, allowed)))
        assert tab.texts(id=f"does-{name}")[0]


def test_the_other_systems_dials_do_not_carry_over(tab):
    tab.set_up(scenario(rules={"ties": "faster"}, vehicles="both"))
    tab.change("system", "streak")
    assert not marked(tab) and not {"rules", "vehicles"} & saved(tab).keys()


def test_the_odds_are_the_command_lines(tab, run):
    Path("toll.toml").write_text(text := scenario(rules={"time-limit": 4}), encoding="utf-8")
    known = json.loads(run("odds", "toll.toml", "--json").out)
    tab.set_up(text)
    for players, chance in (
        ("quarry", known["outcomes"]["escaped"]),
        ("pursuer", known["outcomes"]["caught"]),
    ):
        answer, page = odds(tab, "?fine", players=players)
        assert answer["final"] and "Exact" in page.text
        assert [one.text for one in page.all("strong")] == [f"{chance:.0%}", f"{known['rounds']['mean']:.1f}"]


def test_a_tuned_set_up_has_the_odds_that_were_asked_for(tab):
    tab.set_up(scenario(rules={"time-limit": 3}))
    tab.press("tune", chance="120")
    assert "120" in tab.alert
    tab.press("tune", chance="70", rounds="", keep="dials")
    tab.press("take:0")
    assert saved(tab)["rules"] == {"time-limit": 3}
    assert float(odds(tab, "?fine")[1].all("meter")[0].get("value")) == pytest.approx(0.7, abs=0.03)

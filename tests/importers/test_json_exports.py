"""JSON from The Dhole's House and from Foundry's CoC7 and GUMSHOE systems."""

from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import InputError
from playaid.importers import dholes
from playaid.importers.foundry import coc as foundry_coc
from playaid.importers.foundry import gumshoe as foundry_gumshoe
from tests.support.json_exports import ability, arm, coc, dhole, gumshoe, item
from tests.support.strategies import repeatable

READERS = (dholes, foundry_coc, foundry_gumshoe)


def one(data):
    (reader,) = (reader for reader in READERS if reader.recognises(data))
    (found,) = reader.read(data)
    return found


BRAWL = item("skill", "Fighting (Brawl)", value=40)


def test_a_dholes_investigator_gets_what_is_left_out_by_formula():
    found = one(dhole())
    assert (found.name, found.system) == ("Ada Quill", "lead")
    assert found.keys == {"str": 70, "dex": 75, "con": 60, "drive": 45, "hp": 12, "mov": 7, "dodge": 37}
    assert found.derived.keys() == {"hp", "mov", "dodge"}
    assert "Handgun 55 but no gun" in found.notes[0]


def test_a_stated_value_beats_a_formula():
    found = one(dhole(Move="6", HitPts="9", HitPtsMax="24"))
    assert [found.keys[key] for key in ("mov", "hp", "max-hp")] == [6, 9, 24]
    assert found.derived.keys() == {"dodge"}


@pytest.mark.parametrize(
    ("weapon", "bonus", "expected"),
    [
        ({"skillname": "Handgun", "regular": "50", "damage": "1D10+2"}, "", (50, "1d10+2", True)),
        ({"skillname": "Whip", "range": "10 feet", "damage": "1d3+db"}, "None", (30, "1d3", False)),
        ({"skillname": "Whip", "damage": "1d3+DB"}, "+1D6", (30, "1d3+1d6", False)),
        ({"regular": "20", "range": "30 yards", "damage": "1d4+db"}, None, (20, "1d4+1d4", True)),
    ],
)
def test_a_lone_dholes_weapon(weapon, bonus, expected):
    (read,) = one(dhole({"name": "it", **weapon}, DamageBonus=bonus)).keys["weapons"]
    assert (read["skill"], read["damage"], read["ranged"]) == expected


def test_pronouns_are_read_where_a_gender_is_asked_for():
    data = dhole()
    data["Investigator"]["PersonalDetails"]["Gender"] = "She / her"
    assert one(data).keys["pronouns"] == "she"


def test_what_is_no_number_is_mentioned():
    found = one(dhole(DEX="7O"))
    assert "dex" in found.missing
    assert 'DEX is "7O"' in found.notes[0]


@pytest.mark.parametrize(
    ("kind", "skill", "expected"),
    [
        ("npc", {"base": 20, "adjustments": {"personal": 30}}, 30),
        ("character", {"base": 20, "value": 1, "adjustments": {"base": 20, "experience": 5}}, 25),
        ("character", {"base": "20"}, 20),
        ("npc", {"base": 20, "value": "65", "adjustments": {"personal": 5}}, 65),
        ("npc", {"base": "1/2*@DEX", "value": -1}, 37),
        ("creature", {"base": "@DEX/2", "value": ""}, 37),
        (
            "character",
            {"base": "1/2 @DEX", "value": 9, "adjustments": {"personal": 8, "occupation": None}},
            45,
        ),
    ],
)
def test_a_coc_skill_in_each_layout(kind, skill, expected):
    assert one(coc(item("skill", "Drive Auto", **skill), kind=kind)).keys["drive"] == expected


def test_a_skill_is_known_by_its_id_or_its_whole_name():
    translated = item("skill", "Unik", value=61) | {"flags": {"CoC7": {"cocidFlag": {"id": "i.skill.dodge"}}}}
    keys = one(
        coc(item("skill", "Dodge taxes", value=90), translated, item("skill", "Drive Cattle", value=5))
    ).keys
    assert keys["dodge"] == 61
    assert "drive" not in keys


def test_the_older_layout_and_html_in_a_name():
    data = coc(kind="creature") | {"name": "<b>Eel</b>s &amp;<br>worse"}
    data["data"] = data.pop("system")
    found = one(data)
    assert (found.name, found.is_creature, found.keys["mov"]) == ("Eels & worse", True, 9)


def test_unrolled_characteristics_are_not_zeroes():
    found = one(coc(traits={"dex": 0, "con": None}, hp={"value": 0, "max": 0}))
    assert found.keys == {}
    assert found.missing["dex"] == found.missing["con"] == "the file has only a formula, 3d6*5"


@pytest.mark.parametrize(
    ("attribs", "expected", "note"),
    [
        ({"mov": {"value": 3, "auto": True}}, {"mov": 8}, ""),
        ({"mov": {"value": "3"}}, {"mov": 3}, ""),
        ({"mov": {"value": "auto", "auto": False}}, {"mov": 8}, ""),
        ({"hp": {"value": 5, "max": 10, "auto": True}}, {"hp": 5, "max-hp": 12}, ""),
        ({"hp": {"value": 20, "max": 25, "auto": True}}, {"hp": 20, "max-hp": 25}, ""),
        ({"hp": {"value": 0, "max": 30}}, {"hp": 30, "max-hp": None}, "0 hit points left"),
        ({"armor": {"value": "1D6+1"}}, {"armour": 4}, "mean"),
        ({"armor": {"value": "3-point hide"}}, {"armour": 3}, "using 3"),
    ],
)
def test_coc_attributes(attribs, expected, note):
    found = one(coc(**attribs))
    assert {key: found.keys.get(key) for key in expected} == expected
    assert [note in said for said in found.notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("damage", "marks", "db", "expected"),
    [
        ("1D6", {"addb": True}, {"value": "2d6", "auto": True}, {"damage": "1d6+1d4"}),
        ("1D6+1 + stun", {"addb": True}, {"value": -1}, {"damage": "1d6"}),
        ("1D6+DB", {"addb": True}, {"value": "2D6"}, {"damage": "1d6+2d6"}),
        ("1D6", {"addb": True}, {"value": 0}, {"damage": "1d6"}),
        ("1D6", {"ahdb": True, "impl": True}, {}, {"damage": "1d6+1d2", "impales": True}),
        ("1D8", {"rngd": True, "impl": False}, {}, {"damage": "1d8", "ranged": True}),
    ],
)
def test_coc_weapons(damage, marks, db, expected):
    found = one(coc(BRAWL, arm(damage, {"id": BRAWL["_id"]}, **marks), db=db))
    assert found.keys["weapons"] == [{"name": "oar", "skill": 40, "ranged": False} | expected]


def test_a_dangling_skill_is_sought_by_name():
    found = one(coc(BRAWL, arm("1d3", {"id": "gone", "name": "Brawl"}), arm("1d4", {"id": "gone"})))
    assert [weapon["damage"] for weapon in found.keys["weapons"]] == ["1d3"]
    assert found.notes == ["oar: left out, for its skill is not in the file."]


def test_a_gumshoe_actor():
    data = gumshoe(
        *(ability("Athletics", 9, 4), ability("Hand-to-Hand", 5, 5), ability("Conceal", 6, 6)),
        ability("Stability", 0, 0),
        item(" GeneralAbility", "Fleeing", rating=3),
        item("weapon", "rifle", damage=1, ability="Scuffling", isLongRange=True),
        hitThreshold=2,
        stats={"hitThreshold": 4, "alertness": -1, "stealth": 2, "armor": -2},
    )
    assert one(data).system == "streak"
    assert one(data).keys == {
        **{"health": 7, "athletics": 9, "left": {"athletics": 4}, "scuffling": 5, "fleeing": 3},
        **{"hit-threshold": 4, "awareness": -1, "armour": 2},
        "weapons": [{"name": "rifle", "damage": 1, "ranged": True}],
    }


def test_old_gumshoe_stats_are_used_unless_unset():
    assert one(gumshoe(hitThreshold=-(10**9), armor=-(10**9), alertness=2)).keys == {
        "health": 7,
        "awareness": 2,
    }


def test_the_best_of_two_names_for_an_ability_is_used():
    found = one(gumshoe(ability("Hiding", 2, 1), ability("Infiltration", 6, 8)))
    assert found.keys == {"health": 7, "stealth": 6}
    assert "Infiltration 6" in found.notes[0]
    assert "pool is 8" in found.notes[1]


@pytest.mark.parametrize(
    ("data", "mend"),
    [
        ({"type": "party", "system": {"actorIds": ["a"]}}, "each of its members"),
        ({"type": "vehicle", "system": {"attribs": {}}}, "its driver"),
        ({"type": "container", "data": {}}, "an NPC"),
        (coc(*[BRAWL] * 5001), "The limit is 5,000"),
        ({"Investigator": None}, "Export the character"),
    ],
)
def test_what_is_no_character_is_refused_with_the_mend(data, mend):
    with pytest.raises(InputError, match=mend):
        one(data)


def test_another_games_actor_is_not_recognised():
    data = {"type": "npc", "system": {"characteristics": {"ws": {"value": 30}, "dex": {"value": 30}}}}
    assert not any(reader.recognises(data) for reader in READERS)


WHOLE = (
    dhole([{"name": "gun", "skillname": "Handgun", "regular": "5", "damage": "1d6+db"}], HitPts="3"),
    coc(
        item("skill", "Dodge", base="@DEX/2", value=None, adjustments={"personal": 1}),
        arm("1d6", {"name": "Dodge"}, addb=True),
        kind="character",
        **{key: {"value": 2} for key in ("hp", "mov", "db", "armor")},
    ),
    gumshoe(item("weapon", "oar", damage=1, pointBlankDamage=1), stats={"armor": 1}),
)
_odd = st.sampled_from([10**4000, "9" * 5000, "<a" * 5000, "&#" + "9" * 5000, "1/0*@DEX", "\x1b\ud800"])
_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | _odd,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "value"]), inner),
    max_leaves=3,
)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


@repeatable(250)
@given(st.sampled_from(WHOLE), st.lists(st.tuples(st.integers(0, 999), _json), min_size=1, max_size=4))
def test_damaged_json_gives_printable_characters_or_a_refusal(whole, changes):
    data = deepcopy(whole)
    places = list(_places(data))
    for index, value in changes:
        parent, key = places[index % len(places)]
        parent[key] = value
    for reader in READERS:
        reader.recognises(data)
        with suppress(InputError):
            for found in reader.read(data):
                said = "".join([found.name or "", *found.notes, *found.missing.values()])
                assert "\x1b" not in said
                assert "\ud800" not in said

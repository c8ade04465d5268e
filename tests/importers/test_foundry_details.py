"""Delta Green actors, active effects, ranges, and the notes on what is not used."""

from playaid.importers.foundry import coc, delta_green, gumshoe


def thing(kind, name, effects=(), **system):
    return {"type": kind, "name": name, "system": system, "effects": list(effects)}


def effect(key, value, **more):
    return {"name": "Hex", "changes": [{"key": f"system.{key}.value", "mode": 2, "value": value}], **more}


def test_a_delta_green_agent():
    stats = {key: {"value": n} for key, n in {"str": 14, "con": 11, "dex": 13}.items()}
    skills = {"firearms": {"proficiency": 40}, "melee_weapons": {"proficiency": 50}}
    actor = thing("agent", "Vey", statistics=stats, skills=skills, health={"value": 9})
    actor["items"] = [
        thing("weapon", "Baton", skill="melee_weapons", damage="1D6"),
        thing("weapon", "MP5", skill="firearms", skillModifier=20, isLethal=True, lethality=10),
        thing("weapon", "Dart", skill="custom", customSkillTarget=35, damage="1D4", range="10M"),
        thing("armor", "Vest", protection=3, equipped=True),
        thing("armor", "Bomb suit", protection=10, equipped=False),
    ]
    [vey] = delta_green.read(actor)
    assert [vey.keys[key] for key in ("dex", "con", "hp", "max-hp", "armour")] == [65, 55, 9, 13, 3]
    weapons = [(w["skill"], w["damage"], w["ranged"]) for w in vey.keys["weapons"]]
    assert weapons == [(50, "1d6", False), (60, "2d10", True), (35, "1d4", True)]
    assert vey.notes[0] == "Baton: its damage is as printed. Foundry would add +1 for STR."
    assert "Bomb suit" in vey.notes[-1] and "Lethality" in vey.notes[1]


def test_worn_armour_adds_up_and_the_rest_is_named():
    traits = {key: {"value": 60} for key in ("str", "con", "siz", "dex")}
    attribs = {"armor": {"value": 1}, "hp": {"value": 7, "max": 10, "auto": True}}
    actor = thing("character", "Ada", [effect("attribs.mov", "-2")], characteristics=traits, attribs=attribs)
    actor["items"] = [
        thing("armor", "Coat", [effect("attribs.armor", "2")]),
        thing("armor", "Helmet", [effect("attribs.armor", "5", disabled=True)]),
        thing("item", "Old revolver"),
        thing("skill", "Väistö", base="@DEX/2", value=None, adjustments={"personal": 5}),
        thing("skill", "Drive Carriage", value=40),
    ]
    [ada] = coc.read(actor)
    assert [ada.keys.get(key) for key in ("armour", "dodge", "drive", "hp", "max-hp")] == [3, 35, None, 7, 12]
    for name in ("Helmet", "Old revolver", "Hex", "Drive Carriage"):
        assert name in " ".join(ada.notes)


def test_a_gumshoe_weapon_has_its_range_and_its_owner_in_its_damage():
    reach = {"isPointBlank": True, "isCloseRange": True, "damage": 1}
    actor = thing("npc", "Le Passeur", damageBonus=1)
    actor["items"] = [
        thing("generalAbility", "Santé", rating=7),
        thing("weapon", "Palm piece", ability="Shooting", pointBlankDamage=2, closeRangeDamage=-1, **reach),
        thing("weapon", "Whip", ability="Weapons", **reach),
    ]
    [found] = gumshoe.read(actor)
    assert found.keys["health"] == 7
    assert [(w["damage"], w["ranged"]) for w in found.keys["weapons"]] == [(1, True), (2, False)]
    assert found.notes == ["Palm piece: using +1, and not its +4 at point-blank range."]

"""Whatever bold way the dice name, a built-in setting has a hazard that invites it."""

import pytest

from playaid import files

WAYS = {"force", "climb", "jump", "spot", "talk", "nerve"}
SETTINGS = {name: files.asset("settings", f"{name}.toml") for name in files.built_in("settings")}


def on_foot(setting, way, big):
    sort = (way, "foot", big)
    return [h for h in setting["hazards"] if (h["way"], h.get("on", "foot"), h.get("big", False)) == sort]


@pytest.mark.parametrize("name", SETTINGS)
def test_every_hazard_names_its_way(name):
    assert {hazard.get("way") for hazard in SETTINGS[name]["hazards"]} == WAYS


@pytest.mark.parametrize("way", sorted(WAYS))
@pytest.mark.parametrize("name", SETTINGS)
def test_each_way_has_several_hazards_in_every_zone_and_a_big_one(name, way):
    setting = SETTINGS[name]
    for zone in setting["zones"]:
        here = [h for h in on_foot(setting, way, big=False) if zone in h.get("zones", [zone])]
        assert len(here) >= 3, zone
    assert on_foot(setting, way, big=True)

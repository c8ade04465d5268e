"""Casts that strain a script's layout."""

from playaid.scenario.reader import from_data

KNIFE = {"name": "knife", "skill": 40, "damage": "1d4+1"}
PISTOL = {"name": "pistol", "skill": 45, "damage": "1d8", "ranged": True}
RIFLE = {"name": "rifle", "damage": 1, "ranged": True}
NAMES = ["Ines", "Barnaby", "Kofi", "Marguerite", "Tam", "Wen", "Rosalind"]


def five_cultists(**more):
    quarry = [{"name": "Nell", "hp": 11, "weapons": [PISTOL]}, {"name": "Osric", "hp": 13}]
    cultists = {"name": "cultist", "kind": "cultists", "count": 5, "hp": 10, "weapons": [KNIFE]}
    return from_data({"quarry": quarry, "pursuer": [cultists], **more})


def six_with_every_extra():
    rules = {"ways": True, "luck": True, "leader": "turns", "extremes": True, "big": True, "time-limit": 8}
    quarry = [{"name": name, "dex": 40 + n, "weapons": [PISTOL]} for n, name in enumerate(NAMES[:6])]
    pursuer = [{"name": "the ghoul", "kind": "ghoul", "weapons": [KNIFE]}, {"name": "Mr Finch", "dex": 70}]
    return from_data({"rules": rules, "quarry": quarry, "pursuer": pursuer})


def seven_runners(**more):
    runners = [
        {"name": name, "fleeing": 6 + n, "athletics": 2 + n, "stealth": n % 3 * 3, "mechanics": n % 2 * 3}
        for n, name in enumerate(NAMES)
    ]
    runners[2] |= {"shooting": 6, "weapons": [RIFLE]}
    it = {"name": "the ghoul", "kind": "ghoul", "athletics": 14, "scuffling": 9, "health": 9}
    return from_data({"system": "streak", "quarry": runners, "pursuer": [it], **more})

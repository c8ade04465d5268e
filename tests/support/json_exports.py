"""Small characters in the layouts of The Dhole's House and Foundry."""

TRAITS = {"str": 70, "con": 60, "siz": 65, "dex": 75}  # HP 12, MOV 9, Dodge 37, +1d4


def dhole(weapons=None, **stats):
    skills = [
        {"name": "Drive Auto", "value": "45"},
        {"name": "Fighting", "subskill": "Whip", "value": "30"},
        {"name": "Firearms", "subskill": "None", "value": "99"},
        {"name": "Firearms", "subskill": "Handgun", "value": "55"},
    ]
    sheet = {
        "PersonalDetails": {"Name": "Ada Quill", "Age": "52", "Gender": "female"},
        "Characteristics": {key.upper(): str(n) for key, n in TRAITS.items()} | stats,
        "Skills": {"Skill": skills},
        "Weapons": weapons and {"weapon": weapons},
    }
    return {"Investigator": sheet}


def coc(*items, kind="npc", traits=TRAITS, **attribs):
    characteristics = {key: {"value": n, "formula": "3d6*5"} for key, n in traits.items()}
    system = {"characteristics": characteristics, "attribs": attribs, "infos": {"age": "45 years"}}
    return {"name": "Mr Eel", "type": kind, "system": system, "items": list(items)}


def item(kind, name, **system):
    return {"_id": f"id of {name}", "type": kind, "name": name, "system": system}


def arm(damage, link, **marks):
    return item("weapon", "oar", skill={"main": link}, range={"normal": {"damage": damage}}, properties=marks)


def ability(name, rating, pool):
    return item("generalAbility", name, rating=rating, pool=pool, max=99)


def gumshoe(*items, **system):
    return {"name": "Zoë", "type": "npc", "system": system, "items": [ability("Health", 7, 7), *items]}

"""Casts that between them reach every corner of the narrator, and the measure of freshness."""

import re
from itertools import cycle, product

import playaid
from playaid import files

SETTINGS, KINDS = tuple(files.built_in("settings")), tuple(files.built_in("pursuers"))
_STREAK_GUN = 'weapons=[{name="revolver", damage=1, ranged=true}]'
_GUN = 'weapons=[{name="revolver", skill=40, damage="1d8", ranged=true}]'
_CLUB = 'weapons=[{name="boathook", skill=50, damage="1d6"}]'
PARTY = {
    "lead": (
        f"Ada Quill, pronouns=she, hp=8, tactic=erratic, {_GUN}",
        "Tomas Reke, pronouns=he, hp=4",
        "Ash",
    ),
    "streak": (
        "Bo Finch, pronouns=he, fleeing=9, armour=4",
        f"Ada Quill, pronouns=she, fleeing=7, shooting=5, health=2, {_STREAK_GUN}",
        "Tomas Reke, pronouns=he, fleeing=6, mechanics=5, tactic=loyal",
        'Ash, stealth=2, tactic={spend=2, test-spend=2, prefer=["hide"]}',
    ),
}
CHASES = {
    "on foot": {"source": "cannery"},
    "by road, chasing": {"source": "coast-road"},
    "by road, fleeing": {"vehicles": "both"},
    "on foot, chasing": {"players": "pursuer"},
    "an even chase with no kind": {"quarry": "Ada", "pursuer": "the thing, pronouns=it"},
    "a party of runners": {"source": "house-party"},
    "a lone runner": {"source": "last-bus"},
    "a runner chased by the players": {"system": "streak", "players": "pursuer"},
}
_DIALS = {
    "lead": (
        {"big": True, "helpers": True},
        {"extremes": True, "time-limit": 6},
        {"group": "all", "passengers": "roll"},
    ),
    "streak": (
        {},
        {"lost-round": "slips", "failed-hide": "runs"},
        {"after-catch": "stops", "sweep": "instead"},
    ),
}


def stranger(system, kind, tactic="relentless"):
    pronouns = {"cultists": "plural", "hounds": "plural", "killer": "he"}.get(kind, "it")
    arms = _CLUB if system == "lead" else "scuffling=8, health=5, mechanics=3, stealth=5"
    return f"the follower, pronouns={pronouns}, tactic={tactic}, {arms}" + (f", kind={kind}" if kind else "")


def every_sort():
    """Both systems, either side played, on foot and by road, alone and in company, with every kind."""
    settings, turns, tactics = (
        cycle(SETTINGS),
        cycle((0, 1, 2, 1, 0)),
        cycle(("cruel", "relentless", "erratic", "cruel", "erratic")),
    )
    vehicles = cycle(("none", "both", "none", "quarry", "none", "pursuer", "both", "none", "none"))
    for system, players, size, kind in product(_DIALS, ("quarry", "pursuer"), (1, 4), (*KINDS, None)):
        ours, fleeing = PARTY[system][:size], players == "quarry"
        theirs = stranger(system, kind, next(tactics) if fleeing else "sensible")
        if system == "streak" and not fleeing:
            ours = f"Ada Quill, pronouns={'she' if size > 1 else 'you'}, scuffling=6, tactic={next(tactics)}"
        yield playaid.load(
            system=system,
            players=players,
            setting=next(settings),
            vehicles=next(vehicles) if system == "lead" else None,
            rules=_DIALS[system][next(turns)],
            quarry=ours if fleeing else theirs,
            pursuer=theirs if fleeing else ours,
        )


def sentences(record):
    """With every name and pronoun made alike, and the verbs that follow them."""
    cast = record["scenario"]["quarry"] + record["scenario"]["pursuer"]
    names = {c["name"] for c in cast} | {word for c in cast for word in c["name"].split() if word.istitle()}
    people = "|".join(
        [*map(re.escape, sorted(names, key=len, reverse=True)), "he|she|they|you|him|her|them|his|their|your"]
    )
    text = " ".join(passage["text"] for passage in record["story"])
    text = re.sub(rf"(?i)\b({people})\b(’s?)?", "X", text)
    text = re.sub(r"X \w+", lambda verb: verb[0].removesuffix("s"), re.sub(r"X(,? (and )?X)+", "X", text))
    return re.split(r"(?<=[.!?])\s+|(?<=[.!?]”)\s+", text)


def repeats(records):
    """The sentences that were seen in the same chase or the three before, and how many there were in all."""
    seen, repeated, total = {}, [], 0
    for number, record in enumerate(records):
        for sentence in sentences(record):
            repeated += [sentence] * (seen.get(sentence, -9) >= number - 3)
            seen[sentence] = number
            total += 1
    return repeated, total

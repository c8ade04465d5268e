"""Casts that between them reach every corner of the narrator, and the measure of freshness."""

# ruff: noqa: E501
import json
import re
import shlex
from itertools import cycle, product

import playaid
from playaid import files

WHOLE = ("docks", "moor", "suburb")
TERRAINS = ("streets", "market", "rooftops", "sewer", "hotel", "hospital", "museum", "factory", "mall")
TERRAINS += ("train", "ship", "graveyard", "forest", "swamp", "caves", "ruins", "highway", "mountain-road")
DRIVEN = ("streets", "forest", "highway", "mountain-road")
KINDS = ("cultists", "drowned", "effigy", "hounds", "hush", "killer", "ghoul", "fishfolk", "winged", "mass")
KINDS += ("vampire", "werewolf", "dead", "police", "thugs", "suspect")
# Routes of three that between them take in every terrain.
ROUTES = [",".join(TERRAINS[first::6]) for first in range(6)]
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


# As people type them, after `playaid chase`.
TYPED = [
    shlex.split(line)
    for line in (
        '--quarry "Ines Varga, pronouns=she" --pursuer "three constables" --setting streets,market --hour day --weather snow --goal "the ferry"',
        '--quarry "Wil, pronouns=he" --pursuer "a ghoul" --setting ruins,graveyard --era gaslight --hour dusk',
        '--quarry thief --pursuer "Sergeant Amory, pronouns=she" --pursuer "Dr. Lund, pronouns=he" --players pursuer --setting museum',
        '--quarry "Ren, pronouns=they" --quarry "Alex, pronouns=they" --pursuer "the cleaners" --setting mall --era modern --hour night',
        '--quarry you --pursuer "Something In The Pipes" --setting factory,sewer --weather rain',
        '--quarry "Nurse Pike, pronouns=she, drive=60" --quarry "Edie, pronouns=she" --pursuer "a grey van" --vehicles both --setting highway --hour day --era modern',
        '--quarry "Brother Anselm" --pursuer "stock=thugs, count=3" --vehicles pursuer --setting forest --era 1920s --weather fog',
        '--quarry Lucy --pursuer "stock=werewolf" --setting hotel --era gaslight --hazard "a jammed lift gate" --hazard "the floor gives way"',
        '--quarry "Otto, pronouns=he" --pursuer "the mob" --vehicles quarry --setting mountain-road --weather heat --hour day',
        '--system streak --runner "Pia, pronouns=she" --runner "Dev, pronouns=he" --runner Max --runner "Mr. Oyelaran" --pursuer "stock=mass" --setting hospital --hour day',
        '--system streak --runner "Captain Ilse van Dorn, pronouns=she" --pursuer "stock=fishfolk" --setting swamp,caves --hour night --goal "the launch"',
        '--system streak --runner "the steward" --pursuer "Nell, pronouns=she" --players pursuer --setting ship --weather snow',
        '--system streak --runner "Abe, pronouns=he" --runner "Col, pronouns=he" --pursuer dogs --setting train,rooftops',
    )
]  # fmt: skip


def chases(run, *arguments, count=4, seed=1):
    """The records of a series, by way of the command line."""
    ran = run("chase", *arguments, "--seed", seed, "--count", count, "--format", "jsonl", "-o", "-")
    assert ran.status == 0, ran.err
    return list(map(json.loads, ran.out.splitlines()))


def stranger(system, kind, tactic="relentless"):
    arms = _CLUB if system == "lead" else "scuffling=8, health=5, mechanics=3, stealth=5"
    pronouns = files.asset("stock.toml")[kind]["pronouns"] if kind else "it"
    return f"the follower, pronouns={pronouns}, tactic={tactic}, {arms}" + (f", kind={kind}" if kind else "")


def every_sort():
    """Both systems, either side played, on foot and by road, alone and in company, in every built-in text."""
    settings = list(files.built_in("settings"))
    anywhere, roads = cycle(settings), cycle(s for s in settings if s in DRIVEN + WHOLE)
    turns, tactics = cycle((0, 1, 2, 1, 0)), cycle(("cruel", "relentless", "erratic", "cruel", "erratic"))
    vehicles = cycle(("none", "both", "none", "quarry", "none", "pursuer", "both", "none", "none"))
    hours, eras = (
        cycle(("day", "night", None, "dusk", "day")),
        cycle((None, "gaslight", "modern", "1920s") * 2 + (None,)),
    )
    weathers, legs = cycle((None, "rain", "heat", "fog", None, "snow", "clear")), cycle((1, 2, 1, 1, 3))
    kinds = (*files.built_in("pursuers"), None)
    for system, players, size, kind in product(_DIALS, ("quarry", "pursuer"), (1, 4), kinds):
        ours, fleeing = PARTY[system][:size], players == "quarry"
        theirs = stranger(system, kind, next(tactics) if fleeing else "sensible")
        if system == "streak" and not fleeing:
            ours = f"Ada Quill, pronouns={'she' if size > 1 else 'you'}, scuffling=6, tactic={next(tactics)}"
        driving = next(vehicles) if system == "lead" else "none"
        route = [next(anywhere if driving == "none" else roads) for _ in range(next(legs))]
        scene = {"hour": next(hours), "era": next(eras), "weather": next(weathers)}
        yield playaid.load(
            system=system,
            players=players,
            setting=route,
            vehicles=driving if system == "lead" else None,
            rules=_DIALS[system][next(turns)],
            quarry=ours if fleeing else theirs,
            pursuer=theirs if fleeing else ours,
            **scene,
        )
    yield playaid.load(setting="highway", vehicles="both", quarry=PARTY["lead"], rules={"passengers": "roll"})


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

"""Words that claim something about the scene or a body, and the facts that would make each claim true.

`python -m tests.story.lexicon [FILE...]` lists the built-in lines that make a claim without saying so.
"""

# ruff: noqa: E501
import re
import sys
from pathlib import Path

from playaid import files
from playaid.cast.naming import phrase_of
from playaid.story.grammar import names
from playaid.story.library.index import implied
from playaid.story.library.lines import plain_lines, shared_blocks
from playaid.story.library.reader import read_kind, read_setting
from playaid.story.library.threads import read_thread
from playaid.table import Report

# A claim's name: any one of the facts that allow it, and the words that make it.
SCENE = {
    "night": ("night", r"tonight|midnight|moon\w*|starli\w+|the stars|the night(?! (?:porter|nurse|bell|safe))|nights|all night"),
    "dark": ("dim underground", r"the dark(?=[.,;]| (?:and|to|is|has|behind|ahead|with|of|at|like|between|closes|in|on|as)\b)|darkness|lamplight|lamplit|torchlight|unlit|headl(?:amp|ight) beams?"),
    "day": ("day dusk", r"sun(?:light|lit|shine|beams?)?|noon|daylight|this (?:morning|afternoon)"),
    "sky": ("outdoors", r"sky|clouds|horizon|the stars|moon\w*|the wind\b|breeze|open air"),
    "rain": ("rain", r"rain(?:s|ing|drops?)?|drizzle|downpour"),
    "fog": ("fog", r"fog\w*|the mist"),
    "snow": ("snow", r"snow\w*|sleet|icicles?|black ice|frost\b|slush"),
    "modern": ("modern", r"plastic|mobile|smartphone|neon|fluorescent|satnav|cctv|laptop|video|wheelie|polythene|escalators?|computers?"),
    "electric": ("electric", r"electric\w*|(?:tele)?phone|radio|motor\w*|petrol|lorry|lorries|trucks?|cars?|headl(?:amp|ight)s?|(?<!runaway )engine|windscreen|dashboard|tyres?"),
    "bygone": ("bygone", r"gas[- ]?lamps?|gaslight|hansom|lamplighter|top hat"),
    "crowd": ("crowd", r"the crowd|passers-by|bystanders|onlookers"),
}  # fmt: skip
HURT = r"limps?|limping|bleeds?|bleeding|(?:bad|hurt|injured) (?:leg|knee|ankle|arm|hand|side|shoulder)"
WHEEL = (
    r"steering|the wheel(?! of)|accelerat\w+|brakes?\b(?! is)|changes? (?:down|up|gear)|rear-view|wing mirror"
)
FEET = r"feet|foot|footsteps|strides?|sprints?|heels?|on foot|legs"
HANDS = r"hands?|fingers?|fists?|sleeves?|coat|boots?|shoes?"
SINGLE = r"hand|face|head|mouth|throat|arm|shoulder|wrist|knee|ankle|coat|hat|heart|chest|jaw"
_HURTING = ("fails", "wounded", "drops", "stays-up", "helpless", "both-down", "jolted", "hits", "payoff-down")


def says(words, text):
    found = re.search(rf"(?i)\b(?:{words})\b", text)
    return found and found[0]


def scene_claims(text, facts):
    """The words of this text that the facts do not bear out."""
    claims = {
        name: says(words, text)
        for name, (allowed, words) in SCENE.items()
        if facts.isdisjoint(allowed.split())
    }
    if "road" in facts:  # whoever drives in gaslight has an early motor car
        claims.pop("electric", None)
    return [f"“{word}” needs {' or '.join(SCENE[name][0].split())}" for name, word in claims.items() if word]


def faults_of(line, facts, unless=frozenset(), has=frozenset()):
    """`has` is the body that its file vouches for."""
    text, faults = line.text, scene_claims(line.text, implied(frozenset(facts)))
    if (
        (word := says(HURT, text))
        and line.beat not in _HURTING
        and not any(f.startswith("hurt") for f in facts)
    ):
        faults.append(f"“{word}” needs hurt")
    if (word := says(WHEEL, text)) and "road" not in facts and "foot" not in facts:
        faults.append(f'“{word}” needs on = "road"')
    for role, part in re.findall(rf"\{{(\w+)\.their\}} (?:\w+ )?({FEET}|{HANDS}|{SINGLE})\b", text):
        is_person = role in ("players", "friend") or line.beat.startswith(("thread", "turn", "payoff"))
        is_person |= (role, True) in (("who", "ours" in facts), ("other", "theirs" in facts))
        is_person |= (role, True) in (
            ("runner", "players-flee" in facts),
            ("pursuer", "players-chase" in facts),
        )
        need = "feet" if says(FEET, part) else "hands"
        if not is_person and need not in facts | has and "human" not in facts:
            faults.append(f"“{role}’s {part}” needs {need}")
        if need == "feet" and "foot" not in facts and part != "foot" and "we-drive" not in unless:
            faults.append(f'“{role}’s {part}” needs on = "foot"')
        if re.fullmatch(SINGLE, part) and facts.isdisjoint({f"{role}-one", "one" if role == "who" else ""}):
            faults.append(f"“{role}’s {part}” needs {'one' if role == 'who' else role + '-one'}")
    if re.search(r"(?i)\b(he|she|him|her|his|hers)\b", re.sub("“.*?”", "", text)) and not says(
        _SOMEONE, text
    ):
        faults.append("it has a pronoun of its own, and nobody for it to mean")
    return faults


_SOMEONE = r"an? [\w -]+|the \w+|somebody|someone"


def _setting(name):
    setting = read_setting(name, Report())
    everywhere = setting.anywhere.facts
    shared = (
        frozenset.intersection(*(zone.facts for zone in setting.zones.values())) if setting.zones else set()
    )

    def there(zones):
        return everywhere | (
            frozenset.intersection(*(setting.zones[z].facts for z in zones)) if zones else shared
        )

    for place in setting.places:
        facts = there([place.zone] if place.zone else []) - (
            {"outdoors"} if "indoors" in place.facts else set()
        )
        facts |= place.facts | place.needs.when | {"road" if place.road else "foot"}
        for line in filter(None, (place.text, *place.gaps.values())):
            yield line, faults_of(line, facts | {"players-flee"} if line.beat != "arrive" else facts)
        if place.text and not names.can_follow_a_phrase(place.text.text):
            yield place.text, ["it begins with a phrase, and so cannot follow “Beyond the last place,”"]
        if place.text and phrase_of(place.name).noun.split()[-1][:-1] not in place.text.text.lower():
            yield place.text, [f"it never names {place.name}"]
    for hazard in setting.hazards:
        facts = there(hazard.zones) | hazard.needs.when | {"road" if hazard.road else "foot"}
        for key, line in {"text": hazard.text, **hazard.outcomes}.items():
            body = {"feet"} if key in ("clears", "falters") else {"hands", "feet", "one"}
            yield line, faults_of(line, facts | body)
        yield hazard.text, scene_claims(hazard.name, implied(frozenset(facts)))  # it may stand for the text
        if not names.can_follow_a_phrase(hazard.text.text):
            yield hazard.text, ["it begins with a phrase, and so cannot follow “Beyond the last place,”"]
        if not hazard.past and phrase_of(hazard.name).noun.split()[-1][:-1] not in hazard.text.text.lower():
            yield hazard.text, [f"it never names {hazard.name}, so it needs a `past`"]
    for refuge in setting.refuges:
        if refuge.arrives:
            yield refuge.arrives, faults_of(refuge.arrives, everywhere | refuge.needs.when | {"players-flee"})
    for block in setting.lines:
        for line in block.lines:
            yield line, faults_of(line, there(block.zones) | block.when, block.unless)


def _blocks(blocks, more=frozenset(), has=frozenset()):
    for block in blocks:
        for line in block.lines:
            yield line, faults_of(line, block.when | more, block.unless, has)


def _thread(name):
    thread = read_thread(name)
    lines = [
        thread.setup,
        *(line for turn in thread.turns for line in turn.values()),
        *thread.payoffs.values(),
    ]
    for line in filter(None, lines):
        yield line, faults_of(line, thread.needs.when, thread.needs.unless)
    if missing := {"won", "lost", "down"} - thread.payoffs.keys():
        yield lines[-1], [f"the thread has no pay-off for {missing}"]


def faults_in(path):
    folder, name = Path(path).parent.name, Path(path).stem
    if folder == "pursuers":
        kind = read_kind(name, Report())
        found = _blocks(kind.lines, {"theirs"}, kind.body)
    elif folder in ("settings", "threads"):
        found = _setting(name) if folder == "settings" else _thread(name)
    else:
        found = _blocks(shared_blocks(name) if folder == "lines" else plain_lines())
    return [f"{name}: {'; '.join(faults)}: {line.text}" for line, faults in found if faults]


FILES = [files.data_path("assets", "plain.toml")]
FILES += [path for f in ("lines", "settings", "pursuers", "threads") for path in files.built_in(f).values()]

if __name__ == "__main__":
    print(*(fault for path in sys.argv[1:] or FILES for fault in faults_in(path)), sep="\n")

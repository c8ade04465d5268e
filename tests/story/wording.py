"""What a line's words say about people and the gap, whatever its labels are."""

# ruff: noqa: E501
import re
from functools import cache

from tests.story import lexicon

# A claim, and the words that make it of whoever fills a role.
_OF_A_ROLE = {
    "harm": rf"(?: is| starts to)? (?:limps?|limping|bleeds?|bleeding)|’s (?:blood(?= (?:is on|runs|drips|on))|wound|{lexicon.HURT})",
    "shot": r" (?:fires|shoots (?:at|wide|twice)|pulls the trigger)",
    "car": r"’s (?:car|headlamps|headlights|engine|tyres|bonnet|bumper)",
    "wheel": r" (?:changes (?:down|up|gear)|\w+ (?:on |at )?the (?:steering wheel|accelerator|clutch))",
    "afoot": r"’s (?:footsteps|footfalls|stride)| (?:sprints|runs on|limps on)",
    "feet": r"’s (?:feet|foot|footsteps|footfalls|heels?|stride|legs?)",
    "hands": r"’s (?:hands?|fingers?|fists?|sleeve|boots?)",
    "voice": r" (?:says|shouts|whispers|swears|laughs|speaks)",
    "single": rf"’s (?:\w+ )?(?:{lexicon.SINGLE})(?![-’])",
    "gains": r" (?:gains(?= ground| on <|[.,;])|is gaining|(?:draws|pulls) (?:ahead|away(?! from the))|closes the gap)",
    "loses": r" (?:loses ground|(?:falls|drops) (?:further )?behind(?! an? | the ))",
}
_OF_THE_GAP = {
    "widened": r"\bgap (?:widens|grows)",
    "narrowed": r"\bgap (?:narrows|shrinks|shortens)",
}

# A line that moves the gap, or ends the chase, must speak of that or else of somebody in the chase.
MOVES_THE_GAP = (
    "widens",
    "narrows",
    "costs",
    "buys",
    "pauses",
    "recovers",
    "surges",
    "presses",
    "hampered",
    "straggles",
)
_DISTANCE = (
    r"gap|lead|distance|ground|margin|start|room|space|daylight|yards?|feet|paces?|strides?|steps?|lengths?|inch\w*"
    r"|ahead|behind|back|away|off|clear|front|near\w*|clos\w+|far|f[ua]rther|reach|between|heels|beside|alongside"
    r"|gain\w*|los[et]\w*|catch\w*|ma[kd]\w+ (?:\w+ )?up|comes? (?:on|up)|fast\w*|slow\w*|speed|louder|fainter|smaller"
    r"|mirror|dwindl\w+|shrinks?|grows?|bigger|sooner|longer|shorter|elbow|collar"
    r"|now|sight|seconds?|time|delay|loss|better|ma[kd]\w+ (?:it all up|the most)"
)
ENDS_THE_CHASE = ("outruns", "outlasts", "unpursued", "forgotten", "slips-away", "hidden", "gives-up")
ENDS_THE_CHASE += ("overtaken", "cornered", "taken", "stands", "short", "arrives")
_AN_END = (
    r"over|end\w*|last|no (?:more|longer|further|way|room)|never|nothing|nobody|nowhere|gone|away|clear|free|safe\w*"
    r"|stop\w*|still|alone|caught|taken|held|corner\w+|trap\w*|lost|empty|quiet|silen\w+|reach\w*|far|short"
)


@cache
def plain(text):
    """With its verbs in the singular and its roles as <who>."""
    bare = re.sub(r"\{(?:\w+[:#])?([^{}|]*)\|[^{}]*\}", r"\1", text)
    return re.sub(r"\{([\w-]+)(\.\w+)?\}", lambda m: f"<{m[1]}>" + "’s" * (m[2] == ".their"), bare)


@cache
def claims(text):
    """Each as (claim, role), with no role for those about the gap itself."""
    # A noun that is picked by number suits one and many alike.
    words = plain(re.sub(r"\{\w+#[^{}|]*\|([^{}]*)\}", r"\1", text))
    roles = r"<(who|other|runner|pursuer|players|stranger)>"
    found = [
        (claim, role)
        for claim, said in _OF_A_ROLE.items()
        for role in re.findall(rf"{roles}(?:{said})\b", words)
    ]
    return found + [(claim, None) for claim, said in _OF_THE_GAP.items() if re.search(said, words)]


def _named(text):
    return set(re.findall(r"<([\w-]+)>", plain(text)))


@cache
def is_beside_the_point(beat, text):
    words = _DISTANCE if beat in MOVES_THE_GAP else _AN_END if beat in ENDS_THE_CHASE else None
    return bool(words) and not _named(text) and not lexicon.says(words, text)


def is_oblique(text):
    """Of a line that moves the gap: it neither speaks of distance nor brings in both sides."""
    return len(_named(text)) < 2 and not lexicon.says(_DISTANCE, plain(text))


@cache
def fixed_words(text):
    """The stretches that are printed whoever the cast are. A line may lose its capital and its stop."""
    return [part.strip().lower() for part in re.split(r"\{.*?\}", text.removesuffix(".")) if part.strip()]


def made_definite(words):
    """The words with each "a" in turn changed to "the"."""
    return [f"{words[: a.start()]}the{words[a.end() :]}" for a in re.finditer(r"\ban?\b", words)]

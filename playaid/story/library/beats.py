"""The moments that a line can tell, and the facts that it can depend on."""

from typing import NamedTuple

ROLES = ("who", "other", "runner", "pursuer", "players", "stranger")
BODY = ("hands", "feet", "voice")
INJURIES = ("leg", "arm", "hand", "head", "ribs")
STAGES = ("heard", "glimpsed", "seen")
GAPS = ("close", "middling", "far")

# Within each group, at most one fact holds at a time.
EXCLUSIVE = (
    ("players-flee", "players-chase"),
    ("ours", "theirs"),
    ("flees", "chases"),
    ("foot", "road"),
    ("early", "late"),
    ("indoors", "outdoors"),
    ("one", "many"),
    *((f"{role}-one", f"{role}-many") for role in ROLES),
    *(("foot", fact) for fact in ("we-drive", "they-drive", "driving")),
    GAPS,
    STAGES,
)
EXCLUSIVE_OWN = (
    ("effort", "by-hazard"),
    ("again", "turn"),
    ("ranged", "melee"),
    ("gun", "melee"),
    ("gun", "blade"),
    ("slight", "grave"),
    ("mechanics", "athletics"),
)
HURTS = frozenset({"hurt", *(f"hurt-{part}" for part in INJURIES)})
FACTS = frozenset({*BODY, *HURTS, *(fact for group in EXCLUSIVE for fact in group)})


class Beat(NamedTuple):
    facts: tuple[str, ...] = ()
    values: tuple[str, ...] = ()  # placeholders besides the roles, {place} and {here}
    of_sides: bool = False  # {who} is the stranger, and {other} the players
    flourish: bool = False  # left out sooner than repeated
    on_foot: bool = False  # only the streak system has it
    wounds: bool = False  # may set an injury


_GAP = Beat(("effort", "by-hazard", "much", "again", "turn", "brink-again"), of_sides=True)
_WEAPON = ("ranged", "melee", "gun", "blade")
_ATTACK = Beat((*_WEAPON, "fumble"), ("weapon",))
_STREAK = (
    "distance breather help split follows trip scare steady shaken gaining dead-end "
    "slips-away forgotten gives-up stands taken"
)

BEATS: dict[str, Beat] = {
    **dict.fromkeys(("title", "opening", "start", "arrive", "undone"), Beat(of_sides=True)),
    **dict.fromkeys(("escaped", "caught", "struggle", "helpless", "both-down"), Beat(of_sides=True)),
    **dict.fromkeys(("holds", "glimpse", "atmosphere"), Beat(of_sides=True, flourish=True)),
    "widens": _GAP,
    "narrows": _GAP,
    "lull": Beat(("long", "flagging"), of_sides=True),
    "trouble": Beat(("big",), ("hazard",), of_sides=True),
    "passes": Beat(("big", "likewise"), ("hazard",)),
    "fails": Beat(("big", "likewise"), ("hazard",), wounds=True),
    **dict.fromkeys(("jolted", "surges", "helps", "callback", "aftermath"), Beat(flourish=True)),
    **dict.fromkeys(("misses", "dodged", "hits"), _ATTACK),
    "wounded": Beat((*_WEAPON, "slight", "grave"), wounds=True),
    "unhurt": Beat(_WEAPON),
    **dict.fromkeys(("fumbles", "stops", "stays-up", "drops", "outruns", "outlasts"), Beat()),
    **dict.fromkeys(("unpursued", "overtaken", "cornered", "missing", "elsewhere"), Beat()),
    **dict.fromkeys(_STREAK.split(), Beat(on_foot=True)),
    "obstacle": Beat(("mechanics", "athletics"), ("barricade",), on_foot=True),
    **dict.fromkeys(("barrier-holds", "barrier-breaks"), Beat(values=("barricade",), on_foot=True)),
    **dict.fromkeys(("hide", "hidden", "found"), Beat(values=("cover",), on_foot=True)),
}

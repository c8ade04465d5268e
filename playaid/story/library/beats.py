"""The moments that a line can tell, and the facts that it can depend on."""

import msgspec

from playaid import files

ROLES = ("who", "other", "runner", "pursuer", "players", "stranger")
VALUES = ("place", "here", "goal")  # that any line may use
BODY = ("hands", "feet", "voice")
INJURIES = ("leg", "arm", "hand", "head", "ribs")
STAGES = ("heard", "glimpsed", "seen")
GAPS = ("close", "middling", "far")

# Within each group, at most one fact holds at a time.
_NUMBER = [(f"{role}-one", f"{role}-many") for role in ROLES]
_VEHICLES = [("foot", fact) for fact in ("we-drive", "they-drive", "driving")]
EXCLUSIVE = (*files.asset("beats.toml")["exclusive"], *_NUMBER, *_VEHICLES, GAPS, STAGES)
OVERRIDING = frozenset(files.asset("beats.toml")["overriding"])
HURTS = frozenset({"hurt", *(f"hurt-{part}" for part in INJURIES)})
FACTS = frozenset(
    {*files.asset("beats.toml")["others"], *BODY, *HURTS, *(fact for group in EXCLUSIVE for fact in group)}
)


class Beat(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A row of `assets/beats.toml`, which says what each field means."""

    facts: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    of_sides: bool = False
    flourish: bool = False
    on_foot: bool = False
    wounds: bool = False


BEATS = msgspec.convert(files.asset("beats.toml")["beats"], dict[str, Beat])


def true_facts(**facts: bool) -> set[str]:
    """The names of those that hold."""
    return {name.replace("_", "-") for name, holds in facts.items() if holds}

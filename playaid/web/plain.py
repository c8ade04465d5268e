"""The readers speak of a file's keys and a command's flags. Here that is put in the screen's own words."""

import re

from playaid import files, limits
from playaid.cast.character import SIDES, STATS
from playaid.story.grammar.names import capitalised
from playaid.web import draft as drafts
from playaid.web import fields
from playaid.web.draft import Checked, Draft

_WORDS = files.asset("app.toml")
_PERCENTILE = 100
_WHOSE = re.compile(
    r'(?:(Quarry|Pursuer) (".*?"|\d+)(?:, weapons (".*?"|\d+))?(?:, (?:tactic|left))?|Rules): (.*)', re.DOTALL
)
# What is in quotes was typed, and is left alone. A key is known by what follows it, or by not being English.
_KEY = re.compile(
    r'".*?"|^[\w-]+(?= is | cannot be )|[\w-]+ = |(?<=Set )[a-z]+(?= to )|\b(?:dex|con|max-hp)\b',
    re.IGNORECASE,
)


def check(draft: Draft, allowed_files: frozenset[str]) -> Checked:
    """Of a draft that is in the form. A file's faults are better told by its keys."""
    scenario, faults, problems, notes = drafts.check(draft, allowed_files)
    beside = {_field_of(name, fault): reworded(fault, draft) for name, fault in faults.items()}
    return Checked(scenario, beside, [_named(p, draft) for p in problems], [_named(n, draft) for n in notes])


def cautions(draft: Draft) -> dict[str, str]:
    """By field, the players' numbers that are allowed but look like slips."""
    side, found = draft.get("players", "quarry"), {}
    for place, who in enumerate(draft.get(side, []) if side in SIDES and draft["system"] == "lead" else []):
        for key in _WORDS["percentiles"]:
            if isinstance(value := who.get(key), int) and _PERCENTILE < value <= limits.STAT:
                found[f"{side}.{place}.{key}"] = (
                    f"{fields.label_of(key)} {value} is allowed, but a player’s is seldom over {_PERCENTILE}."
                )
    return found


def reworded(message: str, draft: Draft) -> str:
    labels = {key: fields.label_of(key) for key in (*STATS, *_WORDS["labels"])}
    labels |= _WORDS["dials"][draft["system"]]

    def label(found: re.Match[str]) -> str:
        key = found[0].removesuffix(" = ")
        return labels[key.lower()] + " " * (key != found[0]) if key.lower() in labels else found[0]

    return capitalised(_KEY.sub(label, without_commands(message)))


def without_commands(message: str) -> str:
    for pattern, words in _WORDS["reworded"]:
        message = re.sub(pattern, words, message)
    return message


def _field_of(name: str, fault: str) -> str:
    """A fault between two numbers is found after both are read, and belongs beside the first."""
    key = fault.partition(" is ")[0].lower()
    return f"{name.rpartition('.')[0]}.{key}" if key in STATS and "." in name else name


def _named(message: str, draft: Draft) -> str:
    if not (found := _WHOSE.fullmatch(message)):
        return reworded(message, draft)
    side, who, weapon, fault = found.groups()
    if not side:
        return reworded(fault, draft)
    if who.isdecimal():
        who = fields.name_of(draft[side.lower()][int(who) - 1], draft) or f"{side} {who}"
    whose = capitalised(who.removeprefix('"').removesuffix('"'))
    if weapon:
        whose += f"’s weapon {weapon}" if weapon.isdecimal() else f"’s {weapon[1:-1]}"
    return f"{whose}: {reworded(fault, draft)}"

"""The line that heads a stat block, in any game: a name, and then perhaps who they are."""

import re

from playaid.cast.words import any_word

_DESCRIPTION = re.compile(
    rf"[,;:(|\t]| -+ |--|(?i:\b{any_word('age-after-name')} \d| \d{{1,3}} {any_word('age-after')}\b)"
)
_PRONOUNS = re.compile(r"(?i)\b(he|she|they|it) ?/ ?(?:him|her|them|its|they)\b")


def name_in(title: str) -> str:
    """ "Ida Marsh", from "Ida Marsh, 44, antiquarian"."""
    name = _DESCRIPTION.split(title)[0].strip(" -=")
    suffix = re.match(r", (?:Jr|Sr)\b\.?", title[len(name) :])
    return name + suffix[0] if suffix else name


def is_described(title: str) -> bool:
    """Whether it is a full name and then what they are, at whatever length."""
    words = (name := name_in(title)).split()
    is_full_name = len(words) > 1 and not any(word[0].islower() or word.isdigit() for word in words)
    return is_full_name and bool(re.match(r", [a-z]", title[len(name) :]))


def pronouns_in(title: str) -> dict[str, str]:
    """As a character's keys: none, unless it has the like of "she/her"."""
    stated = _PRONOUNS.search(title)
    return {"pronouns": stated[1].lower()} if stated else {}

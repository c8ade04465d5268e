"""The forms of pronouns, and the words for stats, skills and weapons in every language that we read."""

import re
from functools import cache
from typing import NamedTuple

from playaid import files


class Forms(NamedTuple):
    they: str
    them: str
    their: str
    theirs: str
    themself: str


FORMS = {key: Forms(*forms) for key, forms in files.asset("characters", "keys.toml")["forms"].items()}
SINGULAR_PRONOUNS = ("he", "she", "it")  # "she is", against "they are"
SINGULAR_NAMES = (*SINGULAR_PRONOUNS, "they")  # "Ash is", against "the hounds are"


@cache
def any_word(*keys: str) -> str:
    """A regular expression for these keys of `languages.toml`."""
    languages = files.asset("characters", "languages.toml").values()
    return "(?:" + "|".join(words[key] for words in languages for key in keys if key in words) + ")"


def mentions(text: str, *keys: str) -> bool:
    return bool(re.search(any_word(*keys), text, re.IGNORECASE))


def is_gun(name: str) -> bool:
    """A gun or a bow, for files that do not say which weapons are ranged."""
    return mentions(name, "gun", "gun-make") and not mentions(name, "gun-as-club")

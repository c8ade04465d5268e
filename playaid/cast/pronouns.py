"""Each pronoun's forms, and how verbs agree with it."""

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

"""Each pronoun's forms, and how verbs agree with it."""

from typing import NamedTuple

from playaid.cast.character import Pronouns


class Forms(NamedTuple):
    they: str
    them: str
    their: str
    theirs: str
    themself: str


FORMS: dict[Pronouns, Forms] = {
    "he": Forms("he", "him", "his", "his", "himself"),
    "she": Forms("she", "her", "her", "hers", "herself"),
    "they": Forms("they", "them", "their", "theirs", "themself"),
    "it": Forms("it", "it", "its", "its own", "itself"),
    "plural": Forms("they", "them", "their", "theirs", "themselves"),
    "you": Forms("you", "you", "your", "yours", "yourself"),
}
SINGULAR_PRONOUNS = ("he", "she", "it")  # "she is", against "they are"
SINGULAR_NAMES = (*SINGULAR_PRONOUNS, "they")  # "Ash is", against "the hounds are"

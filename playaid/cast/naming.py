"""A name as a noun phrase: "a ghoul", "two policemen", "Killer Joe"."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from playaid import files
from playaid.errors import listed
from playaid.table import Table


def nouns(group: str) -> Any:
    return files.asset("characters", "nouns.toml")[group]


def is_title(word: str) -> bool:
    """Such as "Dr." or "Marshal"."""
    return word.lower().rstrip(".") in files.asset("grammar.toml")["titles"]


class Phrase(NamedTuple):
    determiner: str  # in lower case; "" if there is none
    core: str  # up to its noun, as typed
    rest: str  # " in a grey coat"
    is_common: bool  # and not somebody's own name
    is_plural: bool
    noun: str  # the core in lower case, and in the singular

    def is_a(self, group: str) -> bool:
        return self.is_common and self.noun.rpartition(" ")[2] in nouns(group)


@lru_cache(maxsize=1024)
def phrase_of(name: str) -> Phrase:
    starts = "|".join(sorted(nouns("determiners"), key=len, reverse=True))
    found = re.match(rf"(?i)({starts}|[0-9]+) (?=\S)", name)
    determiner, words = (found[1].lower(), name[found.end() :]) if found else ("", name)
    core, *rest = re.split(rf"(?i)(?= (?:{'|'.join(nouns('linking'))}) )", words, maxsplit=1)
    before, space, head = core.lower().rpartition(" ")
    singular = _singular(head)
    noun = before + space + singular
    is_common = bool(found) or core.rpartition(" ")[2][:1].islower()
    is_counted = determiner not in ("", "the", "a", "an", "one", "some", "1")
    is_plural = is_counted or (
        determiner not in ("a", "an", "one") and (singular != head or head in nouns("many"))
    )
    return Phrase(determiner, core, "".join(rest), is_common, is_common and is_plural, noun)


def _singular(word: str) -> str:
    for plural, singular in nouns("irregular").items():
        if word.endswith(plural) and word not in ("omen", "specimen", "abdomen"):
            return word.removesuffix(plural) + str(singular)
    if word.endswith("ies") and word not in ("zombies", "hippies"):
        return word[:-3] + "y"
    return re.sub(r"(?:(?<=ss)|(?<=[cs]h)|(?<=x))es$|(?<=[^sui’'])s$", "", word) if len(word) > 3 else word


def _kind_of(noun: str, whole: bool = False) -> str | None:
    for kind, entry in nouns("kinds").items():
        if any(noun == known or (not whole and noun.endswith(f" {known}")) for known in entry["nouns"]):
            return str(kind)
    return None


def kind_called(name: str) -> str | None:
    """The kind, if this is just its noun with a capital, as a book prints it: "Ghoul"."""
    return _kind_of(phrase_of(name).noun, whole=True) if name.istitle() else None


def _pronouns_of(name: str, kind: str | None) -> str | None:
    phrase, first = phrase_of(name), name.split()[0].lower().rstrip(".")
    if name.lower() == "you":
        return "you"
    if not phrase.is_common:
        is_titled = " " in name.strip()
        return (
            "it"
            if first == "something"
            else next((p for p in ("he", "she") if is_titled and first in nouns(p)), None)
        )
    if phrase.is_plural:
        return "plural"
    if phrase.is_a("she") or phrase.noun.endswith("woman"):
        return "she"
    if phrase.is_a("he") or (phrase.noun.endswith("man") and not phrase.noun.endswith(("human", "shaman"))):
        return "he"
    if any(map(phrase.is_a, ("crowds", "creatures", "vehicles"))):
        return "it"
    return nouns("kinds")[kind]["one"] if kind in nouns("kinds") else None


def guess_from_name(table: Table, is_stranger: bool) -> None:
    """Fills in the pronouns and the kind that a name implies, and says so. It changes no stat."""
    name = table.values.get("name")
    if not isinstance(name, str) or not 0 < len(name := " ".join(name.split())) < 200:
        return
    name, guessed = name.lower() if is_stranger and kind_called(name) else name, {}
    phrase = phrase_of(name)
    kind = _kind_of(phrase.noun) if phrase.is_common and is_stranger else None
    if "kind" not in table and kind in files.built_in("pursuers"):
        guessed["kind"] = kind
    pronouns = _pronouns_of(name, kind)
    if (
        "pronouns" not in table
        and pronouns not in (None, "they")
        and (pronouns, "count" in table) != ("plural", True)
    ):
        guessed["pronouns"] = pronouns
    if guessed:
        table.values |= guessed
        table.note(
            f"going by the name, using {listed(f'{key} = {value}' for key, value in guessed.items())}."
        )

"""What to call characters and things."""

import re
from collections.abc import Sequence

from playaid import files
from playaid.cast.character import Character
from playaid.cast.keys import ORDINALS

_ENGLISH = files.asset("grammar.toml")


def short_names(cast: Sequence[Character]) -> dict[str, str]:
    """ "Ada" for Ada Quill and "Pell" for Major Pell, where that leaves no doubt who is meant."""
    short = {c.name: _shortened(c) for c in cast}
    return {
        name: brief if sum(f" {brief} " in f" {c.name} " for c in cast) == 1 else name
        for name, brief in short.items()
    }


def _shortened(who: Character) -> str:
    if described := re.fullmatch(r"(the (?:man|woman|boy|girl|figure|thing)) (?:in|with|from) .+", who.name):
        return described[1]
    words = who.name.split()
    is_personal = all(re.fullmatch(r"[^\W\d_]+([-'’][^\W\d_]+)*\.?", w) and w[0].isupper() for w in words)
    if not is_personal or who.kind or who.pronouns in ("it", "plural") or len(words) > 3:
        return who.name
    first = words[0].lower().rstrip(".")
    if first in _ENGLISH["titles"] or len(first) == 1:
        return words[-1]
    return who.name if first in _ENGLISH["not-given-names"] or re.search("['’]s$", first) else words[0]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def possessive(name: str, plural: bool) -> str:
    return name + ("’" if plural and name.endswith("s") else "’s")


def definite(noun: str | None) -> str | None:
    """ "the handcart", once there has been "a handcart"."""
    return noun and re.sub(r"^(an?|some) ", "the ", noun)


def number_word(count: int) -> str:
    numbers: list[str] = _ENGLISH["numbers"]
    return numbers[min(count, len(numbers) - 1)]


def shared_noun(members: Sequence[Character]) -> str | None:
    """ "cultists", for the first cultist and the second cultist."""
    found = [re.fullmatch(r"the (\S+) (.+)", c.name) for c in members]
    nouns = {match[2] if match and match[1] in ORDINALS else None for match in found}
    if len(nouns) > 1 or not (noun := nouns.pop()):
        return None
    head, *rest = re.split(r"(?= (?:in|of|with|from) )", noun, maxsplit=1)
    if members[0].pronouns != "plural":
        plurals = (re.sub(end, to, head, count=1) for end, to in _ENGLISH["plurals"] if re.search(end, head))
        head = next(plurals, head)
    return head + "".join(rest)


def in_a_sentence(name: str) -> str:
    """A hazard's name without the capital that it has in a list, unless it may be somebody's name."""
    first, _, rest = name.rstrip(".").partition(" ")
    common = first in ("A", "An", "The") or ((first[1:] + rest).islower() and not re.search("['’]s$", first))
    return " ".join(filter(None, (first.lower() if common else first, rest)))


def title_case(text: str) -> str:
    words = (word if word in _ENGLISH["small-words"] else capitalised(word) for word in text.split(" "))
    return capitalised(" ".join(words))

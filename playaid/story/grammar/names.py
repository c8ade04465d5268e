"""What to call characters and things."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from playaid import files
from playaid.cast.character import Character
from playaid.cast.keys import ORDINALS
from playaid.cast.naming import is_title, kind_called, nouns, phrase_of

_ENGLISH = files.asset("grammar.toml")


def full_name(who: Character) -> str:
    """As it stands in a sentence: "killer" gets an article, and "Killer Joe" none."""
    phrase, first = phrase_of(who.name), who.name.split()[0]
    if phrase.is_plural and who.pronouns != "plural" and phrase.core.split()[0] in ORDINALS:
        return f"the {phrase.noun}{phrase.rest}"  # one of "corpses, count=3"
    if phrase.determiner:
        return phrase.determiner + who.name[len(phrase.determiner) :]
    if who.kind and who.kind == kind_called(who.name):
        return f"the {who.name.lower()}"
    if not phrase.is_common or first.lower() in nouns("complete") or re.search("['’]s?$", first):
        return who.name
    return f"the {who.name}"


def short_names(cast: Sequence[Character]) -> dict[str, str]:
    """ "Ada" for Ada Quill and "the ghoul" for a ghoul, where that leaves no doubt who is meant."""
    short = {c.name: _shortened(c) for c in cast}
    times = Counter(short.values())

    def is_clear(who: Character) -> bool:
        brief = short[who.name]
        return times[brief] == 1 and not any(f" {brief} " in f" {c.name} " for c in cast if c is not who)

    return {c.name: short[c.name] if is_clear(c) else full_name(c) for c in cast}


def _shortened(who: Character) -> str:
    if (phrase := phrase_of(name := full_name(who))).determiner:
        is_proper = phrase.core[:1].isupper() and phrase.rest
        return f"the {phrase.core}{phrase.rest if is_proper or phrase.rest.startswith(' of ') else ''}"
    words = re.sub(r""" ["“'‘][^"”]+["”'’](?= )""", "", name).split()  # without a nickname
    is_personal = all(re.fullmatch(r"[^\W\d_]+([-'’][^\W\d_]+)*\.?", w) for w in words)
    is_personal = is_personal and all(w[0].isupper() or w in _ENGLISH["particles"] for w in words)
    if not is_personal or who.kind or who.pronouns in ("it", "plural") or len(words) > 4:
        return name
    first = words[0].lower().rstrip(".")
    surname = " ".join(words[-2:]) if len(words) > 2 and words[-2].islower() else words[-1]
    if first in _ENGLISH["keeps-title"] and len(words) > 1:
        return f"{words[0]} {words[1] if first in _ENGLISH['with-given-name'] else surname}"
    if is_title(first) or len(first) == 1:
        return surname
    return name if first in _ENGLISH["not-given-names"] or re.search("['’]s$", first) else words[0]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def possessive(name: str, plural: bool) -> str:
    return name + ("’" if plural and name.endswith("s") else "’s")


def definite(noun: str | None) -> str | None:
    """ "the handcart", once there has been "a handcart"."""
    return noun and re.sub(r"^(an?|some) ", "the ", noun)


def already_named(text: str, name: str) -> str:
    """A place's text once its name has been heard: "A barge lies" becomes "The barge lies"."""
    noun = "|".join(re.escape(words.rpartition(" ")[2]) for words in (phrase_of(name).core, name))
    between = r"(?:(?!(?:an?|the|like|into|at|in|on|to|with) )[\w’-]+ ){0,3}"
    article = rf"(?<!here is )(?<!like )\b(?:(A)|a)n?(?= {between}(?:{noun})\b)"
    return re.sub(article, lambda found: "The" if found[1] else "the", text, count=1)


@lru_cache(maxsize=1024)
def referring_to(name: str) -> str:
    """A hazard, once it has been met: "the spice sacks"."""
    name = in_a_sentence(name)
    phrase = phrase_of(name)
    if phrase.determiner:
        return f"the {phrase.core}{phrase.rest}"
    return f"the {name}" if name[0].islower() and name.split()[0] not in nouns("complete") else name


def is_sentence(typed: str) -> bool:
    """Whether what someone typed for a hazard is more than its name."""
    if typed.rstrip("”\"')")[-1:] in (".", "!", "?", "…"):
        return True
    phrase, words = phrase_of(typed), typed.lower().split()
    main = re.split(r" (?:that|which|who|where) ", typed.lower())[0].split()
    acts = (
        phrase.determiner in ("a", "an") and " " in phrase.core and phrase_of(f"the {phrase.core}").is_plural
    )
    return acts or words[0] in _ENGLISH["subjects"] or any(word in _ENGLISH["verbs"] for word in main[1:])


@lru_cache(maxsize=1024)
def is_plain_noun(typed: str) -> bool:
    """Whether it can safely stand where a noun would: "the bridge collapses" looks much like a plural."""
    phrase = phrase_of(typed)
    doubtful = any(
        word.endswith("s") and "’" not in word and "'" not in word for word in phrase.core.split()[1:]
    )
    return not is_sentence(typed) and len(typed.split()) <= 7 and not (doubtful and phrase.determiner)


def as_sentence(typed: str) -> str:
    return capitalised(typed) + ("" if typed.rstrip("”\"')")[-1:] in (".", "!", "?", "…") else ".")


@lru_cache(maxsize=8192)
def can_follow_a_phrase(text: str) -> bool:
    """ "Past the stalls, at the well they stop" has one phrase too many."""
    return (
        re.match(r"[\w{]+", text) is not None and re.split(r"\W", text)[0].lower() not in _ENGLISH["openers"]
    )


def continued(sentence: str) -> str:
    """Without its capital, unless it seems to begin with a name."""
    first, _, rest = sentence.partition(" ")
    is_name = (
        first == "I" or not first[1:].replace("-", "").islower() or (rest[:1].isupper() and first != "The")
    )
    return sentence if is_name and first != "A" else sentence[0].lower() + sentence[1:]


def number_word(count: int) -> str:
    numbers: list[str] = _ENGLISH["numbers"]
    return numbers[min(count, len(numbers) - 1)]


def party_nouns() -> list[str]:
    nouns: list[str] = _ENGLISH["party"]
    return nouns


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


@lru_cache(maxsize=1024)
def in_a_sentence(name: str) -> str:
    """A hazard's name without the capital that it has in a list, unless it may be somebody's name."""
    first, _, rest = name.rstrip(".").partition(" ")
    common = first in ("A", "An", "The") or ((first[1:] + rest).islower() and not re.search("['’]s$", first))
    return " ".join(filter(None, (first.lower() if common else first, rest)))


def title_case(text: str) -> str:
    words = (word if word in _ENGLISH["small-words"] else capitalised(word) for word in text.split(" "))
    return capitalised(" ".join(words))

"""A hazard as someone typed it: a name or a sentence, and perhaps a note on what to roll."""

import re
from functools import lru_cache
from itertools import pairwise

from playaid import files
from playaid.cast.naming import nouns, phrase_of
from playaid.story.grammar import names

_ENGLISH = files.asset("grammar.toml")
_TERM = rf"\b(?:{'|'.join((_ENGLISH['game-terms'], *_ENGLISH['ways'].values()))})(?!\w)"
_OWNER = re.compile(r"['’]s?$")
_BRACKET = re.compile(r" ?[(\[][^()\[\]]*+[)\]]")
_OPENS = rf"(?i:(?:(?:roll|needs|make|an?|hard|extreme|fast) ){{0,3}}{_TERM})"
_NOTE = re.compile(rf"^ ?.{_OPENS}|(?i:\dd\d|\b(?:roll|check|test|damage)\b)")  # but not "(called Spot)"
# Without brackets, it must look more like one: "a wall: climb it or die" is all for reading aloud.
_TAIL = re.compile(
    r"(?:[:;,]|(?<=\.)| [-–—]+|[–—]) ?(?=[A-Z\d]|roll |\w+ (?:roll|check|test|or \d))"
    rf"{_OPENS}(?! (?:it|the|an?|over|up|down|for)\b).*"
)


@lru_cache(maxsize=1024)
def parts(typed: str) -> tuple[str, str]:
    """What is read aloud, and the note: "Rotten gangplank" and "(Jump, 1d6 damage)"."""
    notes = [note for note in _BRACKET.findall(typed) if _NOTE.search(note)]
    spoken = _BRACKET.sub(lambda bracket: "" if bracket[0] in notes else bracket[0], typed)
    if tail := _TAIL.search(spoken):
        spoken, notes = spoken[: tail.start()], [*notes, tail[0]]
    return (spoken.strip(), " ".join(notes)) if re.search(r"\w", spoken) else (typed, "")


def way_named(typed: str) -> str | None:
    """The bold way whose skill comes first in the note."""
    ways = "|".join(f"(?P<{way}>{words})" for way, words in _ENGLISH["ways"].items())
    found = re.search(rf"(?i)\b(?:{ways})\b", parts(typed)[1])
    return found.lastgroup if found else None


@lru_cache(maxsize=1024)
def as_noun(spoken: str) -> str | None:
    """As it would stand after "past", unless there is any doubt that it can."""
    name = _uncapitalised(names.in_a_sentence(spoken))
    words = name.lower().split()
    is_owned = any(map(_OWNER.search, words[:-1][:3]))
    if not names.is_plain_noun(spoken) or re.search(r"[^\w\s'’.-]", name) or words[0] in _joining():
        return None
    if _describes(words[-1]) and not phrase_of(name).determiner:
        return None  # "slippery"
    if not all(map(_is_verbless, _pieces(words))) or (name[0].isupper() and not is_owned):
        return None
    phrase = phrase_of(name)
    is_whole = phrase.determiner or phrase.is_plural or is_owned or words[0] in nouns("complete")
    return name if is_whole else f"the {name}"


def after_a_colon(spoken: str) -> str:
    """It keeps its capital, which may be a name's, unless its first word is plainly a common one."""
    return _uncapitalised(spoken.rstrip("."))


def _uncapitalised(name: str) -> str:
    first, _, rest = name.partition(" ")
    word, noun = first.lower(), phrase_of(first.lower())
    is_known = noun.noun in _ENGLISH["things"] or any(map(noun.is_a, ("people", "creatures", "vehicles")))
    is_plain = is_known or _describes(word) or word.endswith("ing") or word in _ENGLISH["remarks"]
    is_common = word in nouns("determiners") or (is_plain and rest[:1].islower() and not _OWNER.search(word))
    return name[0].lower() + name[1:] if is_common and first[1:] == first[1:].lower() else name


def _joining() -> list[str]:
    return [*nouns("linking"), *_ENGLISH["prepositions"]]


def _pieces(words: list[str]) -> list[list[str]]:
    """Each run of words between prepositions, without its article."""
    pieces: list[list[str]] = [[]]
    for word in words:
        if word in _joining():
            pieces.append([])
        elif pieces[-1] or word not in nouns("determiners"):
            pieces[-1].append(word)
    return pieces if words[-1] in _joining() else list(filter(None, pieces))


def _is_verbless(words: list[str]) -> bool:
    """ "fog rolls" looks just like "spice sacks", and "dogs bark" like "goods train"."""
    if not words or (words[0] in _ENGLISH["remarks"] and not _describes(words[0])):
        return False
    for before, word in pairwise(words):
        if word in _ENGLISH["remarks"] or word in nouns("determiners") or word in nouns("complete"):
            return False
        is_inflected = _is_plural(word) or word.endswith("ed") or word in _ENGLISH["past-tenses"]
        if not _describes(before) and (is_inflected or _is_plural(before) or before in nouns("crowds")):
            return False
    return True


def _describes(word: str) -> bool:
    return word in _ENGLISH["adjectives"] or bool(re.search(r"\w{3}ed$", word) or _OWNER.search(word))


def _is_plural(word: str) -> bool:
    return phrase_of(word).is_plural

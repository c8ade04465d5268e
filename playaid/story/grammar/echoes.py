"""What the ear notices when it comes twice: a word in a paragraph, a turn of phrase in a chase."""

import re
from functools import lru_cache

from playaid import files

_ENGLISH = files.asset("grammar.toml")
_UNNOTICED = frozenset(_ENGLISH["unnoticed"])
_CONSPICUOUS = frozenset(_ENGLISH["conspicuous"])
_PHRASE, _WORST = 2, 6  # what a repeated phrase and a conspicuous word count for, in words
_PLACEHOLDER = re.compile(r"\{(?:[^{}|]*\|([^{}]*)|[^{}]*)\}")


def loudness(text: str, heard_words: frozenset[str], heard_phrases: frozenset[str]) -> int:
    """How badly it repeats what has been heard."""
    again = words(text) & heard_words
    return len(again) + _PHRASE * len(phrases(text) & heard_phrases) + _WORST * len(again & _CONSPICUOUS)


def share_a_word(one: str, another: str) -> bool:
    return not words(one).isdisjoint(words(another))


@lru_cache(maxsize=8192)
def words(text: str) -> frozenset[str]:
    return frozenset(_stems(text))


@lru_cache(maxsize=8192)
def phrases(text: str) -> frozenset[str]:
    """Words that stand together, or with one between: "takes a hard knock" has "takes a knock" in it."""
    stems = _stems(text)
    return frozenset(f"{one} {next_}" for at, one in enumerate(stems) for next_ in stems[at + 1 : at + 3])


def _stems(text: str) -> list[str]:
    bare = _PLACEHOLDER.sub(lambda found: found[1] or "", text.lower())
    found = (word for word in re.findall(r"[a-z]{4,}", bare) if word not in _UNNOTICED)
    return [_ENGLISH["same-word"].get(word, word).removesuffix("s") for word in found]

"""What tells one character's token from the next: a number or initials, and a short name."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from unicodedata import normalize

from playaid.cast.character import Character
from playaid.cast.keys import COUNTED, ORDINALS
from playaid.cast.naming import nouns, phrase_of


def counted(name: str) -> tuple[str, int | None]:
    """ "cultist" and 3 for "the third cultist". Any other name is whole, and has no number."""
    found = COUNTED.match(name)
    return (name[found.end() :], ORDINALS.index(found[0].split()[1]) + 1) if found else (name, None)


def marks(side: Sequence[Character]) -> list[str]:
    """One of a group has its number. The rest have initials, or a free number where those would clash."""
    found = [str(counted(who.name)[1] or _initials(who.name)) for who in side]
    times = Counter(found)
    free = (str(number) for number in count(1) if str(number) not in times)
    return [mark if mark.isdigit() or (mark and times[mark] == 1) else next(free) for mark in found]


def short_names(name: str) -> list[str]:
    """What to call someone where there is little room, the fullest first."""
    name, number = counted(name)
    phrase = phrase_of(f"the {name}" if number else name)
    words = phrase.core.split() or [name]
    if phrase.is_common:
        return [phrase.core + phrase.rest, phrase.core, words[-1]]
    return [name, words[-1], *([] if _is_title(words[0]) else words[:1])]


def _is_title(word: str) -> bool:
    return any(word.lower().rstrip(".") in nouns(group) for group in ("he", "she", "people"))


def _initials(name: str) -> str:
    words = normalize("NFC", short_names(name)[0]).split()
    letters = [word[0].upper() for word in words if word[0].isalpha()]
    return "".join(letters[:1] + letters[1:][-1:])

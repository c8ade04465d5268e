"""What tells one character's token from the next: a number or initials, and a short name."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from unicodedata import normalize

from playaid.cast.character import Character
from playaid.cast.keys import COUNTED, ORDINALS
from playaid.cast.naming import is_title, phrase_of
from playaid.scenario.model import Scenario


def counted(name: str) -> tuple[str, int | None]:
    """For "the third cultist", "cultist" and 3. Any other name is whole, and has no number."""
    found = COUNTED.match(name)
    return (name[found.end() :], ORDINALS.index(found[0].split()[1]) + 1) if found else (name, None)


def marks(side: Sequence[Character]) -> list[str]:
    """One of a group has its number. The rest have initials, or a free number where those would clash."""
    found = [str(counted(who.name)[1] or _initials(who.name)) for who in side]
    times = Counter(found)
    for i, mark in enumerate(found):
        if not mark or (times[mark] > 1 and not mark.isdigit()):
            found[i] = next(str(number) for number in count(i + 1) if str(number) not in found)
    return found


def mark_of(who: Character, scenario: Scenario) -> str | None:
    """The GM's only character needs none."""
    side = scenario.side(who.side)
    return marks(side)[who.place] if len(side) > 1 or who.side == scenario.players else None


def short_names(name: str) -> list[str]:
    """What to call someone where there is little room, the fullest first."""
    name, number = counted(name)
    phrase = phrase_of(f"the {name}" if number else name)
    words = phrase.core.split() or [name]
    if phrase.is_common:
        return [phrase.core + phrase.rest, phrase.core, words[-1]]
    own = [word for word in words if not is_title(word) and not word.isdigit()] or words
    return [name, *([own[-1], own[0]] if is_title(words[0]) else [own[0], own[-1]])]


def _initials(name: str) -> str:
    words = normalize("NFC", short_names(name)[0]).split()
    if len(words) > 2 and is_title(words[0]):
        del words[0]
    letters = [word[0].upper() for word in words if word[0].isalpha()]
    return "".join(letters[:1] + letters[1:][-1:])

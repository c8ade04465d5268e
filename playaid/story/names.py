"""What to call a character after the first mention."""

import re
from collections import Counter
from collections.abc import Sequence

from playaid.scenario.model import Character

_TITLES = (
    "mr mrs ms mx miss dr doctor prof professor sir dame lady lord father sister brother rev reverend "
    "captain capt major colonel lieutenant sergeant sgt corporal inspector constable detective officer "
    "agent nurse judge madame monsieur"
)
_NOT_GIVEN_NAMES = "the a an old big little young mad black red deep dark pale tall thing aunt uncle"


def short_names(cast: Sequence[Character]) -> dict[str, str]:
    """ "Ada" for Ada Quill and "Pell" for Major Pell, where that leaves no doubt who is meant."""
    short = {c.name: _shortened(c) for c in cast}
    words = Counter(word for c in cast for word in set(c.name.split()))
    return {name: word if words[word] == 1 else name for name, word in short.items()}


def _shortened(who: Character) -> str:
    words = who.name.split()
    is_personal = all(re.fullmatch(r"[^\W\d_]+([-'’][^\W\d_]+)*\.?", w) and w[0].isupper() for w in words)
    if not is_personal or who.kind or who.pronouns in ("it", "plural") or len(words) > 3:
        return who.name
    first = words[0].lower().rstrip(".")
    if first in _TITLES.split() or len(first) == 1:
        return words[-1]
    return who.name if first in _NOT_GIVEN_NAMES.split() or re.search("['’]s$", first) else words[0]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]

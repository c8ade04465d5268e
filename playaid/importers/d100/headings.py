"""Names and ages, from the lines above a stat block."""

import re
from typing import NamedTuple

from playaid.cast.words import any_word
from playaid.importers.d100.labels import has_words
from playaid.importers.d100.skills import RATED
from playaid.importers.d100.text import NAME, cells_of
from playaid.importers.shared.titles import is_described, name_in

_AGE_BEFORE, _AGE_AFTER = any_word("age-before"), any_word("age-after")
_AGE = re.compile(rf"(?i)\b{_AGE_BEFORE}[ \t:|]{{0,4}}(\d{{1,3}})\b|\b(\d{{1,3}})[ -]?{_AGE_AFTER}\b")
_BARE_AGE = re.compile(r"[,(] ?(\d\d) ?(?:[,)]|$)")
_NAMED = re.compile(rf"(?im)^\|? ?{NAME}[ \t]*+[:=|\t][ \t]*+(\S.*)")
_TITLE = any_word("column-title", "section-title", "name")
_NOT_A_NAME = re.compile(rf"(?i)(?:{_TITLE}\b\W*+)++|{any_word('page')} .*")
_GROUP = re.compile(rf"(?i)^(?:#|(?:{any_word('group-before')}|\d+) )|\b{any_word('group')}\b")
_RULES = re.compile(r"\d ?%|\d[dDwW]\d")
_COLUMN = any_word("column-title")
_FRAMED = re.compile(rf"(?i)\b{_COLUMN}\.? ((?:(?!{_COLUMN}\b)[^\s|]++ ?){{2,12}}+)(?:{_COLUMN}\.?)?$")
FORM = re.compile(any_word("form-title"), re.IGNORECASE)
_KIND = re.compile(rf"(?i){any_word('kind')}\.?")
_MOST_LINES = 40


class Heading(NamedTuple):
    start: int  # in the text that it was looked for in
    name: str | None = None
    age: int | None = None
    sure: bool = True
    line: str = ""  # that the name is in


def age_in(text: str) -> int | None:
    found = _AGE.search(text)
    return int(found[1] or found[2]) if found else None


def heading(above: str) -> Heading:
    """The likeliest heading in the text that leads up to a block's first stat."""
    candidates: list[tuple[int, int, str, str]] = []
    start = len(above) + 1
    for back, line in enumerate(above.rsplit("\n", _MOST_LINES)[::-1]):
        start -= len(line) + 1
        offset = 0
        if not back:  # blocks that run together on one line
            offset = max((end.end() for end in re.finditer(r"[%)\d][.;] |[a-z]{5}\. ", line)), default=0)
        text = line[offset : offset + 300]
        ends_last_block = bool(_RULES.search(text) or (back and RATED.search(text)))
        if not ends_last_block and (rated := _rated(text, on_same_line=not back)):
            candidates.append((rated[0], start + offset, rated[1], text))
        if ends_last_block or offset:
            break
    if not candidates:
        return Heading(len(above))
    rank, start, name, line = max(candidates)
    over = [c for c in candidates if c[1] + len(c[3]) + 1 == start and c[0] == 2 and c[2].istitle()]
    if rank == 2 and over and " " in name and name == name.capitalize():  # a line that describes them
        _, start, name, line = over[0]
        rank = 3
    forms = [c[2] for c in candidates if FORM.fullmatch(c[2])]
    owners = [c for c in candidates if not FORM.fullmatch(c[2])]
    if forms and owners:
        _, start, owner, line = max(owners)
        rank, name = 3, f"{owner} ({forms[0].lower()})"
    bare = _BARE_AGE.search(line)
    age = age_in(above[start:]) or (int(bare[1]) if bare else None)
    return Heading(start, name, age, rank > 2 or [c[0] for c in candidates].count(rank) == 1, line)


def column_names(above: str, count: int) -> tuple[list[str], int]:
    """The header row over `count` columns, if there is one, and where it starts."""
    rest, _, line = above.rstrip(" \t\n|").rpartition("\n")
    line = re.sub(rf"(?i)^{NAME}:", "", line[:5000])
    if (framed := _FRAMED.search(line)) and len(names := framed[1].split()) == count:
        return names, len(above[: above.rfind(framed[0])])
    numbered = re.findall(r"(?:[^\W\d]{1,30}+ ){0,3}#? ?\d{1,3}\b", line)
    for cells in (cells_of(line), re.split("[,;]", line), numbered):
        names = [cell.strip() for cell in cells]
        is_row = "|" in line or "\t" in line or (bool(names) and names[-1][-1:].isdigit())
        has_corner = len(names) == count + 1 and (is_row or _NOT_A_NAME.fullmatch(names[0]))
        if has_corner or (len(names) == count and (is_row or not _is_title(line, names))):
            return names[-count:], len(rest)
    words = line.split()
    each, over = divmod(len(words), count)
    if each in (2, 3) and not over and not line.isupper() and not _is_title(line, words):
        return [" ".join(words[at : at + each]) for at in range(0, len(words), each)], len(rest)
    return [], len(above)


def _is_title(line: str, names: list[str]) -> bool:
    """ "Three Dock Thugs" over three columns is not three names."""
    return bool(_GROUP.search(line)) or not all(name[:1].isupper() for name in names)


def _rated(line: str, on_same_line: bool) -> tuple[int, str] | None:
    """How much like a heading a line is, and the name in it."""
    named = _NAMED.match(line)
    text = (named[1] if named else line).strip("=| \t")
    text = re.sub(r"^#+ *(?!\d)|[ #]+$|^\d{1,2}[.)] ", "", text)
    name = name_in(text)
    words = name.split()
    if not has_words(name) or _NOT_A_NAME.fullmatch(name) or _AGE.match(text):
        return None
    if named:
        return 6, name
    if _KIND.fullmatch(name):
        return 0, name
    has_age = bool(_AGE.search(text) or _BARE_AGE.search(text))
    if line.startswith(("#", "==")):
        return 5 if has_age else 4, name
    is_field = text[len(name) :].lstrip().startswith(":") and not on_same_line and not has_age
    is_sentence = text.endswith((".", "!", "?")) and len(words) > 3 and not words[-1][0].isupper()
    if is_field or is_sentence or len(words) > 8:
        return None
    capitals = sum(not word[0].islower() for word in words)
    if has_age and capitals:
        if capitals == 1 and len(words) > 2:  # "Night-shift patrol officer, age 34" may stand under a name
            return 1, name
        return 5 if capitals > 1 else 2, name
    if name[0].islower() or text.endswith("."):
        return (0, name.rstrip(".")) if len(words) <= 4 else None
    if is_described(text):
        return 3, name
    return (2 if name.isupper() or capitals > max(1, len(words) / 2) else 1), name

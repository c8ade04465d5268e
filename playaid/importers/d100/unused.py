"""What a d100 block gives beyond what was read: other forms, speeds, versions, weapons and armour."""

import re

from playaid.cast.words import any_word
from playaid.importers.d100.attacks import attacks_in
from playaid.importers.d100.labels import SKILLS, Stat, key_for
from playaid.importers.d100.skills import KEYS
from playaid.importers.shared.leftovers import Span, ratings_in, signs, suspects, without

_KEPT = ("dex", "con", "hp", "mov", "dodge", "drive")
_DICE = r"(?<![\w/])\d{0,3}d\d{1,3}\b"
_DAMAGE = rf"(?!{any_word('db')})\b{any_word('damage')}\b"
_SIGNS = signs(
    rf"{_DAMAGE}\W{{0,3}}{_DICE}|{_DICE}[^\n.;]{{0,20}}?{_DAMAGE}",
    rf"\d ?%[^\n%]{{0,40}}?{_DICE}|{_DICE}[^\n%]{{0,40}}?\d ?%",
    rf"^(?!{any_word('sanity-loss', 'other', 'db')})[^\n:]{{2,30}}[:(] ?{_DICE}[-+\w ]{{0,8}}\)?\.?$",
    rf"\b{any_word('gun', 'gun-make', 'close', 'thrown', 'attacks')}[^\n.;]{{0,30}}?{_DICE}",
)
_KNOWN = re.compile(
    rf"(?i){any_word(*KEYS, 'age-before', 'armour', 'sanity-loss', 'page')}$"
    rf"|{any_word('idle-skill', 'firearms', 'attacks')}"
)
_WRAPPED = re.compile(r"(?<=[,%:] )([^\W\d]{1,20}+(?: [^\W\d]{1,20}+)?)\n")  # a skill's name, at a line's end
_LEAST_RATING = 10  # under this, a number is more likely to be a count
_ASIDE = re.compile(r"[(\[][^()\[\]\n]{0,60}+")
_NUMBER, _WORD = re.compile(r"(?<![\w+/×-])\d++(?!\w)"), re.compile(r"[^\W\d]{2}")
_SPLIT_SCORE = re.compile(rf"(?i)\b{any_word('column-title', 'half')}\b")
_OTHER_CASE = re.compile(rf"(?i)\b{any_word('speed', 'form', 'version')}\b")
_VERSION = re.compile(rf"(?im)^[#( ]*+(?P<version>{any_word('version')})\b[^\n\d:]{{0,24}}(?::|$)")
_SECTION = any_word("section-title", "attacks", "armour", "sanity-loss")
_VERSION_END = re.compile(rf"(?i)(?<=[\d%).])\n\n|\n[# ]*+{_SECTION}(?: ?:(?! ?\d\n)|\n)")


def first_version(body: str) -> tuple[str, list[str]]:
    """The block without the sections for another version of the game, and a note on those."""
    spans: list[Span] = []
    version = ""
    for title in _VERSION.finditer(body):
        if not spans or title.start() >= spans[-1][1]:
            end = _VERSION_END.search(body, title.end())
            spans.append((title.start(), end.start() if end else len(body)))
            version = title["version"].lower()
    rest = without(body, spans)
    if not spans or (attacks_in(body).attacks and not attacks_in(rest).attacks):
        return body, []
    return rest, [f"it has a {version} version too, which is not used. For that, paste it without the other."]


def unused_in(body: str, stats: list[Stat], used: list[Span], arms: list[str]) -> list[str]:
    """`stats` are the body's, in order. `used` is where its armour and the attacks named `arms` were read."""
    pieces, spans = [], list(used)
    firsts = {stat.key: stat for stat in sorted(stats, key=lambda stat: not stat.listed)[::-1]}
    limits = [*(stat.start for stat in stats[1:]), len(body)]
    for stat, limit in zip(stats, limits, strict=False):
        text, first = body[stat.start : stat.end], firsts[stat.key]
        tail = re.split(r"\n|\d{1,3} ?(?:%|\(\d)|\. ", body[stat.end : min(limit, stat.end + 60)])[0]
        if (
            stat.key in _KEPT
            and stat.key not in SKILLS
            and _OTHER_CASE.search(tail)
            and re.search(r"\d", tail)
        ):
            pieces.append(text + tail)
            spans.append((stat.start, stat.end + len(tail)))
            continue
        is_second = stat.cells[0].numbers and stat.cells[0].numbers[:1] != first.cells[0].numbers[:1]
        if stat.key in _KEPT and (is_second or any(map(_is_another_value, _ASIDE.findall(text)))):
            pieces.append(text)
        if stat.listed or stat.key != "other":  # an MP5 is not magic points
            spans.append((stat.start, stat.end))
    rest = without(body, spans)
    pieces += suspects(rest, _SIGNS)
    return pieces + [stray for stray in _strays(rest) if not any(stray in told for told in pieces + arms)]


def _strays(text: str) -> list[str]:
    """Ratings of no skill that we know, which may be one of ours in other words, or misspelt."""
    text = _WRAPPED.sub(r"\1 ", text)
    unknown = (r for r in ratings_in(text) if not (_KNOWN.match(r["name"]) or key_for(r["name"])))
    return [rating[0].strip() for rating in unknown if int(rating["number"]) >= _LEAST_RATING]


def _is_another_value(aside: str) -> bool:
    """As in "(85 as a boar)", but not "(22/9)" or "(3D6 x5)"."""
    if re.search(r"(?i)\dd\d", aside) or _SPLIT_SCORE.search(aside):
        return False
    return bool(_NUMBER.search(aside) and _WORD.search(aside))

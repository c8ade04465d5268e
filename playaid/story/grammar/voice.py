"""Lines into sentences: names or pronouns, and the verbs that agree with them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from playaid.cast.character import Pronouns
from playaid.cast.words import FORMS, SINGULAR_NAMES, SINGULAR_PRONOUNS
from playaid.errors import listed
from playaid.story.grammar import names
from playaid.story.grammar.template import Agreement, Mention, Piece, Value
from playaid.story.telling.memory import Chooser
from playaid.story.world.sides import Group, Sides, is_many

_STOP = re.compile(r"[.!?][”’\"]?\s")
_AT_START = re.compile(r"[.!?][”’\"]?\s[‘\"(]?$|^[‘\"(]$|“$")
_SPEECH_TAG = re.compile(r" (?:ask|say|shout|call|gasp|whisper|cr(?:y|ie)|yell|demand|pant)s?\b")
_LISTED = 4  # the most people who are named one by one


class _Said(NamedTuple):
    """A mention, earlier in the paragraph."""

    who: tuple[str, ...]
    word: str  # the pronoun that it has, or would have had
    line: int
    sentence: int
    subject: bool
    named: bool


def pronouns_of(group: Group) -> Pronouns:
    if len(group) == 1:
        return group[0].pronouns
    return "you" if any(c.pronouns == "you" for c in group) else "plural"


class Voice:
    def __init__(self, sides: Sides, chooser: Chooser) -> None:
        self.sides, self.chooser = sides, chooser
        self.short = names.short_names(sides.scenario.cast)
        self.introduced: set[str] = set()
        self.said: list[_Said] = []
        self.varied = False  # one epithet to a paragraph, and only after the name
        self.line = self.sentence = 0
        self.counted_in = -1  # the last line to say "the two of them"

    def new_paragraph(self) -> None:
        self.said, self.varied = [], False

    def render(self, pieces: tuple[Piece, ...], roles: Mapping[str, Group], values: Mapping[str, str]) -> str:
        self.line += 1
        self.sentence += 1
        words: list[str] = []
        subjects: list[tuple[int, Group, bool]] = []
        for at, piece in enumerate(pieces):
            word = ""
            if type(piece) is str:
                word = piece
                self.sentence += len(_STOP.findall(piece))
            elif type(piece) is Mention and _leads_in(pieces, at):
                word = FORMS[pronouns_of(roles[piece.role])].their
            elif type(piece) is Mention:
                word, singular = self._mention(roles[piece.role], piece)
                if piece.is_subject:
                    subjects.append((at, roles[piece.role], singular))
            elif type(piece) is Value:
                word = values[piece.name]
            words.append(word)
        for at, piece in enumerate(pieces):
            if type(piece) is Agreement:
                words[at] = piece.one if _singular(piece, at, roles[piece.role], subjects) else piece.many
        for at, piece in enumerate(pieces):
            if type(piece) is not str and (not at or _starts_sentence(words[at - 1], words[at + 1 : at + 3])):
                words[at] = names.capitalised(words[at])
        return "".join(words)

    def _mention(self, group: Group, mention: Mention) -> tuple[str, bool]:
        """The words for someone, and whether a verb after them is singular."""
        pronouns, key = pronouns_of(group), tuple(c.name for c in group)
        forms = FORMS[pronouns]
        with_you = pronouns == "you" and (len(group) == 1 or mention.case == "their")
        named = not (with_you or mention.case == "themself" or self._is_clear(key, forms.they, mention))
        if named:
            word, singular = self._name(group, key, mention)
            if mention.case == "their":
                word = names.possessive(word, plural=not singular and " and " not in word)
        elif mention.case == "themself" and pronouns == "you" and len(group) > 1:
            word, singular = "yourselves", False
        else:
            word, singular = getattr(forms, mention.case, forms.they), pronouns in SINGULAR_PRONOUNS
        if mention.case != "themself":
            self.said.append(_Said(key, forms.they, self.line, self.sentence, mention.is_subject, named))
        return word, singular

    def _is_clear(self, key: tuple[str, ...], word: str, mention: Mention) -> bool:
        """Whether a pronoun here could mean nobody else."""
        mine = [at for at, said in enumerate(self.said) if said.who == key]
        if mention.case == "name" or not mine:
            return False
        last = self.said[mine[-1]]
        rivals = [at for at, said in enumerate(self.said) if said.word == word and said.who != key]
        if last.line == self.line:
            # Within a sentence the grammar settles it: "Ada and Tomas hear the hounds behind them".
            unbroken = not rivals or (rivals[-1] < mine[-1] and (last.subject or not mention.is_subject))
            return unbroken or (last.sentence == self.sentence and not mention.is_subject)
        if rivals or word in ("it", "you") or last.sentence < self.sentence - 2:
            return False
        side = self.sides.scenario.named(key[0]).side
        if any(self.sides.scenario.named(said.who[0]).side == side for said in self.said[mine[-1] + 1 :]):
            return False  # the reader's eye has moved to a companion
        carries_on = mention.is_subject and last.subject and last.sentence + 1 == self.sentence
        if word == "they" and not carries_on:
            return False  # it could as well mean the barrels
        return any(self.said[at].named and self.said[at].sentence >= self.sentence - 3 for at in mine)

    def _name(self, group: Group, key: tuple[str, ...], mention: Mention) -> tuple[str, bool]:
        singular = len(group) == 1 and group[0].pronouns in SINGULAR_NAMES
        known, again = self.introduced.issuperset(key), any(s.who == key and s.named for s in self.said)
        side = self.sides.scenario.side(group[0].side)
        if known and mention.case != "name" and len(group) == len(side):
            kind = self.sides.kind_of(group)
            epithets = kind.epithets["one" if singular else "many"] if kind else []
            if epithets and again and not self.varied and self.chooser.chance(60):
                self.varied = True
                return self.chooser.any_of(epithets), singular
        called = [self.short[c.name] if c.name in self.introduced else c.name for c in group]
        self.introduced.update(key)
        if len(group) == 1:
            return called[0], singular
        if noun := names.shared_noun(group):
            whole = len(group) == sum(names.shared_noun((group[0], c)) is not None for c in side)
            return f"the {noun}" if whole else f"{names.number_word(len(group))} of the {noun}", False
        briefly = known and (again or len(group) > 2 or self.chooser.chance(30))
        return self._party(group, called, briefly, mention), False

    def _party(self, group: Group, called: list[str], briefly: bool, mention: Mention) -> str:
        you = any(c.pronouns == "you" for c in group)
        if you:
            called = ["you", *(n for n, c in zip(called, group, strict=True) if c.pronouns != "you")]
        whole = group == self.sides.running(group[0].side)
        ours = whole and group[0].side == self.sides.ours and len(group) <= _LISTED
        is_echo = self.counted_in == self.line - 1
        if briefly and ours and mention.case == "they" and not is_echo and self.chooser.chance(65):
            self.counted_in = self.line
            return f"the {names.number_word(len(group))} of {'you' if you else 'them'}"
        if len(group) > _LISTED or (whole and briefly and len(group) > 2):
            return f"{called[0]} and {'the' if whole else names.number_word(len(group) - 1)} others"
        return listed(called)


def _leads_in(pieces: tuple[Piece, ...], at: int) -> bool:
    """Whether this is a possessive before its own subject, as in "Using her teeth, Ada knots it"."""
    match pieces[at : at + 3]:
        case Mention(owner, "their"), str(between), Mention(subject, "they"):
            return at > 0 and owner == subject and between.endswith(", ") and not _STOP.search(between)
    return False


def _starts_sentence(before: str, after: list[str]) -> bool:
    is_tag = before.endswith(("?” ", "!” ")) and _SPEECH_TAG.match("".join(after))
    return bool(_AT_START.search(before[-4:])) and not is_tag


def _singular(word: Agreement, at: int, group: Group, subjects: list[tuple[int, Group, bool]]) -> bool:
    if not word.is_verb:
        return not is_many(group)
    own = [(place, singular) for place, who, singular in subjects if who == group]
    before = [singular for place, singular in own if place < at]
    if own:
        return before[-1] if before else own[0][1]
    return len(group) == 1 and group[0].pronouns in SINGULAR_NAMES

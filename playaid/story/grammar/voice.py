"""Lines into sentences: names or pronouns, and the verbs that agree with them."""

import re
from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from playaid import files
from playaid.cast.character import Pronouns
from playaid.cast.naming import phrase_of
from playaid.cast.words import FORMS, SINGULAR_NAMES, SINGULAR_PRONOUNS
from playaid.errors import listed
from playaid.story.grammar import names
from playaid.story.grammar.shape import AT_START, shape_of
from playaid.story.grammar.template import Agreement, Mention, Value
from playaid.story.library.texts import Line
from playaid.story.telling.memory import Chooser
from playaid.story.world.sides import Group, is_many
from playaid.story.world.state import World

_SPEECH_TAG = re.compile(r" (?:ask|say|shout|call|gasp|whisper|cr(?:y|ie)|yell|demand|pant)s?\b")
_ONCE_HUMAN = files.asset("grammar.toml")["once-human"]
_LISTED = 4  # the most people who are named one by one
_INTRODUCED = 6  # or the first time


class _Said(NamedTuple):
    """A mention, earlier in the paragraph."""

    who: tuple[str, ...]
    word: str  # the pronoun that it has, or would have had
    line: int
    sentence: int
    subject: bool
    named: bool
    is_open: bool  # one person, whom a reader may take for he or she


def pronouns_of(group: Group) -> Pronouns:
    if len(group) == 1:
        return group[0].pronouns
    return "you" if any(c.pronouns == "you" for c in group) else "plural"


class Voice:
    def __init__(self, cast: Group, chooser: Chooser) -> None:
        self.chooser, self.short = chooser, names.short_names(cast)
        self.said: list[_Said] = []
        self.varied = False  # one epithet to a paragraph, and only after the name
        self.line = self.sentence = 0
        self.introduced: frozenset[str] = frozenset()  # the world's, with those named in the latest line
        self.parties: tuple[str, ...] = ()  # the last few ways in which a party was named
        self._subjects: list[tuple[Group, bool]] = []  # of the latest line, and whether each is singular
        self._has_an_it = self._had_an_it = self._has_a_they = False

    def fork(self, chooser: Chooser) -> "Voice":
        twin = copy(self)
        twin.chooser, twin.said = chooser, list(self.said)
        return twin

    def new_paragraph(self) -> None:
        self.said, self.varied = [], False

    def render(
        self,
        world: World,
        line: Line,
        roles: Mapping[str, Group],
        values: Mapping[str, str],
        opens: bool = True,
        runs_on: bool = False,
    ) -> str:
        """Unless it `opens` a sentence, it has no capital. If it `runs_on`, it repeats no subject."""
        self.world, self.introduced, pieces = world, world.named, line.pieces
        shape, self._had_an_it = shape_of(pieces), self._has_an_it
        self._has_an_it, self._has_a_they = shape.has_an_it, shape.has_a_they
        self.line += 1
        self.sentence += 1
        words: list[str] = []
        subjects: list[tuple[int, Group, bool]] = []
        for at, piece in enumerate(pieces):
            word = ""
            if type(piece) is str:
                word = piece
                self.sentence += shape.stops[at]
            elif type(piece) is Mention and at in shape.leading_in:
                word = FORMS[pronouns_of(roles[piece.role])].their
            elif type(piece) is Mention and runs_on and not at and self._is_the_subject(piece, roles):
                subjects.append((at, *self._subjects[0]))
            elif type(piece) is Mention:
                word, singular = self._mention(roles[piece.role], piece)
                if piece.is_subject:
                    subjects.append((at, roles[piece.role], singular))
            elif type(piece) is Value:
                word = values[piece.name]
            words.append(word)
        for at, verb in shape.agreements:
            words[at] = verb.one if _singular(verb, at, roles[verb.role], subjects) else verb.many
        for at in shape.may_open:
            if _starts_sentence(words[at - 1], words[at + 1 : at + 3]) if at else opens:
                words[at] = names.capitalised(words[at])
        if shape.has_a_bystander:  # the next "he" or "she" could be taken for that one
            self.said = [said for said in self.said if said.word not in ("he", "she")]
        self._subjects = [(group, singular) for _, group, singular in subjects]
        text = "".join(words).removeprefix(" " if runs_on else "")
        return text if opens or type(pieces[0]) is not str else names.continued(text)

    def _is_the_subject(self, mention: Mention, roles: Mapping[str, Group]) -> bool:
        return mention.case == "they" and [group for group, _ in self._subjects] == [roles[mention.role]]

    def _mention(self, group: Group, mention: Mention) -> tuple[str, bool]:
        """The words for someone, and whether a verb after them is singular."""
        if mention.case == "one":
            return self._one_of(group, mention)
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
            is_open = pronouns == "they" or (pronouns == "it" and group[0].kind in _ONCE_HUMAN)
            said = _Said(key, forms.they, self.line, self.sentence, mention.is_subject, named, is_open)
            self.said.append(said)
        return word, singular

    def _one_of(self, group: Group, mention: Mention) -> tuple[str, bool]:
        if not is_many(group):
            return self._mention(group, mention._replace(case="they"))
        if len(group) > 1 and not names.shared_noun(group):
            return self._mention((self.chooser.any_of(group),), mention._replace(case="name"))
        if len(group) > 1 or not phrase_of(group[0].name).is_plural:  # "one of two policemen" will do
            self.introduced = self.introduced | {c.name for c in group}
        words = f"one of {self._mention(group, mention._replace(case='them'))[0]}"
        self.said[-1] = self.said[-1]._replace(is_open="hands" in self.world.sides.body(group))
        return words, True

    def _is_clear(self, key: tuple[str, ...], word: str, mention: Mention) -> bool:
        """Whether a pronoun here could mean nobody else."""
        mine = [at for at, said in enumerate(self.said) if said.who == key]
        if mention.case == "name" or not mine:
            return False
        last = self.said[mine[-1]]
        is_gendered = word in ("he", "she")
        rivals = [
            at
            for at, said in enumerate(self.said)
            if said.who != key and (said.word == word or (is_gendered and said.is_open))
        ]
        if last.line == self.line or last.sentence == self.sentence:
            # Within a sentence the grammar settles it: "Ada and Tomas hear the hounds behind them".
            since = [self.said[at] for at in mine if rivals and at > rivals[-1]]
            was_subject = any(said.subject and said.line == last.line for said in since)
            unbroken = not rivals or was_subject or (bool(since) and not mention.is_subject)
            return unbroken or (last.sentence == self.sentence and not mention.is_subject)
        if self._holds_the_floor(key, word, mention, rivals):
            return True
        stays_it = (
            not self._has_an_it
            and mention.is_subject
            and last.subject
            and last.sentence + 1 >= self.sentence
            and mine[-1] == len(self.said) - 1
        )
        if rivals or word == "you" or (word == "it" and not stays_it) or last.sentence < self.sentence - 2:
            return False
        named = self.world.sides.scenario.named
        side = named(key[0]).side
        if any(named(said.who[0]).side == side for said in self.said[mine[-1] + 1 :]):
            return False  # the reader's eye has moved to a companion
        carries_on = (
            mention.is_subject and last.sentence + 1 >= self.sentence and (last.subject or len(key) > 1)
        )
        if word == "they" and not (carries_on and is_many(self.world.sides.group(*key))):
            return False  # it could as well mean the barrels, or both sides
        return any(self.said[at].named and self.said[at].sentence >= self.sentence - 3 for at in mine)

    def _holds_the_floor(self, key: tuple[str, ...], word: str, mention: Mention, rivals: list[int]) -> bool:
        """Whether they were named as the last sentence's subject, and nobody has taken over from them."""
        last = max(at for at, said in enumerate(self.said) if said.who == key)
        led = {said.sentence for said in self.said if said.who == key and said.subject and said.named}
        since = self.said[last + 1 :]
        if self.sentence - 1 not in led or word == "you":
            return False
        if (word == "it" and self._has_an_it) or (word == "they" and self._has_a_they):
            return False
        lately = (self.said[at] for at in rivals if self.said[at].sentence >= self.sentence - 1)
        if any(at > last for at in rivals) or any(rival.subject or not rival.named for rival in lately):
            return False
        is_third = self.sentence - 2 in led  # so a little doubt is better than the name yet again
        if word == "it" and is_third:  # no person in between could be taken for it
            return mention.is_subject and not self._had_an_it
        if any(said.subject for said in since):
            return False
        if word == "they" and is_many(self.world.sides.group(*key)):
            return mention.is_subject or (mention.case == "them" and not since)
        if word == "they":  # of one person, it could be taken for both sides
            return mention.is_subject and is_third
        return mention.is_subject and (word != "it" or not since)

    def _name(self, group: Group, key: tuple[str, ...], mention: Mention) -> tuple[str, bool]:
        singular = len(group) == 1 and group[0].pronouns in SINGULAR_NAMES
        known, again = self.introduced.issuperset(key), any(s.who == key and s.named for s in self.said)
        sides = self.world.sides
        side = sides.scenario.side(group[0].side)
        # An epithet follows the name in its paragraph, and waits until its owner has been seen.
        if again and self.world.stage and mention.case != "name" and len(group) == len(side):
            kind = sides.kind_of(group)
            epithets = kind.epithets["one" if singular else "many"] if kind else []
            epithets = [epithet for epithet in epithets if epithet != self.short[key[0]]]
            if epithets and not self.varied and self.chooser.chance(70):
                self.varied = True
                return self.chooser.any_of(epithets), singular
        called = [self.short[c.name] if c.name in self.introduced else names.full_name(c) for c in group]
        self.introduced = self.introduced.union(key)
        if len(group) == 1:  # "a mob is", though "the mob are"
            return called[0], singular or phrase_of(called[0]).determiner in ("a", "an")
        if noun := names.shared_noun(group):
            if len(group) < sum(names.shared_noun((group[0], c)) is not None for c in side):
                return f"{names.number_word(len(group))} of the {noun}", False
            return f"{'the' if known else names.number_word(len(group))} {noun}", False
        return self._party(group, key, called, known, mention), False

    def _party(
        self, group: Group, key: tuple[str, ...], called: list[str], known: bool, mention: Mention
    ) -> str:
        """By a form that has not been used lately, if there is a choice."""
        you = any(c.pronouns == "you" for c in group)
        if you:
            called = ["you", *(n for n, c in zip(called, group, strict=True) if c.pronouns != "you")]
        whole, count = group == self.world.running(group[0].side), names.number_word(len(group))
        forms = {"list": listed(called)} if len(group) <= (_LISTED if known else _INTRODUCED) else {}
        # "All three" could be the three guards.
        strangers = self.world.running(self.world.sides.theirs)
        is_clear = len(strangers) != len(group) and not strangers[0].name.lower().startswith(f"{count} ")
        if (
            known
            and whole
            and is_clear
            and group[0].side == self.world.sides.ours
            and mention.case in ("they", "them")
        ):
            forms["count"] = f"the {count} of {'you' if you else 'them'}"
            if len(group) > 2 and not you:
                forms |= {"all": f"all {count}"} if mention.case == "they" else {}
                forms["party"] = f"the {count} {self.chooser.any_of(names.party_nouns())}"
        if known and len(group) > 3 and len(forms) > 1:
            forms.pop("list", None)
        if not forms or (known and whole and len(group) > 2):
            first = called[0] if you or not known else self.chooser.any_of(called)
            forms["others"] = f"{first} and {'the' if whole else names.number_word(len(group) - 1)} others"
        just_named = {n for s in self.said if s.named and s.sentence >= self.sentence - 1 for n in s.who}
        just_counted = self.parties[-1:] == ("count",) and any(s.who == key and s.named for s in self.said)
        if len(group) == 2 and just_counted:
            form = "list"
        elif "count" in forms and len(group) == 2 and just_named.issuperset(key):
            form = "count"
        elif len(group) == 2 and (self.parties[-1:] != ("list",) or self.chooser.chance(50)):
            form = "list"
        else:
            form = max(forms, key=lambda form: self.parties[::-1].index(form) if form in self.parties else 99)
        self.parties = (*self.parties[-5:], form)
        return forms[form]


def _starts_sentence(before: str, after: list[str]) -> bool:
    is_tag = before.endswith(("?” ", "!” ")) and _SPEECH_TAG.match("".join(after))
    return bool(AT_START.search(before[-4:])) and not is_tag


def _singular(word: Agreement, at: int, group: Group, subjects: list[tuple[int, Group, bool]]) -> bool:
    if not word.is_verb:
        return not is_many(group)
    own = [(place, singular) for place, who, singular in subjects if who == group]
    before = [singular for place, singular in own if place < at]
    if own:
        return before[-1] if before else own[0][1]
    return len(group) == 1 and group[0].pronouns in SINGULAR_NAMES

"""A game, with no front end: it offers a view, and takes answers. One that it refuses changes nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from playaid import limits
from playaid.cast.character import System
from playaid.errors import printable
from playaid.oracle import questions
from playaid.oracle.log import Round
from playaid.oracle.loop import IllegalAnswerError, Oracle, name_of
from playaid.play import prompts
from playaid.play.lead import LeadMenus
from playaid.play.menus import Menus
from playaid.play.narration import Narration
from playaid.play.own import read_skill, rulable
from playaid.play.progress import ALL_RUN, Progress
from playaid.play.streak import StreakMenus
from playaid.play.view import Answer, DiceWanted, Item, Menu, Prompt, SpendMenu, View, is_settled
from playaid.play.words import worded
from playaid.record.margin import Margin, Note
from playaid.record.model import Play, Record, Remark, Twist
from playaid.record.recorder import record_of
from playaid.rules.events import Ruling, Standing
from playaid.rules.lead.choices import PickWay
from playaid.rules.prompts import Choice, Option, Roll
from playaid.rules.systems import rules_for
from playaid.scenario.model import Scenario
from playaid.story.passage import When

_MENUS: dict[System, Callable[[Any], Menus]] = {"lead": LeadMenus, "streak": StreakMenus}


class Game:
    view: View
    record: Record  # the game as it is saved

    def __init__(self, scenario: Scenario, seed: str, play: Play, saved: Record | None = None) -> None:
        self.scenario, self.seed, self.play, self.resumed = scenario, seed, play, saved is not None
        self._rules = rules_for(scenario)
        self._menus, self._adviser = _MENUS[scenario.system](self._rules), prompts.adviser(scenario)
        self._narration = Narration(scenario, seed, play, saved)
        log = saved.rounds if saved else ()
        self._progress = Progress(self._menus, seed, play, log, self._narration.fork_after)
        if saved and len(self._progress.rounds) < len(saved.rounds):
            last = len(self._progress.rounds)
            raise IllegalAnswerError(f"Round {last} does not lead to the rounds after it.")
        self.warning = self._narration.warning
        self._margin = Margin(scenario)
        self._noted: dict[int, tuple[Round, list[Note]]] = {}
        self._refresh()

    def choose(self, key: Option, own_words: str = "") -> None:
        """Pick the item with this key, or spend this much."""
        choice, menu = self._progress.asked, self.view.prompt
        if key in self._progress.fork:
            self._progress.take(self._progress.fork.index(str(key)))
            self._refresh()
            return
        if not (isinstance(choice, Choice) and isinstance(menu, Menu | SpendMenu)):
            raise IllegalAnswerError(worded("refuse", "no-choice"))
        item = next((item for item in menu.items if item.key == key and not item.takers), None)
        if item and item.in_own_words:
            self._progress.choose(choice, item.answer, _checked(own_words))
        elif item:
            self._progress.choose(choice, item.answer, ALL_RUN if item.for_all else "")
        elif isinstance(menu, SpendMenu) and type(key) is int and 0 <= key <= menu.most:
            self._progress.choose(choice, key, "")
        else:
            raise IllegalAnswerError(worded("refuse", "not-offered"))
        self._refresh()

    def own_way(self, words: str, skill: str, who: str | None = None) -> None:
        """A bold way of the person's own. `skill` is a name and a value, or just the name of a known one."""
        choice = self._progress.asked
        if not isinstance(choice, PickWay):
            raise IllegalAnswerError(worded("refuse", "no-choice"))
        taker = next((c for c in choice.able if c.name == (who or choice.who.name)), None)
        if taker is None:
            raise IllegalAnswerError(worded("refuse", "not-offered"))
        self._progress.choose(choice, read_skill(taker, _checked(skill)).answer, _checked(words))
        self._refresh()

    def overrule(self, sets: str, who: str | None, to: Option, reason: str = "") -> None:
        ruling = Ruling(sets, to, who, _checked(reason) if reason.strip() else "")
        if type(to) not in (int, str) or not self._progress.overrule(ruling):
            raise IllegalAnswerError(worded("refuse", "ruling" if self.view.prompt else "ruling-over"))
        self._refresh()

    @property
    def can_twist(self) -> bool:
        return self._menus.has_complications and self.view.prompt is not None

    def twist(self, text: str) -> None:
        """Make this the next complication that the dice bring."""
        if not self.can_twist:
            raise IllegalAnswerError(worded("refuse", "twist"))
        self.play.twists.append(Twist(_checked(text), self.view.round))
        self._progress.go_on()
        self._refresh()

    def ask_every_question(self, every: bool) -> None:
        self.play.every_question = every
        self._progress.go_on()
        self._refresh()

    def roll(self, faces: tuple[int, ...] | None) -> None:
        """The faces that the person rolled, or None to have them rolled."""
        roll = self._progress.asked
        if not isinstance(roll, Roll):
            raise IllegalAnswerError(worded("refuse", "no-roll"))
        if faces is not None and not roll.can_show(faces):
            why = "faces" if roll.number > 1 else "face"
            raise IllegalAnswerError(worded("refuse", why, count=roll.number, top=roll.sides))
        self._progress.roll(roll, faces)
        self._refresh()

    def roll_bare(self, verdict: str) -> None:
        """A d100 of which the person says only that it was a "pass" or a "fail"."""
        roll, wanted = self._progress.asked, self.view.prompt
        if not (isinstance(roll, Roll) and isinstance(wanted, DiceWanted) and verdict in wanted.verdicts):
            raise IllegalAnswerError(worded("refuse", "no-roll"))
        self._progress.roll(roll, (wanted.verdicts[verdict],), verdict)
        self._refresh()

    def step_back(self) -> None:
        """An undo that also takes back typed rolls, one at a time."""
        if not self._progress.step_back():
            raise IllegalAnswerError(worded("refuse", "undo"))
        self._refresh()

    def undo(self) -> None:
        if not self._progress.undo():
            raise IllegalAnswerError(worded("refuse", "undo"))
        self._refresh()

    def correct(self, key: str | None = None) -> None:
        if not self._progress.correct(key):
            raise IllegalAnswerError(worded("refuse", "correct"))
        self._refresh()

    def use_own_dice(self, own: bool) -> None:
        self.play.own_dice = own
        self._progress.go_on()
        self._refresh()

    def rewrite(self, number: int, text: str) -> None:
        """Put the person's own words for one of `view.story`. They last until its round is undone."""
        story = self.view.story
        if not 0 <= number < len(story) or not is_settled(story[number], self.view):
            raise IllegalAnswerError(worded("refuse", "rewrite"))
        own = replace(story[number], text=_checked(text), lines=())
        self.play.rewrites = [
            *(p for p in self.play.rewrites if (p.kind, p.rounds) != (own.kind, own.rounds)),
            own,
        ]
        self._refresh()

    def hand_over(self) -> None:
        """The oracle plays the rest."""
        self._progress.hand_over()
        self._refresh()

    def note(self, text: str) -> None:
        self._remark(_checked(text), "note")

    def ask(self, question: str, likelihood: str) -> Answer:
        question = _checked(question)
        if likelihood not in questions.likelihoods():
            raise IllegalAnswerError(worded("refuse", "not-offered"))
        self.play.questions += 1
        answer, gloss = questions.ask(self.seed, self.play.questions, likelihood)
        more = questions.has_more(answer)
        self._remark(f"{question} ({likelihood.capitalize()}.) {answer}", questions.leaning(answer))
        return Answer(answer, gloss, more, questions.pair(self.seed, self.play.questions) if more else "")

    def draw_words(self, question: str = "") -> str:
        """Two words to interpret, for a question that has no yes or no."""
        question = _checked(question) if question.strip() else worded("say", "words-of")
        self.play.questions += 1
        pair = questions.pair(self.seed, self.play.questions)
        self._remark(f"{question} {pair}.")
        return pair

    def rules_in_brief(self) -> list[str]:
        return self._menus.rules_in_brief()

    def _remark(self, text: str, opens: str = "") -> None:
        view = self.view
        if self.play.at_table:  # the story is read to the players, and must not take up a GM's secret
            opens = ""
        when: When = "during" if any(view.round in passage.rounds for passage in view.story) else "before"
        self.play.remarks.append(Remark(text, 0, view.round, "after" if view.outcome else when, opens))
        self._refresh()

    def _refresh(self) -> None:
        progress, rounds = self._progress, self._progress.rounds
        remarks = self.play.remarks
        for remark in remarks:  # a note outlasts an undo
            if remark.round > len(rounds) or (remark.when == "after" and not progress.is_over):
                remark.round, remark.when = len(rounds), "during"
        remarks.sort(key=lambda remark: (remark.round, get_args(When).index(remark.when)))
        if self.play.forks:
            self.play.forks = {after: way for after, way in self.play.forks.items() if after < len(rounds)}
        if not progress.is_over:
            self.play.rewrites = [
                p for p in self.play.rewrites if p.kind != "ending" and len(rounds) > max(p.rounds, default=0)
            ]
        story = self._narration.story(progress)
        if own := {(p.kind, p.rounds): p for p in self.play.rewrites}:
            story = story._replace(passages=[own.get((p.kind, p.rounds), p) for p in story.passages])
        title, passages = story.title, story.passages
        places = (at for at, passage in enumerate(passages) if passage.kind == "note")
        for number, (remark, at) in enumerate(zip(remarks, places, strict=False)):
            remark.after = at - number
        command = ("playaid", "play", *self.scenario.arguments, "--seed", self.seed)
        record = record_of(self._rules, self.seed, rounds, story, command)
        self.record = replace(record, game=self.play)
        standing = self._menus.standing(progress.state, rounds[-1].events)
        self.view = View(
            title=title,
            round=len(rounds),
            standing=standing,
            fates={leave.who: leave.fate for leave in record.fates},
            outcome=record.outcome,
            story=passages,
            dice=list(map(self._dice, rounds)),
            prompt=self._prompt(standing),
            topic=prompts.topic_of(progress.asked),
            asked=name_of(progress.asked) if progress.asked else None,
            rulable=list(map(rulable, progress.overrulable)),
            entries=prompts.entries(rounds[-2:]),
        )

    def _dice(self, now: Round) -> Sequence[Note]:
        if now.number not in self._noted or self._noted[now.number][0] is not now:
            # What a side has decided is its own business until something comes of it.
            settled = [c for c in now.choices if now.after or c.at < len(now.events)]
            self._noted[now.number] = now, self._margin.notes(replace(now, choices=settled))
        return self._noted[now.number][1]

    def _prompt(self, standing: Standing) -> Prompt | None:
        if fork := self._progress.fork:
            return prompts.fork_menu(fork)
        if (asked := self._progress.asked) is None:
            return None
        if isinstance(asked, Roll):
            return prompts.dice_wanted(asked, standing.cast[name_of(asked) or ""].get("luck", 0))
        if self.play.at_table and asked.who and asked.who.side != self.scenario.players:
            # The GM is told what the oracle would do, down to the die that it would roll to decide.
            advised = (
                Oracle(self._rules, self.seed)
                .choose(asked, Round(len(self._progress.rounds), [], [], []))
                .answer
            )
        else:
            advised = Counter(pick.answer for pick in self._adviser(asked)).most_common(1)[0][0]
        return self._menus.menu(asked, advised)


def likelihoods() -> list[Item]:
    """What `Game.ask` takes, the usual one first."""
    known = sorted(questions.likelihoods(), key=lambda name: name != "even")
    return [Item(name, name.capitalize()) for name in known]


def _checked(text: str) -> str:
    text = printable(" ".join(text.split()))
    if not text:
        raise IllegalAnswerError(worded("refuse", "empty"))
    if len(text) > limits.REMARK:
        raise IllegalAnswerError(worded("refuse", "long", length=len(text), most=limits.REMARK))
    return text

"""What may be typed at any prompt, besides an answer."""

from collections.abc import Sequence

from playaid import limits
from playaid.oracle.loop import IllegalAnswerError
from playaid.play.game import Game, likelihoods
from playaid.play.view import Item, Rulable
from playaid.play.words import worded, words
from playaid.story.grammar.names import capitalised
from playaid.table import whole_number
from playaid.terminal.screen import ChangedMindError, Screen

_COMMANDS = ("undo", "correct", "note", "ask", "rules", "oracle", "help", "quit")
# These have no letters, and give way to any answer that they begin, for piped answers keep their meaning.
IN_FULL = ("gm", "words", "twist", "pace")


def command_in(typed: str) -> tuple[str | None, str]:
    """The command that a line begins with, in full or by its first letter, and the rest of the line."""
    word, _, rest = typed.partition(" ")
    word = "help" if word == "?" else word.lower()
    if word in IN_FULL:
        return word, rest
    return next((command for command in _COMMANDS if word in (command, command[0])), None), rest


def own_words(screen: Screen, what: str, given: str = "") -> str:
    text = given or screen.read(worded("ask", what))
    while len(text) > limits.REMARK:
        screen.say(worded("refuse", "long", length=len(text), most=limits.REMARK))
        text = screen.read(worded("ask", what))
    return text


def note(screen: Screen, game: Game, given: str) -> None:
    if text := own_words(screen, "note", given):
        game.note(text)
        screen.say(worded("say", "noted"))


def ask(screen: Screen, game: Game, given: str) -> None:
    if not (question := own_words(screen, "question", given)):
        return
    picked = _pick(screen, "likelihood", likelihoods())
    answer = game.ask(question, picked.key)
    screen.say(f"{answer.text} {answer.gloss}." if answer.has_more else answer.text, bold=True)
    if not (answer.has_more and game.view.prompt):
        return
    screen.say(worded("say", "read-it", words=answer.words))
    if not screen.has_person:  # a piped answer is meant for the game's own prompt
        screen.say(worded("say", "count-later" if game.can_twist else "rule-later"), dim=True)
        return
    offers = [Item(key, label) for key, label in words("count").items() if key != "twist" or game.can_twist]
    match _pick(screen, "count", offers).key:
        case "twist":
            twist(screen, game, "")
        case "gm":
            overrule(screen, game, "")


def draw_words(screen: Screen, game: Game, given: str) -> None:
    screen.say(f"{game.draw_words(given)}.", bold=True)


def twist(screen: Screen, game: Game, given: str) -> None:
    if not game.can_twist:
        raise IllegalAnswerError(worded("refuse", "twist"))
    if text := own_words(screen, "own", given):
        game.twist(text)
        screen.say(worded("say", "twisted"))


def overrule(screen: Screen, game: Game, reason: str) -> None:
    if not game.view.rulable:
        raise IllegalAnswerError(worded("refuse", "ruling-over"))
    subjects: dict[str, list[Rulable]] = {}
    for offer in game.view.rulable:
        subjects.setdefault(offer.who or offer.label, []).append(offer)
    offers = subjects[str(_pick(screen, "ruling", [Item(n, capitalised(n)) for n in subjects]).answer)]
    offer = offers[0]
    if len(offers) > 1:
        items = [Item(n, o.label, "" if o.now is None else str(o.now)) for n, o in enumerate(offers)]
        offer = offers[int(_pick(screen, "ruling-what", items).answer)]
    to = (
        _number(screen, offer, *offer.numbers)
        if offer.numbers
        else _pick(screen, "ruling-how", offer.items).answer
    )
    if to is not None:
        game.overrule(offer.sets, offer.who, to, own_words(screen, "reason", reason))


def _number(screen: Screen, offer: Rulable, low: int, high: int) -> int | None:
    while typed := screen.read(worded("ask", "ruling-number", low=low, high=high, now=offer.now)):
        if (number := whole_number(typed)) is not None and low <= number <= high:
            return number
        if command_in(typed)[0]:
            raise ChangedMindError(typed)
    return None


def own_way(screen: Screen, game: Game, takers: Sequence[str]) -> bool:
    """False if the person thinks better of it."""
    if not (deed := own_words(screen, "own-way")):
        return False
    who = takers[0]
    if len(takers) > 1:
        who = _pick(screen, "taker", [Item(name, capitalised(name)) for name in takers]).key
    while skill := screen.read(worded("ask", "skill")):
        try:
            game.own_way(deed, skill, who)
        except IllegalAnswerError as refusal:
            screen.say(str(refusal))
        else:
            return True
    return False


def _pick(screen: Screen, what: str, items: Sequence[Item]) -> Item:
    return screen.pick(worded("ask", what), items, lambda typed: command_in(typed)[0])


def show_rules(screen: Screen, game: Game) -> None:
    screen.gap()
    for line in game.rules_in_brief():
        screen.say(line, hang=3)
    screen.read(worded("ask", "back"))


def show_help(screen: Screen) -> None:
    for line in words("say")["help"]:
        screen.say(line, hang=4)

"""What may be typed at any prompt, besides an answer."""

from playaid import limits
from playaid.play.game import Game, likelihoods
from playaid.play.words import worded, words
from playaid.terminal.screen import Screen

_COMMANDS = ("undo", "correct", "note", "ask", "rules", "oracle", "help", "quit")


def command_in(typed: str) -> tuple[str | None, str]:
    """The command that a line begins with, in full or by its first letter, and the rest of the line."""
    word, _, rest = typed.partition(" ")
    word = "help" if word == "?" else word.lower()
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
    if question := own_words(screen, "question", given):
        picked = screen.pick(worded("ask", "likelihood"), likelihoods(), lambda typed: command_in(typed)[0])
        answer, gloss = game.ask(question, picked.key)
        screen.say(f"{answer} {gloss}." if answer.endswith("…") else answer, bold=True)


def show_rules(screen: Screen, game: Game) -> None:
    screen.gap()
    for line in game.rules_in_brief():
        screen.say(line, hang=3)
    screen.read(worded("ask", "back"))


def show_help(screen: Screen) -> None:
    for line in words("say")["help"]:
        screen.say(line, hang=4)

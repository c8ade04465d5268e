"""What may be typed at any prompt, besides an answer."""

from playaid import limits
from playaid.oracle import questions
from playaid.play.game import Game
from playaid.play.menu import Item, worded, words
from playaid.play.screen import Screen
from playaid.rules import moves
from playaid.rules.wording import credit, dial_text, move_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario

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


def note(screen: Screen, game: Game, given: str, after: int) -> None:
    if text := own_words(screen, "note", given):
        game.remark(text, after)
        screen.say(worded("say", "noted"))


def ask(screen: Screen, game: Game, given: str, after: int) -> None:
    if question := own_words(screen, "question", given):
        known = sorted(questions.likelihoods(), key=lambda name: name != "even")
        items = [Item(name, name.capitalize()) for name in known]
        picked = screen.pick(worded("ask", "likelihood"), items, lambda typed: command_in(typed)[0])
        answer, gloss = game.ask(str(picked.answer))
        screen.say(f"{answer} {gloss}." if answer.endswith("…") else answer, bold=True)
        game.remark(f"{question} ({picked.label}.) {answer}", after)


def show_rules(screen: Screen, scenario: Scenario) -> None:
    lines = [say(line) for line in words("rules")[scenario.system]]
    if scenario.system == "streak":
        lines += [f"{text.name}: {text.effect}" for text in (move_text(key, scenario) for key in moves.MOVES)]
    in_force = (dial_text(scenario.system, *dial) for dial in dials.in_force(scenario.rules).items())
    screen.gap()
    for line in (*lines, " ".join(in_force), credit(scenario.system)):
        screen.say(line, hang=3)
    screen.read(worded("ask", "back"))


def show_help(screen: Screen) -> None:
    for line in words("say")["help"]:
        screen.say(line, hang=4)

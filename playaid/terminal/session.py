"""The loop at the terminal: tell, show, ask, save."""

import re

from playaid.jobs.saves import SaveFile
from playaid.oracle.loop import IllegalAnswerError
from playaid.play.game import Game
from playaid.play.own import read_faces
from playaid.play.view import DiceWanted, Item, Menu, Prompt, SpendMenu
from playaid.play.words import percent, worded
from playaid.record.summary import stats_of
from playaid.story.grammar.names import capitalised
from playaid.terminal import commands, saving
from playaid.terminal.screen import ChangedMindError, Screen, matching
from playaid.terminal.status import status
from playaid.terminal.telling import Telling


class Session:
    def __init__(self, game: Game, file: SaveFile, screen: Screen) -> None:
        self.game, self.file, self.screen = game, file, screen
        self.telling = Telling(screen)

    def run(self) -> None:
        """Play until the person leaves, or input ends."""
        try:
            saving.keep(self.screen, self.game, self.file)
            self._welcome()
            while self._turn():
                saving.keep(self.screen, self.game, self.file)
            if self.file.failure:
                saving.keep(self.screen, self.game, self.file, leaving=True)
        except (EOFError, KeyboardInterrupt):
            self.screen.say("")
            self.file.write(self.game.record)  # the interruption may have come between an answer and its save

    def _welcome(self) -> None:
        game, screen = self.game, self.screen
        screen.gap()
        screen.say(game.view.title.upper(), bold=True)
        for who in game.scenario.cast:
            screen.say(f"{capitalised(who.name)}: {', '.join(stats_of(game.scenario, who))}", hang=2)
        screen.say(worded("say", "saving", seed=game.seed, path=self.file.path), dim=True)
        if game.warning:
            screen.say(game.warning)
        if game.resumed:
            self.telling.recap(game.view)

    def _turn(self) -> bool:
        """One prompt, until something comes of it. False if the person is leaving."""
        view, screen = self.game.view, self.screen
        self.telling.show(view)
        screen.gap()
        for line in status(self.game.scenario, view):
            screen.say(line, hang=2, fg="cyan")
        default = self._show(view.prompt)
        keys = worded("say", "keys")
        screen.say(keys + worded("say", "correct-key") if self.game.play.own_dice else keys, dim=True)
        items = view.prompt.items if isinstance(view.prompt, Menu | SpendMenu) else ()
        labels = [item.label.casefold() for item in items]
        instead = ""
        while True:
            typed, instead = instead or screen.read(default), ""
            command, rest = (None, "") if typed.casefold() in labels else commands.command_in(typed)
            if command in commands.IN_FULL and matching(typed, items):
                command = None
            if command == "quit" or (view.prompt is None and not typed):
                return False
            try:
                if self._command(command, rest) if command else self._answer(view.prompt, typed):
                    return True
            except IllegalAnswerError as refusal:
                screen.say(str(refusal))
            except ChangedMindError as change:
                instead = change.typed
                if commands.command_in(instead)[0] == "undo":
                    return True  # what is undone is the question

    def _show(self, prompt: Prompt | None) -> str:
        """Returns what Enter stands for, as it would be typed."""
        screen = self.screen
        question = capitalised(prompt.question) if prompt else worded("ask", "finished")
        screen.say(
            f"{question} {worded('ask', 'roll-for-me')}" if isinstance(prompt, DiceWanted) else question,
            bold=True,
        )
        if isinstance(prompt, Menu):
            screen.items(prompt.items, prompt.advised)
            return f"[{prompt.items.index(prompt.advised) + 1}]"
        if isinstance(prompt, SpendMenu):
            for heading, by_spend in prompt.chances:
                screen.say(heading, "     ")
                screen.say("   ".join(f"{n}:\u00a0{percent(p)}" for n, p in by_spend.items()), "     ")
            screen.items(prompt.items, None, ["f"])
            return f"[{prompt.advised.answer}]"
        return ""

    def _answer(self, prompt: Prompt | None, typed: str) -> bool:
        match prompt:
            case None:
                raise IllegalAnswerError(worded("refuse", "finished"))
            case DiceWanted() if typed.lower() in prompt.verdicts:
                self.game.roll_bare(typed.lower())
            case DiceWanted():
                self.game.roll(read_faces(typed, prompt.sides) if typed else None)
            case SpendMenu():
                self.game.choose(_spend(prompt, typed))
            case Menu():
                item = _item(prompt, typed)
                if item.takers:
                    return commands.own_way(self.screen, self.game, item.takers)
                own_words = commands.own_words(self.screen, "own") if item.in_own_words else ""
                if item.in_own_words and not own_words:
                    return False
                self.game.choose(item.key, own_words)
        return True

    def _command(self, command: str, rest: str) -> bool:
        """Whether the prompt needs showing again."""
        game, screen = self.game, self.screen
        match command:
            case "undo":
                game.undo()
                self._went_back(command)
            case "correct":
                game.correct()
                self._went_back(command)
            case "note":
                commands.note(screen, game, rest)
            case "ask":
                commands.ask(screen, game, rest)
            case "words":
                commands.draw_words(screen, game, rest)
            case "twist":
                commands.twist(screen, game, rest)
            case "gm":
                commands.overrule(screen, game, rest)
            case "pace":
                game.ask_every_question(not game.play.every_question)
                screen.say(worded("say", "every-question" if game.play.every_question else "brisk"))
            case "oracle":
                game.hand_over()
            case "rules":
                commands.show_rules(screen, game)
            case "help":
                commands.show_help(screen)
                return False
        return True

    def _went_back(self, command: str) -> None:
        self.screen.gap()
        self.screen.say(worded("say", command, number=self.game.view.round), bold=True)
        self.telling.recap(self.game.view)


def _item(menu: Menu, typed: str) -> Item:
    item = matching(typed, menu.items) if typed else menu.advised
    if item is None:
        raise IllegalAnswerError(worded("refuse", "item", most=len(menu.items)))
    return item


def _spend(menu: SpendMenu, typed: str) -> str | int:
    if re.fullmatch(r"\+?[0-9]{1,4}", typed) and int(typed) <= menu.most:
        return int(typed)
    item = matching(typed, menu.items, numbered=False) if typed else menu.advised
    if item is None:
        raise IllegalAnswerError(worded("refuse", "spend", most=menu.most))
    return item.answer

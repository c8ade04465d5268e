"""The loop at the terminal: tell, show, ask, save."""

import re
from collections import Counter

from msgspec.structs import replace

from playaid.cast.character import TEMPERAMENTS
from playaid.oracle.minds import minds_for
from playaid.play import commands
from playaid.play.lead_menus import OWN, lead_menu
from playaid.play.menu import Item, Menu, worded, words
from playaid.play.saving import Scribe
from playaid.play.screen import ChangedMindError, Screen, matching
from playaid.play.status import status
from playaid.play.streak_menus import streak_menu
from playaid.play.telling import Telling
from playaid.record.model import Record
from playaid.record.summary import stats_of
from playaid.rules import d100
from playaid.rules.lead import LeadRules
from playaid.rules.prompts import Choice, Roll
from playaid.rules.streak import StreakRules
from playaid.rules.systems import rules_for
from playaid.story.grammar.names import capitalised


class Terminal:
    def __init__(self, scribe: Scribe, screen: Screen) -> None:
        self.scribe, self.game, self.screen = scribe, scribe.game, screen
        scenario = self.game.scenario
        self.telling = Telling(screen, scenario)
        self.story = scribe.story()
        self.record = scribe.save(self.story)
        # Enter gives what a sensible player would do, whatever tactic the scenario gives the oracle.
        side = scenario.players
        known = TEMPERAMENTS[scenario.system, side]
        tactic = "sensible" if "sensible" in known else known[0]
        advised = tuple(replace(who, tactic=tactic) for who in scenario.side(side))
        self.adviser = minds_for(rules_for(replace(scenario, **{side: advised})))

    def run(self) -> Record:
        """Play until the person leaves, or input ends. All is saved by then."""
        self._welcome()
        try:
            while self._turn():
                self.story = self.scribe.story()
                self.record = self.scribe.save(self.story)
        except (EOFError, KeyboardInterrupt):
            self.screen.say("")
        return self.record

    def _welcome(self) -> None:
        game, screen = self.game, self.screen
        screen.gap()
        screen.say(self.story.title.upper(), bold=True)
        for who in game.scenario.cast:
            screen.say(f"{capitalised(who.name)}: {', '.join(stats_of(game.scenario, who))}", hang=2)
        screen.say(worded("say", "saving", seed=game.seed, path=self.scribe.path), dim=True)
        if self.scribe.warning:
            screen.say(self.scribe.warning)
        if self.scribe.saved:
            self.telling.recap(game.rounds, self.story.passages)

    def _turn(self) -> bool:
        """One prompt, until something comes of it. False if the person is leaving."""
        game, screen = self.game, self.screen
        self.telling.show(game.rounds, self.story.passages)
        screen.gap()
        for line in status(game):
            screen.say(line, hang=2, fg="cyan")
        asked = game.prompt.asked if game.prompt else None
        menu, default = self._menu(asked)
        screen.say(capitalised(menu.question), bold=True)
        for hint in menu.hints:
            screen.say(hint, "     ")
        screen.items(menu.items, default, ["f"] * (menu.most is not None))
        keys = worded("say", "keys") + worded("say", "correct-key") * game.play.own_dice
        screen.say(keys, dim=True)
        labels = [item.label.casefold() for item in menu.items]
        instead = ""
        while True:
            typed, instead = instead or screen.read(menu.shown(default)), ""
            command, rest = (None, "") if typed.casefold() in labels else commands.command_in(typed)
            if command == "quit" or (asked is None and not typed):
                return False
            try:
                if self._command(command, rest) if command else self._answer(asked, menu, default, typed):
                    return True
            except ChangedMindError as change:
                if commands.command_in(instead := str(change))[0] == "undo":
                    return True  # what is undone is the question

    def _menu(self, asked: Roll | Choice | None) -> tuple[Menu, Item | None]:
        rules = self.game.rules
        if asked is None:
            return Menu(worded("ask", "finished")), None
        if isinstance(asked, Roll):
            assert asked.who
            dice = f"{asked.number if asked.number > 1 else 'a '}d{asked.sides}"
            purpose = words("roll")[asked.purpose]
            return Menu(worded("ask", "roll", who=asked.who.name, dice=dice, purpose=purpose)), None
        if isinstance(rules, LeadRules):
            last = self.game.rounds[-1].choices[-1:]
            menu = lead_menu(rules, asked, next((int(c.answer) for c in last if c.kind == "weapon"), None))
        else:
            assert isinstance(rules, StreakRules)
            menu = streak_menu(rules, asked)
        answer = Counter(pick.answer for pick in self.adviser(asked)).most_common(1)[0][0]
        if menu.most is not None:
            return menu, Item(answer, "")
        return menu, next(item for item in menu.items if item.answer == answer)

    def _answer(self, asked: Roll | Choice | None, menu: Menu, default: Item | None, typed: str) -> bool:
        if isinstance(asked, Roll):
            faces = read_faces(typed, asked)
            if typed and not faces:
                return self._refuse(
                    "faces" if asked.number > 1 else "face", count=asked.number, top=asked.sides
                )
            self.game.roll(faces)
            return True
        item = default if not typed else matching(typed, menu.items, numbered=menu.most is None)
        if menu.most is not None and re.fullmatch(r"\+?[0-9]{1,4}", typed) and int(typed) <= menu.most:
            item = Item(int(typed), "")
        if item is None:
            refusal = "finished" if asked is None else "item" if menu.most is None else "spend"
            return self._refuse(refusal, most=len(menu.items) if menu.most is None else menu.most)
        reason = commands.own_words(self.screen, "own") if item.reason == OWN else item.reason
        if item.reason == OWN and not reason:
            return False
        self.game.choose(item.answer, reason)
        return True

    def _refuse(self, why: str, **values: object) -> bool:
        self.screen.say(worded("refuse", why, **values))
        return False

    def _command(self, command: str, rest: str) -> bool:
        """Whether the prompt needs showing again."""
        game, screen = self.game, self.screen
        match command:
            case "undo" | "correct":
                if not (game.undo() if command == "undo" else game.correct()):
                    return self._refuse(command)
                screen.gap()
                screen.say(worded("say", command, number=game.rounds[-1].number), bold=True)
                self.telling.recap(game.rounds, self.scribe.story().passages)
            case "note":
                commands.note(screen, game, rest, len(self.story.passages))
            case "ask":
                commands.ask(screen, game, rest, len(self.story.passages))
            case "oracle":
                game.hand_over()
            case "rules":
                commands.show_rules(screen, game.scenario)
            case "help":
                commands.show_help(screen)
                return False
        return True


def read_faces(typed: str, roll: Roll) -> tuple[int, ...] | None:
    """A face for each die, or None if the dice could not show that. 00 is 100, and 0 on a d10 is 10."""
    parts = re.split(r"[\s,+]+", typed.strip())
    if len(parts) != roll.number or not all(re.fullmatch(r"[0-9]{1,3}", part) for part in parts):
        return None
    top = {d100.SIDES: ("00", "000"), 10: ("0",)}.get(roll.sides, ())
    faces = tuple(roll.sides if part in top else int(part) for part in parts)
    return faces if all(1 <= face <= roll.sides for face in faces) else None

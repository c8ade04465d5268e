"""A round's dice and reasons, in the game's own terms, for the margin of a page or for the terminal."""

from typing import Literal, NamedTuple

from playaid import files
from playaid.oracle.log import Chosen, Round
from playaid.rules import events as ev
from playaid.rules.prompts import DECLINE
from playaid.rules.wording import move_name, say, skill_name
from playaid.scenario.model import Scenario
from playaid.story.names import capitalised, short_names


class Note(NamedTuple):
    """Reads as `text`, then the faces, then `result`."""

    text: str
    faces: tuple[int, ...] = ()
    result: str = ""
    tone: Literal["plain", "good", "bad", "state", "reason"] = "plain"


class Margin:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.names = short_names(scenario.cast)
        self.words = files.asset("margin.toml")

    def notes(self, now: Round, start: int = 0) -> list[Note]:
        """The notes of a round, from its event number `start`."""
        reasons: dict[int, list[Chosen]] = {}
        for chosen in filter(self._worth_telling, now.choices):
            reasons.setdefault(chosen.at, []).append(chosen)
        notes: list[Note] = []
        spends: dict[str | None, Note] = {}
        rolls: dict[str, int] = {}  # where each character's latest roll stands in the notes
        for at in range(start, len(now.events) + 1):
            event = now.events[at] if at < len(now.events) else None
            after = []
            for chosen in reasons.get(at, ()):
                reason = Note(chosen.reason, tone="reason")
                if chosen.kind in ("spend", "conduct"):  # decided well before the roll that shows it
                    spends[chosen.who] = reason
                else:
                    after.append(reason)
            if event and (note := self._note(event)):
                if (owner := _follows_roll_of(event)) in rolls:
                    roll = notes[rolls[owner]]
                    result = ", ".join(filter(None, (roll.result, note.result)))
                    notes[rolls[owner]] = roll._replace(result=result)
                else:
                    if isinstance(event, ev.Check | ev.Test):
                        rolls[event.who] = len(notes)
                    notes.append(note._replace(text=capitalised(note.text)))
            if isinstance(event, ev.Test | ev.Attack) and event.who in spends:
                after.append(spends.pop(event.who))
            notes += after
        return notes

    def _worth_telling(self, chosen: Chosen) -> bool:
        if chosen.by == "player" or chosen.who is None or chosen.answer in ("run", DECLINE):
            return False
        if chosen.kind == "spend":
            return chosen.about == "chase" and self.scenario.named(chosen.who).side == "pursuer"
        return chosen.kind in ("conduct", "benefit", "action", "sweep")

    def _say(self, group: str, key: str, **values: object) -> str:
        for role in ("who", "target"):
            values[role] = self.names.get(str(values.get(role)))
        text: str = self.words[group][key].format(**values)
        return text

    def _note(self, event: ev.Event) -> Note | None:
        match event:
            case ev.Complication(face, size):
                return Note(self._say("complication", "roll"), (face,), self._say("complication", size))
            case ev.Check(who, purpose, skill, chance, face, level, passed):
                skill = skill if purpose == "attack" else skill_name(skill)
                text = self._say("check", purpose, who=who, skill=skill, chance=chance)
                return Note(text, (face,), self._say("level", level), "good" if passed else "bad")
            case ev.SideResult(side, forfeit=True):
                return Note(self._say("event", "forfeit", side=side), tone="bad")
            case ev.Marker(cause, before, after) if before != after:
                return Note(self._say("marker", cause, before=before, after=after), tone="state")
            case ev.Stop(who):
                return Note(self._say("event", "stop", who=who))
            case ev.Attack(who, target, result=blow):
                return Note(self.names[who], result=self._say("attack", blow, target=target))
            case ev.Harm(who, cause, amount, left, faces, armour, major):
                result = self._say("harm", cause, amount=amount, left=_signed(left, ""))
                result += self._say("harm", "armour", armour=armour) if armour else ""
                result += self._say("harm", "major") if major else ""
                return Note(self.names[who], faces, result, "bad" if amount else "plain")
            case ev.DropOut(who):
                return Note(self._say("event", "drop-out", who=who), tone="state")
            case ev.Test():
                return self._test(event)
            case ev.Barrier(total, held):
                return Note(self._say("event", "held" if held else "broken", total=total), tone="state")
            case ev.Count(who, _, won, wins, losses):
                count = self._say("event", "won" if won else "lost", wins=wins, losses=losses)
                return Note(self.names[who], result=count, tone="state")
            case ev.Move(who, move, target):
                key = "split" if move == "split" else "aimed" if target and move != "shoot" else "plain"
                return Note(self._say("move", key, who=who, move=move_name(move), target=target))
            case ev.Leave(who, fate):
                return Note(f"{self.names[who]}: {self._say('fate', fate)}", tone="state")
        return None

    def _test(self, test: ev.Test) -> Note:
        text = self._say("test", test.purpose, who=test.who, ability=skill_name(test.ability))
        parts = [self._say("test", "spent", spend=test.spend)] if test.spend else []
        parts += [_signed(test.modifier, "+")] if test.modifier else []
        result = " ".join([*parts, f"= {_signed(test.total, '')}"] if parts else [])
        if test.need is None:
            return Note(text, (test.face,), result)
        if test.purpose != "chase":
            verdict = self._say("test", "passed" if test.passed else "failed", need=test.need)
            result = ", ".join(filter(None, (result, verdict)))
        return Note(text, (test.face,), result, "good" if test.passed else "bad")

    def fate(self, leave: ev.Leave) -> str:
        """What became of someone, and why."""
        reasons = self.words["reason"][leave.fate]
        return say(reasons.get(leave.reason, self.words["fate"][leave.fate]))


def _follows_roll_of(event: ev.Event) -> str:
    """Whose roll this event is the upshot of, so that the two can share a line."""
    if isinstance(event, ev.Count | ev.Attack) or (isinstance(event, ev.Harm) and not event.faces):
        return "" if isinstance(event, ev.Harm) and event.cause == "attack" else event.who
    return ""


def plain(note: Note, brackets: str = "[]") -> str:
    faces = "".join(f" {brackets[0]}{face}{brackets[1]}" for face in note.faces)
    return f"{note.text}{faces or (':' if note.result else '')} {note.result}".strip()


def _signed(number: int, plus: str) -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"

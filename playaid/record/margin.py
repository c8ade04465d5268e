"""A round's dice and reasons, in the game's own terms, for the margin of a page or for the terminal."""

from typing import Literal, NamedTuple

from playaid import files
from playaid.oracle.log import Chosen, Round
from playaid.rules import events as ev
from playaid.rules.lead.complications import BOLD
from playaid.rules.lead.luck import BUY
from playaid.rules.prompts import DECLINE, Option
from playaid.rules.wording import move_name, say, skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.story.grammar.names import capitalised, short_names

_IDLE: dict[Option, str] = {"run": "run", DECLINE: "decline"}  # answers that no event follows


class Note(NamedTuple):
    """Reads as `heading`, `text`, the faces, `against`, `verdict`, then `result`."""

    text: str
    faces: tuple[int, ...] = ()
    result: str = ""
    tone: Literal["plain", "good", "bad", "state", "reason", "idle"] = "plain"
    heading: str = ""  # a skill, named once for a run of rolls against it
    against: str = ""
    verdict: str = ""  # a bare pass or fail, which a page can show by the look of the die


class Margin:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.names = short_names(scenario.cast)
        self.words = files.asset("margin.toml")

    def notes(self, now: Round, start: int = 0, *, fates: bool = True) -> list[Note]:
        """The notes of a round, from its event number `start`. Without `fates`, ends are a last resort."""
        reasons = self._reasons(now)
        notes: list[Note] = []
        waiting: dict[str | None, list[Note]] = {}  # decided well before the roll that shows it
        rolls: dict[str, int] = {}  # where each character's latest roll stands in the notes
        bare = {(r.who, r.purpose, r.faces) for r in now.rolls if r.bare}  # whose faces nobody rolled
        skill = ""
        for at in range(start, len(now.events) + 1):
            event = now.events[at] if at < len(now.events) else None
            after = []
            for chosen, reason in reasons.get(at, ()):
                if reason.tone == "idle":
                    notes.append(reason)
                elif chosen.kind in ("spend", "conduct") or chosen.about == "attack":
                    waiting.setdefault(chosen.who, []).append(reason)
                else:
                    after.append(reason)
            if event and (fates or not isinstance(event, ev.Leave)) and (note := self._note(event)):
                if isinstance(event, ev.Check) and (event.who, event.purpose, (event.face,)) in bare:
                    note = note._replace(faces=(), against="", verdict="", result=note.verdict or note.result)
                if (owner := _follows_roll_of(event)) in rolls:
                    roll = notes[rolls[owner]]
                    notes[rolls[owner]] = roll._replace(result=_joined(roll.result, note.result))
                else:
                    if isinstance(event, ev.Check | ev.Test):
                        rolls[event.who] = len(notes)
                    heading, skill = "" if note.heading == skill else note.heading, note.heading
                    notes.append(note._replace(text=capitalised(note.text), heading=heading))
            if isinstance(event, ev.Test | ev.Attack):
                after += waiting.pop(event.who, ())
            notes += after
        return notes if notes or fates else self.notes(now, start)

    def _reasons(self, now: Round) -> dict[int, list[tuple[Chosen, Note]]]:
        """The choices worth telling, by the event that they precede, each with any die that made it."""
        whims = {(rolled.who, rolled.purpose): rolled.faces for rolled in now.rolls}
        reasons: dict[int, list[tuple[Chosen, Note]]] = {}
        for chosen in now.choices:
            purpose = "-".join(filter(None, ("whim", chosen.kind, chosen.about)))
            faces = whims.pop((chosen.who, purpose), ())
            if faces or self._worth_telling(chosen):
                idle = _IDLE.get(chosen.answer)
                if idle:
                    text = capitalised(self._say("idle", idle, who=chosen.who))
                else:
                    text = self._say("choice", "reason", reason=chosen.reason)
                text += self._say("choice", "die") if faces else ""
                note = Note(text, faces, tone="idle" if idle else "reason")
                reasons.setdefault(chosen.at, []).append((chosen, note))
        return reasons

    def _worth_telling(self, chosen: Chosen) -> bool:
        if chosen.by == "player" or chosen.who is None or chosen.answer in _IDLE:
            return False
        if chosen.kind in ("way", "luck"):
            return chosen.answer in (BOLD, BUY)
        if chosen.kind == "spend":
            return chosen.about == "chase" and self.scenario.named(chosen.who).side == "pursuer"
        return chosen.kind in ("conduct", "action", "sweep")

    def _say(self, group: str, key: str, **values: object) -> str:
        for role in ("who", "target"):
            values[role] = self.names.get(str(values.get(role)))
        text: str = self.words[group][key].format(**values)
        return text

    def _note(self, event: ev.Event) -> Note | None:
        match event:
            case ev.Complication(face, size, way):
                bold = self._say("complication", "way", way=way_name(way).lower()) if way else ""
                result = _joined(self._say("complication", size), bold)
                return Note(self._say("complication", "roll"), (face,), result)
            case ev.Bold(who, way):
                return Note(self._say("event", "own-way" if way == "own" else "bold", who=who))
            case ev.Luck(who, _, spent, left):
                return Note(self.names[who], result=self._say("event", "luck", spent=spent, left=left))
            case ev.Ruling():
                return self._ruling(event)
            case ev.Check():
                return self._check(event)
            case ev.SideResult(side, forfeit=True):
                return Note(self._say("event", "forfeit", side=side), tone="bad")
            case ev.Marker(cause, before, after) if before != after and cause != "ruling":
                return Note(self._say("marker", cause, before=before, after=after), tone="state")
            case ev.Stop(who):
                return Note(self._say("event", "stop", who=who))
            case ev.Attack(who, target, result=blow):
                return Note(self.names[who], result=self._say("attack", blow, target=target))
            case ev.Harm(who, cause, amount, left, faces, armour, major):
                result = self._say("harm", cause, amount=amount, left=_signed(left, ""))
                result += self._say("harm", "armour", armour=armour) if armour else ""
                result += self._say("harm", "major") if major else ""
                # What the weapon, or an extreme hit, put on the dice.
                added = amount + armour - sum(faces) if faces and amount else 0
                text = self._say("harm-to", cause, who=who)
                return Note(text, faces, result, against=_signed(added, "+") if added else "")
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

    def _ruling(self, ruling: ev.Ruling) -> Note:
        sets = ruling.sets if ruling.sets in self.words["ruling"] else "number"
        to = _signed(ruling.to, "") if isinstance(ruling.to, int) else self._say("fate", ruling.to)
        result = self._say("ruling", sets, who=ruling.who, number=skill_name(ruling.sets), to=to)
        reason = self._say("ruling", "reason", reason=ruling.reason) if ruling.reason else ""
        return Note(self._say("ruling", "heading"), result=result + reason, tone="state")

    def _check(self, check: ev.Check) -> Note:
        level, bare = self._say("level", check.level), check.level in ("regular", "failure")
        return Note(
            self._say("check", check.purpose, who=check.who),
            (check.face,),
            "" if bare else level,
            "good" if check.passed else "bad",
            heading=check.skill if check.purpose == "attack" else skill_name(check.skill),
            against=f"/{check.chance}",
            verdict=level if bare else "",
        )

    def _test(self, test: ev.Test) -> Note:
        text = self._say("test", test.purpose, who=test.who, ability=skill_name(test.ability))
        # A spend of nothing is shown before a modifier, so that the first number is always the spend.
        added = f"+{test.spend}" + (_signed(test.modifier, "+") if test.modifier else "")
        sum_ = f"{added}\u00a0=\u00a0{_signed(test.total, '')}" if test.spend or test.modifier else ""
        if test.need is None:
            return Note(text, (test.face,), against=sum_)
        verdict = self._say("test", "passed" if test.passed else "failed", need=test.need)
        result = "" if test.purpose == "chase" else verdict
        return Note(text, (test.face,), result, "good" if test.passed else "bad", against=sum_)

    def fate(self, leave: ev.Leave) -> str:
        """What became of someone, and why."""
        reasons = self.words["reason"][leave.fate]
        return say(reasons.get(leave.reason, self.words["fate"][leave.fate]))


def _follows_roll_of(event: ev.Event) -> str:
    """Whose roll this event is the upshot of, so that the two can share a line."""
    if isinstance(event, ev.Count | ev.Attack | ev.Luck) or (isinstance(event, ev.Harm) and not event.faces):
        return "" if isinstance(event, ev.Harm) and event.cause == "attack" else event.who
    return ""


def plain(note: Note, brackets: str = "[]") -> str:
    faces = "".join(f" {brackets[0]}{face}{brackets[1]}" for face in note.faces)
    result = _joined(note.verdict, note.result)
    against = note.against + ("," if note.against and result else "")
    heading = f"{note.heading}: " if note.heading else ""
    return f"{heading}{note.text}{faces or (':' if result else '')}{against} {result}".strip()


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _signed(number: int, plus: str) -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"

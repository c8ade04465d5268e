"""The crib as plain text, in the language being spoken. It needs nothing that draws."""

from playaid.rules.lead import bold_skill
from playaid.rules.wording import skill_name, way_name
from playaid.scenario.model import Scenario
from playaid.sheets.crib.content import lead, streak
from playaid.sheets.crib.content.parts import Dice, Entry, Grid, Part, Section, Ways
from playaid.sheets.in_play import face_of


def crib_text(scenario: Scenario) -> list[tuple[str, list[str]]]:
    """Each heading with its lines, in which *stars* mark bold. None of it is the user's own text.

    A line is a paragraph, or else an item of a list or a row of a table, which starts with "- ".
    The heading over the round's numbered steps has no lines of its own.
    """
    crib = {"lead": lead.crib, "streak": streak.crib}[scenario.system](scenario)
    steps = [step._replace(title=f"{number}. {step.title}") for number, step in enumerate(crib.steps, 1)]
    sections = [crib.before, Section(crib.round_title, []), *steps, *crib.reference]
    return [(title, [line for part in parts for line in _lines(part)]) for title, parts, _ in sections]


def _lines(part: Part) -> list[str]:
    match part:
        case Entry(name, effect):
            return [f"- *{name}.* {effect}"]
        case Dice(groups):
            return [f"- *{_faces(faces)}* → {meaning}" for faces, meaning in groups]
        case Ways(ways):
            return [f"- *{face_of(way)}* → {way_name(way)} ({skill_name(bold_skill(way))})" for way in ways]
        case Grid(across, rows) if any(across):
            return [
                f"- {name} · {head} → *{cell}*"
                for name, cells in rows
                for head, (cell, _) in zip(across, cells, strict=True)
            ]
        case Grid(_, rows):
            return [f"- *{name}* " + " · ".join(cell for cell, _ in cells) for name, cells in rows]
        case _:
            return [part]


def _faces(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])

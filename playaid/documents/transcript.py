"""Records as a transcript: what the templates are given."""

import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from playaid import files
from playaid.documents import templating
from playaid.record.margin import Margin, Note, plain
from playaid.record.model import Record
from playaid.record.summary import dials_in_force, stats_of
from playaid.rules.wording import credit
from playaid.scenario.model import SIDES


class Paragraph(NamedTuple):
    text: str
    kind: str
    rounds: list[tuple[int, list[Note]]]


class Chapter:
    """One chase, ready to be laid out."""

    def __init__(self, record: Record) -> None:
        scenario, margin = record.scenario, Margin(record.scenario)
        self.record = record
        self.sides = [
            (side, [(c.name, stats_of(scenario, c)) for c in scenario.side(side)]) for side in SIDES
        ]
        self.dials = dials_in_force(scenario)
        self.fates = [(leave.who, margin.fate(leave)) for leave in record.fates]
        self.outcome = files.asset("margin.toml")["outcome"][record.outcome or "unfinished"]
        self.command = shell_command(record.command)
        self.credit = credit(record.system)

        def dice(numbers: Sequence[int]) -> list[tuple[int, list[Note]]]:
            return [(n, margin.notes(record.rounds[n - 1])) for n in numbers]

        self.paragraphs = [Paragraph(p.text, p.kind, dice(p.rounds)) for p in record.story]
        told = {number for passage in record.story for number in passage.rounds}
        if untold := [now.number for now in record.rounds if now.number not in told and now.events]:
            self.paragraphs.append(Paragraph("", "chase", dice(untold)))


def shell_command(words: Sequence[str]) -> str:
    """Double quotes where they are safe, for they also work on Windows."""
    return " ".join(
        f'"{w}"' if re.fullmatch(r"[\w ,=.:/'-]*[ ,'][\w ,=.:/'-]*", w) else shlex.quote(w) for w in words
    )


def transcript_html(records: Sequence[Record], paper: str = "a4") -> str:
    return templating.html("transcript", chapters=list(map(Chapter, records)), paper=paper)


def transcript_markdown(records: Sequence[Record]) -> str:
    return templating.markdown("transcript", chapters=list(map(Chapter, records)), plain=plain)

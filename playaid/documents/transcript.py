"""Records as a transcript: what the templates are given."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from playaid.cast.character import SIDES
from playaid.documents import booklet, lead_chart, streak_chart, templating
from playaid.documents.shell import shell_command
from playaid.errors import listed
from playaid.progress import Progress
from playaid.record.margin import Margin, Note, plain
from playaid.record.model import Record
from playaid.record.summary import dials_in_force, stats_of
from playaid.rules.wording import credit
from playaid.story.grammar.names import number_word
from playaid.theme import Theme, theme_for

_CHARTS = {"lead": lead_chart.charts, "streak": streak_chart.charts}
_MOST_SPELT = 10


class Paragraph(NamedTuple):
    text: str
    kind: str
    rounds: list[tuple[int, list[Note]]]


class Chapter:
    """One chase, ready to be laid out."""

    def __init__(self, record: Record) -> None:
        scenario, margin = record.scenario, Margin(record.scenario)
        self.record = record
        self.kicker = scenario.title if scenario.title != record.title else None
        rolled = sum(1 for now in record.rounds if now.events)
        self.charts = _CHARTS[record.system](record, rolled) if rolled else []
        self.sides = [(s, [(c.name, stats_of(scenario, c)) for c in scenario.side(s)]) for s in SIDES]
        # By the cast as well, or the key would give away that such a die is coming.
        self.has_whims = any(c.tactic in ("relentless", "cruel", "erratic") for c in scenario.cast) or any(
            r.purpose.startswith("whim") for now in record.rounds for r in now.rolls
        )
        self.dials = dials_in_force(scenario)
        sharing: dict[str, list[str]] = {}
        for leave in record.fates:
            sharing.setdefault(margin.fate(leave), []).append(leave.who)
        self.fates = [(listed(names), fate) for fate, names in sharing.items()]
        self.outcome = margin.words["outcome"][record.outcome or "unfinished"]
        count = len(record.rounds)
        unit = "round" if count == 1 else "rounds"
        self.length = f"after {count} {unit}" if record.outcome else f"in round {count}"
        self.command = shell_command(record.command)
        self.key = margin.words["key"][record.system]
        self.credit = credit(record.system)

        # The last round's fates are for the ending to tell.
        last = len(record.rounds) if record.outcome else None

        def dice(numbers: Sequence[int]) -> list[tuple[int, list[Note]]]:
            noted = ((n, margin.notes(record.rounds[n - 1], fates=n != last)) for n in numbers)
            return [(n, notes) for n, notes in noted if notes or record.outcome]

        self.paragraphs = [Paragraph(p.text, p.kind, dice(p.rounds)) for p in record.story]
        told = {number for passage in record.story for number in passage.rounds}
        if untold := [now.number for now in record.rounds if now.number not in told and now.events]:
            self.paragraphs.append(Paragraph("", "chase", dice(untold)))


def _book(records: Sequence[Record]) -> dict[str, object]:
    chapters, count = list(map(Chapter, records)), len(records)
    # The contents name a scenario once, above its run of chases.
    runs = groupby(enumerate(chapters, 1), lambda entry: entry[1].kicker)
    return {
        "chapters": chapters,
        "parts": [(kicker, list(entries)) for kicker, entries in runs],
        "bound_title": f"{number_word(count).capitalize() if count <= _MOST_SPELT else count} chases",
    }


def transcript_html(records: Sequence[Record], paper: str = "a4", theme: str | None = None) -> str:
    return templating.html("transcript", _theme(records, theme), **_book(records), paper=paper, portion=None)


def _theme(records: Sequence[Record], asked: str | None) -> Theme:
    scene = records[0].scene
    return theme_for(asked, scene.era if scene else None)


def transcript_pdf(
    records: Sequence[Record], paper: str, progress: Progress | None, theme: str | None = None
) -> bytes:
    book = _book(records)

    def page(portion: booklet.Portion | None) -> str:
        return templating.html("transcript", _theme(records, theme), **book, paper=paper, portion=portion)

    return booklet.to_pdf(page, len(records), progress)


def transcript_markdown(records: Sequence[Record]) -> str:
    return templating.markdown("transcript", **_book(records), plain=plain)

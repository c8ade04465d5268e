"""Fitting a script to its pages by counting letters, for laying it out twice is too slow."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from playaid.script.model import Panel, Script

# Letters to a line: of the sheet's columns in small type, and of the first page's cast and text.
_COLUMN, _CAST, _TEXT = 56, 48, 80
_BOXES_ACROSS = 20
# The most lines: for the first page in its usual type and in small; for the sheet in larger type.
_FRONT, _SMALL_FRONT, _LARGE_SHEET = 38, 66, 54


class Fit(NamedTuple):
    small_front: bool
    front_fits: bool  # if it does not, a page break after it would waste most of a page
    large_sheet: bool
    columns: tuple[list[Panel], list[Panel]]


def fit(script: Script) -> Fit:
    casts = [
        _lines((" · ".join(stats) for _, stats in members), _CAST) + len(members)
        for _, members in script.sides
    ]
    texts = [script.opening, *(step.note for step in (*script.facts, *script.how.steps))]
    front = max(casts) + _lines(texts, _TEXT)
    columns = min(_splits(script.sheet.panels), key=lambda pair: max(map(_depth, pair)))
    boxes = sum(4 + len(tally.marks) * (3 if tally.use == "write" else 1) for tally in script.sheet.tallies)
    sheet = ceil(boxes / _BOXES_ACROSS) + max(map(_depth, columns))
    return Fit(front > _FRONT, front <= _SMALL_FRONT, sheet <= _LARGE_SHEET, columns)


def _splits(panels: Sequence[Panel]) -> Iterable[tuple[list[Panel], list[Panel]]]:
    """Each way to make two columns. A panel with no note of its own may run on, under no heading."""
    for n, panel in enumerate(panels):
        before, after = panels[:n], panels[n + 1 :]
        yield [*before, panel], [*after]
        for cut in () if panel.note else range(2, len(panel.steps) - 1):
            yield [*before, panel._replace(steps=panel.steps[:cut])], [Panel("", panel.steps[cut:]), *after]


def _depth(column: Sequence[Panel]) -> int:
    steps = [step for panel in column for step in panel.steps]
    texts = [*(panel.note for panel in column), *(f"{step.name} {step.note}".strip() for step in steps)]
    texts += [f"{branch.when} {branch.say}" for step in steps for branch in step.branches]
    rows = sum(2 + len(table.rows) for panel in column for table in panel.tables)
    return 2 * sum(bool(panel.title) for panel in column) + rows + _lines(texts, _COLUMN)


def _lines(texts: Iterable[str], across: int) -> int:
    return sum(ceil(len(text) / across) for text in texts)

"""One script on one page: the rules, as many rounds as there is room for, the cast and the endings."""

from typing import NamedTuple

from playaid._version import __version__
from playaid.errors import InputError
from playaid.progress import Progress, counted
from playaid.scenario.model import Scenario
from playaid.script.quick.builder import quick_scripts
from playaid.script.quick.model import Entry, QuickScript
from playaid.script.quick.parts import word
from playaid.sheets.document import opened
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, marked, plain, width
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import Printed
from playaid.sheets.quick import cast, prose, rounds

FEWEST_ROUNDS = 5


class _Fit(NamedTuple):
    size: float
    gap: float  # over a heading
    ticks: bool
    share: float  # of the script's rows, the least that it must leave room for
    every_pool: bool = True


# From the most comfortable to the tightest.
_FITS = (
    _Fit(10, 8, True, 0.8),
    _Fit(9.5, 7, True, 0.8),
    _Fit(SMALLEST, 6, True, 0.7),
    _Fit(SMALLEST, 3, True, 0.6),
    _Fit(SMALLEST, 2, False, 0.6),
    _Fit(SMALLEST, 2, False, 0, every_pool=False),
)


def print_quick(
    scenario: Scenario, seed: str, count: int, options: PrintOptions, progress: Progress | None = None
) -> Printed:
    with opened(scenario, options) as document:
        for script in counted(quick_scripts(scenario, document.library, seed, count), count, progress):
            page, room = document.page(word("page.title"))
            _draw(page, script, room)
        return Printed(document.finish(), document.warnings())


def _draw(page: Page, script: QuickScript, room: Box) -> None:
    dry = page.dry_run()
    for fit in _FITS:
        if (table := rounds.measured(script, room.w, fit.size)) is None:
            continue
        above = _above(dry, script, room, fit)
        spare = room.h - above - _below(dry, script, room, fit, len(script.rows))
        count = table.rows_within(spare)
        if count >= max(FEWEST_ROUNDS, fit.share * len(script.rows)):
            _above(page, script, room, fit)
            rounds.draw(page, table, room.below(above).top(spare), count)
            _below(page, script, room.below(above + spare), fit, count)
            return
    raise InputError(word("page.too-large", count=len(script.cast)))


def _heading(page: Page, key: str, box: Box) -> Box:
    """Returns the room under it."""
    return box.below(ornament.heading(page, word(key), box, SMALLEST) - 1)


def _above(page: Page, script: QuickScript, room: Box, fit: _Fit) -> float:
    """All that comes before the table. Returns its height."""
    size = fit.size
    seed = plain(word("page.seed", seed=script.seed, version=__version__), "italic")
    reach = min(width(seed, SMALLEST) + 6, room.w * 0.8)
    page.fitted(
        seed, room.beyond(room.w - reach).top(SMALLEST * LEADING), SMALLEST, page.palette.soft, "right"
    )
    box = room.below(_heading(page, "page.rules", room.left(room.w - reach)).y - room.y + 1)
    box = box.below(prose.rules(page, script.rules, box, size) + fit.gap - 1)
    if script.menus:
        box = box.below(prose.menus(page, script.menus, box, size) + fit.gap - 2)
    box = _heading(page, "page.rounds", box)
    return box.y + page.paragraph(marked(script.key), box, size) + 2 - room.y


def _below(page: Page, script: QuickScript, room: Box, fit: _Fit, last: int) -> float:
    """All that comes after the table. Returns its height."""
    past = Entry(word("page.past", last=last), script.past)
    box = room.below(2)
    box = box.below(prose.listed(page, [past], box, fit.size) + fit.gap)
    box = _heading(page, "page.cast", box)
    members = script.cast
    if not fit.every_pool:
        members = [who._replace(pools=[pool for pool in who.pools if not pool.spare]) for who in members]
    box = box.below(cast.draw(page, members, box, fit.ticks) + fit.gap)
    box = _heading(page, "page.endings", box)
    return box.y + prose.listed(page, script.endings, box, fit.size) - room.y

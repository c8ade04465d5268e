"""Each runner's wins and losses, round by round."""

import textwrap
from itertools import groupby

from playaid import files
from playaid.documents.chart import FEW, WIDTH, Chart, Label
from playaid.record.model import Record
from playaid.rules import events as ev
from playaid.rules.streak.moves import STREAK

_LANES = 6  # fit one page, however long the names
_BLOCK = 7  # the height of one win or loss
_LINE = 18  # leaves room for the larger lettering of a phone


def charts(record: Record, rounds: int) -> list[Chart]:
    """Several for a crowd, for a page cannot break inside one."""
    names = [who.name for who in record.scenario.quarry]
    return [_streaks(record, rounds, names[n : n + _LANES]) for n in range(0, len(names), _LANES)]


def _streaks(record: Record, rounds: int, names: list[str]) -> Chart:
    margin = files.asset("margin.toml")
    words = margin["chart"]["streak"]
    counts: dict[str, list[ev.Count]] = {name: [] for name in names}
    fates: dict[str, str] = {}
    for now in record.rounds:
        for event in now.events:
            if isinstance(event, ev.Count) and event.who in counts:
                counts[event.who].append(event)
            elif isinstance(event, ev.Leave):
                fates[event.who] = words["fate"].format(fate=margin["fate"][event.fate], round=now.number)

    chart, left, top = Chart(words["caption"]), 54, 0
    step = (WIDTH - 14 - left) / rounds
    for name, run in counts.items():
        fate = fates.get(name, "")
        for text, aside in _name_lines(name, fate):
            top += _LINE
            chart.names.append(Label(0, top, text, aside=aside))
        base = top + 10 + STREAK * _BLOCK
        _lane(chart, run, left, step, base)
        top = base + STREAK * _BLOCK + 12

        each = [margin["event"]["won" if c.won else "lost"].format(wins=c.wins, losses=c.losses) for c in run]
        who, won = ", ".join(filter(None, (name, fate))), sum(count.won for count in run)
        if len(run) <= FEW:
            told = words["each"].format(who=who, counts=", ".join(each) or words["none"])
        else:
            told = words["long"].format(who=who, won=won, lost=len(run) - won)
        chart.description.append(told)
    chart.number_rounds(rounds, left - step / 2, step, top + 8)
    chart.labels.append(Label(0, top + 8, "Round"))
    return chart


def _name_lines(name: str, fate: str) -> list[tuple[str, str]]:
    """SVG does not wrap text. A name that is mostly capitals, or not Latin, may be an em a letter."""
    narrow = sum(c.isascii() and not c.isupper() and c not in "mw" for c in name) > 0.6 * len(name)
    room = 48 if narrow else 28
    *lines, last = textwrap.wrap(name, room) or [name]
    ending = [(last, fate)] if len(last) <= room * 0.55 or not fate else [(last, ""), ("", fate)]
    return [*((line, "") for line in lines), *ending]


def _lane(chart: Chart, run: list[ev.Count], left: int, step: float, base: int) -> None:
    """One runner's wins above a line and losses below it, between the two bounds that end the chase."""
    chart.rules.append(f"M{left} {base}H{WIDTH - 14}")
    chart.faint += [f"M{left} {base + way * (STREAK * _BLOCK + 2)}H{WIDTH - 14}" for way in (-1, 1)]
    chart.labels += [Label(0, base - 6, "won"), Label(0, base + 14, "lost")]
    if step * FEW >= WIDTH - 14 - left:
        wide = min(step * 0.7, 26)
        for n, count in enumerate(run):
            x = left + (n + 0.5) * step - wide / 2
            chart.solid += [_box(x, base - (k + 1) * _BLOCK, wide, _BLOCK - 2) for k in range(count.wins)]
            below, high = base + 2.5, _BLOCK - 2.5
            chart.hollow += [_box(x, below + k * _BLOCK, wide, high) for k in range(count.losses)]
        return
    x = left
    for (wins, losses), same in groupby((count.wins, count.losses) for count in run):
        wide = step * len(list(same))
        chart.solid += [_box(x, base - wins * _BLOCK, wide, wins * _BLOCK)] if wins else []
        chart.hollow += [_box(x, base, wide, losses * _BLOCK)] if losses else []
        x += wide


def _box(x: float, y: float, wide: float, high: float) -> str:
    return f"M{x:.1f} {y:g}h{wide:.1f}v{high:g}h-{wide:.1f}z"

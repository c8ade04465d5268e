"""A chase at a glance: the shapes and words of its chart, for `chart.html.j2` to draw."""

import textwrap
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from playaid import files
from playaid.record.model import Record
from playaid.rules import events as ev
from playaid.rules.lead import CAUGHT, EVEN, GONE, SPACES
from playaid.rules.streak.moves import STREAK

WIDTH = 480
_FEW = 40  # rounds that can each have a mark of their own, and a mention in the text alternative
_LANES = 6  # fit one page, however long the names
_SPACE = 21  # between spaces of the track
_BLOCK = 7  # the height of one win or loss
_LINE = 18  # leaves room for the larger lettering of a phone


class Label(NamedTuple):
    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end"] = "start"
    aside: str = ""


@dataclass
class Chart:
    """The lists of strings are pieces of SVG paths, one list for each way of inking."""

    caption: str
    width: int = WIDTH
    height: int = 0
    description: list[str] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    names: list[Label] = field(default_factory=list)
    faint: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    line: list[str] = field(default_factory=list)
    solid: list[str] = field(default_factory=list)
    hollow: list[str] = field(default_factory=list)


def charts_of(record: Record) -> list[Chart]:
    """None until a round has been rolled, and several for a crowd, for a page cannot break inside one."""
    rounds = sum(1 for now in record.rounds if now.events)
    if not rounds:
        return []
    if record.system == "lead":
        return [_track(record, rounds)]
    names = [who.name for who in record.scenario.quarry]
    return [_streaks(record, rounds, names[n : n + _LANES]) for n in range(0, len(names), _LANES)]


def _track(record: Record, rounds: int) -> Chart:
    words = files.asset("margin.toml")["chart"]["lead"]
    spaces = [EVEN if record.start.marker is None else record.start.marker]
    for now in record.rounds[:rounds]:
        moved = [event.after for event in now.events if isinstance(event, ev.Marker)]
        spaces.append(moved[-1] if moved else spaces[-1])

    chart, left, right = Chart(words["caption"]), 78, WIDTH - 18
    step = (right - left) / rounds

    def y(space: int) -> int:
        return 12 + (GONE - space) * _SPACE

    for space in SPACES:
        end = {GONE: words["top"], CAUGHT: words["bottom"]}.get(space, "")
        (chart.rules if end else chart.faint).append(f"M{left} {y(space)}H{right}")
        chart.labels.append(Label(left - 10, y(space) + 4, f"{end} {space}".strip(), "end"))
    points = [(round(left + n * step, 1), y(space)) for n, space in enumerate(spaces)]
    chart.line = [f"{'L' if n else 'M'}{x:g} {height}" for n, (x, height) in enumerate(points)]
    chart.solid = [_dot(*point, 2.6) for point in (points[1:-1] if rounds <= _FEW else ())]
    chart.solid += [_dot(*points[0], 2.6), _dot(*points[-1], 4.5)]
    _number_rounds(chart, rounds, left, step, y(CAUGHT) + 24)
    chart.labels.append(Label(left - 10, y(CAUGHT) + 24, "Round", "end"))

    course = words["each" if rounds <= _FEW else "long"].format(
        spaces=", ".join(map(str, spaces[1:])),
        rounds=rounds,
        low=min(spaces),
        high=max(spaces),
        last=spaces[-1],
    )
    chart.description = [words["start"].format(start=spaces[0]), course]
    return chart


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
        won = sum(count.won for count in run)
        told = words["each" if len(run) <= _FEW else "long"].format(
            who=", ".join(filter(None, (name, fate))),
            counts=", ".join(each) or words["none"],
            won=won,
            lost=len(run) - won,
        )
        chart.description.append(told)
    _number_rounds(chart, rounds, left - step / 2, step, top + 8)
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
    if step * _FEW >= WIDTH - 14 - left:
        wide = min(step * 0.7, 26)
        for n, count in enumerate(run):
            x = left + (n + 0.5) * step - wide / 2
            chart.solid += [_box(x, base - (k + 1) * _BLOCK, wide, _BLOCK - 2) for k in range(count.wins)]
            chart.hollow += [
                _box(x, base + k * _BLOCK + 2.5, wide, _BLOCK - 2.5) for k in range(count.losses)
            ]
        return
    x = left
    for (wins, losses), same in groupby((count.wins, count.losses) for count in run):
        wide = step * len(list(same))
        chart.solid += [_box(x, base - wins * _BLOCK, wide, wins * _BLOCK)] if wins else []
        chart.hollow += [_box(x, base, wide, losses * _BLOCK)] if losses else []
        x += wide


def _number_rounds(chart: Chart, rounds: int, zero: float, step: float, y: int) -> None:
    room = 6 + 10 * len(str(rounds))
    every = next((n for n in (1, 2, 5, 10, 20, 50, 100, 200) if n * step >= room), 500)
    chart.labels += [
        Label(round(zero + n * step, 1), y, str(n), "middle") for n in range(every, rounds + 1, every)
    ]
    chart.height = y + 6


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.1f} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def _box(x: float, y: float, wide: float, high: float) -> str:
    return f"M{x:.1f} {y:g}h{wide:.1f}v{high:g}h-{wide:.1f}z"

"""The marker, round by round."""

from playaid import files
from playaid.documents.chart import FEW, WIDTH, Chart, Label
from playaid.record.model import Record
from playaid.rules import events as ev
from playaid.rules.lead import CAUGHT, EVEN, GONE, SPACES

_SPACE = 21  # between spaces of the track


def charts(record: Record, rounds: int) -> list[Chart]:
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
    chart.solid = [_dot(*point, 2.6) for point in (points[1:-1] if rounds <= FEW else ())]
    chart.solid += [_dot(*points[0], 2.6), _dot(*points[-1], 4.5)]
    chart.number_rounds(rounds, left, step, y(CAUGHT) + 24)
    chart.labels.append(Label(left - 10, y(CAUGHT) + 24, "Round", "end"))

    if rounds <= FEW:
        course = words["each"].format(spaces=", ".join(map(str, spaces[1:])))
    else:
        course = words["long"].format(rounds=rounds, low=min(spaces), high=max(spaces), last=spaces[-1])
    chart.description = [words["start"].format(start=spaces[0]), course]
    return [chart]


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.1f} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"

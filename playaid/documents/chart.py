"""A chase at a glance: the shapes and words of its chart, for `chart.html.j2` to draw."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

WIDTH = 480
FEW = 40  # rounds that can each have a mark of their own, and a mention in the text alternative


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

    def number_rounds(self, rounds: int, zero: float, step: float, y: int) -> None:
        """The axis, which is the foot of the chart."""
        room = 6 + 10 * len(str(rounds))
        every = next((n for n in (1, 2, 5, 10, 20, 50, 100, 200) if n * step >= room), 500)
        for n in range(every, rounds + 1, every):
            self.labels.append(Label(round(zero + n * step, 1), y, str(n), "middle"))
        self.height = y + 6

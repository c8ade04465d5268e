"""What can be printed, and how. The command line reads this at start-up, so it imports nothing heavy."""

from dataclasses import dataclass

KINDS = ("crib", "board", "tracker")
PAPERS = ("a4", "letter", "a5")
STYLES = ("ink-saver", "colour")


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    style: str = "ink-saver"

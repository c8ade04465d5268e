"""What can be printed, and how."""

from dataclasses import dataclass

KINDS = ("crib", "board", "tracker", "log", "oracle", "cards", "tokens")
SYSTEM_OF = {"board": "lead", "tracker": "streak"}
PAPERS = ("a4", "letter", "a5", "a3")
STYLES = ("ink-saver", "colour")


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    style: str = "ink-saver"
    pocket: bool = False  # the crib as cut-out cards
    odds: bool = True  # under the board's spaces
    for_players: bool = False  # with nothing that would spoil the chase
    fonts: tuple[str, ...] = ()  # TrueType files, for scripts that the sheets' own fonts lack
    theme: str | None = None  # None: that of the scene's era
    large: bool = False
    lang: str = "en"
    backs: bool = False  # of the cards, each page of them after its fronts

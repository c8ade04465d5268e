"""A record holds all that a page needs, so that rendering never plays the chase again."""

from msgspec import UNSET, Struct, UnsetType, field

from playaid.cast.character import Side, System
from playaid.oracle.log import Rolled, Round
from playaid.rules.events import Leave, Outcome, Standing
from playaid.scenario.model import Scenario
from playaid.story.passage import Passage, Previous, Scene, When

FORMAT = 2


class Remark(Struct):
    """A player's note, or a question with the oracle's answer."""

    text: str
    after: int  # how many of the story's own passages come before it
    round: int = 0  # in which it was made
    when: When = "before"  # that round's paragraph
    opens: str = ""  # the sort of thread that it may open


class Twist(Struct):
    """A complication of the person's own, for the first that the dice bring from that round on."""

    text: str
    round: int


class Play(Struct, rename="kebab"):
    """What a person's game has besides its log."""

    own_dice: bool = False
    kept: list[Rolled] = field(default_factory=list)  # every roll that they were asked for, undone or not
    remarks: list[Remark] = field(default_factory=list)
    questions: int = 0
    earlier: list[list[str]] = field(default_factory=list)  # the lines of the chases that led up to this
    twists: list[Twist] = field(default_factory=list)
    every_question: bool = False  # even those that the players' extras would pass over
    previous: Previous | None = None
    forks: dict[int, int] | None = None  # the way taken after each round that ended at one, if they are asked
    at_table: bool = False  # a GM holds both sides, and the players roll their own dice
    rewrites: list[Passage] = field(default_factory=list)  # paragraphs in the person's own words
    sides: tuple[Side, ...] | UnsetType = UNSET  # those that a person holds, if not just the players'


class Record(Struct, kw_only=True, rename="kebab"):
    format: int = FORMAT
    version: str
    system: System
    seed: str
    title: str
    outcome: Outcome | None  # None in a save that is not finished
    fates: list[Leave]
    command: tuple[str, ...]  # the words that give this chase again
    scenario: Scenario
    start: Standing
    rounds: list[Round]
    story: list[Passage]
    scene: Scene | None = None
    game: Play | UnsetType = UNSET

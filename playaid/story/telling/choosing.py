"""Choosing a line: of those that the facts allow, the freshest, and then the most to the point."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from playaid.story.grammar import echoes
from playaid.story.library.beats import BODY, FACTS, OVERRIDING
from playaid.story.library.texts import Block, Line
from playaid.story.telling.memory import Chooser

OWN_VOICE = 7  # how much a setting's or a kind's lines are favoured over shared ones
_SPECIFIC, _CALLBACK, _TERSE = 3, 1000, 3
_SHORT = 80  # characters; at close quarters, such lines are favoured
# Facts that only say for whom a line is written, and so do not make it more to the point.
_BROAD = frozenset(
    {"foot", "ours", "theirs", "flees", "chases", "players-flee", "players-chase", "middling", "road", *BODY}
    | {fact for fact in FACTS if fact.endswith(("one", "many"))}
)

Source = tuple[list[Block], int]  # and how much it is favoured
Option = tuple[str, int, tuple[Line, Block]]


class Moment(NamedTuple):
    """All that decides which lines may be told."""

    facts: set[str]
    zone: str
    values: Collection[str]
    unknown: frozenset[str]  # facts that a line may not need, or bar
    unpaid: frozenset[str]  # facts that were set, and that no line has come back to
    must_name: set[str]  # one of these roles or values, if any
    parties: set[str]  # roles that stand for several characters
    words: frozenset[str]  # heard in this paragraph
    phrases: frozenset[str]  # heard in this chase


def choose(
    chooser: Chooser, moment: Moment, sources: Iterable[Source], plain: list[Block]
) -> tuple[Line, Block] | None:
    """The user's lines come first. Plain ones, and clumsy ones such as "Ada and Tomas's legs", come last."""
    options = [option for source in sources for option in _allowed(moment, *source)]
    if own := [o for o in options if o[2][0].own and not chooser.memory.is_used(o[0])]:
        return chooser.freshest(own)
    smooth = [o for o in options if moment.parties.isdisjoint(o[2][0].solo)] if moment.parties else options
    best = chooser.freshest(smooth)
    if best is None or chooser.memory.is_stale(best[0].id):
        return chooser.freshest([*options, *_allowed(moment, plain, 1)])
    return _without_an_echo(chooser, moment, best, smooth)


def _without_an_echo(
    chooser: Chooser, moment: Moment, first: tuple[Line, Block], options: list[Option]
) -> tuple[Line, Block]:
    """The first choice, unless it repeats what has been heard and a fresh line repeats less."""

    def echo(line: Line) -> int:
        return echoes.loudness(line.text, moment.words, moment.phrases)

    if first[0].own or not echo(first[0]):
        return first
    fresh = [(echo(option[2][0]), option) for option in options if not chooser.memory.is_stale(option[0])]
    if not first[1].when.isdisjoint(moment.unpaid):  # it comes back to something, and so must its stand-in
        fresh = [entry for entry in fresh if not entry[1][2][1].when.isdisjoint(moment.unpaid)]
    least = min(count for count, _ in fresh)
    return chooser.freshest([option for count, option in fresh if count == least]) or first


def has_unused(chooser: Chooser, moment: Moment, blocks: list[Block]) -> bool:
    return any(not chooser.memory.is_used(option[0]) for option in _allowed(moment, blocks, 1))


def _allowed(moment: Moment, blocks: list[Block], favour: int) -> list[Option]:
    facts, values, must_name = moment.facts, set(moment.values), moment.must_name
    terse = _TERSE if "close" in facts else 1
    overriding = facts & OVERRIDING
    options: list[Option] = []
    for block in [b for b in blocks if b.when <= facts and b.unless.isdisjoint(facts)]:
        if block.zones and moment.zone not in block.zones:
            continue
        if moment.unknown and not moment.unknown.isdisjoint(block.when | block.unless):
            continue
        if not overriding <= block.when and not any(line.own for line in block.lines):
            continue
        conditions = len(block.when - _BROAD) + (1 if block.zones else 0)
        weight = favour * _SPECIFIC ** min(2, conditions)
        weight *= 1 if block.when.isdisjoint(moment.unpaid) else _CALLBACK
        options += [
            (line.id, weight * terse if len(line.text) < _SHORT else weight, (line, block))
            for line in block.lines
            if line.values <= values and not (must_name and must_name.isdisjoint(line.roles | line.values))
        ]
    return options

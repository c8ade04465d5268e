"""The face of a complication card: its emblems and roll, its words, and what is at stake."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from playaid import files
from playaid.cast.character import Side
from playaid.sheets.cards import parts
from playaid.sheets.cards.parts import BAND, Text
from playaid.sheets.complications import Row
from playaid.sheets.drawing import deck, ornament, shapes
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, marked, plain, width, wrap
from playaid.sheets.words import words

# The emblems' diameter and the size of the words, from the best pair to the most cramped.
_FITS = ((54, 10.5), (54, 10), (54, 9.5), (54, 9), (48, 9), (42, 9), (36, 9), (30, 9), (24, 9))
_LINE = SMALLEST * LEADING
_GAP, _DIVIDER = 4, 7
_NAME, _PITCH = 22, 18  # the least height of a name, and that of a line to write on


class Kind(NamedTuple):
    """What all the cards of one table share."""

    label: str
    big: bool
    test: str
    cost: tuple[str, ...]

    @property
    def side(self) -> Side:
        """Whose colours it wears."""
        return "pursuer" if self.big else "quarry"


class Face(NamedTuple):
    kind: Kind
    row: Row
    die: str
    way: str | None  # the key of its second emblem
    bold: str  # its bold way in words; empty if there are no bold ways


class _Layout(NamedTuple):
    emblems: float  # their diameter; 0 on a card that continues another
    words: Text
    more: bool = False


def emblem(group: str, key: str) -> str:
    drawings: dict[str, str] = files.asset("sheets", "emblems.toml")[group]
    return drawings.get(key) or drawings["general"]


def cards(face: Face, card: Box) -> list[deck.Card]:
    """One card, or several if the words are too many for the smallest type."""
    return [partial(_card, face, layout) for layout in _layouts(face, deck.inside(card))]


def _layouts(face: Face, room: Box) -> Iterator[_Layout]:
    line = plain(" ".join(face.row.text.split()), "italic")
    for emblems, size in _FITS:
        body = _boxes(face, room, emblems).body
        if len(wrap(line, size, body.w)) * size * LEADING <= body.h:
            yield _Layout(emblems, parts.text(line, body.w, size))
            return
    lines = wrap(line, SMALLEST, body.w)
    while lines:
        most = int(_boxes(face, room, emblems).body.h / _LINE)
        count = len(lines) if len(lines) <= most else max(most - 1, 0 if emblems else 1)
        yield _Layout(emblems, Text(lines[:count], SMALLEST), count < len(lines))
        lines, emblems = lines[count:], 0


class _Boxes(NamedTuple):
    emblems: Box
    name: Box
    body: Box
    bold: Box


def _boxes(face: Face, room: Box, emblems: float) -> _Boxes:
    """A card that continues another has no emblems, and leaves the rules to the first."""
    rest = room.below(BAND + _GAP)
    top = rest.top(emblems or _LINE)
    name = rest.below(top.h).top(max(_NAME, parts.name(face.row.name, room).height + _GAP))
    foot = sum(text.height for text in _stakes(face.kind, room)) + 2 * _GAP if emblems else 0
    bold = _bold(face, room).height + 2 if face.bold and emblems else 0
    end = room.bottom - foot - bold
    body = Box(room.x + 1, name.bottom + _DIVIDER, room.w - 2, end - name.bottom - _DIVIDER - 2)
    return _Boxes(top, name, body, Box(room.x, end, room.w, bold))


def _stakes(kind: Kind, room: Box) -> tuple[Text, Text]:
    measure, test = room.w - 6, plain(kind.test, "bold")
    cost = [line for sentence in kind.cost for line in parts.text(marked(sentence), measure).lines]
    size = 10.5 if width(test, 10.5) <= measure else SMALLEST
    return parts.text(test, measure, size), Text(cost, SMALLEST)


def _bold(face: Face, room: Box) -> Text:
    title = plain(words("extras")["card"]["title"], "italic")
    return Text([title, *parts.text(plain(face.bold, "bold"), room.w).lines], SMALLEST)


def _card(face: Face, layout: _Layout, page: Page, place: Box) -> None:
    said, room, colour = words("cards")["complication"], deck.inside(place), page.palette.side(face.kind.side)
    boxes, first = _boxes(face, room, layout.emblems), bool(layout.emblems)
    deck.stamp(page, place, repr((face.kind, first)), partial(_shared, face.kind, first))
    if first:
        _emblems(parts.lightened(page), boxes.emblems, face)
    else:
        page.label(said["continued"], boxes.emblems.centre, align="centre")
    if face.row.name:
        name = parts.name(face.row.name, room)
        page.centred(
            name.lines, boxes.name, name.size, page.palette.soft if parts.saves_ink(page) else colour
        )
        deck.divider(page, room, boxes.name.bottom + 2)
    else:
        page.rule(boxes.body.x, boxes.name.bottom, boxes.body.w, page.palette.soft)
    body = boxes.body
    if not face.row.text:
        for i in range(1, int((body.h + _GAP) / _PITCH) + 1):
            page.rule(body.x, boxes.name.bottom + i * _PITCH, body.w)
    elif first and not layout.more:
        page.centred(layout.words.lines, body, layout.words.size)
    else:
        page.lines(layout.words.lines, body, SMALLEST, None, "left")
    if layout.more:
        at = body.right, body.bottom - _LINE / 2
        page.write(plain(said["more"], "bold"), at, SMALLEST, page.palette.soft, "right")
    if boxes.bold.h:
        title, *way = _bold(face, room).lines
        page.lines([title], boxes.bold, SMALLEST, page.palette.soft, "centre")
        page.lines(way, boxes.bold.below(_LINE), SMALLEST, page.palette.heading, "centre")


def _shared(kind: Kind, with_stakes: bool, page: Page, place: Box) -> None:
    palette, room = page.palette, deck.inside(place)
    colour, tint = palette.side(kind.side), palette.tint(kind.side)
    solid = kind.big and not parts.saves_ink(page)
    deck.frame(page, place, colour)
    parts.band(page, room, kind.label, colour, colour if solid else tint, "spikes" if kind.big else "ring")
    if with_stakes:
        test, cost = _stakes(kind, room)
        foot = room.below(room.h - test.height - cost.height - 6)
        ornament.plaque(page, foot, colour if kind.big else palette.rule, tint, 0.6, 3)
        page.lines(test.lines, foot.below(3), test.size, colour, "centre")
        page.lines(cost.lines, foot.below(3 + test.height), cost.size, None, "centre")


def _emblems(page: Page, box: Box, face: Face) -> None:
    """The terrain in a ring and the way past on a plaque, with the roll between them."""
    ring, plaque = box.left(box.h), box.beyond(box.w - box.h * 0.86).inset(0, box.h * 0.07)
    if face.way:
        between = box.beyond(ring.w).left(box.w - ring.w - plaque.w)
        deck.stamp(page, plaque, face.way, partial(_way, face.way))
    else:
        half, between = box.inset(_GAP, 0).columns(2)
        ring = half.inset((half.w - box.h) / 2, 0)
    deck.stamp(page, ring, repr((face.row.terrain, face.kind.big)), partial(_terrain, face))
    _roll(page, between.inset(2.5, 0), face)


def _terrain(face: Face, page: Page, box: Box) -> None:
    big = face.kind.big
    ink, ground = parts.badge(page, box.centre, box.h / 2, "spikes" if big else "ring", face.kind.side)
    drawing = emblem("terrain", face.row.terrain)
    shapes.draw(page, drawing, box.centre, box.h * (0.72 if big else 0.76), ink, ground)


def _way(way: str, page: Page, box: Box) -> None:
    palette = page.palette
    ornament.plaque(page, box, palette.heading, palette.banner, 0.7, box.h * 0.12)
    shapes.draw(page, emblem("way", way), box.centre, box.h * 0.86, palette.on_banner, palette.banner)


def _roll(page: Page, box: Box, face: Face) -> None:
    (x, y), soft = box.centre, page.palette.soft
    if not face.row.roll:
        word = words("cards")["complication"]["spare" if face.row.name else "own"]
        page.write(plain(word, "italic"), (x, y), SMALLEST, soft, "centre")
        return
    roll = plain(face.row.roll, "display")
    size = min(24, box.h * 0.6, box.w / width(roll, 1))
    page.write(plain(face.die, "italic"), (x, y - size * 0.35 - 4), SMALLEST, soft, "centre")
    page.write(roll, (x, y + 5), size, page.palette.side(face.kind.side), "centre")

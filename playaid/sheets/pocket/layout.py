"""The pocket crib: a card of their own for each player, or a pair to fold where one will not hold it all."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, repeat

from playaid.cast.character import Character, Side
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, deck, fields, ornament, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page, Unprinted
from playaid.sheets.drawing.sharing import Pieces, share_out
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, fit, plain, wrap
from playaid.sheets.words import words

Contents = Callable[[Character | None], Sequence[Pieces]]  # of one player's card, or of a blank one
_SIZES = [SMALLEST + halves / 2 for halves in range(3, -1, -1)]
_BANNER, _NAME_SIZE, _UNDER_BANNER = 21.0, 14, 4
_DIAMETER = 6.5 * MM
_STRIP = _DIAMETER + track.CAPTION + 2.5 * MM


def draw(document: Document, contents: Contents, spaces: Sequence[track.Space] = ()) -> None:
    """The track is drawn only if every player's card has room left for it."""
    grid, side = deck.pocket(document), document.scenario.players
    dry_run = Page(None, 0, document.palette, Unprinted(), document.theme, document.scale)
    inside, per_page = deck.inside(grid.card), grid.across * grid.down

    def cards(people: Sequence[Character | None]) -> list[deck.Card]:
        """All get as many cards, in type of one size, so that pairs lie side by side and match."""
        owned = [(contents(who), inside.below(_banner(dry_run, inside, side, who))) for who in people]

        def shared(faces: int, size: float, may_break: bool) -> list[list[list[Block]]] | None:
            found = []
            for sections, room in owned:
                if (own := share_out(dry_run, sections, [room] * faces, size, may_break)) is None:
                    return None
                found.append(own)
            return found

        faces = next(faces for faces in count(1) if shared(faces, SMALLEST, True))
        tries = ((size, shared(faces, size, may_break)) for may_break in (False, True) for size in _SIZES)
        size, everyone = next((size, found) for size, found in tries if found)
        tracked = all(
            blocks.column_height(dry_run, own[0], room, size) + _STRIP <= room.h
            for own, (_, room) in zip(everyone, owned, strict=True)
        )
        return [
            partial(_card, side, who, column, size, spaces if tracked and not number else ())
            for who, own in zip(people, everyone, strict=True)
            for number, column in enumerate(own)
        ]

    players, blank = document.scenario.side(side), cards([None])
    dealt = cards(players) if players else blank
    spare = -len(dealt) % per_page
    whole = blank * (spare // len(blank))
    # Any odd place comes first, so that a blank pair is not split between rows.
    notes = repeat(partial(_card, side, None, [], SMALLEST, spaces), spare - len(whole))
    deck.deal(document, words("pocket")["title"], grid, [*dealt, *notes, *whole], iter(()))


def _card(
    side: Side,
    who: Character | None,
    column: Sequence[Block],
    size: float,
    spaces: Sequence[track.Space],
    page: Page,
    place: Box,
) -> None:
    deck.frame(page, place, page.palette.side(side))
    room = deck.inside(place)
    room = room.below(_banner(page, room, side, who))
    if spaces:
        foot = room.below(room.h - _DIAMETER - track.CAPTION)
        track.draw(page, foot.top(_DIAMETER).inset(6 * MM, 0), spaces, _DIAMETER)
        room = room.top(room.h - _STRIP)
    rest = blocks.column(page, column, room, size) if column else room
    fields.notes(page, rest.top(rest.h - 1 * MM))


def _banner(page: Page, box: Box, side: Side, who: Character | None) -> float:
    """It grows to hold the whole of a long name. Returns its height, with the space under it."""
    colour, role = page.palette.side(side), words("pocket")["side"][side]
    beside = box.left(box.w - page.dry_run().label(role, (0, 0)) - 6).inset(6, 0)
    lines, size, shortened = fit(plain(who.name if who else "", "display"), _NAME_SIZE, beside.w, 1)
    if who and (shortened or size < 11):
        lines, size = wrap(plain(who.name, "bold"), SMALLEST, beside.w), SMALLEST
    banner = box.top(max(_BANNER, len(lines) * size * LEADING + 4))
    ornament.plaque(page, banner, colour, page.palette.tint(side), 0.7, 3.5)
    page.label(role, (banner.right - 6, banner.centre[1]), colour=colour, align="right")
    if who:
        page.centred(lines, beside.top(banner.h), size, colour, "left")
    else:
        fields.name_line(page, beside.top(banner.h))
    return banner.h + _UNDER_BANNER

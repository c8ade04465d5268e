"""A PDF that sheets add their pages to. It gives each page its frame, title, credit and bookmark."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from unicodedata import bidirectional

from reportlab.lib.pagesizes import A3, A4, A5, LETTER
from reportlab.pdfgen.canvas import Canvas

from playaid import language
from playaid.cast.character import Side
from playaid.errors import listed, shown
from playaid.rules.wording import credit
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import fields, fonts, ornament
from playaid.sheets.drawing.page import MM, Box, Page, Unprinted
from playaid.sheets.drawing.palette import Palette
from playaid.sheets.drawing.typeset import CREDIT_SIZE, SMALLEST, plain, width
from playaid.sheets.options import PrintOptions
from playaid.sheets.words import words
from playaid.story.library.index import Library
from playaid.theme import Theme, theme_for

_PAPERS = {"a4": A4, "letter": LETTER, "a5": A5, "a3": A3}
LARGE_TYPE = 14.0
_SMALL_PAGE = 170 * MM  # the width under which a page's frame and banner are slimmer
_MARGIN = 10.5 * MM  # to the middle of the frame's line, so that all of its ink is 10 mm in
_CREDIT_AND_RULER = 150 * MM  # the least width that holds both
_MOST_NAMED = 8


@contextmanager
def opened(scenario: Scenario, options: PrintOptions, whole_kit: bool = False) -> Iterator["Document"]:
    """A document, with its theme's type and its language in force."""
    library = Library(scenario, with_kinds=False)
    theme = theme_for(options.theme, library.conditions.get("era"))
    with fonts.setting_in(theme, options.fonts), language.speaking(options.lang):
        yield Document(scenario, options, library, theme, whole_kit)


class Document:
    """Large print and A3 are the same layouts on a smaller page, which is then enlarged by `scale`."""

    def __init__(
        self, scenario: Scenario, options: PrintOptions, library: Library, theme: Theme, whole_kit: bool
    ) -> None:
        self.scenario, self.options, self.whole_kit = scenario, options, whole_kit
        self.library, self.theme = library, theme
        self.scale = (
            LARGE_TYPE / SMALLEST if options.large else A3[0] / A4[0] if options.paper == "a3" else 1.0
        )
        self._stream, self._unprinted = BytesIO(), Unprinted()
        self.palette = Palette(
            **(theme.colour if options.style == "colour" else words("styles")[options.style])
        )
        self._titles: list[str] = []
        # Left to itself the canvas starts in Helvetica, which is not embedded.
        first_font: Any = fonts.font_for(" ", "text")  # the stubs take it for a number
        self._canvas = Canvas(
            self._stream, invariant=1, pageCompression=1, initialFontName=first_font, lang=options.lang
        )
        self._canvas.setViewerPreference("PrintScaling", "None")

    @property
    def is_small(self) -> bool:
        """Whether there is no more room than on A5."""
        return self.paper().w < _SMALL_PAGE

    def paper(self, landscape: bool = False) -> Box:
        across, down = sorted(_PAPERS[self.options.paper], reverse=landscape)
        return Box(0, 0, across / self.scale, down / self.scale)

    def hides(self, side: Side) -> bool:
        """Whether this side's numbers are kept from the players."""
        return self.options.for_players and side != self.scenario.players

    def bare_page(self, title: str, *, landscape: bool = False, back: bool = False) -> tuple[Page, Box]:
        """Start a page with only its bookmark. Returns it, and the whole of the paper."""
        # On both sides of the paper, only the cards' backs may lie behind a page: many are cut up.
        if self.options.backs and not back and len(self._titles) % 2:
            self._titles.append(self._titles[-1])
            self._canvas.showPage()
        paper = self.paper(landscape)
        return self.image(title, paper, self.scale), paper

    def image(self, title: str, paper: Box, scale: float = 1) -> Page:
        """Start a page of any size."""
        if self._titles:
            self._canvas.showPage()
        self._canvas.setPageSize((paper.w * scale, paper.h * scale))
        if title not in self._titles:
            key = f"page-{len(self._titles)}"
            self._canvas.bookmarkPage(key)
            self._canvas.addOutlineEntry(title, key)
        self._titles.append(title)
        self._canvas.scale(scale, scale)
        return Page(self._canvas, paper.h, self.palette, self._unprinted, self.theme, scale)

    def page(self, title: str, *, landscape: bool = False, ruler: bool = False) -> tuple[Page, Box]:
        """Start a framed page. Returns it, and the room between its title and its credit."""
        page, _ = self.bare_page(title, landscape=landscape)
        edge, inside, banner, room = self._places(landscape)
        ornament.frame(page, edge, (0.7 if self.is_small else 1.1) * MM)
        self.banner(page, banner, title)
        self.footer(page, inside, inside.bottom - CREDIT_SIZE * 0.3, ruler)
        return page, room

    def dry_page(self, *, landscape: bool = False) -> tuple[Page, Box]:
        """What `page` would return, to measure by, with no page begun."""
        page = Page(None, self.paper(landscape).h, self.palette, Unprinted(), self.theme, self.scale)
        return page, self._places(landscape)[-1]

    def _places(self, landscape: bool) -> tuple[Box, Box, Box, Box]:
        """The frame, what is inside it, the banner, and the room that is left."""
        small = self.is_small
        edge = self.paper(landscape).inset(_MARGIN / self.scale + (self.theme.ornament.frame_weight - 1) / 2)
        inside = edge.inset((3 if small else 5) * MM, (2.8 if small else 4.4) * MM)
        banner = inside.top((12.5 if small else 15 if landscape else 17) * MM)
        room = inside.below(banner.h + (2 if small else 3.2) * MM)
        return edge, inside, banner, room.top(room.h - (3.2 if small else 4.8) * MM)

    def footer(self, page: Page, across: Box, y: float, ruler: bool = True) -> None:
        line, size = plain(credit(self.scenario.system), "italic"), CREDIT_SIZE / self.scale
        if ruler and across.w * self.scale >= _CREDIT_AND_RULER:
            page.write(line, (across.x, y), size, page.palette.soft)
            fields.ruler(page, (across.right, y))
        else:
            page.write(line, (across.centre[0], y), size, page.palette.soft, "centre")

    def finish(self) -> bytes:
        self._canvas.setTitle(": ".join(filter(None, [self.scenario.title, *self._titles[:1]])))
        if len(set(self._titles)) > 2:
            self._canvas.showOutline()
        self._canvas.setAuthor("playaid")
        self._canvas.setCreator("playaid")
        self._canvas.setSubject(credit(self.scenario.system))
        self._canvas.save()
        return self._stream.getvalue()

    def warnings(self) -> tuple[str, ...]:
        found = [
            f"{shown(text)} is too long for its place, so its end is left off. Shorten it."
            for text in sorted(self._unprinted.shortened)
        ]
        if missing := sorted(self._unprinted.characters):
            named = [f"{shown(c)} (U+{ord(c):04X})" for c in missing[:_MOST_NAMED]]
            named += [f"{len(missing) - _MOST_NAMED} more"] if missing[_MOST_NAMED:] else []
            found.append(
                f'The sheets\' fonts lack {listed(named)}, so "{fonts.SUBSTITUTE}" is printed instead. '
                "Add a TrueType font that has them, with --font FILE."
            )
        texts = [self.scenario.title or "", *(who.name for who in self.scenario.cast)]
        found += [
            f"{shown(text)} is written from right to left, which the sheets cannot do. Write it in by hand."
            for text in texts
            if any(bidirectional(c) in ("R", "AL") for c in text)
        ]
        return tuple(found)

    def banner(self, page: Page, box: Box, title: str) -> None:
        palette = page.palette
        ornament.plaque(page, box, palette.heading, palette.banner, 0.8, box.h * 0.12)
        radius, line = box.h * 0.62, plain(title, "display")
        subtitle = self.scenario.title or words("common")["subtitle"][self.scenario.system]
        middle = box.inset(radius * 2.55, 0)
        if max(width(line, SMALLEST * 1.3), width(plain(subtitle, "italic"), SMALLEST)) > middle.w:
            middle = box.inset(2 * MM, 0)  # the words need the motifs' room
        else:
            for x in (box.x + radius * 1.35, box.right - radius * 1.35):
                ornament.motif(page, (x, box.bottom - box.h * 0.19), radius)
        size = min(box.h * self.theme.ornament.title_size, box.w * 0.06, 0.92 * middle.w / width(line, 1))
        at = middle.centre[0], box.y + box.h * 0.35
        written = page.write(line, at, size, palette.on_banner, "centre", size * 0.03)
        reach = written / 2 + size * 0.6
        for i in self.theme.ornament.flanks:
            length = middle.w / 2 - reach - abs(i) * size * 0.6
            for x in (at[0] + reach, at[0] - reach - length) if length > size / 2 else ():
                page.rule(x, at[1] + i * size * 0.15, length, palette.ornament)
        under = middle.below(box.h * 0.64).top(box.h * 0.32)
        page.fitted(
            plain(subtitle, "italic"), under, max(SMALLEST, box.h * 0.22), palette.on_banner, "centre"
        )

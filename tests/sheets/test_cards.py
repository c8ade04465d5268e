"""The cut-out cards, read back from the rendered page."""

import re
from contextlib import closing

import pypdfium2 as pdfium
import pytest
from msgspec.structs import replace

from playaid.errors import InputError
from playaid.rules.streak import moves
from playaid.rules.wording import credit, move_text
from playaid.scenario.reader import load
from playaid.sheets.cards import lead as cards
from playaid.sheets.complications import roll_table
from playaid.sheets.document import opened
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from playaid.story.library.index import Library
from tests.sheets.reading import LONG, MM, _read, ink, overlapping, scenario

POKER = 63.5 * MM, 88.9 * MM
WORDS = [f"Wmw{n:02}" for n in range(100)]


def read(pdf):
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [_read(page) for page in document]


def printed(chase, pocket=False, **options):
    result = print_sheet("crib" if pocket else "cards", chase, PrintOptions(pocket=pocket, **options))
    assert result.warnings == ()
    return read(result.pdf)


def text_of(pages):
    return " ".join(page.text for page in pages)


def squeezed(text):
    """Without the spaces, which a viewer only guesses at."""
    return "".join(text.split())


def cuts(page):
    """Where the lines that cross the whole page lie, across it and up it."""
    lines = [m for m in page.marks if not m.size and min(m.right - m.left, m.top - m.bottom) < 1]
    return (
        sorted((m.left + m.right) / 2 for m in lines if m.top - m.bottom > page.height * 0.8),
        sorted((m.top + m.bottom) / 2 for m in lines if m.right - m.left > page.width * 0.8),
    )


def check_layout(page, system):
    across, up = cuts(page)
    words = [mark for mark in page.marks if mark.size]
    assert page.text.count(credit(system)) == 1
    assert min(mark.size for mark in words) >= 6.5
    assert overlapping(words) == []
    for m in page.marks:
        assert min(m.left, m.bottom, page.width - m.right, page.height - m.top) >= 6 * MM - 0.5
    for m in (mark for mark in words if mark.top > up[0]):
        assert not any(m.left - 4.2 * MM < x < m.right + 4.2 * MM for x in across)
        assert not any(m.bottom - 4.2 * MM < y < m.top + 4.2 * MM for y in up)


@pytest.fixture
def own_setting(tmp_path):
    path = tmp_path / "fair.toml"
    path.write_text(
        'hazards = ["spilt toffee"]\nroad-hazards = ["a trailer"]\nbig-hazards = ["the big top"]\n'
        f'[[hazard]]\nname = "{LONG}II"\ntext = "{" ".join(WORDS)}"\n'
        f'[[hazard]]\nname = "{"W" * 80}"\ntext = "{"M" * 600}"\n',
        "utf-8",
    )
    return str(path)


@pytest.mark.parametrize("style", ["ink-saver", "colour"])
@pytest.mark.parametrize(("paper", "places"), [("a4", (3, 3)), ("letter", (4, 2))])
def test_move_cards(paper, places, style):
    chase = scenario("streak", "usual" if style == "colour" else "blank-turned")
    pages = printed(chase, paper=paper, style=style)
    assert len(pages) == 2
    for page in pages:
        check_layout(page, "streak")
        for lines, count, size in zip(cuts(page), places, POKER, strict=True):
            assert [x - lines[0] for x in lines] == pytest.approx(
                [i * size for i in range(count + 1)], abs=0.1
            )
        assert len(re.findall("RUNNER’S|PURSUER’S", page.text)) == places[0] * places[1]
    for key in moves.MOVES:
        assert move_text(key, chase).effect in text_of(pages)
    assert ("instead of its action" in text_of(pages)) == (style != "colour")


@pytest.mark.parametrize(("paper", "style"), [("a4", "ink-saver"), ("letter", "colour")])
def test_the_longest_complications_are_printed_whole(own_setting, paper, style):
    chase = replace(scenario("lead", "usual"), setting=own_setting, vehicles="pursuer")
    pages = printed(chase, paper=paper, style=style)
    for page in pages:
        check_layout(page, "lead")
    text = text_of(pages)
    assert re.findall(r"Wmw\d\d", text) == WORDS
    assert sum(map(len, re.findall(r"\bM+\b", text))) == 600
    assert squeezed(f"{LONG}II") in squeezed(text)
    assert "DEX (quarry), Drive Auto (pursuer)" in text
    assert text.index("Spilt toffee") < text.index("A trailer") < text.index("The big top")


@pytest.mark.parametrize(
    ("name", "road", "test"), [("cannery", False, "DEX"), ("coast-road", True, "Drive Auto")]
)
def test_complications_are_numbered_as_on_the_oracle(name, road, test):
    chase = load(name)
    with opened(chase, PrintOptions(), whole_kit=True) as document:
        cards.draw(document)
        pages = read(document.finish())
    check_layout(pages[-1], "lead")
    text = text_of(pages)
    assert f"oll {test}" in text
    assert "Spare" not in text
    for big in (False, True):
        table = roll_table(Library(chase), road, big)
        whole = squeezed(text)
        assert [
            row for row in table.rows if squeezed(table.die + row.roll + row.name + row.text) not in whole
        ] == []


def test_spare_complications_are_printed_on_their_own_sheet():
    chase = load("coast-road")
    spare = roll_table(Library(chase), True, False).spare
    assert spare[0].name in text_of(printed(chase))


def test_complications_are_kept_from_the_players():
    with pytest.raises(InputError, match="would spoil the chase"):
        printed(scenario("lead", "usual"), for_players=True)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_file(system, paper):
    chase, options = scenario(system, "usual"), PrintOptions(paper)
    first, second = (print_sheet("cards", chase, options).pdf for _ in range(2))
    assert first == second
    assert len(re.findall(rb"/BaseFont /", first)) == first.count(b"/FontFile2") > 0
    assert ink(first) < 0.08

"""What holds for every sheet, read back from the rendered page."""

import re
from itertools import product

import pytest

from playaid.rules.wording import credit
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from tests.sheets.reading import MM, ink, overlapping, pages, scenario

SHEETS = [("crib", "lead"), ("crib", "streak"), ("board", "lead"), ("tracker", "streak")]
PAPERS = {"a4": (210, 297), "letter": (216, 279), "a5": (148, 210)}
PRINTS = [
    (kind, system, paper) for kind, system in SHEETS for paper in PAPERS if paper != "a5" or kind == "crib"
]


@pytest.mark.parametrize(
    ("cast", "style"),
    [
        *product(["blank", "usual"], ["ink-saver", "colour"]),
        ("blank-turned", "ink-saver"),
        ("crowded", "colour"),
    ],
)
@pytest.mark.parametrize(("kind", "system", "paper"), PRINTS)
def test_layout(kind, system, paper, cast, style):
    chase = scenario(system, cast)
    printed = pages(kind, chase, paper, style=style)
    # A5 has a front and a back, and a third side for our extras with every dial turned.
    backed = 3 if system == "lead" and cast in ("blank-turned", "crowded") else 2
    assert len(printed) == (backed if paper == "a5" else 1) or (cast == "crowded" and kind != "crib")
    for page in printed:
        size = round(page.width / MM), round(page.height / MM)
        assert size == PAPERS[paper][:: -1 if kind == "board" else 1]
        assert page.text.count(credit(system)) == 1
        for mark in page.marks:
            # The viewer's bounds of a drawing allow a whole line's width, where half is inked.
            edge = min(mark.left, mark.bottom, page.width - mark.right, page.height - mark.top)
            assert edge >= (12 * MM if mark.size else 10 * MM - 0.5)
        words = [mark for mark in page.marks if mark.size]
        assert min(mark.size for mark in words) >= 6.5
        assert overlapping(words) == []
        assert "…" not in page.text
        (foot,) = [mark for mark in words if mark.text.startswith("Rules after")]
        assert [mark.text for mark in words if mark.bottom < foot.top < mark.top - 2] == []
        assert min(mark.bottom for mark in words) > foot.bottom - 2
    if kind != "crib":
        text = re.sub(r"\W", "", "".join(page.text for page in printed))  # a name may wrap at a hyphen
        assert [who.name for who in chase.cast if re.sub(r"\W", "", who.name) not in text] == []


@pytest.mark.parametrize(("kind", "system", "paper"), PRINTS)
def test_rules_text_is_large_enough(kind, system, paper):
    """On a blank sheet, all is rules text but labels in capitals, captions and the foot of the page."""
    marks = [mark for page in pages(kind, scenario(system, "blank-turned"), paper) for mark in page.marks]
    captions = re.compile(r"Rules after|full size|Dials turned|rules above|=|lasting|for one round")
    prose = [m for m in marks if re.search("[a-z]", m.text) and not captions.search(m.text)]
    assert len(prose) > 5
    assert [mark.text for mark in prose if mark.size < (8 if paper == "a5" else 9)] == []


@pytest.mark.parametrize("style", ["ink-saver", "colour"])
@pytest.mark.parametrize(("kind", "system"), SHEETS)
def test_the_file(kind, system, style):
    first, second = (
        print_sheet(kind, scenario(system, "usual"), PrintOptions(style=style)) for _ in range(2)
    )
    assert first == second
    assert first.warnings == ()
    fonts = re.findall(rb"/BaseFont /(\S+)", first.pdf)
    assert len(fonts) == first.pdf.count(b"/FontFile2") > 0
    assert b"Helvetica" not in first.pdf
    assert b"/PrintScaling /None" in first.pdf
    assert b"/Outlines" in first.pdf


@pytest.mark.parametrize(("kind", "system", "paper"), PRINTS)
def test_ink_saver_saves_ink(kind, system, paper):
    assert ink(print_sheet(kind, scenario(system, "blank-turned"), PrintOptions(paper)).pdf) < 0.08

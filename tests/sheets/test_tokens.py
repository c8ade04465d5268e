"""The token sheet, read back from the rendered page."""

import re
from contextlib import closing

import pypdfium2 as pdfium
import pytest

from playaid import files
from playaid.rules.streak import moves
from playaid.rules.wording import credit
from playaid.scenario.reader import from_data
from playaid.sheets.options import STYLES, PrintOptions
from playaid.sheets.printing import print_sheet
from playaid.sheets.tokens import figures
from playaid.sheets.tokens.streak import monograms
from tests.sheets.reading import MM, overlapping, pages, scenario

PAPERS = {"a4": (210, 297), "letter": (216, 279)}
SYSTEMS = ("lead", "streak")
KINDS = ("cultists", "killer", "hounds", "hush", "drowned", "effigy")


def chase_of(names, system="lead", kind="hush", **more):
    pursuer = [{"name": "It", "kind": kind}]
    return from_data({"system": system, "quarry": [{"name": n} for n in names], "pursuer": pursuer, **more})


def sizes(page):
    """Of the drawings, in millimetres."""
    return [((m.right - m.left) / MM, (m.top - m.bottom) / MM) for m in page.marks if not m.size]


def discs(page, least, most):
    return sum(least < w <= most and abs(w - h) < 0.4 for w, h in sizes(page))


def most_ink(chase, paper):
    with closing(pdfium.PdfDocument(print_sheet("tokens", chase, PrintOptions(paper)).pdf)) as document:
        images = [bytes(page.render(scale=1.5, grayscale=True).buffer) for page in document]
    return max(1 - sum(pixels) / (255 * len(pixels)) for pixels in images)


@pytest.mark.parametrize("cast", ["blank", "blank-turned", "usual", "crowded"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_layout(system, paper, cast):
    chase = scenario(system, cast)
    printed = pages("tokens", chase, paper)
    assert len(printed) == ({"lead": 4, "streak": 2}[system] if cast == "crowded" else 1)
    for page in printed:
        assert (round(page.width / MM), round(page.height / MM)) == PAPERS[paper]
        assert page.text.count(credit(system)) == 1
        assert "50 mm" in page.text
        for mark in page.marks:
            assert min(mark.left, mark.bottom, page.width - mark.right, page.height - mark.top) >= 6 * MM
        words = [mark for mark in page.marks if mark.size]
        assert min(mark.size for mark in words) >= 6.5
        assert overlapping(words) == []
    # A viewer drops or marks a hyphen at the end of a line.
    text = re.sub(r"[\W_]", "", "".join(page.text for page in printed))
    assert [who.name for who in chase.cast if re.sub(r"\W", "", who.name) not in text] == []
    assert most_ink(chase, paper) < 0.08


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_file(system, style):
    options = PrintOptions(style=style)
    first, second = (print_sheet("tokens", scenario(system, "usual"), options) for _ in range(2))
    assert first == second
    assert first.warnings == ()
    assert len(re.findall(rb"/BaseFont /", first.pdf)) == first.pdf.count(b"/FontFile2") > 0


@pytest.mark.parametrize("name", ["W" * 80, "WWWWW " * 13, "Ж" * 80, "a-" * 40, "-"], ids=lambda n: n[:6])
def test_awkward_names_are_whole(name):
    chase = chase_of([name.strip()], "streak")
    assert print_sheet("tokens", chase, PrintOptions()).warnings == ()
    assert overlapping([mark for mark in pages("tokens", chase)[0].marks if mark.size]) == []


@pytest.mark.parametrize("paper", PAPERS)
def test_pieces_fit_their_spaces(paper):
    (lead,) = pages("tokens", scenario("lead", "usual"), paper)
    assert discs(lead, 24.9, 25.4) == 2  # the bounds allow a line's width more than is inked
    assert sum(23 < w < 25 and 33 < h < 35 for w, h in sizes(lead)) == 28  # two faces each
    (streak,) = pages("tokens", scenario("streak", "usual"), paper)
    flat = streak._replace(marks=[mark for mark in streak.marks if mark.bottom > streak.height - 77 * MM])
    assert discs(flat, 16, 19) == 30  # three strips of counters and chits
    assert discs(flat, 19, 99) == 0


def test_slips_gives_each_runner_two_counters():
    (page,) = pages("tokens", chase_of(["Ada", "Bo"], "streak", rules={"lost-round": "slips"}))
    assert (page.text.count("Wins"), page.text.count("Losses")) == (2, 2)


def test_every_amount_has_a_chit_however_many_counters_there_are():
    said = files.asset("sheets", "tokens.toml")
    assert {key for key, move in moves.MOVES.items() if move.amount} <= set(said["streak"]["once"])
    chase = chase_of([f"Runner {n}" for n in range(13)], "streak", rules={"lost-round": "slips"})
    text = " ".join(page.text for page in pages("tokens", chase, "letter"))
    assert [key for key in said["streak"]["once"] if said["chits"][key]["above"].upper() not in text] == []


def test_counters_tell_runners_apart():
    runners = chase_of(["Ada Quill", "Ann Quist", "Łucja van Dam", "007"], "streak").quarry
    assert monograms(runners) == ["1", "2", "ŁD", "4"]


def test_only_a_side_that_drives_has_a_car():
    (page,) = pages("tokens", chase_of(["Ada"], vehicles="pursuer"))
    assert "Pursuer’s car" in page.text
    assert "Quarry’s car" not in page.text


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_a_figure_that_saves_ink(kind):
    pack = [{"name": f"The thing {n}", "kind": kind} for n in range(13)]
    chase = from_data({"system": "lead", "quarry": [{"name": "Ada"}], "pursuer": pack})
    assert figures.figure_of(chase.pursuer[0]) == kind
    assert most_ink(chase, "letter") < 0.08

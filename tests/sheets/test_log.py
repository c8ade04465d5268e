"""The log, read back from the rendered page."""

import re
from contextlib import closing
from itertools import accumulate

import pypdfium2 as pdfium
import pytest
from msgspec.structs import replace

from playaid.odds.solver import ROUGH, solve
from playaid.scenario.reader import from_data, load
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from tests.sheets.reading import LONG, LOOKS, MM, faults, pages, scenario


def check_layout(printed, paper, large=False):
    assert faults(printed, large) == []
    for page in printed:
        size = sorted([round(page.width / MM), round(page.height / MM)])
        assert size == {"a4": [210, 297], "letter": [216, 279]}[paper]
        for mark in page.marks:
            edge = min(mark.left, mark.bottom, page.width - mark.right, page.height - mark.top)
            assert edge >= (12 * MM if mark.size else 10 * MM - (0.8 if large else 0.5))  # a line's width
        assert largest_gap(page) < 0.22 * page.height


def largest_gap(page):
    """The tallest strip inside the frame that has nothing on it."""
    marks = sorted(
        (mark.bottom, mark.top) for mark in page.marks if mark.top - mark.bottom < page.height * 0.8
    )
    reached = accumulate((top for _, top in marks), max)
    return max(bottom - top for (bottom, _), top in zip(marks[1:], reached, strict=False))


def names_missing(chase, printed):
    text = "".join(page.text for page in printed).replace(" ", "")
    return [who.name for who in chase.cast if who.name.replace(" ", "") not in text]


def tracks(chase, **options):
    return [page.text.replace(" ", "").count("0123456") for page in pages("log", chase, **options)]


def check_file(kind, system, style):
    first, second = (
        print_sheet(kind, scenario(system, "blank"), PrintOptions("letter", style)) for _ in range(2)
    )
    assert first == second
    assert first.warnings == ()
    assert len(re.findall(rb"/BaseFont /", first.pdf)) == first.pdf.count(b"/FontFile2") > 0
    if style == "ink-saver":
        with closing(pdfium.PdfDocument(first.pdf)) as document:
            for page in document:
                pixels = bytes(page.render(scale=1.5, grayscale=True).buffer)
                assert 1 - sum(pixels) / (255 * len(pixels)) < 0.08


@pytest.mark.parametrize(("cast", "paper"), [("blank", "a4"), ("usual", "letter"), ("crowded", "letter")])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_layout(system, cast, paper):
    chase = scenario(system, cast)
    printed = pages("log", chase, paper)
    assert len(printed) == ({"lead": 3, "streak": 6}[system] if cast == "crowded" else 1)
    check_layout(printed, paper)
    assert names_missing(chase, printed) == []


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize("cast", ["usual", "crowded"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_every_look(system, cast, look):
    chase = scenario(system, cast)
    chase = replace(chase, quarry=chase.quarry[:5], pursuer=chase.pursuer[:5])  # more only repeat the page
    printed = pages("log", chase, **look)
    check_layout(printed, "a4", look.get("large", False))
    assert names_missing(chase, printed) == []


@pytest.mark.parametrize("style", ["ink-saver", "colour"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_file(system, style):
    check_file("log", system, style)


def test_a_blank_log_has_twenty_rounds():
    assert tracks(scenario("lead", "blank"), paper="letter") == [20]


@pytest.mark.parametrize(("limit", "rows"), [(3, [3]), (12, [12]), (41, [21, 20])])
def test_the_rows_end_at_the_time_limit(limit, rows):
    chase = scenario("lead", "usual")
    chase = replace(chase, rules=replace(chase.rules, time_limit=limit))
    assert tracks(chase) == rows
    check_layout(pages("log", chase), "a4")


@pytest.mark.parametrize("name", ["cannery", "coast-road"])
def test_the_rows_see_out_about_nine_chases_in_ten(name):
    tally = solve(load(name), ROUGH._replace(samples=400)).tally
    assert 0.82 < sum(tally.lengths[: sum(tracks(load(name)))]) < 0.97


def test_the_start_and_time_limit_follow_the_dials():
    (page,) = pages("log", scenario("lead", "blank-turned"))
    assert "starts on 5" in page.text
    assert "round 1999" in page.text


@pytest.mark.parametrize(("runners", "count"), [(1, 1), (2, 1), (3, 1), (6, 2)])
def test_each_runner_has_one_column(runners, count):
    cast = [{"name": f"{LONG}{n:02}"} for n in range(runners)]
    printed = pages(
        "log", from_data({"system": "streak", "quarry": cast, "pursuer": [{"name": "It"}]}), "letter"
    )
    assert len(printed) == count
    assert sum(page.text.count("Escaped") for page in printed) == runners
    check_layout(printed, "letter")

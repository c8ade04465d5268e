"""The log, read back from the rendered page."""

import re
from contextlib import closing

import pypdfium2 as pdfium
import pytest

from playaid.scenario.reader import from_data
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from tests.sheets.reading import LONG, MM, overlapping, pages, scenario


def check_layout(printed, paper):
    for page in printed:
        size = sorted([round(page.width / MM), round(page.height / MM)])
        assert size == {"a4": [210, 297], "letter": [216, 279]}[paper]
        words = [mark for mark in page.marks if mark.size]
        for mark in page.marks:
            edge = min(mark.left, mark.bottom, page.width - mark.right, page.height - mark.top)
            assert edge >= (12 * MM if mark.size else 10 * MM - 0.5)
        assert min(mark.size for mark in words) >= 6.5
        assert overlapping(words) == []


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


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("cast", ["blank", "usual", "crowded"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_layout(system, cast, paper):
    chase = scenario(system, cast)
    printed = pages("log", chase, paper)
    assert len(printed) == ({"lead": 2, "streak": 5}[system] if cast == "crowded" else 1)
    check_layout(printed, paper)
    text = "".join(page.text for page in printed).replace(" ", "")
    assert [who.name for who in chase.cast if who.name.replace(" ", "") not in text] == []


@pytest.mark.parametrize("style", ["ink-saver", "colour"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_file(system, style):
    check_file("log", system, style)


def test_a_long_chase_has_a_track_for_every_round():
    (page,) = pages("log", scenario("lead", "blank"), "letter")
    assert page.text.replace(" ", "").count("0123456") == 30


def test_the_start_and_time_limit_follow_the_dials():
    (page,) = pages("log", scenario("lead", "blank-turned"))
    assert "starts on 5" in page.text
    assert "round 1999" in page.text


@pytest.mark.parametrize(("runners", "count"), [(1, 1), (2, 1), (4, 1), (5, 1), (6, 2)])
def test_each_runner_has_one_column(runners, count):
    cast = [{"name": f"{LONG}{n:02}"} for n in range(runners)]
    printed = pages(
        "log", from_data({"system": "streak", "quarry": cast, "pursuer": [{"name": "It"}]}), "letter"
    )
    assert len(printed) == count
    assert sum(page.text.count("Escaped") for page in printed) == runners
    check_layout(printed, "letter")

"""A script in Chromium, as a GM with a tablet meets it."""

from functools import cache

import pypdfium2
import pytest
from PIL import ImageChops

import playaid


@cache
def html(name, seed=7, count=1):
    return playaid.preroll(name, seed=seed, count=count, format="html")


@pytest.fixture
def show(browser, tmp_path):
    """Open a script, always at the same address. Any error in the page fails the test."""
    context, faults = browser.new_context(viewport={"width": 360, "height": 640}), []
    page = context.new_page()
    page.on("pageerror", faults.append)

    def show(document):
        (path := tmp_path / "script.html").write_bytes(document)
        page.goto(path.as_uri())
        return page

    yield show
    context.close()
    assert faults == []


def box(page, label):
    return page.get_by_label(label, exact=True)


def marks(part):
    return part.locator(".box input").evaluate_all(
        "all => all.filter(box => box.type === 'text' ? box.value : box.checked).map(box => box.ariaLabel)"
    )


def test_marks_survive_a_reload_and_belong_to_one_script(show):
    page = show(html("cannery", count=2))
    first, second = page.locator("article").all()
    box(first, "Ada: HP 11").check()
    box(first, "Round 13 Marker 2").check()
    box(first, "Round 13 Marker 4").check()
    box(second, "Round 1 Marker 5").check()
    page.reload()
    assert (marks(first), marks(second)) == (["Ada: HP 11", "Round 13 Marker 4"], ["Round 1 Marker 5"])
    assert first.locator(".to-round").inner_text() == "Round 13"
    second.get_by_role("button", name="Clear boxes").click()
    page.reload()
    assert (len(marks(first)), marks(second)) == (2, [])
    assert marks(show(html("cannery", seed=8))) == []


def test_counts_survive_a_reload_and_clearing_can_be_undone(show):
    page = show(html("last-bus"))
    box(page, "Round 2 Priya ±").fill("-2")
    page.get_by_role("button", name="Clear boxes").click()
    assert marks(page) == []
    page.get_by_role("button", name="Undo clear").click()
    page.reload()
    assert box(page, "Round 2 Priya ±").input_value() == "-2"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_ticks_and_counts_print_without_backgrounds(show):
    def on_paper():
        with pypdfium2.PdfDocument(page.pdf(print_background=False, page_ranges="2")) as pdf:
            return pdf[0].render(scale=1).to_pil().convert("L"), pdf[0].get_textpage().get_text_range()

    page = show(html("last-bus"))
    blank, _ = on_paper()
    page.locator(".pools .tick input").first.check()
    ticked, _ = on_paper()
    assert ImageChops.subtract(blank, ticked).getextrema()[1] > 200
    page.locator(".pools .write input").first.fill("41")
    assert "41" in on_paper()[1]


def test_marker_moves_print_in_black_even_from_a_dark_screen(show):
    page = show(html("cannery"))
    page.emulate_media(media="print", color_scheme="dark")
    styles = page.locator(".move").evaluate_all(
        "moves => moves.map(getComputedStyle).map(style => style.color + style.backgroundColor)"
    )
    assert set(styles) == {"rgb(0, 0, 0)rgba(0, 0, 0, 0)"}

"""A script as a PDF, measured."""

import re
from functools import cache
from math import hypot
from typing import NamedTuple

import pypdfium2
import pytest
from pypdfium2 import raw

import playaid
from playaid.documents.script import rendered
from playaid.script.builder import scripts
from playaid.theme import theme_named
from tests.script.casts import five_cultists, seven_runners, six_with_every_extra

CASES = {
    "cannery": (lambda: playaid.load("cannery")._checked, "letter", "deco"),
    "cultists": (five_cultists, "a4", "gaslight"),
    "extras": (six_with_every_extra, "letter", "deco"),
    "runners": (seven_runners, "a4", "deco"),
    "hunt": (lambda: seven_runners(players="pursuer"), "letter", "modern"),
}
FOOT = 40  # points, below which there is only the page number
pytestmark = pytest.mark.usefixtures("pango")
every_case = pytest.mark.parametrize("case", CASES)


class Letter(NamedTuple):
    text: str
    size: float
    depth: float  # as a share of the page


@cache
def printed(case):
    """The script, each page's letters, and the progress that was told."""
    (scenario, paper, theme), shares = CASES[case], []
    (script,) = scripts(scenario(), "7", 1)
    with pypdfium2.PdfDocument(rendered([script], "pdf", paper, shares.append, theme_named(theme))) as pdf:
        return script, list(map(letters_of, pdf)), shares


def letters_of(page):
    text, matrix, letters = page.get_textpage(), raw.FS_MATRIX(), []
    for n in range(text.count_chars()):
        letter, bottom = chr(raw.FPDFText_GetUnicode(text, n)), text.get_charbox(n)[1]
        raw.FPDFText_GetMatrix(text, n, matrix)
        size = raw.FPDFText_GetFontSize(text, n) * hypot(matrix.a, matrix.b)
        if not letter.isspace() and bottom > FOOT:
            letters.append(Letter(letter, size, 1 - bottom / page.get_height()))
    return letters


def words(letters):
    """Without spaces, which a PDF does not reliably have."""
    return "".join(letter.text for letter in letters)


@every_case
def test_nothing_is_under_nine_points(case):
    sizes = [letter.size for page in printed(case)[1] for letter in page]
    assert 9 <= min(sizes) < 10


@every_case
def test_no_page_is_nearly_blank(case):
    assert all(max(letter.depth for letter in page) > 0.38 for page in printed(case)[1])


@every_case
def test_the_sheet_is_one_page_and_no_round_is_split(case):
    sheet, *rest = (words(letter for letter in page if letter.depth < 0.07) for page in printed(case)[1][1:])
    assert sheet == "Atyourelbow"
    assert all(re.search(r"Round\d|Pastround", top) for top in rest)


@every_case
def test_the_main_numbers_are_the_largest_things_in_their_rounds(case):
    script, (_, *pages), _ = printed(case)
    letters = [letter for page in pages for letter in page]
    largest = max(letter.size for letter in letters)

    def main(rounds):
        figures = (step.figure for now in rounds for step in now.steps if step.figure)
        return "".join(str(figure.number) for figure in figures if figure.main)

    assert words(letter for letter in letters if letter.size > largest - 1) == main(script.rounds)
    in_brief = sorted({round(letter.size) for letter in letters})[-2]
    assert words(letter for letter in letters if round(letter.size) == in_brief) == main(script.brief_rounds)


def test_a_usual_script_fits_six_pages_and_tells_its_progress():
    _, pages, shares = printed("cannery")
    assert len(pages) <= 6
    assert shares[0] == 0 < 0.5 < shares[-1]

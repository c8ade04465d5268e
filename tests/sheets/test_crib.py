"""The crib, read back from the rendered page and as plain text."""

import re
import subprocess
import sys
from itertools import cycle

import pytest

from playaid import language
from playaid.scenario.reader import load
from playaid.sheets.crib.text import crib_text
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet
from playaid.sheets.words import words
from tests.sheets.reading import LOOKS, faults, ink, pages, scenario

SYSTEMS = ["lead", "streak"]


def letters(text):
    return re.sub(r"[\W_]", "", text).upper()


@pytest.mark.parametrize(
    ("look", "cast", "paper"),
    [
        *((look, "usual", "a4") for look in LOOKS),
        *((look, "crowded", paper) for look, paper in zip(LOOKS, cycle(["a5", "letter"]))),
    ],
    ids=str,
)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_rule_is_printed_in_order_and_in_its_place(system, look, cast, paper):
    chase = scenario(system, cast)
    printed = pages("crib", chase, paper, **look)
    assert faults(printed, look.get("large", False)) == []
    with language.speaking(look["lang"]):
        sections, first = crib_text(chase), words(f"crib-{system}")["set-up"]
    assert sections[0][0] == first
    text, at = letters("".join(page.text for page in printed)), 0
    for heading, lines in sections:
        # A table's rows are worded differently on the page.
        for line in [heading.lstrip("0123456789"), *(line for line in lines if not re.search("[→·]", line))]:
            at = text.index(letters(line), at)


@pytest.mark.parametrize("lang", language.languages())
@pytest.mark.parametrize(("paper", "count"), [("letter", 1), ("a5", 2)])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_usual_rules_take_one_sheet_with_the_whole_round_on_its_front(system, paper, count, lang):
    chase = scenario(system, "usual")
    printed = pages("crib", chase, paper, lang=lang)
    with language.speaking(lang):
        *_, last_step = (lines for heading, lines in crib_text(chase) if heading[0].isdigit())
    assert len(printed) == count
    assert letters(last_step[-1]) in letters(printed[0].text)


@pytest.mark.parametrize("lang", language.languages())
@pytest.mark.parametrize("system", SYSTEMS)
def test_our_own_words_are_not_cut_off_on_the_narrowest_page(system, lang):
    options = PrintOptions("a5", lang=lang, large=True)
    assert print_sheet("crib", scenario(system, "blank"), options).warnings == ()


def test_the_text_has_the_tables_as_rows():
    sections = dict(crib_text(load("ledger")))
    assert "- *4–6* → trouble" in sections["1. Complication"]
    assert "- Quarry passes · Pursuer fails → *+1*" in sections["3. Chase roll"]
    assert "- *Extreme* 6 · 8 · 10 · 12 · 14 · 16" in sections["Rolling d100"]
    assert "- *4* → Spot a way round (Spot Hidden)" in sections["Our extras, for the players’ side"]


def test_the_text_needs_nothing_that_draws():
    code = "import sys, playaid.sheets.crib.text; sys.exit('reportlab' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_heaviest_look_saves_ink(system, lang):
    options = PrintOptions("a5", theme="gaslight", lang=lang, large=True)
    assert ink(print_sheet("crib", scenario(system, "usual"), options).pdf) < 0.08

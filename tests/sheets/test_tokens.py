"""The token sheet and the round tokens, read back from the rendered page."""

import re
from contextlib import closing

import pypdfium2 as pdfium
import pytest
from PIL import ImageDraw

from playaid import files
from playaid.language import languages
from playaid.rules.streak import moves
from playaid.scenario.reader import from_data
from playaid.sheets.document import opened
from playaid.sheets.drawing.page import Box
from playaid.sheets.drawing.typeset import SMALLEST, plain, width, wrap
from playaid.sheets.options import STYLES, PrintOptions
from playaid.sheets.printing import print_sheet
from playaid.sheets.tokens import chits, figures, streak
from playaid.sheets.tokens.disc import draw_disc, label_of
from playaid.sheets.tokens.likeness import figure_of, nobodies
from playaid.sheets.tokens.names import marks, short_names
from playaid.sheets.words import words
from playaid.theme import THEMES, theme_named
from tests.sheets.reading import LOOKS, MM, faults, pages, scenario

PAPERS = {"a4": (210, 297), "letter": (216, 279)}
SYSTEMS = ("lead", "streak")
KINDS = list(files.built_in("pursuers"))


def chase_of(names, system="lead", pursuer=None, **more):
    pursuers = [pursuer or {"name": "It", "kind": "hush"}]
    return from_data({"system": system, "quarry": [{"name": n} for n in names], "pursuer": pursuers, **more})


def sizes(page):
    """Of the drawings, in millimetres."""
    return [((m.right - m.left) / MM, (m.top - m.bottom) / MM) for m in page.marks if not m.size]


def discs(page, least, most):
    return sum(least < w <= most and abs(w - h) < 0.4 for w, h in sizes(page))


def most_ink(chase, paper, **look):
    with closing(
        pdfium.PdfDocument(print_sheet("tokens", chase, PrintOptions(paper, **look)).pdf)
    ) as document:
        images = [bytes(page.render(scale=1, grayscale=True).buffer) for page in document]
    return max(1 - sum(pixels) / (255 * len(pixels)) for pixels in images)


def pictures(chase, things, draw, **look):
    """Each thing on a clear square of 120, of which `draw` is given the middle 100."""
    with opened(chase, PrintOptions(**look)) as document:
        for thing in things:
            draw(document.image("token", Box(0, 0, 120, 120)), Box(10, 10, 100, 100), thing)
        pdf = document.finish()
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [page.render(fill_color=(255, 255, 255, 0)).to_pil().copy() for page in document]


def check_layout(chase, paper, **look):
    printed = pages("tokens", chase, paper, **look)
    assert faults(printed, look.get("large", False), margin=6.4) == []
    for page in printed:
        assert (round(page.width / MM), round(page.height / MM)) == PAPERS[paper]
        assert "50 mm" in page.text
        assert "…" not in page.text
    # A viewer drops or marks a hyphen at the end of a line.
    text = re.sub(r"[\W_]", "", "".join(page.text for page in printed))
    assert [who.name for who in chase.cast if re.sub(r"\W", "", who.name) not in text] == []
    return printed


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_look(system, look):
    assert len(check_layout(scenario(system, "usual"), "letter", **look)) <= (2 if "large" in look else 1)
    assert most_ink(scenario(system, "usual"), "letter", **look) < 0.08
    check_layout(scenario(system, "crowded"), "a4", **look)


@pytest.mark.parametrize("cast", ["blank", "blank-turned", "crowded"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_other_casts(system, cast):
    chase = scenario(system, cast)
    assert len(check_layout(chase, "letter")) == ({"lead": 4, "streak": 3}[system] if chase.cast else 1)
    assert most_ink(chase, "letter") < 0.08


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("lang", languages())
def test_our_words_stay_on_their_pieces(lang, theme):
    with opened(scenario("lead", "usual"), PrintOptions(theme=theme, lang=lang)):
        said = words("tokens")
        widest = [
            *((said[key], "italic", 14.5) for key in ("wins", "losses")),
            *((text, "italic", 23) for text in (said["flap"], *said["sides"].values())),
            *((chit["above"], "bold", 21.2) for chit in said["chits"].values()),
            (said["marker"], "bold", 15),
        ]
        assert [text for text, face, most in widest if width(plain(text, face), SMALLEST) > most * MM] == []
        below = [chit["below"].format(big_step=2) for chit in said["chits"].values()]
        assert [text for text in below if len(wrap(plain(text, "italic"), SMALLEST, 21.2 * MM)) > 2] == []


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_file(system, style):
    options = PrintOptions(style=style)
    first, second = (print_sheet("tokens", scenario(system, "usual"), options) for _ in range(2))
    assert first == second
    assert first.warnings == ()
    assert len(re.findall(rb"/BaseFont /", first.pdf)) == first.pdf.count(b"/FontFile2") > 0


@pytest.mark.parametrize("name", ["W" * 80, "WWWWW " * 13, "Ж" * 80, "a-" * 40, "-"], ids=lambda n: n[:6])
def test_awkward_names_are_whole_or_warned_of(name):
    chase = chase_of([name.strip()], "streak")
    printed = pages("tokens", chase)
    is_whole = name.replace(" ", "") in printed[0].text.replace(" ", "")
    assert is_whole == (print_sheet("tokens", chase, PrintOptions()).warnings == ())
    assert faults(printed, margin=6.4) == []


@pytest.mark.parametrize("paper", PAPERS)
def test_pieces_fit_their_spaces(paper):
    (lead,) = pages("tokens", scenario("lead", "usual"), paper)
    assert discs(lead, 24.9, 25.4) == 2  # the bounds allow a line's width more than is inked
    assert sum(23 < w < 25 and 28 < h < 30 for w, h in sizes(lead)) == 28  # two faces each
    (streak,) = pages("tokens", scenario("streak", "usual"), paper)
    top = streak._replace(marks=[mark for mark in streak.marks if mark.bottom > streak.height - 41 * MM])
    assert discs(top, 16, 19) == 10  # a strip of counters
    assert discs(top, 19, 99) == 0


def test_slips_gives_each_runner_two_counters():
    (page,) = pages("tokens", chase_of(["Ada Quill", "Bo Reke"], "streak", rules={"lost-round": "slips"}))
    assert "WinsAQLossesAQWinsBRLossesBR" in "".join(mark.text.strip() for mark in page.marks)


def test_every_amount_has_a_chit_however_many_counters_there_are():
    assert {key for key, move in moves.MOVES.items() if move.amount} <= set(streak.NEEDED)
    assert chits.SIGNS.keys() == (said := words("tokens")["chits"]).keys()
    chase = chase_of([f"Runner {n}" for n in range(13)], "streak", rules={"lost-round": "slips"})
    text = " ".join(page.text for page in pages("tokens", chase, "letter"))
    assert [key for key in streak.NEEDED if said[key]["above"] not in text] == []


def test_marks_tell_runners_apart():
    runners = chase_of(["Ada Quill", "Ann Quist", "Łucja van Dam", "007", "Dr Hanna Weiss"], "streak").quarry
    assert marks(runners) == ["1", "2", "ŁD", "4", "HW"]


def test_five_cultists_are_one_to_five():
    chase = chase_of(["Ada"], pursuer={"stock": "cultists", "count": 5})
    assert [label_of(who, chase) for who in chase.pursuer] == [f"cultist {n}" for n in range(1, 6)]
    (page,) = pages("tokens", chase)
    assert re.findall(r"(\d) cultist", page.text) == list("1122334455")


@pytest.mark.parametrize(
    ("name", "short"), [("Ada Quill", "Ada"), ("Dr Hanna Weiss", "Weiss"), ("the man in the raincoat", "man")]
)
def test_short_names(name, short):
    assert short_names(name)[1] == short


def test_only_a_side_that_drives_has_a_vehicle():
    (page,) = pages("tokens", chase_of(["Ada"], vehicles="pursuer"))
    assert "Pursuer’s vehicle" in page.text
    assert "Quarry’s vehicle" not in page.text


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("the thing in the well", "beast"),
        ("a byakhee", "lurker"),
        ("a ghost", "ghost"),
        ("the black van", "lorry"),
        ("a taxi", "tourer"),
        ("the butler", "head, trousers, overcoat, fedora, reach"),
    ],
)
def test_a_name_finds_its_figure(name, figure):
    chase = chase_of(["Ada"], pursuer={"name": name})
    assert figure_of(chase.pursuer[0], chase, theme_named("deco")) == figure


@pytest.mark.parametrize("name", THEMES)
def test_every_kind_and_every_player_has_a_picture_of_their_own(name):
    theme, pack = theme_named(name), [{"name": kind, "kind": kind} for kind in KINDS]
    chase = from_data({"quarry": [{"name": f"Runner {n}"} for n in range(15)], "pursuer": pack})
    cast = [figure_of(who, chase, theme) for who in chase.cast]
    assert len(set(cast)) == len(chase.cast)
    every = {*cast, *nobodies(theme, ()), *files.asset("sheets", "figures.toml")["nouns"], theme.figures.car}
    drawn = pictures(chase, every, lambda page, box, one: figures.draw(page, one, box, "#000000", "#ffffff"))
    assert len({image.tobytes() for image in drawn}) == len(every)
    for left, top, right, bottom in (image.getbbox() for image in drawn):
        assert min(left, top) >= 9
        assert max(right, bottom) <= 111


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_of_any_kind_saves_ink(kind):
    chase = chase_of(["Ada"], pursuer={"name": "a thing", "kind": kind, "count": 14})
    assert most_ink(chase, "letter", large=KINDS.index(kind) % 2 == 0) < 0.08


def test_round_tokens_differ_and_stay_in_their_circles():
    chase = chase_of(["Ada Quill", "W" * 80], pursuer={"stock": "winged", "count": 2})
    drawn = pictures(
        chase, [None, *chase.cast], lambda page, box, who: draw_disc(page, box.centre, box.w, who, chase)
    )
    assert len({image.tobytes() for image in drawn}) == 5
    for image in drawn:
        outside = image.getchannel("A")
        ImageDraw.Draw(outside).ellipse((8, 8, 111, 111), fill=0)
        assert outside.getbbox() is None

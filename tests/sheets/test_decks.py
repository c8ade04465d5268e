"""The complication and move cards in every look: their emblems, their grids and their backs."""

from contextlib import closing
from math import hypot
from unittest.mock import Mock

import pypdfium2 as pdfium
import pytest
from msgspec.structs import replace

from playaid import files
from playaid.rules import lead
from playaid.scenario.reader import load
from playaid.sheets.cards import complication
from playaid.sheets.drawing import shapes
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_kit, print_sheet
from tests.sheets.reading import LOOKS, MM, _read, faults, pages, scenario
from tests.sheets.test_cards import cuts

EMBLEMS = files.asset("sheets", "emblems.toml")


def named(look):
    return "-".join(map(str, look.values()))


@pytest.fixture
def short_deck(tmp_path):
    path = tmp_path / "yard.toml"
    path.write_text(
        '[[hazard]]\nname = "A wall"\nway = "climb"\n[[hazard]]\nname = "A dog"\nway = "nerve"\n', "utf-8"
    )
    return replace(load("ledger"), setting=str(path))


@pytest.mark.parametrize("look", LOOKS, ids=named)
@pytest.mark.parametrize(("system", "cast", "paper"), [
    ("streak", "usual", "a4"), ("streak", "crowded", "letter"), ("lead", "crowded", "letter"),
])  # fmt: skip
def test_cards_hold_their_words(system, cast, paper, look):
    chase = scenario(system, cast)
    printed = pages("cards", replace(chase, setting="sewer") if system == "lead" else chase, paper, **look)
    assert faults(printed, look.get("large", False), margin=6) == []
    for page in printed:
        across, up = cuts(page)
        frame = 4.2 * MM * (14 / 9 if look.get("large") else 1)
        for m in (mark for mark in page.marks if mark.size and mark.top > up[0]):
            assert not any(m.left - frame < x < m.right + frame for x in across), m
            assert not any(m.bottom - frame < y < m.top + frame for y in up), m
        assert "…" not in page.text


@pytest.mark.parametrize(("paper", "least"), [("a4", (96, 138)), ("letter", (98, 129))])
def test_large_print_has_four_bigger_cards_to_a_page(paper, least):
    printed = pages("cards", scenario("streak", "usual"), paper, large=True)
    assert len(printed) == 3
    for lines, size in zip(cuts(printed[0]), least, strict=True):
        assert len(lines) == 3
        assert lines[1] - lines[0] > size * MM


def test_every_setting_and_way_has_an_emblem_of_its_own():
    settings = {path.stem for path in files.data_path("assets", "settings").glob("*.toml")}
    assert set(EMBLEMS["terrain"]) == settings | {"general"}
    assert set(EMBLEMS["way"]) == {*lead.WAYS, "drive", "any"}
    drawings = [*EMBLEMS["terrain"].values(), *EMBLEMS["way"].values()]
    assert len(set(drawings)) == len(drawings)


def test_an_emblem_stays_inside_its_ring():
    for key, drawing in (EMBLEMS["terrain"] | EMBLEMS["way"]).items():
        page = Mock()
        shapes.draw(page, drawing, (0, 0), 20, "ink", "ground")
        inked = [call.args[0] for call in page.path.call_args_list if call.kwargs.get("fill") != "ground"]
        assert max(hypot(*point) for points in inked for point in points) <= 11, key


def test_a_card_shows_its_own_terrain_and_way(short_deck, monkeypatch):
    def drawn(chase):
        monkeypatch.setattr(complication, "emblem", spy := Mock(wraps=emblem))
        print_sheet("cards", chase, PrintOptions())
        return {call.args[1] for call in spy.call_args_list} - {"", "general"}

    emblem = complication.emblem
    plain = replace(short_deck, rules=load("cannery").rules)
    assert drawn(plain) == {"climb", "nerve"}
    assert drawn(replace(short_deck, setting="sewer")) == {"sewer", "any", *lead.WAYS}
    assert drawn(replace(load("coast-road"), setting="highway")) == {"highway", "drive"}


def inked_middles(page, places):
    """The middle of the ink in each of these places, on a rendered page."""
    zoom = 2
    image = page.render(scale=zoom, grayscale=True).to_pil().point(lambda grey: 255 * (grey < 240))
    for left, top, right, bottom in places:
        x, y = round(left * zoom), round(top * zoom)
        box = image.crop((x, y, round(right * zoom), round(bottom * zoom))).getbbox()
        yield (x + (box[0] + box[2]) / 2) / zoom, (y + (box[1] + box[3]) / 2) / zoom


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_back_lies_behind_each_front_when_turned_on_the_long_edge(paper, large):
    pdf = print_sheet("cards", scenario("streak", "usual"), PrintOptions(paper, large=large, backs=True)).pdf
    with closing(pdfium.PdfDocument(pdf)) as document:
        front, (w, h) = _read(document[0]), document[1].get_size()
        assert (w, h) == (front.width, front.height)
        across, up = cuts(front)
        # Seen from behind, and measured from the top left corner.
        xs, ys = (across, up) if w > h else (sorted(w - x for x in across), sorted(h - y for y in up))
        places = [
            (xs[i], ys[j], xs[i + 1], ys[j + 1]) for i in range(len(xs) - 1) for j in range(len(ys) - 1)
        ]
        for place, middle in zip(places, inked_middles(document[1], places), strict=True):
            wanted = (place[0] + place[2]) / 2, (place[1] + place[3]) / 2
            assert middle == pytest.approx(wanted, abs=0.2 * MM)
        # A cut card is turned from side to side, so on a landscape page the backs stand on their heads.
        assert (next(document[1].get_objects()).get_matrix().d < 0) == (w > h)


def test_a_deck_has_one_back(short_deck):
    pdf = print_sheet("cards", short_deck, PrintOptions(backs=True)).pdf
    assert pdf == print_sheet("cards", short_deck, PrintOptions(backs=True)).pdf
    with closing(pdfium.PdfDocument(pdf)) as document:
        texts = [_read(page).text for page in document]
    assert texts[1::2] == [" ".join(["Complications"] * 9)] * len(texts[::2])


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("name", ["ledger", "house-party"])
def test_every_page_saves_ink_in_the_heaviest_type(name, large):
    chase = replace(load(name), setting="mountain-road")
    pdf = print_sheet("cards", chase, PrintOptions(theme="gaslight", large=large, backs=True)).pdf
    with closing(pdfium.PdfDocument(pdf)) as document:
        for page in document:
            pixels = bytes(page.render(scale=1.5, grayscale=True).buffer)
            assert 1 - sum(pixels) / (255 * len(pixels)) < 0.08


def test_in_a_kit_only_the_backs_of_cards_lie_behind_a_page():
    pdf = print_kit(scenario("streak", "blank"), PrintOptions(backs=True, for_players=True)).pdf
    with closing(pdfium.PdfDocument(pdf)) as document:
        texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    assert all(texts[::2])
    wanted = [
        " ".join(["Moves"] * 9) if "An unbeaten runner picks one, unless" in front else ""
        for front in texts[::2]
    ]
    assert texts[1::2] == wanted[: len(texts) // 2]
    assert sum(map(bool, wanted)) == 2

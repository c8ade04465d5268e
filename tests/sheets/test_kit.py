from pathlib import Path

import fontpkg_ibm_plex_mono
import pypdfium2 as pdfium
import pytest
from PIL import Image

import playaid

JAPANESE = Path("/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf")


def read(pdf):
    """The bookmarks, and all the words."""
    with pdfium.PdfDocument(pdf) as document:
        marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
        return marks, " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def titles(kind, name, **options):
    return [title for title, _ in read(playaid.sheet(kind, name, **options))[0]]


@pytest.mark.parametrize(("name", "track"), [("cannery", "board"), ("house-party", "tracker")])
def test_a_kit_has_a_bookmark_for_each_sheet_with_the_players_first(name, track):
    pdf = playaid.kit(name)
    marks, players = read(pdf)[0], read(playaid.kit(name, for_players=True))[0]
    wanted = {
        title for kind in ("crib", track, "log", "oracle", "cards", "tokens") for title in titles(kind, name)
    }
    assert wanted | set(titles("crib", name, pocket=True)) == {title for title, _ in marks}
    assert [page for _, page in marks] == sorted({page for _, page in marks})
    assert players == marks[: len(players)] and len(players) < len(marks)
    assert len(pdf) < 2**20 and pdf == playaid.kit(name)


@pytest.mark.parametrize(
    ("system", "secret"),
    [("lead", "dex=737, con=737, hp=737, dodge=737"), ("streak", "athletics=737, health=737, scuffling=737")],
)
def test_the_players_kit_spoils_nothing(system, secret):
    scenario = playaid.load(system=system, quarry="Ada", pursuer=f"Mr Secret, {secret}")
    whole, theirs = (read(playaid.kit(scenario, for_players=hide))[1] for hide in (False, True))
    assert "737" in whole and "737" not in theirs and "Mr Secret" in theirs
    assert "Yes, and" in whole and "Yes, and" not in theirs
    assert system == "streak" or ("%" in whole and "%" not in theirs)


def test_european_and_vietnamese_names_print_as_they_are():
    names = ("Łucja Żółć", "Nguyễn Thị Ánh", "Ξένια Παππά", "Жанна Щукина", "R&D <b>{x}</b>")
    words = read(playaid.kit(playaid.load(quarry=names), for_players=True))[1]
    assert all(name in words for name in names)


def test_a_character_that_no_font_has_is_named_with_what_to_do(run):
    ran = run("sheet", "board", "--quarry", "山田 ┼", "-o", "b.pdf")
    assert ran.status == 0 and "U+5C71" in ran.err and "U+253C" in ran.err and "--font FILE" in ran.err
    mono = fontpkg_ibm_plex_mono.ROOT / "files" / "IBMPlexMono-Regular.ttf"
    ran = run("sheet", "board", "--quarry", "山田 ┼", "--font", mono, "-o", "b.pdf")
    assert "U+5C71" in ran.err and "U+253C" not in ran.err and "┼" in read(Path("b.pdf").read_bytes())[1]
    assert "U+253C" in run("sheet", "board", "--quarry", "┼", "-o", "b.pdf").err
    assert "right to left" in run("sheet", "board", "--quarry", "שרה", "-o", "b.pdf").err


@pytest.mark.skipif(not JAPANESE.exists(), reason="the IPA Gothic font is not installed")
def test_a_font_of_ones_own_prints_japanese():
    assert (
        "山田花子"
        in read(playaid.kit(playaid.load(quarry="山田花子"), for_players=True, fonts=[JAPANESE]))[1]
    )


@pytest.mark.parametrize("data", [b"", b"OTTO" + bytes(99), b"\0\1\0\0" + bytes(99)])
def test_a_font_that_cannot_be_used_is_refused(run, data):
    Path("bad.ttf").write_bytes(data)
    ran = run("sheet", "crib", "--font", "bad.ttf")
    assert ran.status == 2 and "bad.ttf: this font cannot be used" in ran.err


def test_a_png_for_each_page(run):
    assert run("sheet", "board", "cannery", "-o", "board.png").out.split() == ["board.png"]
    with Image.open("board.png") as image:
        assert image.size == (2339, 1654) and image.convert("L").getextrema()[0] < 50
    names = run("sheet", "tracker", "--quarry", "x, count=8", "-o", "t.png").out.split()
    assert names == ["t.png", "t-2.png"] and all(Path(name).stat().st_size for name in names)

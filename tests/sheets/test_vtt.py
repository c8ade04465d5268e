"""The files for an online table."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import playaid
from playaid.documents.discord import BETWEEN
from playaid.jobs.documents import online_table
from playaid.sheets.options import PrintOptions
from tests.sheets.reading import TURNED

SQUARE = 120


def picture(data):
    return Image.open(BytesIO(data)).convert("RGBA")


def ring_in(screen, column, row, size):
    """How far the ink in a block of squares is from its centre, leaving out the road between spaces."""
    block = screen.convert("L").crop([SQUARE * n for n in (column, row, column + size, row + size)])
    ground = Image.new("L", block.size, screen.convert("L").getpixel((2, 2)))
    inked = ImageChops.difference(block, ground).point(lambda value: 255 * (value > 60))
    (_, top, _, bottom), (left, _, right, _) = (
        inked.getbbox(),
        inked.crop((0, 0, block.width, 50 * size)).getbbox(),
    )
    return (left + right - block.width) / 2, (top + bottom - block.height) / 2


@pytest.mark.parametrize(
    ("cast", "name", "column", "rows", "size"),
    [
        ({"system": "lead"}, "track.png", 1, [4], 2),
        ({"system": "streak", "quarry": ["Ida", "Tom"]}, "tracker.png", 1, [3, 6], 2),
        ({"system": "streak", "quarry": "guest, count=6"}, "tracker.png", 2, [3, 5, 7], 1),
    ],
)
def test_the_spaces_sit_on_the_stated_grid(cast, name, column, rows, size):
    screen = picture(playaid.vtt(playaid.load(**cast))[name])
    assert screen.size == (16 * SQUARE, 9 * SQUARE) and screen.getextrema()[3] == (255, 255)
    offsets = [ring_in(screen, column + 2 * n, row, size) for row in rows for n in range(7)]
    assert max(abs(off) for pair in offsets for off in pair) <= 2


def test_tokens_are_round_clear_and_told_apart():
    made = playaid.vtt(playaid.load(quarry="../Ida <b>", pursuer="stock=cultists, count=3"))
    tokens = {name: data for name, data in made.items() if name not in ("track.png", "crib.md")}
    assert len(set(tokens.values())) == len(tokens) == 5 and "quarry-1-ida-b.png" in tokens
    for token in map(picture, tokens.values()):
        assert token.size == (400, 400)
        assert [token.getpixel(at)[3] for at in ((30, 30), (370, 370), (200, 200), (200, 20))] == [
            0,
            0,
            255,
            255,
        ]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_crib_fits_in_messages(system, lang):
    made, _ = online_table(
        playaid.load(system=system, rules=TURNED[system])._checked, PrintOptions(lang=lang)
    )
    parts = made["crib.md"].decode().split(BETWEEN)
    assert all(60 < len(part) <= 2000 and part.startswith("## ") for part in parts)
    assert all(part.count("**") % 2 == 0 and "\n|" not in part for part in parts)


def test_the_command_writes_a_folder(run):
    ran = run("vtt", "--system", "streak", "--runner", "guest, count=7", "-o", "table")
    assert ran.status == 0 and "16 × 9 squares of 120 px" in ran.err
    assert {"tracker.png", "tracker-2.png", "crib.md"} < {path.name for path in Path("table").iterdir()}
    assert run("vtt", "-o", "-").status == 2

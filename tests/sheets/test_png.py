from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

import playaid
from playaid.sheets.png import png_of


@pytest.mark.parametrize("clear", [False, True])
def test_our_png_has_the_pixels_that_pillow_would_write(clear):
    with pypdfium2.PdfDocument(playaid.sheet("board", style="colour")) as pages:
        ours = Image.open(BytesIO(png_of(pages[0], 0.5, dpi=36, clear=clear)))
        theirs = pages[0].render(scale=0.5, fill_color=(255, 255, 255, 0 if clear else 255)).to_pil()
    assert (ours.mode, ours.size) == ("RGBA" if clear else "RGB", theirs.size)
    assert ours.tobytes() == theirs.tobytes()
    assert ours.info["dpi"] == pytest.approx((36, 36), abs=0.02)

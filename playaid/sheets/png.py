"""A page as a PNG. Pillow would do this, but PyPI has none that runs in a browser."""

import zlib
from struct import pack
from typing import Any

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_METRES_IN_AN_INCH = 0.0254


def png_of(page: Any, scale: float, *, dpi: int | None = None, clear: bool = False) -> bytes:
    """`page` is PDFium's. Where nothing is drawn it is white, or else `clear`."""
    bitmap = page.render(scale=scale, fill_color=(255, 255, 255, 0 if clear else 255), rev_byteorder=True)
    pixels, across = memoryview(bitmap.buffer), bitmap.width * bitmap.n_channels
    # Each row begins with its filter. Flat colours pack well with none.
    rows = b"".join(b"\0" + pixels[at : at + across] for at in range(0, len(pixels), bitmap.stride))
    chunks = {b"IHDR": pack(">2I5B", bitmap.width, bitmap.height, 8, _COLOUR_TYPES[bitmap.mode], 0, 0, 0)}
    if dpi:
        per_metre = round(dpi / _METRES_IN_AN_INCH)
        chunks[b"pHYs"] = pack(">2IB", per_metre, per_metre, 1)
    chunks |= {b"IDAT": zlib.compress(rows, 3), b"IEND": b""}
    return _SIGNATURE + b"".join(
        pack(">I", len(data)) + name + data + pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )

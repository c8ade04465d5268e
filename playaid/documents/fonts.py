"""Type for a page that asks the network for nothing."""

import base64
import io
import string
import struct
import unicodedata
from typing import NamedTuple

from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import SFNTWriter
from fontTools.ttLib.tables._g_l_y_f import Glyph

from playaid.theme import Theme, font_file


class Face(NamedTuple):
    family: str  # as the style sheets call it
    font: str
    style: str = "normal"


_GREEK = Face("Book Greek", "Cardo-Regular")
_DICE = Face("Dice", "IBMPlexMono-Regular")
_NOTICES = (0, 13, 14)  # of the name table: the copyright, the licence and its address
_NAME_RECORD = struct.Struct(">6H")  # platform, encoding, language, number, length, offset
_WINDOWS_ENGLISH = (3, 1, 0x409)
_ALWAYS = string.printable + "\u00a0\u00ad‐–—‘’“”…·−×ﬁﬂ"


def font_rules(text: str, theme: Theme) -> str:
    """`@font-face` rules for the characters of this text."""
    text = "".join(set(text + _ALWAYS))
    codes = set(map(ord, text + text.upper() + text.lower() + unicodedata.normalize("NFD", text)))
    upright, italic, display = (theme.faces[face][0] for face in ("text", "italic", "display"))
    faces = Face("Book", upright), Face("Book", italic, "italic"), Face("Display", display), _DICE
    rules = [_rule(face, codes) for face in faces]
    if greek := {code for code in codes if unicodedata.name(chr(code), "").startswith("GREEK")}:
        rules.append(_rule(_GREEK, greek))
    return "\n".join(rules)


def _rule(face: Face, codes: set[int]) -> str:
    data = base64.b64encode(_trimmed(face, codes)).decode()
    return (
        f'@font-face{{font-family:"{face.family}";font-style:{face.style};'
        f"src:url(data:font/ttf;base64,{data})}}"
    )


def _trimmed(face: Face, codes: set[int]) -> bytes:
    """The font with unused outlines emptied.

    A true subset takes most of a second a face, and compressed bytes differ between machines.
    """
    with TTFont(font_file(face.font), lazy=True, recalcBBoxes=False, recalcTimestamp=False) as font:
        outlines, mapped = font["glyf"], font.getBestCmap()
        used = {".notdef", *(mapped[code] for code in codes if code in mapped)}
        # Ligatures and small capitals are named after their letters: f_i, a.sc.
        pending = [n for n in outlines.glyphs if n in used or set(n.partition(".")[0].split("_")) <= used]
        while pending:
            used.add(name := pending.pop())
            pending += outlines.glyphs[name].getComponentNames(outlines)
        for name in outlines.glyphs.keys() - used:
            outlines.glyphs[name] = Glyph()
        # Glyphs' names are a tenth of the file, and nothing that draws them reads them.
        font["post"].formatType = 3.0
        # Outlines first, for they settle `loca`, and that settles `head`.
        tags = ["glyf", "loca", *sorted(font.reader.tables.keys() - {"glyf", "loca"})]
        writer = SFNTWriter(stream := io.BytesIO(), len(tags))
        for tag in tags:
            writer[tag] = _renamed(font.getTableData(tag), face) if tag == "name" else font.getTableData(tag)
        writer.close()
    return stream.getvalue()


def _renamed(old: bytes, face: Face) -> bytes:
    """The Open Font License forbids a changed font its Reserved Font Name, and has it keep its notices.

    The table is packed here, because importing fontTools' own class for it takes a tenth of a whole `chase`.
    """
    style = face.style.replace("normal", "regular").title()
    family, (_, count, start) = f"Playaid {face.family}", struct.unpack_from(">3H", old)
    full = f"{family} {style}"
    texts = {1: family, 2: style, 3: full, 4: full, 6: full.replace(" ", "")}
    names = {number: text.encode("utf-16-be") for number, text in texts.items()}
    for *where, number, length, offset in _NAME_RECORD.iter_unpack(old[6 : 6 + count * _NAME_RECORD.size]):
        if tuple(where) == _WINDOWS_ENGLISH and number in _NOTICES:
            names[number] = old[start + offset :][:length]
    records = strings = b""
    for number, name in sorted(names.items()):
        records += _NAME_RECORD.pack(*_WINDOWS_ENGLISH, number, len(name), len(strings))
        strings += name
    return struct.pack(">3H", 0, len(names), 6 + len(records)) + records + strings

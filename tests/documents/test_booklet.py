"""A booklet that is laid out in parts is one document."""

import base64
import io
import re

import pypdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont

import playaid
from playaid.documents import booklet
from playaid.documents.fonts import font_rules
from playaid.jobs.documents import write_story
from playaid.record.storage import read_records
from playaid.theme import theme_for


def tags(element):
    yield element
    for child in element["/K"]:
        if isinstance(child := child.get_object(), dict) and "/S" in child:
            assert child["/P"].indirect_reference == element.indirect_reference
            yield from tags(child)


def test_the_parts_are_bound_with_their_numbers_links_bookmarks_and_tags(pango, told, monkeypatch, tmp_path):
    monkeypatch.setattr(booklet, "AT_ONCE", 1)
    titles = ["First 1 0 R", "Second (Łódź)"]
    records = [told(seed=7) | {"title": title} for title in titles]
    (saved := tmp_path / "two.json").write_bytes(playaid.render(records, "json"))
    shares = []
    data = b"".join(write_story(read_records(saved), 2, "pdf", "a4", shares.append))
    assert shares == [0, 1 / 3, 2 / 3]
    assert data == playaid.render(records, "pdf")

    with pypdfium2.PdfDocument(data) as shown:
        texts = [page.get_textpage().get_text_range() for page in shown]
    pdf = pypdf.PdfReader(io.BytesIO(data), strict=True)
    assert [text.split()[-1] for text in texts] == pdf.page_labels == ["i", *map(str, range(1, len(texts)))]
    starts = [pdf.get_destination_page_number(pdf.named_destinations[f"chase-{n}"]) for n in (1, 2)]
    marks = {m.title: pdf.get_destination_page_number(m) for m in pdf.outline if not isinstance(m, list)}
    assert marks == {"Two chases": 0, **dict(zip(titles, starts, strict=True))}
    for title, start in zip(titles, starts, strict=True):
        assert title in texts[start] and re.search(rf"{re.escape(title)}[ .]+{start}\b", texts[0])
    links = [link.get_object() for page in pdf.pages for link in page.get("/Annots", ())]
    assert {link["/Dest"] for link in links} == {"chase-1", "chase-2", "contents"}
    assert pdf.get_destination_page_number(pdf.named_destinations["contents"]) == 0

    root = pdf.root_object["/StructTreeRoot"]
    owners = root["/ParentTree"]["/Nums"][1::2]
    for page in pdf.pages:
        assert {tag["/Pg"].indirect_reference for tag in owners[page["/StructParents"]]} == {
            page.indirect_reference
        }
    assert {owners[link["/StructParent"]]["/S"] for link in links} == {"/Link"}
    figures = [tag for tag in tags(root["/K"][0].get_object()) if tag["/S"] == "/Figure"]
    assert [figure["/Alt"][:17] for figure in figures] == ["The marker starts"] * 2
    assert "(pass)" in texts[1] and "(fail)" in texts[1]


@pytest.mark.parametrize("reserved", ["Abril", "Plex"])
def test_a_trimmed_font_has_a_reserved_name_only_in_its_notices(reserved):
    fonts = [
        TTFont(io.BytesIO(base64.b64decode(d)))
        for d in re.findall(r"base64,([^)]+)", font_rules("λ", theme_for(None, None)))
    ]
    assert len(fonts) == 5
    for font in fonts:
        assert font["name"].getDebugName(1).startswith("Playaid ") and font["name"].getDebugName(0)
        assert not [
            name for name in font["name"].names if reserved in str(name) and name.nameID not in (0, 13)
        ]

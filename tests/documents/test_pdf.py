import builtins
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

import playaid
from playaid.documents.pdf import to_pdf


def test_a_transcript_as_pdf_is_tagged_and_tells_the_story(pango):
    record = playaid.chase("last-bus", seed=1)
    with pypdfium2.PdfDocument(playaid.render(record, "pdf")) as pdf:
        text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
        assert pdf.is_tagged()
    assert record["title"] in text and "Priya Nair" in text


def test_a_pdf_cannot_pull_in_a_local_file(pango, tmp_path):
    (sheet := tmp_path / "local.css").write_text("p::after { content: 'leaked' }", "utf-8")
    with pypdfium2.PdfDocument(to_pdf(f'<link rel="stylesheet" href="{sheet.as_uri()}"><p>safe')) as pdf:
        assert pdf[0].get_textpage().get_text_range() == "safe"


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("linux", "apt install"), ("darwin", "DYLD_FALLBACK_LIBRARY_PATH"), ("win32", "MSYS2")],
)
def test_without_pango_the_page_is_left_with_advice_for_that_system(run, monkeypatch, platform, advice):
    real_import = builtins.__import__

    def no_pango(name, *arguments, **keywords):
        if name == "weasyprint":
            print("its own advice")
            monkeypatch.setattr("playaid.documents.pdf.sys", type("System", (), {"platform": platform}))
            raise OSError("cannot load library")
        return real_import(name, *arguments, **keywords)

    monkeypatch.setattr(builtins, "__import__", no_pango)
    ran = run("chase", "cannery", "-o", "story.pdf")
    assert (ran.status, ran.out) == (1, "")
    assert advice in ran.err and "story.html" in ran.err
    assert [path.name for path in Path().iterdir()] == ["story.html"]


def test_weasyprint_is_not_imported_for_anything_else():
    program = (
        "import playaid, sys; playaid.render(playaid.chase()); playaid.sheet('crib'); print(*sys.modules)"
    )
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, check=True, text=True
    ).stdout
    assert "jinja2" in modules.split() and "weasyprint" not in modules.split()

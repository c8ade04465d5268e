"""Rebuilds the ready-made samples, and the README's pictures: python output/samples/rebuild.py

It needs the test extras and Chromium.
"""

import shutil
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import playaid

HERE = Path(__file__).parent
PICTURES = HERE.parents[1] / "docs" / "pictures"
STORIES = {"lead": ("cannery", "salt-lantern"), "streak": ("house-party", "winter-orchard")}
GROUND, GAP = "#d9d2c3", 14


def documents():
    for system, (name, seed) in STORIES.items():
        for paper in ("a4", "letter"):
            yield (
                f"{system}-kit-{paper}.pdf",
                playaid.kit(playaid.load(system=system, blank=True), paper=paper),
            )
        yield f"{system}-chase.html", playaid.render(playaid.chase(name, seed=seed))


def pages(pdf, scale):
    return [page.render(scale=scale).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def abreast(images, height):
    images = [ImageOps.contain(image, (9999, height)) for image in images]
    strip = Image.new("RGB", (sum(image.width + GAP for image in images) + GAP, height + 2 * GAP), GROUND)
    x = GAP
    for image in images:
        strip.paste(image, (x, GAP))
        x += image.width + GAP
    return strip.quantize(256, Image.Quantize.FASTOCTREE)


def screenshot(page):
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.set_viewport_size({"width": 1120, "height": 1000})
        tab.goto(page.resolve().as_uri())
        tab.screenshot(path=PICTURES / "front.png")
    with Image.open(PICTURES / "front.png") as image:
        return image.copy()


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, data in documents():
        (HERE / name).write_bytes(data)
    board = pages(playaid.sheet("board", "cannery", style="colour"), 2)[0]
    abreast([board, screenshot(HERE / "lead-chase.html")], 640).save(PICTURES / "front.png")
    for system in STORIES:
        abreast(pages(HERE / f"{system}-kit-a4.pdf", 1)[:7], 330).save(PICTURES / f"{system}-kit.png")

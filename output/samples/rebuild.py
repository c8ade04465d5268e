"""Rebuilds the ready-made samples, and the manual's pictures: python output/samples/rebuild.py

It needs the test extras and Chromium.
"""

import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import playaid

HERE = Path(__file__).parent
PICTURES = HERE.parents[1] / "docs" / "pictures"
STORIES = {"lead": ("cannery", "salt-lantern"), "streak": ("house-party", "winter-orchard")}
SEED = "salt-lantern"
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


@contextmanager
def the_app():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "playaid", "app", "--no-open", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as app:
            try:
                yield app.stdout.readline().strip().rstrip("/")
            finally:
                app.terminate()


def screens(browser, address):
    def opened(path, width, height, **more):
        tab = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce", **more)
        tab.goto(address + path)
        return tab

    def press(tab, selector, times=1):
        for _ in range(times):
            tab.locator(selector).first.click()
            tab.wait_for_timeout(500)

    def picture(tab):
        tab.mouse.move(0, 0)
        tab.wait_for_timeout(3000)  # for the odds and the pages
        return Image.open(BytesIO(tab.screenshot())).convert("RGB")

    solo = opened("/set-up?for=solo", 1180, 780)
    press(solo, "#more-dials summary")
    solo.get_by_label("Seed").fill(SEED)
    solo.evaluate("scrollTo(0, 0)")
    shots = {"set-up": picture(solo)}
    press(solo, "button.main")
    press(solo, ".turn .advised", 2)
    shots["solo"] = picture(solo)
    shots["print"] = picture(opened("/print?style=colour", 1180, 780))
    table = opened("/set-up?for=table", 390, 780, color_scheme="dark", device_scale_factor=2)
    press(table, "button.main")
    press(table, ".turn .advised", 3)
    shots["table"] = picture(table)
    watching = opened("/share", 800, 600).locator("a[data-window]").first.get_attribute("href")
    return shots | {"players": picture(opened(watching, 1386, 780, color_scheme="dark"))}


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, data in documents():
        (HERE / name).write_bytes(data)
    with sync_playwright() as playwright, the_app() as address:
        shots = screens(playwright.chromium.launch(executable_path=shutil.which("chromium")), address)
    abreast([shots["solo"], shots["table"]], 700).save(PICTURES / "front.png")
    abreast([shots[name] for name in ("set-up", "print")], 600).save(PICTURES / "app-screens.png")
    abreast([shots["table"], shots["players"]], 600).save(PICTURES / "app-table.png")
    looks = [
        ("board", "cannery", "deco"),
        ("cards", "ledger", "gaslight"),
        ("tracker", "house-party", "modern"),
    ]
    sheets = [
        pages(playaid.sheet(kind, name, style="colour", theme=theme), 1.5)[0] for kind, name, theme in looks
    ]
    abreast(sheets, 520).save(PICTURES / "sheets.png")

"""The site in Chromium, from a plain file server on loopback."""

import gzip
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.support.file_server import ROOT, FileServer, build

_PYODIDE = ROOT / ".ci" / "tools" / "site" / "node_modules" / "pyodide"
_BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.append(document.createElement("footer"));
</script>"""
_ANSWER = """async () => {
  const [start, before] = [performance.now(), document.getElementById("screen")];
  document.querySelector(".turn .advised").click();
  while (before.isConnected) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def _megabytes(paths):
    """As a host that compresses would send them."""
    return f"{sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6:.1f} MB"


def _sent(server):
    return _megabytes(filter(Path.is_file, {server.folder / (name or "index.html") for name in server.asked}))


def _ready(context, url):
    page, start = context.new_page(), time.perf_counter()
    page.goto(url)
    page.wait_for_selector("footer", state="attached")
    taken = time.perf_counter() - start
    page.close()
    return taken


def _answers(tab, games):
    for _ in range(games):
        tab.begin_solo()
        while tab.advised.count():
            yield tab.page.evaluate(_ANSWER)
        tab.click(tab.link("playaid"))


def site():
    from playwright.sync_api import sync_playwright

    from tests.support.tabs import Tab

    ours, chromium = FileServer(build()).start(), shutil.which("chromium")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        bare = FileServer(shutil.copytree(_PYODIDE, Path(folder, "bare"))).start()
        (bare.folder / "index.html").write_text(_BARE, "utf-8")

        def browser(**options):
            profile = Path(folder, "profile")
            return playwright.chromium.launch_persistent_context(profile, executable_path=chromium, **options)

        with browser(service_workers="block") as context:
            _ready(context, bare.url)
            tab = Tab(context.new_page())
            tab.page.goto(ours.url)
            times = list(_answers(tab, 1))
            yield (
                "The site, to the end of a first chase",
                _sent(ours),
                "12 MB",
                f"Pyodide alone: {_sent(bare)}",
            )
            yield "The whole site", _megabytes(filter(Path.is_file, ours.folder.rglob("*"))), "20 MB", ""
            times += _answers(tab, 29)
            slow = f"{quantiles(times, n=20)[-1]:.0f} ms"
            yield f"An answer on the site, 95th percentile of {len(times)}", slow, "300 ms", ""
        with browser() as context:
            page = context.new_page()
            page.goto(ours.url)
            page.get_by_text("It now works with no network").wait_for()
        ours.stop()
        visits, peers = [], []
        for _ in range(5):
            for taken, server in ((visits, ours), (peers, bare)):
                with browser() as context:
                    taken.append(_ready(context, server.url))
        bare.stop()
        peer = f"Pyodide alone: {median(peers):.1f} s"
        yield "A return visit, offline, with 30 games kept", f"{median(visits):.1f} s", "5 s", peer

"""The app under waitress, on loopback, asked for what its pages would ask."""

import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice, takewhile
from pathlib import Path
from queue import Queue
from statistics import median, quantiles
from threading import Event
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, build_opener

from playaid import files
from playaid.theme import THEMES
from tests.bench.timing import ENVIRONMENT

_APP = ("-m", "playaid", "app", "--no-open", "--port", "0")
_FLASK = """
import flask, waitress
app = flask.Flask("bare")
app.post("/")(app.get("/")(lambda: "<p>Run"))
server = waitress.create_server(app, host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}", flush=True)
server.run()
"""
_PARTY = {f"quarry.{n}.name": name for n, name in enumerate(("Ada", "Tomas", "Ines", "Bram"))}
_CASTS = [
    _PARTY | {"system": system, "pursuer.0.name": "the Lodger", "setting.0": setting}
    for setting in files.built_in("settings")
    for system in ("lead", "streak")
]
_ENDLESS = {
    "system": "lead",
    "rules-of": "lead",
    "quarry.0.name": "Ada",
    "pursuer.0.name": "Bo",
    "seed": 1,
} | {
    f"{side}.0.{stat}": value
    for side in ("quarry", "pursuer")
    for stat, value in (("dex", 999), ("con", 999), ("hp", 999))
}
_ADVISED = re.compile(r'<button(?=[^>]*class="[^"]*advised)[^>]* name="(key|face)" value="([^"]*)"')
_SCREENS = 6
_DIRECT = build_opener(ProxyHandler({}))


class Page(NamedTuple):
    path: str
    html: str
    seconds: float


class Server(NamedTuple):
    address: str
    pid: int
    started: float

    def ask(self, path, form=None):
        start = time.perf_counter()
        with _DIRECT.open(self.address + path, form and urlencode(form).encode(), timeout=60) as response:
            body = response.read()
        return Page(urlsplit(response.url).path, body.decode(errors="replace"), time.perf_counter() - start)

    def megabytes(self):
        return (
            int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text("ascii"))[1]) / 1024
        )


@contextmanager
def serving(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        started, command = time.perf_counter(), [sys.executable, *arguments]
        with subprocess.Popen(
            command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as child:
            try:
                yield Server(child.stdout.readline().rstrip("/\n"), child.pid, started)
            finally:
                child.terminate()


def _first_page(*arguments):
    with serving(*arguments) as server:
        server.ask("/")
        return time.perf_counter() - server.started


def _answers(server, page):
    """Each page that follows from taking the advice, to the end of the game."""
    while advised := _ADVISED.search(page.html):
        version = re.search(r'data-version="(\w+)"', page.html)[1]
        form = {"do": "choose" if advised[1] == "key" else "roll", advised[1]: advised[2], "version": version}
        page = server.ask(page.path, form)
        assert f'data-version="{version}"' not in page.html, "the answer was refused"
        yield page
    assert "The next chase" in page.html, "no advice was found"


def _game(server, cast, purpose="solo"):
    return _answers(server, server.ask("/set-up", cast | {"do": purpose}))


def _many_games(server, count):
    """Their answers. Every third is at the table, and the home page is seen between them."""
    for seed, cast, purpose in zip(range(count), cycle(_CASTS), cycle(("solo", "solo", "table"))):
        yield from _game(server, cast | {"seed": seed}, purpose)
        server.ask("/")


def _long_game(server, answers):
    """Their times, in the first game that lasts for so many."""
    for seed in range(50):
        times = [page.seconds for page in islice(_game(server, _ENDLESS | {"seed": seed}), answers)]
        if len(times) == answers:
            return times
    raise AssertionError("Every long game ended.")


@contextmanager
def _meanwhile(*jobs):
    """Each job is given an event that tells it to stop."""
    stop = Event()
    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = [pool.submit(job, stop) for job in jobs]
        try:
            yield
        finally:
            stop.set()
    for future in futures:
        future.result()


def _print_kits(server, stop):
    """One after another, for the latest set-up. No two in turn are alike, so none is cached."""
    for theme in takewhile(lambda _: not stop.is_set(), cycle(THEMES)):
        assert server.ask(f"/print/sheets.pdf?theme={theme}").html.startswith("%PDF")


def _following(server):
    """From each tap of the GM's to the moment that each screen has it. They ask as often as the page does."""
    script = files.data_path("templates", "app", "static", "game.js").read_text("utf-8")
    pause = int(re.search(r"FOLLOW = (\d+)", script)[1]) / 1000
    game = _game(server, _ENDLESS, "table")
    next(game)
    link = re.search(r'href="(/players/[^"]+)"', server.ask("/share").html)[1]
    seen = Queue()

    def watch(stop):
        address = link
        while not stop.wait(pause):
            if html := server.ask(address).html:
                address = re.search(r'data-follows="([^"]+)"', html)[1]
                seen.put(time.perf_counter())

    def all_have_it():
        return max(seen.get(timeout=30) for _ in range(_SCREENS))

    lags = []
    with _meanwhile(*[watch] * _SCREENS):
        all_have_it()  # the last has only just looked, so it has the longest wait
        for _ in range(20):
            tapped = time.perf_counter()
            next(game)
            lags.append(all_have_it() - tapped)
    return lags


def _p95(times):
    return f"{quantiles(times, n=20)[-1] * 1000:.0f} ms"


def app():
    bare = ("-c", _FLASK)
    ours, peer = (median(_first_page(*arguments) for _ in range(5)) for arguments in (_APP, bare))
    yield "`playaid app`, to its first page", f"{ours:.2f} s", "1.5 s", f"A bare Flask page: {peer:.2f} s"
    with serving(*bare) as server:
        times = [server.ask("/", {"do": "choose"}).seconds for _ in range(1000)]
        peer, peer_memory = (f"A bare Flask page: {n}" for n in (_p95(times), f"{server.megabytes():.0f} MB"))
    with serving(*_APP) as server:
        times = [page.seconds for page in _many_games(server, 200)]
        yield f"An answer in the app, 95th percentile of {len(times):,}", _p95(times), "100 ms", peer
        yield "Its memory, after those 200 games", f"{server.megabytes():.0f} MB", "200 MB", peer_memory
        times = _long_game(server, 340)
        early = f"the first 80: {_p95(times[:80])}"
        yield "An answer, the 80 around a game's 300th prompt", _p95(times[260:]), "100 ms", early
        with _meanwhile(partial(_print_kits, server)):
            times = [page.seconds for page in _many_games(server, 9)]
            lags = _following(server)
        yield f"An answer while kits are being made, of {len(times)}", _p95(times), "100 ms", ""
        slowest = f"{max(lags):.2f} s"
        yield f"Six players' views following a tap, also then, slowest of {len(lags)}", slowest, "1 s", ""
        yield "Its memory, after all that", f"{server.megabytes():.0f} MB", "200 MB", ""

"""Prints the manual's table of speeds, on Linux: python -m tests.bench.speed [odds ...]"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.app import app
from tests.bench.odds import RELEASE, beside_the_release, the_release, tuning
from tests.bench.site import site
from tests.bench.timing import ENVIRONMENT, playaid, python, seconds

SCENARIOS = Path(__file__).parents[1] / "data" / "scenarios"
EVEN = SCENARIOS / "lead-even.toml"
BUILT_IN = ("cannery", "coast-road", "house-party", "last-bus")
_ICEPOOL = """
import icepool
from tests.support.peers import icepool_even_chase
icepool.map(icepool_even_chase(), icepool.Die([3]), repeat="inf")
"""
_REPORTLAB = """
import io, fontpkg_spectral
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas
pdfmetrics.registerFont(ttfonts.TTFont("S", str(fontpkg_spectral.ROOT / "files" / "Spectral-Regular.ttf")))
canvas = Canvas(io.BytesIO(), initialFontName="S")
canvas.drawString(72, 72, "Run")
canvas.save()
"""
_TRACERY = """
import tracery
grammar = tracery.Grammar({"line": ["#who# #does# past the #thing#."], "who": ["Ada", "Tomas"],
                           "does": ["runs", "limps"], "thing": ["cannery", "chapel"]})
for _ in range(50_000):
    grammar.flatten("#line#")
"""


def odds():
    # Processes come first: a child's peak memory counts what its parent held when it forked.
    whole, peer = playaid("odds", EVEN), python("-c", _ICEPOOL)
    yield (
        "`playaid odds`, the even lead chase",
        f"{whole.seconds:.2f} s",
        "0.5 s",
        f"icepool: {peer.seconds:.2f} s",
    )
    yield from beside_the_release((*BUILT_IN, *sorted(SCENARIOS.glob("*.toml"))))


def stories():
    one = ("chase", "cannery", "--seed", 1, "-o", "-")
    series = (*one, "--format", "jsonl", "--count")
    with the_release() as folder:
        page, page_then = playaid(*one, runs=11), playaid(*one, runs=11, folder=folder)
        few, many = (playaid(*series, count, runs=1) for count in (100, 1000))
        many_then = playaid(*series, 1000, runs=1, folder=folder)
    route = playaid(*one, "--setting", "market,rooftops,sewer", runs=11)
    peer = python("-c", _TRACERY, runs=1)
    target, then = f"{0.9 * page_then.seconds:.2f} s", f"{RELEASE}: {page_then.seconds:.2f} s"
    yield "`playaid chase` to HTML", f"{page.seconds:.2f} s", target, then
    yield "The same, through three terrains", f"{route.seconds:.2f} s", target, then
    yield (
        "1,000 narrated chases as `jsonl`",
        f"{many.seconds:.1f} s",
        f"{1.5 * many_then.seconds:.1f} s",
        f"{RELEASE}: {many_then.seconds:.1f} s; tracery, 50,000 bare sentences: {peer.seconds:.1f} s",
    )
    yield (
        "Its memory, for 100 and for 1,000",
        f"{few.megabytes:.0f} and {many.megabytes:.0f} MB",
        "no growth",
        "",
    )


def sheets():
    peer = python("-c", _REPORTLAB)
    crowd = (
        "--quarry",
        'x, count=24, weapons=[{name="gun", skill=50, damage="2d6", ranged=true}]',
        "--pursuer",
        "y, count=24",
    )
    casts = {name: (name,) for name in BUILT_IN} | {"24 a side": crowd}
    suits = {"board": ("cannery", "coast-road", "24 a side"), "tracker": ("house-party", "last-bus")}
    runs = {
        f"`{kind}`, {name}": playaid("sheet", kind, *casts[name], "-o", "-", runs=3).seconds
        for kind in ("crib", "board", "tracker", "log", "oracle", "cards", "tokens")
        for name in suits.get(kind, ("cannery", "house-party", "24 a side"))
    }
    slowest = max(runs, key=runs.get)
    yield (
        f"`playaid sheet`, slowest of {len(runs)} ({slowest})",
        f"{runs[slowest]:.2f} s",
        "0.8 s",
        f"ReportLab, one line: {peer.seconds:.2f} s",
    )
    with tempfile.TemporaryDirectory() as folder:
        runs = {
            name: playaid("kit", *cast, "-o", f"{folder}/{name}.pdf", runs=3).seconds
            for name, cast in casts.items()
        }
        largest = max(path.stat().st_size for path in Path(folder).iterdir())
    slowest = max(runs, key=runs.get)
    yield f"`playaid kit`, slowest of {len(runs)} ({slowest})", f"{runs[slowest]:.2f} s", "2 s", ""
    yield "The largest of those kits", f"{largest / 2**20:.2f} MB", "1 MB", ""


def _waits(*scenario, most=None):
    """How long each prompt of a game takes to come, with Enter for every answer."""
    import pexpect

    waits, start = [], time.perf_counter()
    arguments = ["-m", "playaid", "play", *scenario, "--seed", "1"]
    with (
        tempfile.TemporaryDirectory() as folder,
        pexpect.spawn(sys.executable, arguments, cwd=folder, env=ENVIRONMENT) as game,
    ):
        game.delaybeforesend = None
        while len(waits) != most and not game.expect(["> $", pexpect.EOF]):
            waits.append(time.perf_counter() - start)
            start = time.perf_counter()
            game.sendline("")
    return waits


def games():
    played = [_waits(name) for name in BUILT_IN]
    firsts, laters = [waits[0] for waits in played], [wait for waits in played for wait in waits[1:]]
    yield "`playaid play`, the first prompt", f"{median(firsts):.2f} s", "1 s", ""
    yield f"Each later prompt, slowest of {len(laters)}", f"{max(laters):.2f} s", "0.3 s", ""
    long = _waits(
        "--quarry", "Ada, dex=999, con=999, hp=999", "--pursuer", "Bo, dex=999, con=999, hp=999", most=310
    )
    early, late = (median(long[n - 10 : n + 10]) * 1000 for n in (30, 300))
    yield "The 300th prompt of a game", f"{late:.0f} ms", "about the 30th's", f"the 30th: {early:.0f} ms"


def scripts():
    peer = python("-c", "import weasyprint; weasyprint.HTML(string='<p>Run').write_pdf()", runs=3)
    one, many = (
        playaid("script", "cannery", "--seed", 1, "--count", n, "-o", "-", runs=runs)
        for n, runs in ((1, 3), (20, 1))
    )
    yield (
        "`playaid script` to PDF",
        f"{one.seconds:.1f} s",
        "5 s",
        f"WeasyPrint, one line: {peer.seconds:.1f} s",
    )
    yield "A booklet of 20", f"{many.seconds:.0f} s", f"{20 * one.seconds:.0f} s", ""
    quick = max(playaid("script", name, "--quick", "--seed", 1, "-o", "-").seconds for name in BUILT_IN)
    yield f"`playaid script --quick`, slowest of {len(BUILT_IN)}", f"{quick:.2f} s", "0.8 s", ""


def booklets():
    peer = python("-c", "import weasyprint; weasyprint.HTML(string='<p>Run').write_pdf()", runs=1)
    for command, things in (("script", "scripts"), ("chase", "stories")):
        run = playaid(command, "cannery", "--seed", 1, "--count", 200, "--format", "pdf", "-o", "-", runs=1)
        yield (
            f"A PDF booklet of 200 {things}",
            f"{run.megabytes:.0f} MB, {run.seconds:.0f} s",
            "600 MB",
            f"WeasyPrint, one line: {peer.megabytes:.0f} MB",
        )


def solver():
    import icepool

    from playaid.odds.solver import FULL, solve
    from playaid.oracle.loop import Oracle, play_rounds
    from playaid.oracle.minds import minds_for
    from playaid.rules.systems import rules_for
    from playaid.scenario.reader import load
    from tests.support.duels import cast_as
    from tests.support.peers import icepool_even_chase

    even = load(EVEN)
    ours = seconds(lambda: solve(even, FULL), 21)
    peer = seconds(lambda: icepool.map(icepool_even_chase(), icepool.Die([3]), repeat="inf"), 21)
    yield (
        "Solving the even lead chase",
        f"{ours * 1000:.1f} ms",
        "under icepool",
        f"icepool: {peer * 1000:.1f} ms",
    )

    rules, times = rules_for(cast_as(load("house-party"), "sensible", "cunning")), []
    for seed in range(50):
        minds = minds_for(rules)  # a new one for each chase, so that its cache starts cold

        def timed(choice, minds=minds):
            start = time.perf_counter()
            picks = minds(choice)
            times.append(time.perf_counter() - start)
            return picks

        list(play_rounds(rules, Oracle(rules, str(seed), timed)))
    yield "A choice by `cunning`, slowest in 50 chases", f"{max(times) * 1000:.0f} ms", "50 ms", ""


GROUPS = (odds, tuning, stories, sheets, games, app, site, scripts, booklets, solver)


def main(*names):
    print("| Job | Measured | Target | Peer, in the same run |\n|---|--:|--:|---|")
    for group in GROUPS:
        if group.__name__ in names or not names:
            for row in group():
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

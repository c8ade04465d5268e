"""The odds beside those of the first release, which is taken from the repository's history."""

import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from tests.bench.timing import Process, playaid, seconds

RELEASE = "3fd751c"
_TIRELESS = "dex=999, con=999, hp=999"
_SHOOTERS = 'count=24, tactic={attack-within=6}, weapons=[{name="gun", skill=50, damage="2d6", ranged=true}]'
_DUEL = ("--quarry", f"Ada, {_TIRELESS}", "--pursuer", f"Bo, {_TIRELESS}")
_ENDLESS = ("--quarry", f"a, {_SHOOTERS}", "--pursuer", f"b, {_SHOOTERS}")
_ENDLESS += ("--set", "collapse=false", "--set", "group=all")
_ORDERS = (("--chance", 60, "--rounds", 5), ("--chance", 75), ("--chance", 35))


@contextmanager
def the_release():
    with tempfile.TemporaryDirectory() as folder:
        root = Path(__file__).parents[2]
        archive = subprocess.run(["git", "archive", RELEASE], cwd=root, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield folder


def by_turns(*jobs, runs):
    """The median run of each job. They take turns, so that a change in the load falls on all alike."""
    turns = [[job() for job in jobs] for _ in range(runs)]
    return [
        Process(median(run.seconds for run in each), max(run.megabytes for run in each))
        for each in zip(*turns, strict=True)
    ]


def tuning():
    most = 0
    with the_release() as folder:
        then = partial(playaid, "odds", "cannery", runs=1, folder=folder)
        then()  # for its bytecode
        for name in ("cannery", "coast-road", "house-party", "last-bus", "ledger"):
            orders = (partial(playaid, "tune", name, *order, runs=1) for order in _ORDERS)
            peer, *runs = by_turns(then, *orders, runs=3)
            most = max(most, *(run.megabytes for run in runs))
            yield (
                f"`playaid tune {name}`, slowest of {len(runs)} orders",
                f"{max(run.seconds for run in runs):.1f} s",
                f"{3 * peer.seconds:.1f} s",
                f"{RELEASE}, `odds cannery`: {peer.seconds:.1f} s",
            )
    yield "`playaid tune`, most memory", f"{most:.0f} MB", "200 MB", ""


def _roughly(scenario):
    from playaid import odds_of

    return Process(seconds(partial(odds_of, scenario, rough=True), 1), 0)


def beside_the_release(scenarios):
    with the_release() as folder:
        then = partial(playaid, "odds", runs=1, folder=folder)
        now = partial(playaid, "odds", runs=1)
        then("--help")  # for its bytecode
        start_up = then("--help", runs=3).seconds
        ours, theirs, rough = {}, {}, {}
        for scenario in scenarios:
            try:
                then(scenario)
            except AssertionError:  # it has a dial that the release lacks
                ours[scenario] = now(scenario, runs=5)
                continue
            jobs = (partial(job, scenario) for job in (now, then, _roughly))
            ours[scenario], peer, quick = by_turns(*jobs, runs=5)
            theirs[scenario] = peer.seconds
            # As an app would ask, so neither side counts its start-up.
            rough[scenario] = (peer.seconds - start_up) / quick.seconds
        hard = {
            "a duel with every stat 999": (now(*_DUEL), then(*_DUEL)),
            "refusing an endless chase of 24 a side": (now(*_ENDLESS, status=2), then(*_ENDLESS, status=2)),
        }

    def worst(name, figures, pick, shown, target):
        scenario = pick(figures, key=figures.get)
        peer = f"{RELEASE}: {theirs[scenario]:.2f} s" if scenario in theirs else ""
        return f"{name} of {len(figures)} (`{Path(scenario).stem}`)", shown(figures[scenario]), target, peer

    def mean(name, gains, target):
        peer = f"{RELEASE}: {geometric_mean(theirs[s] for s in gains):.1f} s"
        return f"{name}, geometric mean of {len(gains)}", times(geometric_mean(gains.values())), target, peer

    times = "{:.1f} times as fast".format
    slow = [scenario for scenario in theirs if theirs[scenario] > 1]
    gains = {scenario: theirs[scenario] / ours[scenario].seconds for scenario in theirs}
    taken = {scenario: run.seconds for scenario, run in ours.items()}
    yield worst("`playaid odds`, slowest", taken, max, "{:.1f} s".format, "6 s")
    yield mean("`playaid odds` where it took over a second", {s: gains[s] for s in slow}, "3 times")
    yield worst("`playaid odds`, least gain", gains, min, times, "1 time")
    for name, (run, peer) in hard.items():
        yield f"`playaid odds`, {name}", f"{run.seconds:.1f} s", "5 s", f"{RELEASE}: {peer.seconds:.0f} s"
    most = max(run.megabytes for run in (*ours.values(), *(run for run, _ in hard.values())))
    yield "`playaid odds`, most memory", f"{most:.0f} MB", "200 MB", ""

    rough = {scenario: rough[scenario] for scenario in slow}
    yield mean("Rough odds against the release's full odds", rough, "10 times")
    yield worst("Rough odds, least gain", rough, min, times, "10 times")

"""Timing a function, or a whole process with its peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple

# An installed program has its bytecode, whatever this shell says about writing it.
_BYTECODE = tempfile.TemporaryDirectory()
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": _BYTECODE.name}


class Process(NamedTuple):
    seconds: float
    megabytes: float


def seconds(job, runs=5):
    """The median of several runs."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return median(times)


def python(*arguments, runs=5, folder=None, status=0):
    """A process. With a folder, it imports from there first."""
    peaks = []

    def run():
        command = [sys.executable, *map(str, arguments)]
        child = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=ENVIRONMENT, cwd=folder
        )
        _, ended, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(ended)
        assert child.returncode == status, f"{command} failed"
        peaks.append(usage.ru_maxrss / 1024)

    return Process(seconds(run, runs), max(peaks))


def playaid(*arguments, **how):
    return python("-m", "playaid", *arguments, **how)

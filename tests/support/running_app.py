"""`playaid app` in a process and a folder of its own, for the tests that drive a browser."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import playaid
from playaid.web.draft import first_draft
from playaid.web.store import Store

PARTY = """\
Name,STR,CON,DEX,POW,HP,Luck
Odile Marsh,45,60,70,55,11,0
Tobias Finch,65,70,50,40,14,0
Wen Lihua,50,55,65,75,10,0
Ruben Achterberg,70,65,45,50,13,0
"""
NAMES = [row.split(",")[0] for row in PARTY.splitlines()[1:]]


class RunningApp:
    def __init__(self, folder, module="playaid"):
        self.folder, self.url, self._module = folder, "", module

    def start(self):
        """On a free port the first time, and on the same one after a kill."""
        port = urlsplit(self.url).port or 0
        self._process = subprocess.Popen(
            [sys.executable, "-m", self._module, "app", "--no-open", "--port", str(port)],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(Path(playaid.__file__).parents[1])},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url = self._process.stdout.readline().strip().rstrip("/")
        assert self.url.startswith("http://127.0.0.1:"), "The app did not start."

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def reset(self):
        """As a newcomer finds it, but for the seed, so that the first chase always has the same dice."""
        shutil.rmtree(self.folder / "output", ignore_errors=True)
        Store(self.folder / "output").keep_draft(first_draft() | {"seed": "lantern"})

"""Installed as a user would, away from the checkout and with only its own dependencies."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
ALONE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, folder):
    subprocess.run(command, cwd=folder, env=ALONE, check=True, stdout=subprocess.DEVNULL)


def wheel(folder):
    run(sys.executable, "-m", "build", "-o", folder, ROOT, folder=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_demo_and_the_app_run(source, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "venv", folder=tmp_path)
    run(programs / "pip", "install", "-q", source(tmp_path), folder=tmp_path)
    run(programs / "playaid", "demo", folder=tmp_path)
    assert "<article" in (tmp_path / "output" / "streak-chase.html").read_text("utf-8")

    command = [programs / "playaid", "app", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=ALONE, stdout=subprocess.PIPE, text=True) as app:
        address = app.stdout.readline().strip().rstrip("/")

        def page(path):
            with build_opener(ProxyHandler({})).open(address + path) as response:
                return response.read()

        try:
            parts = re.findall(r'"(/static/[^"]+)"', page("/").decode())
            assert parts and all(map(page, [*parts, "/fonts/book.ttf"]))
            assert b"Nell Harrow" in page("/set-up")
            assert page("/print/sheets.pdf").startswith(b"%PDF")
        finally:
            app.terminate()

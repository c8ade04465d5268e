"""In a browser every library is a download, some cannot be had at all, and memory is dear."""

import subprocess
import sys
import tracemalloc
from io import BytesIO
from pathlib import Path

import pytest

from playaid import InputError, files

JOURNEY = """
import pathlib, sys
sys.modules.update(dict.fromkeys(sys.argv[2:]))  # so that to import one fails
from playaid.web import create_app
from playaid.web.host import Host
from playaid.web.store import Store

app = create_app(Host(Store(pathlib.Path(sys.argv[1]), locks=False), in_browser=True))
app.testing = True
client, form = app.test_client(), {"system": "lead", "quarry.0.name": "Ida", "pursuer.0.name": "Hob"}
print(client.get("/").text, client.get("/set-up").text, client.post("/set-up/odds", data=form).text)
print(client.post("/set-up", data=form | {"do": "solo"}, follow_redirects=True).text)
assert Store(pathlib.Path(sys.argv[1])).listing()[0].is_game  # as on the next visit
"""
NOT_YET = "fontTools ftfy pypdfium2 python_calamine reportlab tomlkit"
NEVER = "PIL filelock ifaddr pydyf rich segno waitress weasyprint"


def test_a_first_chase_in_the_app_needs_no_library_for_anything_else(tmp_path):
    command = [sys.executable, "-X", "utf8", "-c", JOURNEY, tmp_path, *NOT_YET.split(), *NEVER.split()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=Path(__file__).parents[1])
    assert done.returncode == 0, done.stderr
    assert 'action="/games/game-' in done.stdout


def test_a_small_file_takes_little_memory_whatever_its_limit(tmp_path):
    (path := tmp_path / "game.json").write_text("{}", "utf-8")
    tracemalloc.start()
    try:
        assert files.read_bytes(path, 100, "a record") == b"{}"
        assert tracemalloc.get_traced_memory()[1] < 2 * files.MB
    finally:
        tracemalloc.stop()


def test_a_file_is_read_whole_up_to_its_limit():
    assert len(files.read_stream(BytesIO(bytes(2 * files.MB)), "it", 2, "a file")) == 2 * files.MB
    with pytest.raises(InputError, match="too large"):
        files.read_stream(BytesIO(bytes(2 * files.MB + 1)), "it", 2, "a file")

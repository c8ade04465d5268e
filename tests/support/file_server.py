"""The site, built, and a plain file server for it."""

import os
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
SUB_PATH = "/some%20one/playaid/"


def build(checkout=ROOT):
    tools = {"PLAYAID_SITE_TOOLS": str(ROOT / ".ci" / "tools" / "site")}
    subprocess.run([checkout / ".ci" / "site"], env=os.environ | tools, check=True, stdout=subprocess.DEVNULL)
    return checkout / "output" / "site"


class FileServer:
    """It has the site under a sub-path, and sends no header but those that any host does."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.asked = []
        self.before = lambda name: None  # may wait, or return another file to serve

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        """On a free port the first time, and on the same one after a stop."""
        server = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                name = path.partition("?")[0].removeprefix(SUB_PATH)
                server.asked.append(name)
                return str(server.before(name) or server.folder / name.lstrip("/"))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self._server.handle_error = lambda *_: None  # a browser may hang up
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def packs(self):
        """Those that have been asked for."""
        return {
            name.removeprefix("packs/").partition("-")[0] for name in self.asked if name.startswith("packs/")
        }

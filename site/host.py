"""The app's host in a browser: a web worker hands it requests, and keeps its folder."""

import sys
from collections.abc import Iterable
from importlib import invalidate_caches
from io import BytesIO
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from zipfile import ZipFile

from werkzeug.test import Client

from playaid.web import create_app
from playaid.web.host import Host
from playaid.web.store import Store

FOLDER = Path("/playaid/output")
_TROUBLE = {
    "full": "This browser’s storage is full, so that was not kept. Everything before it is safe.\n"
    "On Home, export everything. Then delete some games for good, or make room on the device.",
    "storage": "The browser has stopped giving access to its storage, so that was not kept. Reload the page.",
    "download": "The part of playaid that does this has not been downloaded yet. "
    "Connect to the internet, and reload the page.",
}

# Pillow has no build for the browser. ReportLab imports it, for pictures that our sheets never have.
_pillow: Any = ModuleType("PIL")
_pillow.Image = SimpleNamespace()
sys.modules["PIL"] = _pillow


class NotLoaded(BaseException):
    """It must get past every handler of errors, to the worker, which alone can wait for a download."""


class Site:
    def __init__(self, scripts: str, later: dict[str, str]) -> None:
        """`later` has the pack of each library that is loaded only when it is first imported."""
        self.app = create_app(Host(Store(FOLDER, locks=False), in_browser=True, static=f"{scripts}/static"))
        self._client, self._later = Client(self._from_this_device, use_cookies=False), later
        sys.meta_path.append(self)

    def _from_this_device(self, environ: dict[str, Any], respond: Any) -> Iterable[bytes]:
        return self.app(environ | {"REMOTE_ADDR": "127.0.0.1"}, respond)

    def find_spec(self, name: str, *_: object) -> None:
        if name in self._later:
            raise NotLoaded(self._later[name])

    def add(self, pack: Any) -> None:
        with ZipFile(BytesIO(pack.to_bytes())) as archive:
            archive.extractall(Path(__file__).parent)
        invalidate_caches()

    def answer(self, url: str, method: str, content_type: str, body: Any) -> dict[str, Any]:
        """Or the pack that it `needs` before it is asked again. Nothing is kept twice if it is."""
        try:
            response = self._client.open(
                url, method=method, content_type=content_type, data=body.to_bytes(), follow_redirects=True
            )
        except NotLoaded as missing:
            return {"needs": str(missing)}
        with response:
            landed = response.request.url if response.history else ""
            headers = dict(response.headers)
            return {
                "status": response.status_code,
                "headers": headers,
                "body": response.data,
                "landed": landed,
            }

    def trouble(self, cause: str) -> dict[str, Any]:
        page = self.app.jinja_env.get_template("app/trouble.html.j2").render(message=_TROUBLE[cause])
        return {"status": 503, "headers": {}, "body": page.encode(), "landed": "", "cause": cause}

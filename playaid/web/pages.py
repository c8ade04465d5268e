"""What every screen shares: its type, downloads, and the page for when something is wrong."""

from importlib import import_module
from io import BytesIO

from flask import Blueprint, abort, current_app, render_template, send_file
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from playaid import limits
from playaid.errors import InputError, PlayaidError
from playaid.web.store import MissingError

routes = Blueprint("pages", __name__)
_FONTS = {
    "book": ("fontpkg_spectral", "Spectral-Regular.ttf"),
    "book-italic": ("fontpkg_spectral", "Spectral-Italic.ttf"),
    "book-bold": ("fontpkg_spectral", "Spectral-SemiBold.ttf"),
    "display": ("fontpkg_abril_fatface", "AbrilFatface-Regular.ttf"),
    "dice": ("fontpkg_ibm_plex_mono", "IBMPlexMono-Regular.ttf"),
}
_SAID = {
    404: "There is no such page.",
    405: "That page cannot be reached this way.",
    413: f"That is too large. The limit is {limits.CHARACTER_MB} MB for a file.",
}


@routes.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    package, file = _FONTS.get(name) or abort(404)
    return send_file(import_module(package).ROOT / "files" / file, "font/ttf", max_age=86_400)


def download(data: bytes, name: str) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)


@routes.app_errorhandler(Exception)
def trouble(error: Exception) -> tuple[str, int]:
    if isinstance(error, HTTPException):
        status = error.code or 500
        message = _SAID.get(status) or str(error.description)
    elif isinstance(error, PlayaidError):
        status = 404 if isinstance(error, MissingError) else 422 if isinstance(error, InputError) else 503
        message = str(error)
    elif current_app.testing:
        raise error
    else:
        current_app.logger.exception("A fault of playaid's own")
        status, message = 500, f"playaid has a fault of its own ({error!r}). Nothing that was saved is lost."
    return render_template("app/trouble.html.j2", message=message), status

"""What every screen shares: its type, downloads, and the page for when something is wrong."""

from io import BytesIO
from typing import BinaryIO, cast

from flask import Blueprint, abort, current_app, render_template, send_file
from werkzeug import Response
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import HTTPException

from playaid import files, limits
from playaid.errors import InputError, PlayaidError, shown
from playaid.theme import font_file
from playaid.web.store import MissingError

routes = Blueprint("pages", __name__)
FONTS = {
    "book": "Spectral-Regular",
    "book-italic": "Spectral-Italic",
    "book-bold": "Spectral-Bold",
    "display": "AbrilFatface-Regular",
    "dice": "IBMPlexMono-Regular",
}
_SAID = {
    400: "This form is damaged. Reload the page.",
    404: "There is no such page.",
    405: "That page cannot be reached this way.",
    413: f"That is too large. The limits are {limits.SCENARIO_MB} MB for a scenario or a paste, "
    f"{limits.CHARACTER_MB} MB for a character file and {limits.RECORD_MB} MB for games.",
}


@routes.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    return send_file(font_file(FONTS.get(name) or abort(404)), "font/ttf", max_age=86_400)


def uploaded(file: FileStorage, megabytes: int, what: str) -> bytes:
    return files.read_stream(cast(BinaryIO, file.stream), shown(file.filename or ""), megabytes, what)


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

"""Home: three doors, and the games and chases that are kept."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from playaid import files, limits
from playaid.errors import InputError
from playaid.jobs.documents import write_story
from playaid.web import archive
from playaid.web.host import host, store
from playaid.web.pages import download, uploaded

routes = Blueprint("home", __name__)
_EXPORTS = ("html", "md", "json")
# A journal is the same page that the command line writes, with its own type, style and script inside it.
_JOURNAL_POLICY = "sandbox allow-scripts allow-modals; default-src 'none'; style-src 'unsafe-inline'; "
_JOURNAL_POLICY += "script-src 'unsafe-inline'; font-src data:; img-src data:"


@routes.get("/")
def home(said: str = "") -> str:
    listing, binned = store().listing(), store().binned()
    return render_template(
        "app/home.html.j2",
        unfinished=[entry for entry in listing if not (entry.outcome or entry.fault)],
        finished=[entry for entry in listing if entry.outcome],
        damaged=[entry for entry in listing if entry.fault],
        binned=binned,
        just_binned=next((name for name in binned if name == request.args.get("binned")), None),
        outcomes=files.asset("margin.toml")["outcome"],
        said=said,
    )


@routes.post("/delete")
def delete() -> Response:
    return redirect(url_for(".home", binned=store().delete(request.form.get("name", ""))), 303)


@routes.post("/restore")
def restore() -> Response:
    store().restore(request.form.get("name", ""))
    return redirect(url_for(".home"), 303)


@routes.post("/empty-bin")
def empty_bin() -> Response:
    store().empty_bin()
    return redirect(url_for(".home"), 303)


@routes.get("/journal")
def journal() -> Response:
    """One chase or several, to read or print. With a `format`, as a file."""
    names, form = request.args.getlist("name"), request.args.get("format")
    if not names:
        raise InputError("Tick the chases that the journal should hold.")
    if form not in (None, *_EXPORTS):
        abort(404)
    records = [record for name in names for record in store().records(name)]
    data = b"".join(write_story(records, len(records), form or "html", "a4"))
    if form:
        return download(data, f"{names[0] if len(names) == 1 else 'journal'}.{form}")
    return document(data)


def document(page: bytes) -> Response:
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": _JOURNAL_POLICY})


@routes.get("/everything.zip")
def export_everything() -> Response:
    return download(archive.packed(store()), "playaid.zip")


@routes.post("/bring-in")
def bring_in() -> str:
    request.max_content_length = (limits.RECORD_MB + 1) * files.MB
    sent = request.files.getlist("files")
    count = archive.take_in(
        host(), [(f.filename or "", uploaded(f, limits.RECORD_MB, "games")) for f in sent]
    )
    return home(f"{count} brought in." if count else "There was nothing new in that.")

"""Home: three doors, and the games and chases that are kept."""

from collections.abc import Sequence

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from playaid import files, limits
from playaid.jobs.documents import write_story
from playaid.web import archive, plain
from playaid.web.host import host, store
from playaid.web.pages import download, uploaded

routes = Blueprint("home", __name__)
_EXPORTS = ("html", "md", "json")
# A journal is the same page that the command line writes, with its own type, style and script inside it.
_JOURNAL_POLICY = "sandbox allow-scripts allow-modals; default-src 'none'; style-src 'unsafe-inline'; "
_JOURNAL_POLICY += "script-src 'unsafe-inline'; font-src data:; img-src data:"


@routes.get("/")
def home(said: str = "", refused: Sequence[str] = ()) -> str:
    listing, binned = store().listing(), store().binned()
    return render_template(
        "app/home.html.j2",
        unfinished=[entry for entry in listing if not (entry.outcome or entry.fault)],
        finished=[entry for entry in listing if entry.outcome],
        damaged={entry.name: plain.without_commands(entry.fault) for entry in listing if entry.fault},
        binned=binned,
        just_binned=next((name for name in binned if name == request.args.get("binned")), None),
        outcomes=files.asset("margin.toml")["outcome"],
        said=said,
        refused=refused,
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
    """One chase or several, to read or print; with none named, all past ones. With a `format`, as a file."""
    names, form = request.args.getlist("name"), request.args.get("format")
    names = names or [entry.name for entry in reversed(store().listing()) if entry.outcome]
    if not names:
        return redirect(url_for(".home"), 303)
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
    taken, faults = archive.take_in(
        host(), [(f.filename or "", uploaded(f, limits.RECORD_MB, "games")) for f in sent]
    )
    if not faults:
        return home(f"{taken} brought in." if taken else "There was nothing new in that.")
    said = f"{taken} brought in, but not these:" if taken else "Nothing was brought in."
    return home(refused=[said, *faults, "Choose a file that “Export” or “Export everything” made."])

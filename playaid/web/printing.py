"""The print screen: the real pages, and the files."""

import threading
from functools import lru_cache

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from playaid import files
from playaid.documents.pdf import NoPangoError
from playaid.errors import InputError
from playaid.jobs import documents
from playaid.oracle.dice import new_seed
from playaid.scenario.model import Scenario
from playaid.scenario.reader import checked_seed
from playaid.sheets.options import KINDS, STYLES, SYSTEM_OF, PrintOptions
from playaid.web.home import document
from playaid.web.host import host
from playaid.web.pages import download
from playaid.web.setup import current_draft, scenario_of

routes = Blueprint("printing", __name__)
_PRESS = threading.Lock()  # neither ReportLab nor PDFium may be used by two threads at once
_PREVIEW_DPI = 80


def _choices(scenario: Scenario) -> dict[str, tuple[str, ...]]:
    sheets = (kind for kind in KINDS if SYSTEM_OF.get(kind, scenario.system) == scenario.system)
    return {"sheet": ("kit", *sheets, "pocket"), "paper": ("a4", "letter"), "style": STYLES}


def _asked() -> tuple[Scenario, dict[str, str], PrintOptions]:
    scenario = scenario_of(current_draft())
    picked = {
        key: word if (word := request.args.get(key, "")) in known else known[0]
        for key, known in _choices(scenario).items()
    }
    options = PrintOptions(
        picked["paper"],
        picked["style"],
        picked["sheet"] == "pocket",
        for_players="for-players" in request.args,
    )
    return scenario, picked, options


@lru_cache(maxsize=2)
def _printed(sheet: str, scenario: Scenario, options: PrintOptions) -> tuple[bytes, tuple[str, ...]]:
    return documents.print_handout("crib" if sheet == "pocket" else sheet, scenario, options)


def _name(what: str, scenario: Scenario, form: str) -> str:
    return f"{what}-{files.slug(scenario.title or scenario.system, 24)}.{form}"


@routes.get("/print")
def show() -> str:
    scenario, picked, options = _asked()
    pages, warnings = 0, tuple[str, ...]()
    try:
        with _PRESS:
            pdf, warnings = _printed(picked["sheet"], scenario, options)
            pages = documents.count_pages(pdf)
    except InputError as error:
        warnings = error.problems
    seed = request.args.get("seed") or scenario.seed or new_seed()
    values = {"scenario": scenario, "picked": picked, "pages": pages, "warnings": warnings, "seed": seed}
    return render_template("app/print.html.j2", choices=_choices(scenario), **values)


@routes.get("/print/page-<int:number>.png")
def page(number: int) -> Response:
    scenario, picked, options = _asked()
    with _PRESS:
        pdf = _printed(picked["sheet"], scenario, options)[0]
        if not 1 <= number <= documents.count_pages(pdf):
            abort(404)
        return Response(documents.page_image(pdf, number, _PREVIEW_DPI), mimetype="image/png")


@routes.get("/print/sheets.pdf")
def sheets() -> Response:
    scenario, picked, options = _asked()
    with _PRESS:
        return download(
            _printed(picked["sheet"], scenario, options)[0], _name(picked["sheet"], scenario, "pdf")
        )


@routes.get("/print/script.<any(html, pdf, md):form>")
def script(form: str) -> Response:
    scenario, picked, _ = _asked()
    seed = checked_seed(request.args.get("seed") or new_seed())
    if form == "pdf" and host().in_browser:
        abort(404)
    try:
        made = documents.write_script(scenario, seed, 1, form, picked["paper"])
    except NoPangoError as error:  # the browser can print the same page
        return document(error.html.encode())
    return document(made) if form == "html" else download(made, _name("script", scenario, form))

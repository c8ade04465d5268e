"""From a scenario to the bytes of a PDF."""

from importlib import import_module
from typing import NamedTuple

from playaid.errors import InputError, nearest, shown
from playaid.scenario.model import Scenario
from playaid.sheets.options import KINDS, PAPERS, STYLES, PrintOptions

_SYSTEM_OF = {"board": "lead", "tracker": "streak"}


class Printed(NamedTuple):
    pdf: bytes
    warnings: tuple[str, ...]


def print_sheet(kind: str, scenario: Scenario, options: PrintOptions) -> Printed:
    """One sheet: blank if the scenario has no cast, and filled in if it has."""
    _check(kind, scenario, options)
    from playaid.sheets.document import Document

    document = Document(scenario, options)
    import_module(f"playaid.sheets.{'pocket' if kind == 'crib' and options.pocket else kind}").draw(document)
    return Printed(document.finish(), document.warnings())


def _check(kind: str, scenario: Scenario, options: PrintOptions) -> None:
    for what, word, known in (
        ("sheet", kind, KINDS),
        ("paper", options.paper, PAPERS),
        ("style", options.style, STYLES),
    ):
        if word not in known:
            raise InputError(f"There is no {what} called {shown(word)}. {nearest(word, known)}")
    needs = _SYSTEM_OF.get(kind, scenario.system)
    if needs != scenario.system:
        suits = next(sheet for sheet, system in _SYSTEM_OF.items() if system == scenario.system)
        raise InputError(
            f"The {kind} is for the {needs} system, and this chase uses the {scenario.system} system. "
            f"Print its {suits} instead: playaid sheet {suits}"
        )
    if options.paper == "a5" and kind != "crib":
        raise InputError(f"Only the crib fits on A5. Print the {kind} with --paper a4 or --paper letter.")

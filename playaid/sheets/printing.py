"""From a scenario to the bytes of a PDF: one sheet, or the whole kit."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import NamedTuple

from playaid.errors import InputError
from playaid.scenario.model import Scenario
from playaid.sheets.document import opened
from playaid.sheets.options import SYSTEM_OF, PrintOptions
from playaid.sheets.png import png_of

_DPI = 200  # fine enough to zoom into on a virtual tabletop
# Each system's sheets, in order. A sheet is drawn by `draw` in the module `SHEET/SYSTEM.py`.
_FOR_PLAYERS = {
    "lead": ("crib", "board", "pocket", "tokens", "log"),
    "streak": ("crib", "tracker", "pocket", "cards", "tokens", "log"),
}
_FOR_GM = {"lead": ("oracle", "cards"), "streak": ("oracle",)}


class Printed(NamedTuple):
    pdf: bytes
    warnings: tuple[str, ...]


def print_sheet(kind: str, scenario: Scenario, options: PrintOptions) -> Printed:
    """One sheet: blank if the scenario has no cast, and filled in if it has."""
    needs = SYSTEM_OF.get(kind, scenario.system)
    if needs != scenario.system:
        track = next(sheet for sheet, system in SYSTEM_OF.items() if system == scenario.system)
        raise InputError(
            f"The {kind} is for the {needs} system, and this chase uses the {scenario.system} system. "
            f"Print its {track} instead: playaid sheet {track}"
        )
    if kind != "crib" and options.pocket:
        raise InputError(f"--pocket is for the crib. Leave it out to print the {kind}.")
    if kind == "oracle" and options.for_players:
        raise InputError("The oracle would spoil the chase, so --for-players leaves nothing to print.")
    return _print(kind, ["pocket" if options.pocket else kind], scenario, options)


def print_kit(scenario: Scenario, options: PrintOptions) -> Printed:
    """Every sheet that suits the scenario, the players' first."""
    for_gm = () if options.for_players else _FOR_GM[scenario.system]
    return _print("kit", _FOR_PLAYERS[scenario.system] + for_gm, scenario, options)


def as_images(pdf: bytes, dpi: int = _DPI, first: int = 0) -> Iterator[bytes]:
    """Each page as a PNG."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as pages:
        for page in map(pages.get_page, range(first, len(pages))):
            yield png_of(page, dpi / 72, dpi=dpi)


def _print(what: str, sheets: Sequence[str], scenario: Scenario, options: PrintOptions) -> Printed:
    if options.paper == "a5" and what != "crib":
        raise InputError(f"Only the crib fits on A5. Print the {what} with --paper a4 or --paper letter.")
    if options.paper == "a3" and what not in SYSTEM_OF:
        raise InputError(
            f"A3 is for the board and the tracker. Print the {what} with --paper a4 or --paper letter."
        )
    if options.backs and what not in ("cards", "kit"):
        raise InputError(f"--backs is for cards. Leave it out to print the {what}.")
    with opened(scenario, options, whole_kit=what == "kit") as document:
        for sheet in sheets:
            import_module(f"playaid.sheets.{sheet}.{scenario.system}").draw(document)
        return Printed(document.finish(), document.warnings())

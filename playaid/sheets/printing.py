"""From a scenario to the bytes of a PDF: one sheet, or the whole kit."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from io import BytesIO
from typing import NamedTuple

from playaid.cast.character import System
from playaid.errors import InputError
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import fonts
from playaid.sheets.options import SYSTEM_OF, PrintOptions

_DPI = 200  # fine enough to zoom into on a virtual tabletop


class _Kit(NamedTuple):
    """A system's sheets, in order. Each is drawn by `draw` in the module `SHEET/SYSTEM.py`."""

    for_players: tuple[str, ...]
    for_gm: tuple[str, ...]


_KITS: dict[System, _Kit] = {
    "lead": _Kit(("crib", "board", "pocket", "tokens", "log"), ("oracle", "cards")),
    "streak": _Kit(("crib", "tracker", "pocket", "cards", "tokens", "log"), ("oracle",)),
}


class Printed(NamedTuple):
    pdf: bytes
    warnings: tuple[str, ...]


def print_sheet(kind: str, scenario: Scenario, options: PrintOptions) -> Printed:
    """One sheet: blank if the scenario has no cast, and filled in if it has."""
    needs = SYSTEM_OF.get(kind, scenario.system)
    if needs != scenario.system:
        raise InputError(
            f"The {kind} is for the {needs} system, and this chase uses the {scenario.system} system. "
            f"Print its {_track(scenario)} instead: playaid sheet {_track(scenario)}"
        )
    if kind != "crib" and options.pocket:
        raise InputError(f"--pocket is for the crib. Leave it out to print the {kind}.")
    if kind == "oracle" and options.for_players:
        raise InputError("The oracle would spoil the chase, so --for-players leaves nothing to print.")
    return _print(kind, ["pocket" if options.pocket else kind], scenario, options)


def print_kit(scenario: Scenario, options: PrintOptions) -> Printed:
    """Every sheet that suits the scenario, the players' first."""
    kit = _KITS[scenario.system]
    sheets = kit.for_players if options.for_players else kit.for_players + kit.for_gm
    return _print("kit", sheets, scenario, options)


def as_images(pdf: bytes) -> Iterator[bytes]:
    """Each page as a PNG."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as pages:
        for page in pages:
            stream = BytesIO()
            page.render(scale=_DPI / 72).to_pil().save(stream, "PNG", dpi=(_DPI, _DPI), compress_level=3)
            yield stream.getvalue()


def _track(scenario: Scenario) -> str:
    return next(kind for kind, system in SYSTEM_OF.items() if system == scenario.system)


def _print(what: str, sheets: Sequence[str], scenario: Scenario, options: PrintOptions) -> Printed:
    if options.paper == "a5" and what != "crib":
        raise InputError(f"Only the crib fits on A5. Print the {what} with --paper a4 or --paper letter.")
    with fonts.with_added(options.fonts):
        document = Document(scenario, options, whole_kit=what == "kit")
        for sheet in sheets:
            import_module(f"playaid.sheets.{sheet}.{scenario.system}").draw(document)
        return Printed(document.finish(), document.warnings())

"""From a scenario to the bytes of a PDF: one sheet, or the whole kit."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from io import BytesIO
from typing import NamedTuple

from playaid.errors import InputError
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import fonts
from playaid.sheets.options import SYSTEM_OF, PrintOptions

_DPI = 200  # fine enough to zoom into on a virtual tabletop

Drawing = Callable[[Document], None]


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
    return _print(kind, [_drawing("pocket" if options.pocket else kind)], scenario, options)


def print_kit(scenario: Scenario, options: PrintOptions) -> Printed:
    """Every sheet that suits the scenario, the players' first."""
    drawings = [_drawing(kind) for kind in ("crib", _track(scenario), "pocket")]
    drawings += [_drawing("cards")] if scenario.system == "streak" else []
    drawings += [_drawing("tokens"), _drawing("log")]
    if not options.for_players:
        drawings.append(_drawing("oracle"))
        drawings += [partial(_drawing("cards"), spares=False)] if scenario.system == "lead" else []
    return _print("kit", drawings, scenario, options)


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


def _drawing(module: str) -> Callable[..., None]:
    draw: Callable[..., None] = import_module(f"playaid.sheets.{module}.sheet").draw
    return draw


def _print(what: str, drawings: list[Drawing], scenario: Scenario, options: PrintOptions) -> Printed:
    if options.paper == "a5" and what != "crib":
        raise InputError(f"Only the crib fits on A5. Print the {what} with --paper a4 or --paper letter.")
    with fonts.with_added(options.fonts):
        document = Document(scenario, options)
        for draw in drawings:
            draw(document)
        return Printed(document.finish(), document.warnings())

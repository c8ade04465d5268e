"""The engine, as a few compressed packs. Each holds bytecode, so a browser has nothing to compile."""

import gzip
import marshal
import re
import warnings
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

CHECKOUT, TOOLS = Path("/checkout"), Path("/tools")
PYODIDE = TOOLS / "node_modules" / "pyodide"
Files = dict[str, bytes]

# By how a wheel's name starts. These load when first imported, and any other library with the application.
LATER = {
    "printing": ("reportlab", "pypdfium2"),
    "type": ("fontpkg", "fonttools"),
    "reading": ("python_calamine", "ftfy", "wcwidth", "tomlkit"),
}
_UNUSED = re.compile(
    r"""playaid/(cli|terminal)/ | playaid/web/server\.py | playaid/templates/app/static/ | .*__pycache__/
    | reportlab/(fonts|graphics|platypus)/ | pypdfium2_cli/ | wcwidth/table_grapheme_overrides/_known
    | fontTools/(varLib|feaLib|otlLib|ufoLib|designspaceLib|subset|merge|voltLib|cu2qu|qu2cu|colorLib|svgLib)/
    | werkzeug/debug/ | markupsafe/.*\.so | .*\.(pyi|c|h)$ | [^/]*\.(dist-info|data)/""",
    re.VERBOSE,
)
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|multiprocessing|unittest|xmlrpc|sqlite3|dbm|wsgiref|pydoc|pdb|bdb|doctest|pickletools|optparse"
    r"|mailbox|imaplib|smtplib|poplib|ftplib|_pyio|_pydatetime)[/.]"
)


def wheels() -> list[Path]:
    return sorted((TOOLS / "wheels").glob("*.whl"))


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def contents() -> dict[str, Files]:
    """The application's pack and those that load later, as they unpack."""
    packs: dict[str, Files] = {name: {} for name in LATER} | {"playaid": _our_own()}
    for wheel in wheels():
        name = next((name for name, starts in LATER.items() if wheel.name.startswith(starts)), "playaid")
        packs[name] |= unzipped(wheel)
    toml = b"".join(data for name, data in packs["playaid"].items() if name.endswith(".toml"))
    ours = toml + packs["playaid"]["playaid/web/pages.py"]

    def is_used(name: str) -> bool:
        is_spare_font = name.endswith(".ttf") and f'"{PurePosixPath(name).stem}"'.encode() not in ours
        return not (is_spare_font or _UNUSED.match(name))

    return {pack: _compiled(files, filter(is_used, files)) for pack, files in packs.items()}


def standard_library() -> Files:
    files = unzipped(PYODIDE / "python_stdlib.zip")
    return _compiled(files, (name for name in files if not _UNUSED_STANDARD.match(name)))


def zipped(files: Files) -> bytes:
    """Not compressed, since one stream for the whole pack is far smaller than one for each file."""
    with ZipFile(stream := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return stream.getvalue()


def compressed(data: bytes) -> bytes:
    return gzip.compress(data, 9, mtime=0)


def _our_own() -> Files:
    """Laid out as in our wheel."""
    files = {"host.py": (CHECKOUT / "site" / "host.py").read_bytes()}
    for folder, inside in (("playaid", ""), ("assets", "playaid/"), ("templates", "playaid/")):
        paths = filter(Path.is_file, (CHECKOUT / folder).rglob("*"))
        files |= {f"{inside}{path.relative_to(CHECKOUT)}": path.read_bytes() for path in paths}
    return files


def _compiled(files: Files, names: Iterable[str]) -> Files:
    packed = {}
    for name in names:
        if name.endswith(".py"):
            with warnings.catch_warnings(action="ignore"):  # about other people's style
                code = compile(files[name], name, "exec", dont_inherit=True, optimize=2)
            packed[f"{name}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)  # with no source to check
        else:
            packed[name] = files[name]
    return packed

"""Lays out the site. A file in a folder is named for its content, so two versions can never be mixed."""

import json
import re
import sys
from hashlib import blake2b
from pathlib import Path
from typing import Any

import packs
from licences import licences
from packs import CHECKOUT, PYODIDE, Files

_BUILT, _UNPACKED, _SITE = Path("/built"), Path("/unpacked"), CHECKOUT / "site"


def build() -> None:
    contents = packs.contents()
    for files in contents.values():
        _write(_UNPACKED, files)
    sys.path.append(str(_UNPACKED))  # from here on, the application is the one that the site will run

    packed, listed = _packed(contents)
    app = _scripts_and_styles(listed)
    folder = f"app-{_digest(app | _read(_SITE / 'pages') | _read(_BUILT))}"
    site = packed | {f"{folder}/{name}": data for name, data in app.items()} | _read(_BUILT)
    _write(_BUILT, site | _pages(folder, sorted(site)))


def _packed(contents: dict[str, Files]) -> tuple[Files, dict[str, Any]]:
    """The packs, and what the worker must know of them. A host would tamper with a name that ends in .gz."""
    plain = {name: packs.zipped(files) for name, files in contents.items()}
    plain["library"] = packs.zipped(packs.standard_library())
    plain["python"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    packed, listed = {}, {}
    for name, data in plain.items():
        path = f"packs/{name}-{_digest({name: data})}.bin"
        packed[path] = packs.compressed(data)
        modules = {file.partition("/")[0] for file in contents[name]} if name in packs.LATER else ()
        listed[name] = {"path": path, "size": len(packed[path]), "modules": sorted(modules)}
    return packed, listed


def _scripts_and_styles(listed: dict[str, Any]) -> Files:
    from playaid import files, limits
    from playaid.theme import font_file
    from playaid.web.pages import FONTS

    facts = {
        "PACKS": listed,
        "PYODIDE": json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "MOST_BYTES": limits.RECORD_MB * files.MB,
    }
    static = _read(CHECKOUT / "templates" / "app" / "static")
    del static["start.js"]  # the other host's
    app = _read(_SITE / "static") | {f"static/{name}": data for name, data in static.items()}
    app |= {f"fonts/{name}.ttf": font_file(font).read_bytes() for name, font in FONTS.items()}
    app["built.js"] = "".join(f"export const {k} = {json.dumps(v)};\n" for k, v in facts.items()).encode()
    for name in ("pyodide", "pyodide.asm"):  # not every host knows .mjs for a script
        app[f"{name}.js"] = re.sub(rb"//# sourceMappingURL.*", b"", (PYODIDE / f"{name}.mjs").read_bytes())
    return app


def _pages(folder: str, others: list[str]) -> Files:
    """Made from the application's own templates, so that Home is there before the engine is."""
    from host import Site
    from jinja2 import ChoiceLoader, FileSystemLoader

    app = Site(folder, {}).app
    loader = ChoiceLoader([FileSystemLoader(_SITE / "pages"), app.create_global_jinja_loader()])
    templates = app.jinja_env.overlay(loader=loader)
    sources = {name.removesuffix(".j2"): name for name in _read(_SITE / "pages") if not name.startswith("_")}
    kept = [name.replace("index.html", "./") for name in sources if name != "offline.js"]
    values = {"folder": folder, "files": [*kept, *others], "licences": list(licences())}
    pages = {name: templates.get_template(source).render(values) for name, source in sources.items()}
    return {name: page.replace('href="/', 'href="./#/').encode() for name, page in pages.items()}


def _read(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _digest(files: Files) -> str:
    return blake2b(b"".join(name.encode() + files[name] for name in sorted(files)), digest_size=5).hexdigest()

"""HTML to PDF through WeasyPrint, which is imported only here, for it is slow and needs Pango."""

import io
import sys
from contextlib import redirect_stdout
from typing import Any

from playaid.errors import PlayaidError

_INSTALL = {
    "linux": (
        "On Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
        "On Fedora: sudo dnf install pango    On Arch: sudo pacman -S pango"
    ),
    "darwin": "With Homebrew: brew install pango",
    "win32": "Install MSYS2 (msys2.org), and in its shell run: pacman -S mingw-w64-x86_64-pango",
}


class NoPangoError(PlayaidError):
    """A PDF needs Pango, which is not installed. `html` is the same document."""

    def __init__(self, html: str) -> None:
        super().__init__(
            "This PDF needs the Pango library, which is not installed.\n"
            + _INSTALL.get(sys.platform, _INSTALL["linux"])
        )
        self.html = html


def to_pdf(html: str) -> bytes:
    try:
        with redirect_stdout(io.StringIO()):  # it prints its own advice on failing
            import weasyprint
    except OSError as error:
        raise NoPangoError(html) from error

    class EmbeddedOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if not url.startswith("data:"):
                raise ValueError("a document may use only what is embedded in it")
            return super().fetch(url, headers)

    pdf: bytes = weasyprint.HTML(string=html, url_fetcher=EmbeddedOnly()).write_pdf(pdf_variant="pdf/ua-1")
    return pdf

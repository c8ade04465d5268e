"""HTML to PDF through WeasyPrint, which is imported only here, for it is slow and needs Pango."""

import io
import sys
from contextlib import redirect_stdout
from typing import Any

from playaid import files
from playaid.errors import PlayaidError

TAGGED = {"pdf_variant": "pdf/ua-1"}


class NoPangoError(PlayaidError):
    """A PDF needs Pango, which is not installed. `html` is the same document."""

    def __init__(self, html: str) -> None:
        ways = files.asset("pango.toml")
        install = ways.get(sys.platform, ways["linux"])
        super().__init__(f"This PDF needs the Pango library, which is not installed.\n{install}")
        self.html = html


def to_pdf(html: str) -> bytes:
    pdf: bytes = laid_out(html).write_pdf(**TAGGED)
    return pdf


def laid_out(html: str) -> Any:
    """WeasyPrint's pages."""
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

    return weasyprint.HTML(string=html, url_fetcher=EmbeddedOnly()).render(**TAGGED)

"""Who may do what."""

from secrets import compare_digest

from flask import abort, redirect, request
from werkzeug import Response

from playaid.web.host import host, store

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_FOR_ANYONE = ("static", "pages.font", "players.watch")  # the last checks a key of its own
_COOKIE = "playaid-key"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def is_key(given: str | None, whose: str) -> bool:
    return given is not None and compare_digest(given.encode(), store().key(whose).encode())


def admit() -> Response | None:
    # A name that is not ours is some other site's, pointed at this machine.
    name, colon, port = request.host.rpartition(":")
    if (name if colon and port.isdecimal() else request.host).strip("[]") not in (
        *_LOOPBACK,
        *host().addresses,
    ):
        abort(403, "This is not an address of the app. Use the one that it printed.")
    if request.method not in ("GET", "HEAD") and _is_from_elsewhere():
        abort(403, "Another site cannot change anything here.")
    if request.remote_addr in _LOOPBACK or request.endpoint in _FOR_ANYONE:
        return None
    if host().addresses and request.method == "GET" and is_key(request.args.get("key"), "gm"):
        answer = redirect("/")
        answer.set_cookie(_COOKIE, store().key("gm"), max_age=7 * 24 * 3600, httponly=True, samesite="Lax")
        return answer
    if not (host().addresses and is_key(request.cookies.get(_COOKIE), "gm")):
        abort(403, "This needs the GM’s link. Scan the code on the GM’s own screen.")
    return None


def _is_from_elsewhere() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    return request.origin is not None and request.origin.partition("://")[2] != request.host


def secure(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers |= {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}
    return response

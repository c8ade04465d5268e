"""What the application is told by whatever runs it."""

from dataclasses import dataclass, field

from flask import current_app

from playaid.web.store import Store


@dataclass
class Host:
    store: Store
    addresses: frozenset[str] = frozenset()  # on the local network, if it is shared
    port: int = 0
    files: frozenset[str] = field(default_factory=frozenset)  # of the scenario that it was started with
    in_browser: bool = False  # the site, which has no Pango and no network
    static: str = "/static"  # where pages find their styles and pictures


def host() -> Host:
    found: Host = current_app.extensions["host"]
    return found


def store() -> Store:
    return host().store

"""The app's host on a computer: waitress, and a folder."""

import errno
import ipaddress
import logging
import socket
import sys
from collections.abc import Callable

import ifaddr
from waitress.server import create_server

from playaid import files, limits
from playaid.errors import InputError
from playaid.web import create_app
from playaid.web.host import Host

USUAL_PORT = 7461
_THREADS = 8


def serve(host: Host, port: int | None, share: bool, ready: Callable[[], None]) -> None:
    """Until it is interrupted. `ready` is called once `host` has its port and addresses."""
    with _listen(port, "0.0.0.0" if share else "127.0.0.1") as listener:
        host.port, host.addresses = listener.getsockname()[1], _local_addresses() if share else frozenset()
        logging.getLogger("waitress").setLevel(logging.ERROR)
        sys.setswitchinterval(0.001)  # or an answer waits its turn behind a kit
        # Past its own limit waitress has only a bare error, so that is left to far larger uploads.
        most = 10 * limits.RECORD_MB * files.MB
        server = create_server(
            create_app(host), sockets=[listener], threads=_THREADS, max_request_body_size=most
        )
        ready()
        server.run()


def _listen(port: int | None, address: str) -> socket.socket:
    try:
        return socket.create_server((address, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((address, 0))
        cause = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise InputError(f"Port {port} {cause}. Name another with --port, or leave that out.") from error


def _local_addresses() -> frozenset[str]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    return frozenset(
        a for a in found if not (ipaddress.ip_address(a).is_loopback or ipaddress.ip_address(a).is_link_local)
    )

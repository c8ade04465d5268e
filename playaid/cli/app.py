from pathlib import Path

import click

from playaid import files
from playaid.cli import options
from playaid.cli.output import launch, tell
from playaid.jobs.games import anchored
from playaid.scenario.reader import Options
from playaid.web import draft, server
from playaid.web.host import Host
from playaid.web.store import Store


@click.command("app", short_help="Do it all in your browser.")
@options.scenario_options
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help=f"Default: {server.USUAL_PORT}, if free."
)
@click.option("--open/--no-open", "show", default=True, help="Open it in the browser.")
@click.option(
    "--share",
    is_flag=True,
    help="Let phones and screens on your network join, by a link. It is not encrypted.",
)
def command(asked: options.Asked, port: int | None, show: bool, share: bool) -> None:
    """Handouts, odds, solo play and a screen for the table. Its files go in output/. Ctrl-C stops it.

    \b
    For example:
      playaid app
      playaid app ledger --share
    """
    host, page = Host(Store(Path("output"))), "/"
    files.INPUTS.set(None)  # it never writes where it is told to, and may run for days
    if asked != options.Asked(None, Options()):
        scenario, page = anchored(asked.load()), "/set-up"
        named = (*scenario.route, *(who.kind or "" for who in scenario.cast))
        host.files = frozenset(filter(files.looks_like_path, named))
        host.store.keep_draft(draft.of_scenario(scenario))

    def ready() -> None:
        address = f"http://127.0.0.1:{host.port}"
        click.echo(address + page)
        if share and host.addresses:
            tell(f"The links for other devices, as codes to scan, are at {address}/share")
        elif share:
            tell("This computer is on no network, so there is nothing to share it on.")
        tell("Leave this window open while you play. Ctrl-C stops it, and every game is already saved.")
        if show and not launch(address + page):
            tell("No browser could be opened. Paste that address into one.")

    server.serve(host, port, share, ready)

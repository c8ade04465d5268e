import json
import textwrap

import click

from playaid.cli import options
from playaid.cli.output import (
    check_destination,
    deliver,
    destination,
    file_name,
    format_of,
    progress_bar,
    tell,
)
from playaid.errors import InputError
from playaid.jobs.tuning import Tuning, tune_chase
from playaid.odds.tuning.order import KEEPS, read_order
from playaid.odds.tuning.wording import WORDS, figures
from playaid.scenario.rewriting import rewritten

_WIDTH = 79


@click.command("tune", short_help="Set a chase up to be as close and as long as you want.")
@options.scenario_options
@click.option("--chance", metavar="P", help="The players' chance of winning, in per cent.")
@click.option("--rounds", metavar="N", help="How long it should last, on average.")
@click.option(
    "--keep",
    type=options.Word(KEEPS),
    multiple=True,
    help="Leave these alone: stats for a monster out of a book, dials for the rules as they are.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
@click.option("-o", "--output", metavar="FILE", help="Write the best as a scenario. - is standard output.")
def command(
    asked: options.Asked,
    chance: str | None,
    rounds: str | None,
    keep: tuple[str, ...],
    as_json: bool,
    output: str | None,
) -> None:
    """Up to three set-ups that give the players that chance, in about that many rounds.

    It turns dials, moves the start and changes the GM's side. It never touches the players' characters.

    \b
    For example:
      playaid tune last-bus --chance 75 --keep stats -o tonight.toml
    """
    order = read_order(chance, rounds, keep)
    if as_json and output == "-":
        raise InputError("--json and -o - both want standard output. Keep one: the JSON holds each scenario.")
    scenario = asked.load()
    name = file_name(
        [scenario.title, "tuned"], (scenario, order[:2], sorted(keep)), format_of(None, output, ["toml"])
    )
    folder = None
    if output and output != "-":
        check_destination(path := destination(output, name))  # before the wait, and not only after it
        folder = path.parent
    with progress_bar("Trying set-ups") as progress:
        tuning = tune_chase(scenario, order, progress)
    if as_json:
        click.echo(json.dumps([offer.as_json(*asked, folder) for offer in tuning.offers], indent=2))
        if tuning.in_the_way:
            tell(WORDS["report"]["in-the-way"].format(tuning.in_the_way))
    else:
        click.echo(_report(tuning, is_saved=bool(output)), err=output == "-")
    if output:
        text = rewritten(tuning.offers[0].scenario, *asked, folder)
        deliver([text.encode()], output, name, aside=as_json)


def _report(tuning: Tuning, is_saved: bool) -> str:
    words, best = WORDS["report"], tuning.offers[0]
    lines = [_wrapped(tuning.wanted)]
    if best.meets and not best.changes:
        return "\n".join([*lines, _wrapped(words["already"].format(figures(best.chance, best.rounds)))])
    lines += [tuning.as_it_stands, ""]
    if tuning.in_the_way:
        lines += [words["nearest"], _wrapped(best.sentence, "   "), ""]
        lines.append(_wrapped(words["in-the-way"].format(tuning.in_the_way)))
    else:
        lines += [_wrapped(offer.sentence, f"{n}. ") for n, offer in enumerate(tuning.offers, 1)]
    notes = [words["party"]] if len(best.scenario.quarry) > 1 else []
    if best.changes and not is_saved:
        notes.append(words["save"].format(words["first" if len(tuning.offers) > 1 else "only"]))
    return "\n".join([*lines, "", *notes] if notes else lines)


def _wrapped(text: str, label: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=label, subsequent_indent=" " * len(label), break_on_hyphens=False
    )

from itertools import islice

import click

from playaid import limits
from playaid.cli import options
from playaid.cli.output import file_name, progress, tell
from playaid.documents.formats import FORMATS, check_count, rendered
from playaid.odds.tally import OUTCOMES
from playaid.record.recorder import played, series
from playaid.record.seed_search import Order, read_rounds, search


@click.command("chase", short_help="Let the oracle play a chase, and write it up as a story.")
@options.scenario_options
@options.seed_option
@options.count_option
@click.option(
    "--number",
    type=click.IntRange(1, limits.COUNT_JSONL),
    default=1,
    metavar="N",
    help="Begin at the Nth chase of the seed's series.",
)
@click.option("--outcome", type=options.Word(OUTCOMES), help="Find a chase that ends so.")
@click.option("--rounds", metavar="4-8", help="Find a chase of this length.")
@options.document_options(FORMATS)
def command(
    asked: options.Asked,
    seed: str | None,
    count: int,
    number: int,
    outcome: str | None,
    rounds: str | None,
    wanted: options.Wanted,
) -> None:
    """The oracle plays both sides, and writes the chase up as a story.

    \b
    For example:
      playaid chase cannery --seed 7 --open
      playaid chase --quarry "Ada, dex=60, con=55" --pursuer "cultist, count=2"
      playaid chase last-bus --outcome caught --rounds 4-8
    """
    check_count(count, wanted.form)
    scenario = asked.load()
    seed = options.seed_for(seed, scenario)
    total = number - 1 + count
    chases = series(scenario, seed, total)
    if outcome or rounds:
        found = search(scenario, seed, total, Order(outcome, read_rounds(rounds or "1-")))
        tell(f"Found seed{'s' * (count > 1)}: {', '.join(found.seeds[number - 1 :])}\n{found.rarity}")
        asked_for = [
            "--seed",
            seed,
            *["--outcome", str(outcome)] * bool(outcome),
            *[f"--rounds={rounds}"] * bool(rounds),
        ]
        chases, seed = played(scenario, found.seeds, asked_for), found.seeds[0]
    records = islice(progress(chases, total, "Playing"), number - 1, None)
    name = file_name(
        ["chase", scenario.title, seed], (scenario, seed, count, number, outcome, rounds), wanted.form
    )
    wanted.deliver(rendered(records, wanted.form, wanted.paper), name)

from typing import Any

import click

from playaid import limits
from playaid.cli import options
from playaid.cli.output import file_name, progress_bar, tell
from playaid.documents.formats import FORMATS, check_count
from playaid.jobs.chases import Wish, play_chases
from playaid.jobs.documents import write_story
from playaid.odds.tally import OUTCOMES

_NTH = click.IntRange(1, limits.COUNT_JSONL)


@click.command("chase", short_help="Let the oracle play a chase, and write it up as a story.")
@options.scenario_options
@options.seed_option
@options.count_option
@click.option("--number", type=_NTH, default=1, metavar="N", help="Begin at the Nth chase of the series.")
@click.option("--outcome", type=options.Word(OUTCOMES), help="Find a chase that ends so.")
@click.option("--rounds", metavar="4-8", help="Find a chase of this length.")
@options.document_options(FORMATS)
def command(asked: options.Asked, seed: str | None, wanted: options.Wanted, **wishes: Any) -> None:
    """The oracle plays both sides, and writes the chase up as a story.

    \b
    For example:
      playaid chase cannery --seed 7 --open
      playaid chase --quarry "Ada, dex=60, con=55" --pursuer "cultist, count=2"
      playaid chase last-bus --outcome caught --rounds 4-8
    """
    wish = Wish(**wishes)
    check_count(wish.count, wanted.form)
    scenario = asked.load()
    seed = options.seed_for(seed, scenario)
    with progress_bar("Writing") as progress:
        records, found = play_chases(scenario, seed, wish, progress)
        if found:
            seeds, seed = ", ".join(found.seeds[wish.number - 1 :]), found.seeds[0]
            tell(f"Found {'seeds' if wish.count > 1 else 'seed'}: {seeds}\n{found.rarity}")
        name = file_name(["chase", scenario.title, seed], (scenario, seed, *vars(wish).values()), wanted.form)
        wanted.deliver(
            write_story(records, wish.count, wanted.form, wanted.paper, progress, wanted.theme), name
        )

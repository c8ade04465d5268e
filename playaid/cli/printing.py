"""What `sheet`, `kit` and `demo` share: their options, and writing a PDF or its pages as images."""

import click

from playaid.cli import options
from playaid.cli.output import deliver, numbered, tell
from playaid.errors import InputError
from playaid.language import ENGLISH, languages
from playaid.sheets.options import STYLES
from playaid.sheets.printing import Printed, as_images

FORMATS = ("pdf", "png")

style_option = click.option(
    "--style", type=options.Word(STYLES), default=STYLES[0], help="Default: ink-saver."
)
font_option = click.option(
    "--font", "fonts", multiple=True, metavar="FILE", help="A TrueType font, for names in other scripts."
)
look_options = options.together(
    options.theme_option,
    click.option("--large", is_flag=True, help="Large print: 14 pt and up."),
    click.option("--lang", type=options.Word(languages()), default=ENGLISH, help="Default: en."),
)
printing_options = options.together(
    style_option,
    look_options,
    click.option("--backs", is_flag=True, help="Backs for the cards, to print on both sides."),
    click.option("--for-players", is_flag=True, help="Leave out all that would spoil the chase."),
    click.option("--odds/--no-odds", default=True, help="The chance of escape under the board's spaces."),
    font_option,
    options.format_option(FORMATS),
    options.output_options,
)


def deliver_print(printed: Printed, form: str, output: str | None, name: str, show: bool) -> None:
    for warning in printed.warnings:
        tell(f"Warning: {warning}")
    first, *rest = as_images(printed.pdf) if form == "png" else [printed.pdf]
    if rest and output == "-":
        raise InputError(f"This has {len(rest) + 1} pages, and so as many images. Name a file after -o.")
    deliver([first], output, name, show)
    for number, image in enumerate(rest, 2):
        deliver([image], numbered(output, name, number), name)

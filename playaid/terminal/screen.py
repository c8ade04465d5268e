"""Printing to the terminal and reading from it. It works the same through a pipe, and without colour."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import click

from playaid.errors import printable
from playaid.play.view import Item

_WIDEST = 79


class ChangedMindError(Exception):
    """A command was typed in place of an answer."""

    def __init__(self, typed: str) -> None:
        self.typed = typed


class Screen:
    def __init__(self) -> None:
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` its line editing)
        self.plain = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
        self._after_gap = True

    @property
    def has_person(self) -> bool:
        """And not a pipe, whose answers must keep their meaning from one release to the next."""
        return sys.stdin.isatty()

    def say(self, text: str, indent: str = "", hang: int = 0, **style: Any) -> None:
        width = max(30, min(_WIDEST, shutil.get_terminal_size().columns - 1))
        wrapper = textwrap.TextWrapper(width, indent, " " * (len(indent) + hang), break_on_hyphens=False)
        lines = wrapper.fill(printable(text)).replace("\u00a0", " ")
        click.echo(click.style(lines, **style) if style and not self.plain else lines)
        self._after_gap = False

    def gap(self) -> None:
        if not self._after_gap:
            click.echo()
        self._after_gap = True

    def items(self, items: Sequence[Item], default: Item | None, keys: Sequence[str] = ()) -> None:
        for number, item in enumerate(items, 1):
            key = keys[number - 1] if keys else str(number)
            text = f"{item.label}: {item.detail}" if item.detail else item.label
            self.say(text, f"{'*' if item is default else ' '}{key:>2}  ")

    def read(self, prompt: str) -> str:
        """Raises EOFError when there is no more."""
        line = input(f"{prompt}> ")
        if not self.has_person:
            click.echo(printable(line))
        self._after_gap = False
        return " ".join(printable(line.removeprefix("\ufeff").replace("\t", " ").replace("\r", "")).split())

    def pick(
        self, question: str, items: Sequence[Item], leaves: Callable[[str], object] | None = None
    ) -> Item:
        """One of a plain list. Enter takes the first. Typing what `leaves` it raises ChangedMindError."""
        self.gap()
        self.say(question, bold=True)
        self.items(items, items[0])
        while True:
            typed = self.read("[1]")
            if leaves and leaves(typed):
                raise ChangedMindError(typed)
            if item := matching(typed or "1", items):
                return item
            if is_quit(typed):
                raise EOFError
            self.say(f"Type a number from 1 to {len(items)}, press Enter for the first, or q to quit.")


def is_quit(typed: str) -> bool:
    return typed.lower() in ("q", "quit")


def matching(typed: str, items: Sequence[Item], numbered: bool = True) -> Item | None:
    """By number, by key, or by the start of a label where only one begins so."""
    typed = typed.casefold().rstrip(".")
    if numbered and typed.isdecimal() and len(typed) < 5:
        return items[int(typed) - 1] if 1 <= int(typed) <= len(items) else None
    exact = [item for item in items if typed in (str(item.answer).casefold(), item.label.casefold())]
    begun = [item for item in items if typed and item.label.casefold().startswith(typed)]
    return exact[0] if exact else begun[0] if len(begun) == 1 else None

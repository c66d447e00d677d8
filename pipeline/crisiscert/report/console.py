"""The terminal. Markup is off, so that a case id or a model's name is always shown as text."""

import json
import math
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

VERDICT_STYLES = {"pass": "bold green", "no_regression": "bold green", "fail": "bold red", "regressed": "bold red"}
PIPED_WIDTH = 160


class _Console(Console):
    def on_broken_pipe(self) -> None:
        _discard(sys.stdout)  # Rich would exit with 1, the code of a failed gate


def _discard(stream: TextIO) -> None:
    """After `| head` a command goes on, so that its files and exit code are the same."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _print(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except BrokenPipeError:
        _discard(stream)


def _console() -> Console:
    return _Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else PIPED_WIDTH)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)


def say(text: str = "", style: str | None = None) -> None:
    """Lines are left for the terminal to wrap, so that a command can be copied whole."""
    _console().print(Text(_printable(text), style or ""), soft_wrap=True)


def warn(text: str) -> None:
    _print(_printable(text), sys.stderr)


def show_json(document: object) -> None:
    _print(json.dumps(document, indent=2), sys.stdout)


def say_verdict(verdict: str, rest: str) -> None:
    word = (verdict.upper().replace("_", " "), VERDICT_STYLES.get(verdict, "bold yellow"))
    _console().print(Text.assemble("\n", word, "  ", _printable(rest)), soft_wrap=True)


def show_table(headers: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1) -> None:
    """The first `text_columns` are set to the left, and the figures to the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        table.add_column(Text(header), justify="left" if index < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(_printable(str(cell))) for cell in row))
    _console().print(table)


def counted(count: float, one: str, several: str | None = None) -> str:
    return f"{count:,.10g} {one if count == 1 else several or f'{one}s'}"


def rounded_down(bound: float) -> float:
    """To three places, so that a bound just short of a threshold never reads as meeting it."""
    return math.floor(round(1000 * bound, 6)) / 1000


def percent(rate: float | None, places: int = 1) -> str:
    return "-" if rate is None else f"{100 * rate:.{places}f}%"


def decimal(value: float | None, places: int = 3) -> str:
    return "-" if value is None else f"{value:.{places}f}"

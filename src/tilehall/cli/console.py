"""How commands read files and print: data as JSON on stdout, everything else on stderr."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause, read_file, replace_file
from tilehall.core.text import printable

STDIN = "-"


def print_json(data: object) -> None:
    print(json.dumps(data))


def say(message: str) -> None:
    """Prints a message on stderr, with control characters escaped."""
    print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share done. The bar appears on a terminal after half a second."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = (title, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task, due = bar.add_task(title, total=1), time.monotonic() + 0.5

    def show(share: float) -> None:
        if bar.console.is_terminal and time.monotonic() > due:
            bar.start()
            bar.update(task, completed=share)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()


def file_label(name: str) -> str:
    """What to call the file in a message."""
    return "standard input" if name == STDIN else name


def read_bytes(name: str, most: int = -1) -> bytes:
    """Reads a file, or standard input for `-`."""
    return sys.stdin.buffer.read(most) if name == STDIN else read_file(name, most)


def write_bytes(name: str, data: bytes) -> None:
    """Replaces a file in one step, or writes to standard output for `-`."""
    try:
        if name == STDIN:
            sys.stdout.buffer.write(data)
        else:
            replace_file(Path(name), data)
    except OSError as error:
        raise BadInput(f"{name}: {os_cause(error, 'it cannot be written')}") from None


def _parse_json(data: bytes) -> Any:
    # That module loads pydantic's core, which `tilehall --help` should not wait for.
    from tilehall.core.json_text import parse_json

    return parse_json(data)


@contextmanager
def json_file(name: str, parse: Callable[[bytes], Any] = _parse_json) -> Iterator[Any]:
    """Yields a file's JSON. BadInput from reading it or from the block gets the file's name in front."""
    try:
        yield parse(read_bytes(name))
    except BadInput as error:
        raise BadInput(f"{file_label(name)}: {error}") from None

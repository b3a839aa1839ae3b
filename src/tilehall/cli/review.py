"""The `tilehall review` command."""

from typing import Annotated

import typer

import tilehall
from tilehall.cli.console import json_file, print_json, progress_bar, say


def review(record: Annotated[str, typer.Argument(help="A record file, or - for standard input.")]) -> None:
    """Print each seat's chance to win at every step, and its costliest turns."""
    from tilehall.review import review as review_match

    with json_file(record) as data, progress_bar("Reviewing") as show:
        match = tilehall.load(data)
        found = review_match(match, show)
    if older := match.base.step:
        say(f"The first {older} actions were played under older rules, and are not reviewed.")
    print_json(found)

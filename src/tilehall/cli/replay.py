"""The `tilehall replay` command."""

from typing import Annotated

import typer

import tilehall
from tilehall.cli.console import json_file, print_json, say


def replay(record: Annotated[str, typer.Argument(help="A record file, or - for standard input.")]) -> None:
    """Check a record, and print its log and outcome."""
    from tilehall.core.record_reading import was_helped

    with json_file(record) as data:
        match, helped = tilehall.load(data), was_helped(data)
    if trusted := match.base.step:
        say(f"The first {trusted} actions were played under older rules, and are shown as stored.")
    print_json(
        {
            "game": match.game.name,
            "title": match.setup.title,
            "actions": [step.action for step in match.steps],
            "log": [event["text"] for event in match.log(None)],
            "outcome": match.outcome.to_json() if match.outcome else None,
            **({"helped": helped} if match.game.coach() else {}),
        }
    )

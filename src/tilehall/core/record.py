"""Writes a match as a record: JSON that holds everything needed to replay it."""

import base64
import copy
from dataclasses import asdict
from typing import TYPE_CHECKING

from tilehall.core.events import Event, Json, Step

if TYPE_CHECKING:
    from tilehall.core.match import Match

FORMAT = 3
"""The format that is written. Format 2 added resignations and 3 added suggestions; all three are read."""


def write_header(match: "Match") -> Json:
    """The part of a record that playing does not change."""
    base = match.base
    return {
        "format": FORMAT,
        "game": match.game.name,
        "rules": match.game.rules_version,
        **asdict(match.setup),
        # Text, because JavaScript and jq round numbers past 53 bits.
        "seed": str(match.seed),
        "start": match.start.snapshot(),
        "resumed": {"step": base.step, "snapshot": base.state.snapshot()} if base.step else None,
    }


def write_step(step: Step) -> Json:
    return {"seat": step.seat, "action": step.action, "events": [_write_event(e) for e in step.events]}


def _write_event(event: Event) -> Json:
    written: Json = {"kind": event.kind, "text": event.text, "data": event.data}
    if event.reveals:
        written["reveals"] = True
    if event.secret:
        written["secret"] = event.secret._asdict()
    return written


def write_record(match: "Match") -> Json:
    return {
        **write_header(match),
        "steps": copy.deepcopy([write_step(step) for step in match.steps]),
        "undone": copy.deepcopy([write_step(step) for step in match.undone]),
        "snapshot": match.snapshot(),
        "attachments": write_attachments(dict(match.attachments)),
    }


def write_attachments(files: dict[str, bytes]) -> Json:
    return {name: base64.b64encode(data).decode() for name, data in files.items()}

"""Starting and loading matches."""

from collections.abc import Mapping
from typing import Any

from tilehall.core.events import Json
from tilehall.core.game import Files
from tilehall.core.match import Match
from tilehall.core.rng import Rng, secret_seed


def new(game: str, seed: int | None = None, **options: Any) -> Match:
    """Start a match. The same game, seed and options give the same start; no seed gives a secret one."""
    from tilehall.pictures.files import LocalFiles

    files = LocalFiles()
    match = deal(game, options, files, seed)
    match.attachments = files.attachments
    return match


def deal(game: str, options: Mapping[str, Any], files: Files, seed: int | None = None) -> Match:
    """Start a match whose options name files in `files`, which need not be on disk."""
    from tilehall.core.registry import find_game
    from tilehall.core.validation import whole_number

    rules = find_game(game)
    rng = Rng(secret_seed() if seed is None else whole_number("seed", seed))
    setup = rules.setup(options, files, rng)
    return Match(rules, setup, rng.seed, rules.start(setup, rng))


def load(record: Json) -> Match:
    """Reopen what `Match.record` wrote, in this or any earlier release."""
    from tilehall.core.record_reading import read_record

    return read_record(record)

"""The `tilehall skirmish` commands, which list cards and puzzles, check packs and measure their balance."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from tilehall.cli import balance as balancing
from tilehall.cli.console import STDIN, print_json, write_bytes
from tilehall.cli.packs import PackArgument, read_checked
from tilehall.cli.skirmish_window import open_window

if TYPE_CHECKING:
    from tilehall.games.skirmish.content.pack import Pack

app = typer.Typer(rich_markup_mode=None)
app.callback(invoke_without_command=True)(open_window)

_PackOption = Annotated[str | None, typer.Option(metavar="FILE", help="Your own cards, as JSON or YAML.")]
_CARD_KEYS = "id", "name", "faction", "type", "token", "cost", "attack", "health", "tribe", "text"


def _read_pack(name: str | None, report_by: str | None = None) -> "Pack":
    from tilehall.games.skirmish.content.pack import MAX_BYTES
    from tilehall.games.skirmish.content.reading import read_pack, shipped_pack

    return (
        shipped_pack() if name is None else read_checked(name, read_pack, MAX_BYTES, report_by=report_by).pack
    )


@app.command()
def cards(pack: _PackOption = None) -> None:
    """Print the factions, cards and ready-made decks."""
    from tilehall.games.skirmish.presentation.catalogue import catalogue_of

    catalogue = catalogue_of(_read_pack(pack))
    listed = [{key: value for key, value in card.items() if key in _CARD_KEYS} for card in catalogue["cards"]]
    print_json(
        {"factions": [it["id"] for it in catalogue["factions"]], "cards": listed, "decks": catalogue["decks"]}
    )


@app.command()
def puzzles() -> None:
    """Print the positions to win in one turn, each with a solution."""
    from tilehall.core.validation import parse
    from tilehall.games.skirmish.content.position import Position
    from tilehall.games.skirmish.game import Skirmish

    print_json(
        [
            {**it.model_dump(), "position": parse(Position, it.position).to_json()}
            for it in Skirmish().puzzles()
        ]
    )


@app.command()
def check(pack: PackArgument) -> None:
    """List every fault and warning in a pack."""
    _read_pack(pack, report_by="card")


@app.command("pack")
def shipped() -> None:
    """Print the shipped pack as YAML, to start your own from."""
    from tilehall.games.skirmish.content.reading import shipped_text

    write_bytes(STDIN, shipped_text().encode())


@app.command()
def schema() -> None:
    """Print the JSON Schema of a pack."""
    from tilehall.games.skirmish.content.pack import pack_schema

    print(json.dumps(pack_schema(), indent=2))


@app.command()
def balance(
    pack: _PackOption = None,
    games: balancing.Games = 264,
    decks: Annotated[
        str, typer.Option(metavar="A,B,...", help="Ids or codes of decks; or all, or starters.")
    ] = "all",
    bot: balancing.Bot = "normal",
    seed: balancing.Seed = None,
    jobs: balancing.Jobs = None,
    output: balancing.Output = None,
) -> None:
    """Play bots with every pairing of decks, and print figures for each card, faction, tile and seat."""
    from tilehall.balance.skirmish import SkirmishStudy

    settings = {"decks": decks, "bot": bot, "seed": balancing.seed_or_random(seed)}
    balancing.report(SkirmishStudy(_read_pack(pack), settings), games, jobs, output)

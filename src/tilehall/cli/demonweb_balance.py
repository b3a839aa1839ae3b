"""The command `tilehall demonweb balance`."""

from typing import Annotated, Literal

import typer

from tilehall.cli.balance import Bot, Games, Jobs, Output, Seed, report, seed_or_random
from tilehall.cli.packs import read_checked


def balance(
    pack: Annotated[str | None, typer.Option(metavar="FILE", help="Your own pack, as JSON or YAML.")] = None,
    games: Games = 200,
    half_decks: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="Two or more, or all.", show_default="the first two")
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="From 2 to 4.", show_default="2")] = None,
    layout: Annotated[str | None, typer.Option(metavar="NAME", help="Draw maps from this layout.")] = None,
    map_type: Annotated[
        Literal["demonweb", "static"], typer.Option(help="Tiles, or the fixed map.")
    ] = "demonweb",
    experimental: Annotated[
        bool, typer.Option("--experimental", help="Add the X tiles to the ring.")
    ] = False,
    tiles: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="Put one of these on each map, in turn.")
    ] = None,
    seats_only: Annotated[
        bool, typer.Option("--seats-only", help="Play only ordinary games, which measure only the seats.")
    ] = False,
    bot: Bot = "normal",
    seed: Seed = None,
    jobs: Jobs = None,
    output: Output = None,
) -> None:
    """Play bots, and print the effect of each card, half-deck, tile and seat."""
    from tilehall.balance.demonweb import DemonwebStudy
    from tilehall.games.demonweb.content.pack import MAX_BYTES
    from tilehall.games.demonweb.content.reading import read_pack, shipped_pack

    settings = {
        "halfDecks": half_decks,
        "players": players,
        "layout": layout,
        "mapType": map_type,
        "experimental": experimental,
        "tiles": tiles,
        "seatsOnly": seats_only,
        "bot": bot,
        "seed": seed_or_random(seed),
    }
    played = shipped_pack() if pack is None else read_checked(pack, read_pack, MAX_BYTES).pack
    given = {key: value for key, value in settings.items() if value is not None}
    report(DemonwebStudy(played, given), games, jobs, output)

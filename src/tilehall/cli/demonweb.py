"""The `tilehall demonweb` commands, which make maps and check packs."""

import json
import secrets
import sys
from collections.abc import Iterable
from contextlib import nullcontext
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tilehall.cli.console import (
    STDIN,
    json_file,
    print_json,
    progress_bar,
    say,
    write_bytes,
)
from tilehall.cli.demonweb_printing import print_set
from tilehall.cli.packs import PackArgument, read_checked
from tilehall.core.errors import BadInput

if TYPE_CHECKING:
    from tilehall.games.demonweb.content.reading import CheckedPack

app = typer.Typer(
    help="Make Demonweb maps, and check packs of tiles.", no_args_is_help=True, rich_markup_mode=None
)


@app.command("map")
def make_maps(
    pack: Annotated[str | None, typer.Option(metavar="FILE", help="Your own tiles, as JSON or YAML.")] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Use the pack's first layout for N.", show_default="2")
    ] = None,
    layout: Annotated[str | None, typer.Option(metavar="NAME", help="Use this layout.")] = None,
    hexes: Annotated[
        str | None, typer.Option(metavar="FILE", help="Lay these tiles, or a saved map.")
    ] = None,
    map_type: Annotated[
        Literal["demonweb", "static"], typer.Option(help="Tiles, or the fixed map.")
    ] = "demonweb",
    rotation: Annotated[
        Literal["best", "greedy"], typer.Option(help="best is connected, with the most links.")
    ] = "best",
    experimental: Annotated[
        bool, typer.Option("--experimental", help="Add the X tiles to the ring.")
    ] = False,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same map.")] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="Maps for seeds S, S+1, and so on.")] = 1,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE.svg", help="Draw the map instead.")
    ] = None,
) -> None:
    """Print assembled maps, one JSON line each, or draw one."""
    from tilehall.content.documents import parse_document
    from tilehall.games.demonweb.mapmaker import make_map

    if sum(given is not None for given in (players, layout, hexes)) > 1:
        raise BadInput("give only one of --players, --layout and --hexes")
    if pack == hexes == STDIN:
        raise BadInput("only one of the two files can be standard input")
    if output is not None and count > 1:
        raise BadInput("-o draws one map, so it does not go with --count")
    if output not in (None, STDIN) and not str(output).lower().endswith(".svg"):
        raise BadInput(f"{output}: a drawing is SVG, so its name should end in .svg")
    tiles = None if pack is None else _read_pack(pack).pack
    first = secrets.randbelow(1_000_000) if seed is None else seed

    with nullcontext() if hexes is None else json_file(hexes, parse_document) as laid:
        if hexes is not None and laid is None:
            raise BadInput("it should be a list of hexes, not null")
        for number in _with_progress(range(first, first + count)):
            result = make_map(
                tiles,
                players=players,
                layout=layout,
                hexes=laid,
                map_type=map_type,
                rotation=rotation,
                experimental=experimental,
                seed=number,
            )
            label = "" if result.seed is None else f"seed {result.seed}: "
            for note in result.notes:
                say(f"{label}{note}")
            if output is None:
                print_json(result.to_json())
    if output is not None:
        _save(output, result.svg())
        say(f"{label}drew {len(result.map.locations)} locations to {output}")


def _with_progress(seeds: range) -> Iterable[int]:
    # On a terminal the maps themselves show progress.
    if seeds[0] == seeds[-1] or sys.stdout.isatty() or not sys.stderr.isatty():
        yield from seeds
        return
    with progress_bar("Maps") as progress:
        for seed in seeds:
            yield seed
            progress((seed + 1 - seeds.start) / (seeds.stop - seeds.start))


def _save(name: str, text: str) -> None:
    write_bytes(name, f"{text}\n".encode())


def _read_pack(name: str, report_by: str | None = None) -> "CheckedPack":
    from tilehall.games.demonweb.content.pack import MAX_BYTES
    from tilehall.games.demonweb.content.reading import read_pack

    return read_checked(name, read_pack, MAX_BYTES, report_by=report_by)


@app.command()
def check(pack: PackArgument) -> None:
    """List every fault and warning in a pack."""
    _read_pack(pack, report_by="tile")


app.command("print")(print_set)


@app.command("pack")
def shipped() -> None:
    """Print the shipped pack as YAML, to start your own from."""
    from tilehall.games.demonweb.content.reading import shipped_text

    _save(STDIN, shipped_text().rstrip())


@app.command()
def schema() -> None:
    """Print the JSON Schema of a pack."""
    from tilehall.games.demonweb.content.pack import pack_schema

    print(json.dumps(pack_schema(), indent=2))

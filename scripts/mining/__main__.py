"""Mines Skirmish puzzles from bots' games, and prints each candidate as a line of JSON."""

import json
from typing import Annotated

import typer

from scripts.mining.candidates import puzzles_of_game
from tilehall.games.skirmish.content.reading import shipped_pack


def main(
    games: int = 60,
    first_seed: int = 0,
    faction: Annotated[list[str] | None, typer.Option(help="The solver's. By default, each in turn.")] = None,
) -> None:
    known = [it.id for it in shipped_pack().factions]
    if not set(factions := faction or known) <= set(known):
        raise typer.BadParameter(f"the factions are {', '.join(known)}")
    for seed in range(first_seed, first_seed + games):
        for puzzle in puzzles_of_game(seed, factions[seed % len(factions)]):
            print(json.dumps(puzzle), flush=True)


if __name__ == "__main__":
    typer.run(main)

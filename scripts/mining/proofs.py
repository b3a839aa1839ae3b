"""Checks with a wide search that no shipped puzzle has a shorter solution, or a part that does not matter."""

import json
import sys

from scripts.mining.checks import shorter_solution
from scripts.mining.positions import match_from
from scripts.mining.puzzle_cards import PROVEN, puzzle_cards
from scripts.mining.stripping import stripped
from tilehall.core.registry import find_game

_WIDTH = 500


def main() -> None:
    puzzles, faults = find_game("skirmish").puzzles(), []
    for puzzle in puzzles:
        position, solution = match_from(puzzle.position).setup.content["position"], tuple(puzzle.solution)
        if shorter := shorter_solution(position, solution, _WIDTH):
            faults.append(f"{puzzle.id} has a shorter solution: {', '.join(shorter)}")
        elif (simpler := stripped(position, solution)) != position:
            faults.append(f"{puzzle.id} works as well from {simpler}")
    print(f"{len(puzzles) - len(faults)} of {len(puzzles)} puzzles passed")
    if faults:
        sys.exit("\n".join(faults))
    PROVEN.write_text(json.dumps(puzzle_cards(), indent=2, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()

"""Shortens a list of moves without changing what it does."""

from collections import defaultdict

from tilehall.games.unscramble.solver.model import PuzzleModel


def inverse_moves(moves: list[int]) -> list[int]:
    """The moves that undo these."""
    return [move ^ 1 for move in reversed(moves)]


def simplified(model: PuzzleModel, moves: list[int]) -> list[int]:
    """Merges the turns of one anchor wherever only moves of other cells come between them."""
    turns: list[list[int]] = []
    """Each item is a clockwise move and how many times it is made."""
    latest: dict[int, list[list[int]]] = defaultdict(list)
    for move in moves:
        cells, amount = model.permutations[move].destinations, -1 if move & 1 else 1
        first = latest[next(iter(cells))]
        if first and (last := first[-1])[0] == move & ~1 and all(latest[cell][-1] is last for cell in cells):
            last[1] = (last[1] + amount) % len(cells)
            if not last[1]:
                for cell in cells:
                    latest[cell].pop()
        else:
            turns.append([move & ~1, amount % len(cells)])
            for cell in cells:
                latest[cell].append(turns[-1])
    short: list[int] = []
    for move, amount in turns:
        back = len(model.permutations[move].destinations) - amount
        short += [move] * amount if amount <= back else [move + 1] * back
    return short

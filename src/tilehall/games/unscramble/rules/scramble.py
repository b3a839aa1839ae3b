"""Ways to mix up a solved board. Each result can be solved, and is not solved already."""

from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.moves import CLOCKWISE, COUNTER_CLOCKWISE, Move
from tilehall.games.unscramble.rules.operators import anchors_of
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.solvability import invariants_suffice, is_odd, orbits_of


def scramble_moves(solved: Position, count: int, rng: Rng) -> list[Move]:
    """`count` random moves, of which none undoes the one before.

    A board with a single anchor can only go round it. Where that would end solved, the last move is left out.
    """
    position, one_anchor = solved.copy(), len(solved.moves.anchors) == 1
    moves: list[Move] = []
    while len(moves) < count:
        anchor = rng.choice(anchors_of(solved.board, rng.choice(solved.operators)))
        move = Move(anchor, rng.choice((CLOCKWISE, COUNTER_CLOCKWISE)))
        # Two turns of a triad equal one turn back, so repeating an anchor would waste a move.
        if moves and (move == moves[-1].inverse() if one_anchor else anchor == moves[-1].anchor):
            continue
        if len(moves) == count - 1 and position.after(move).is_solved:
            if one_anchor:
                break
            continue
        position.turn(move)
        moves.append(move)
    return moves


def scrambled(solved: Position, count: int, rng: Rng) -> Position:
    """The position after `count` random moves."""
    position = solved.copy()
    for move in scramble_moves(solved, count, rng):
        position.turn(move)
    return position


def shuffled(solved: Position, rng: Rng) -> Position:
    """A position drawn from all the solvable ones. Random moves mix far too slowly to give that."""
    draw = _shuffle_orbits if invariants_suffice(solved.moves) else _compose_scrambles
    while (position := draw(solved, rng)).is_solved:
        pass
    return position


def _shuffle_orbits(solved: Position, rng: Rng) -> Position:
    """Draws uniformly: it shuffles each orbit, then restores each invariant with one fixed change."""
    position = solved.copy()
    for cells, has_ring in orbits_of(solved.moves):
        tiles = cells.copy()
        rng.shuffle(tiles)
        for cell, tile in zip(cells, tiles, strict=True):
            position.homes[cell] = tile
            position.rotations[cell] = rng.below(6) if has_ring else 2 * rng.below(3)
        if not has_ring and is_odd(cells, position.homes):
            position.homes[cells[0]], position.homes[cells[1]] = tiles[1], tiles[0]
        position.rotations[cells[0]] = -sum(position.rotations[cell] for cell in cells[1:]) % 6
    return position


_POOL_SIZE = 12
_ROUNDS = 300


def _compose_scrambles(solved: Position, rng: Rng) -> Position:
    """Draws almost uniformly, on boards where no full test of solvability is known.

    This is product replacement: composing scrambles with each other doubles their length in each round.
    """
    pool = [solved.copy() for _ in range(_POOL_SIZE)]
    anchors = list(solved.moves.anchors)
    for member in pool:
        rng.shuffle(anchors)
        for anchor in anchors:
            for _ in range(rng.below(len(anchor.cells))):
                member.turn(Move(anchor, CLOCKWISE))
    product = solved
    for _ in range(_ROUNDS):
        first = rng.below(_POOL_SIZE)
        second = (first + 1 + rng.below(_POOL_SIZE - 1)) % _POOL_SIZE
        pool[first] = _compose(pool[first], pool[second])
        product = _compose(product, pool[first])
    return product


def _compose(first: Position, then: Position) -> Position:
    """`first`, after the moves that made `then` from a solved board."""
    rotations = [
        (first.rotations[at] + turn) % 6 for at, turn in zip(then.homes, then.rotations, strict=True)
    ]
    return Position(first.board, first.operators, [first.homes[at] for at in then.homes], rotations)

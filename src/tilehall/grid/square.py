"""Square cells, with y pointing away from the viewer."""

from collections.abc import Callable

Cell = tuple[int, int]

# West, east, south, north. This order settles which of two equal paths is taken.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def cells_of(columns: int, rows: int) -> list[Cell]:
    """Every cell of a board, column by column."""
    return [(x, y) for x in range(columns) for y in range(rows)]


def around(cell: Cell, columns: int, rows: int) -> list[Cell]:
    """The cell's eight neighbours, without those that are off the board."""
    x, y = cell
    return [
        (across, up)
        for across in range(max(0, x - 1), min(columns, x + 2))
        for up in range(max(0, y - 1), min(rows, y + 2))
        if (across, up) != cell
    ]


def paths_from(
    start: Cell, most: int, columns: int, rows: int, passable: Callable[[Cell], bool] = lambda _: True
) -> dict[Cell, tuple[Cell, ...]]:
    """Returns a shortest path to each cell within `most` orthogonal steps. Each path begins with `start`."""
    paths: dict[Cell, tuple[Cell, ...]] = {start: (start,)}
    frontier = [start]
    while frontier and len(paths[frontier[0]]) <= most:
        reached = []
        for cell in frontier:
            for across, up in STEPS:
                step = x, y = cell[0] + across, cell[1] + up
                if step not in paths and 0 <= x < columns and 0 <= y < rows and passable(step):
                    paths[step] = (*paths[cell], step)
                    reached.append(step)
        frontier = reached
    return paths

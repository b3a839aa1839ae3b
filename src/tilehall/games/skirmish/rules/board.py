"""The board's cells: their names, their neighbours, and the lines and halves that they lie in."""

from tilehall.games.skirmish.content.cards import Card
from tilehall.grid.square import STEPS, Cell, around, cells_of

COLUMNS, ROWS = 9, 5
CELLS = cells_of(COLUMNS, ROWS)
NEIGHBOURS = {cell: around(cell, COLUMNS, ROWS) for cell in CELLS}
CELL_TEXT = {cell: f"{cell[0]},{cell[1]}" for cell in CELLS}
"""Each cell as it is written in an action, such as `0,2`."""
CELL_BY_TEXT = {text: cell for cell, text in CELL_TEXT.items()}
CELL_NAMES = {(x, y): f"{chr(ord('A') + x)}{y + 1}" for x, y in CELLS}
START_CELLS = (0, 2), (8, 2)
MANA_TILES = (4, 0), (4, 4), (5, 2)

RAYS = {
    (x, y): [
        [cell for steps in range(1, COLUMNS) if (cell := (x + steps * across, y + steps * up)) in NEIGHBOURS]
        for across, up in STEPS
    ]
    for x, y in CELLS
}
"""For each cell, the cells in each of the four directions, the nearest first."""
IN_LINE = {cell: [other for ray in rays for other in ray] for cell, rays in RAYS.items()}


def cell_name(cell: Cell) -> str:
    """The name that players see for the cell, such as `A3`."""
    return CELL_NAMES[cell]


def behind(cell: Cell, seat: int) -> Cell:
    """The cell behind a unit of that seat, which may be off the board. West faces east, and East west."""
    return cell[0] + (1 if seat else -1), cell[1]


def in_half_of(cell: Cell, seat: int) -> bool:
    """Whether the cell is in that seat's four columns. The middle column is nobody's."""
    return cell[0] > COLUMNS // 2 if seat else cell[0] < COLUMNS // 2


def steps_between(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def shape_cells(shape: str, at: Cell) -> list[Cell]:
    """The cells of the area, row or column that `at` picks, in the order in which they are affected."""
    if shape == "area":
        return [at, *NEIGHBOURS[at]]
    x, y = at
    return CELLS[y::ROWS] if shape == "row" else CELLS[x * ROWS : (x + 1) * ROWS]


def covered_cells(card: Card, at: Cell) -> list[Cell]:
    """The cells that the card's aim covers when it is on `at`."""
    return shape_cells(card.aim_shape, at) if card.aim_shape else [at]

import type { AnchorDisplay, UnscrambleDisplay, UnscrambleView } from "../../../backend/wire";

/** For each cell, the home of the tile on it and its rotation in 60° steps. */
export type Tiles = readonly { home: number; rotation: number }[];

/** 1 is clockwise and -1 counter-clockwise. */
export type Direction = 1 | -1;

export interface Turn {
  anchor: AnchorDisplay;
  direction: Direction;
}

/** The action that plays the turn. */
export function actionOf({ anchor, direction }: Turn): string {
  return direction > 0 ? anchor.clockwise : anchor.counterClockwise;
}

/** The position after a turn. The board shows it before the server has confirmed it. */
export function turned(tiles: Tiles, { anchor: { cells, steps }, direction }: Turn): Tiles {
  const after = [...tiles];
  cells.forEach((cell, place) => {
    const { home, rotation } = tiles[cell];
    const to = cells[(place + direction + cells.length) % cells.length];
    after[to] = { home, rotation: (rotation + steps * direction + 6) % 6 };
  });
  return after;
}

/** Whether the tile on the cell is at home and upright. */
export function isRight(tiles: Tiles, cell: number): boolean {
  return tiles[cell].home === cell && !tiles[cell].rotation;
}

/** The cells whose tile or rotation differs between two positions. */
export function changedCells(a: Tiles, b: Tiles): number[] {
  return [...a.keys()].filter(
    (cell) => a[cell].home !== b[cell].home || a[cell].rotation !== b[cell].rotation,
  );
}

/** Look-ups into the display data that the server sent. */
export class BoardIndex {
  readonly solved: Tiles;
  private readonly cells: Map<string, number>;
  private readonly turns = new Map<string, Turn>();

  constructor(readonly display: UnscrambleDisplay) {
    this.solved = display.cells.map((_, home) => ({ home, rotation: 0 }));
    this.cells = new Map(display.cells.map(({ key }, cell) => [key, cell]));
    for (const anchor of display.operators.flatMap(({ anchors }) => anchors)) {
      this.turns.set(anchor.clockwise, { anchor, direction: 1 });
      this.turns.set(anchor.counterClockwise, { anchor, direction: -1 });
    }
  }

  tilesOf(view: UnscrambleView): Tiles {
    return this.display.cells.map(({ key }) => {
      const { home, rotation } = view.tiles[key];
      return { home: this.cells.get(home) as number, rotation };
    });
  }

  turnOf(action: string): Turn | undefined {
    return this.turns.get(action);
  }

  /** The one turn that leads from `before` to `after`, if one does. */
  turnBetween(before: Tiles, after: Tiles): Turn | undefined {
    const changed = new Set(changedCells(before, after));
    for (const turn of this.turns.values()) {
      const { cells } = turn.anchor;
      if (cells.length !== changed.size || !cells.every((cell) => changed.has(cell))) continue;
      if (!changedCells(turned(before, turn), after).length) return turn;
    }
    return undefined;
  }
}

// Chooses steps for the `kite` action, and for `move` to `near …` or `clear of …`.
import { type Cell, Cells, type Grid } from './grid.js';
import { THREAT } from './layer.js';
import type { Paths } from './paths.js';
import { CellFlag } from './terrain.js';

/** The distance within which other enemies count as the crowd around a target. */
export const CROWD_RANGE = 3;

/** Returns a neighbour that is farther from the threat, and prefers the one with the most room for further retreat. */
export function retreatStep(grid: Grid, from: Cell, threat: Cell, barred: number): Cell {
  const present = grid.distance(from, threat);
  let best: Cell = Cells.None;
  for (let way = 0, most = -1; way < 8; way++) {
    const cell = from + grid.steps[way];
    if (grid.has(cell, barred) || grid.distance(cell, threat) <= present) continue;
    let room = 0;
    for (let onward = 0; onward < 8; onward++) {
      const next = cell + grid.steps[onward];
      if (!grid.has(next, CellFlag.Unwalkable)) room += grid.distance(next, threat) > present + 1 ? 2 : 1;
    }
    if (room <= most) continue;
    best = cell;
    most = room;
  }
  return best;
}

/**
 * Returns a step toward the nearest cell that is on or next to a flag in `mask`, or with `isNear` false, that is
 * neither. Returns `Cells.None` if `from` is such a cell already.
 */
export function vicinityStep(
  { grid, paths }: { readonly grid: Grid; readonly paths: Paths },
  from: Cell,
  mask: number,
  isNear: boolean,
  barred: number,
): Cell {
  const { flags, size } = grid;
  if (grid.isNear(from, mask) === isNear) return Cells.None;
  for (let cell = 0; cell < size; cell++)
    if (!grid.has(cell, CellFlag.Unwalkable) && grid.isInner(cell) && grid.isNear(cell, mask) === isNear)
      flags[cell] |= CellFlag.Marked;
  const step = paths.stepTowardNearest(from, CellFlag.Marked, CellFlag.Marked, barred);
  for (let cell = 0; cell < size; cell++) flags[cell] &= ~CellFlag.Marked;
  return step;
}

/** Returns true if a cell has a free neighbour that no telegraph covers. */
export function hasSafeStep(grid: Grid, from: Cell): boolean {
  for (let way = 0; way < 8; way++) if (!grid.has(from + grid.steps[way], CellFlag.NotFree | THREAT.flag)) return true;
  return false;
}

// Chooses the hero's steps for the `kite` action, and for `move` to `near …` or `clear of …`.
import type { Fight } from '../engine/fight/fight.js';
import { type Cell, Cells } from '../engine/grid/grid.js';
import { CellFlag } from '../engine/grid/terrain.js';

/** Returns a neighbour that is farther from the threat, and prefers the one with the most room for further retreat. */
export function retreatStep({ grid, hero }: Fight, threat: Cell, barred: number): Cell {
  const present = grid.distance(hero.cell, threat);
  let best: Cell = Cells.None;
  for (let way = 0, most = -1; way < 8; way++) {
    const cell = hero.cell + grid.steps[way];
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
 * neither. Returns `Cells.None` if the hero is on such a cell already.
 */
export function vicinityStep({ grid, hero, paths }: Fight, mask: number, isNear: boolean, barred: number): Cell {
  const { flags, size } = grid;
  if (grid.isNear(hero.cell, mask) === isNear) return Cells.None;
  for (let cell = 0; cell < size; cell++)
    if (!grid.has(cell, CellFlag.Unwalkable) && grid.isInner(cell) && grid.isNear(cell, mask) === isNear)
      flags[cell] |= CellFlag.Marked;
  const step = paths.stepTowardNearest(hero.cell, CellFlag.Marked, CellFlag.Marked, barred);
  for (let cell = 0; cell < size; cell++) flags[cell] &= ~CellFlag.Marked;
  return step;
}

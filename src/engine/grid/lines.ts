import type { Cell, Grid } from './grid.js';
import type { Markable } from './layer.js';

/**
 * Returns how far a line toward (dx, dy) has gone along one axis after some steps. `part` is dx or dy, and `long` is
 * the larger of |dx| and |dy|.
 */
export function progressOnLine(part: number, long: number, steps: number): number {
  const size = (((long >> 1) + steps * Math.abs(part)) / long) | 0;
  return part < 0 ? 0 - size : size;
}

/** Returns the cell that is `steps` along the line from one cell toward another. A line and its reverse can differ. */
export function cellOnLine(grid: Grid, from: Cell, toward: Cell, steps: number): Cell {
  const dx = grid.x(toward) - grid.x(from);
  const dy = grid.y(toward) - grid.y(from);
  const long = Math.max(Math.abs(dx), Math.abs(dy));
  return from + progressOnLine(dx, long, steps) + progressOnLine(dy, long, steps) * grid.width;
}

/**
 * Returns true if no cell strictly between the ends has a `blocking` flag. The line is aimed at `toward`, and `to` must
 * lie on it.
 */
export function isLineClear(grid: Grid, from: Cell, to: Cell, blocking: number, toward = to): boolean {
  for (let steps = grid.distance(from, to) - 1; steps > 0; steps--) {
    if (grid.has(cellOnLine(grid, from, toward, steps), blocking)) return false;
  }
  return true;
}

/** Returns true if the endless line from one cell toward another passes through `cell`. */
export function isOnRay(grid: Grid, from: Cell, toward: Cell, cell: Cell): boolean {
  return cellOnLine(grid, from, toward, grid.distance(from, cell)) === cell;
}

/** Marks a line from the cell after its start, until a cell with a `blocking` flag or the map's outer ring. */
export function markRay(grid: Grid, layer: Markable, from: Cell, toward: Cell, mark: number, blocking: number): void {
  const dx = grid.x(toward) - grid.x(from);
  const dy = grid.y(toward) - grid.y(from);
  const long = Math.max(Math.abs(dx), Math.abs(dy));
  const short = Math.min(Math.abs(dx), Math.abs(dy));
  const diagonal = Math.sign(dx) + Math.sign(dy) * grid.width;
  const straight = Math.abs(dx) === long ? Math.sign(dx) : Math.sign(dy) * grid.width;
  // This loop visits the same cells as `cellOnLine`, without its divisions.
  for (let cell = from, error = long >> 1; long > 0; ) {
    error += short;
    cell += error >= long ? diagonal : straight;
    if (error >= long) error -= long;
    if (!grid.isInner(cell) || grid.has(cell, blocking)) return;
    layer.mark(cell, mark);
  }
}

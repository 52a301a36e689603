import type { Cell, Grid } from '../../engine/grid/grid.js';
import { CellFlag } from '../../engine/grid/terrain.js';

/**
 * Tells whether there is a clear line to a cell. Arenas are lit, so sight has no radius. The line is forgiving: where
 * rounding away from its long axis meets a wall, it may use the cell before that rounding.
 */
export function traceSight(grid: Grid, from: Cell, to: Cell): boolean {
  const dx = grid.x(to) - grid.x(from);
  const dy = grid.y(to) - grid.y(from);
  const isWide = Math.abs(dx) > Math.abs(dy);
  const [long, short] = isWide ? [Math.abs(dx), Math.abs(dy)] : [Math.abs(dy), Math.abs(dx)];
  const [stepX, stepY] = [Math.sign(dx), Math.sign(dy) * grid.width];
  const [along, across] = isWide ? [stepX, stepY] : [stepY, stepX];
  for (let step = 1; step < long; step++) {
    const exact = (step * short) / long;
    const blocks = (offset: number): boolean => grid.has(from + step * along + offset * across, CellFlag.Opaque);
    if (blocks(Math.ceil(exact - 0.5)) && blocks(Math.floor(exact))) return false;
  }
  return true;
}

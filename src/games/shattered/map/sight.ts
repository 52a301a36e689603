// The game's field of view: shadowcasting, run only as far as the one cell that is asked about.
import type { Cell, Grid } from '../../../engine/grid/grid.js';
import { roundViewEdge } from '../../../engine/grid/sight.js';
import { CellFlag } from '../../../engine/grid/terrain.js';

/** A little under a half, so that a slope that only touches a cell does not light it. */
const TOUCH = 0.499;
/** A cell with both of these flags blocks even a mob that sees through grass, which is opaque but not solid. */
export const SOLID_BLOCKERS = CellFlag.Opaque | CellFlag.Solid;

/** An eighth of a view, as rows outward from the viewer and columns across. `row` and `column` are the target. */
class Octant {
  radius = 0;
  /** The flags that a cell must have, all of them, to block sight. */
  blockers = 0;
  from: Cell = 0;
  outward = 0;
  across = 0;
  /** The last column on the map. Everything past it blocks sight. */
  lastColumn = 0;
  row = 0;
  column = 0;

  /**
   * Tells whether light between the slopes `low` and `high` gets from this row to the target. Each run of blockers cuts
   * its slopes out of the window that goes on to the next row.
   */
  isLit(grid: Grid, row: number, low: number, high: number): boolean {
    if (low > high) return false;
    // Radius 2 is a full square.
    const edge = this.radius === 2 ? row : roundViewEdge(row, this.radius);
    const first = Math.floor((row - 0.5) * low + TOUCH);
    const last = Math.min(edge, Math.ceil((row + 0.5) * high - TOUCH));
    const goesOn = row < this.row;
    let openFrom = low;
    let isOpen = true;
    for (let column = first; column <= last; column++) {
      if (column === last && !isOpen && Math.ceil((row - 0.5) * high - TOUCH) !== last) break;
      if (!goesOn && column === this.column) return true;
      const cell = this.from + row * this.outward + column * this.across;
      const blocks = column > this.lastColumn || (grid.flags[cell] & this.blockers) === this.blockers;
      if (!blocks && !isOpen) openFrom = (column - 0.5) / (row - 0.5);
      const endsWindow = blocks && isOpen && column > first && goesOn;
      if (endsWindow && this.isLit(grid, row + 1, openFrom, (column - 0.5) / (row + 0.5))) return true;
      isOpen = !blocks;
    }
    return isOpen && goesOn && this.isLit(grid, row + 1, openFrom, high);
  }
}

const octant = new Octant();

/**
 * Tells whether `to` is visible from `from`. A cell on an axis or a diagonal lies in two octants, and is seen if either
 * shows it.
 */
export function isInView(
  grid: Grid,
  from: Cell,
  to: Cell,
  radius: number,
  blockers: number = CellFlag.Opaque,
): boolean {
  const x = grid.x(from);
  const y = grid.y(from);
  const dx = grid.x(to) - x;
  const dy = grid.y(to) - y;
  octant.radius = radius;
  octant.blockers = blockers;
  octant.from = from;
  octant.row = Math.max(Math.abs(dx), Math.abs(dy));
  octant.column = Math.min(Math.abs(dx), Math.abs(dy));
  if (octant.row <= 1 || octant.row > radius) return octant.row <= 1;
  return (
    (Math.abs(dx) === octant.row && isLitAcross(grid, Math.sign(dx), dy, grid.width, y, grid.height)) ||
    (Math.abs(dy) === octant.row && isLitAcross(grid, Math.sign(dy) * grid.width, dx, 1, x, grid.width))
  );
}

/**
 * Tests the octants on either side of one outward direction. `side` is the target's offset across that direction, and
 * on that cross axis the viewer stands at `place` out of `length`.
 */
function isLitAcross(grid: Grid, outward: number, side: number, step: number, place: number, length: number): boolean {
  octant.outward = outward;
  for (let sign = -1; sign <= 1; sign += 2) {
    octant.across = sign * step;
    octant.lastColumn = sign < 0 ? place : length - 1 - place;
    if (sign * side >= 0 && octant.isLit(grid, 1, 0, 1)) return true;
  }
  return false;
}

import type { Cell, Grid } from '../../../engine/grid/grid.js';
import { roundViewEdge } from '../../../engine/grid/sight.js';
import { CellFlag } from '../../../engine/grid/terrain.js';

const FARTHEST = 8;
const SIDE = 2 * FARTHEST + 1;

/**
 * Remixed's field of view. Each blocker shades its slopes in all later rows, and a cell is hidden only if its centre
 * and both its edges are shaded. So a cell is seen if any of a few fixed runs of cells is clear. Testing those runs
 * needs no cache, which doors and grass would keep emptying.
 */
export class ShadeSight {
  private readonly grid: Grid;
  /** The least radius of view that includes a target, indexed by the target's offset. */
  private readonly radii = new Uint8Array(SIDE * SIDE);
  /** The index in `runs` at which a target's runs begin. They end where the next target's begin. */
  private readonly starts = new Int32Array(SIDE * SIDE + 1);
  /**
   * The runs, one for each slope of each target: a count, then the offsets of the cells that would shade that slope.
   */
  private readonly runs: Int16Array;

  constructor(grid: Grid) {
    this.grid = grid;
    const runs: number[] = [];
    for (let dy = -FARTHEST, target = 0; dy <= FARTHEST; dy++) {
      for (let dx = -FARTHEST; dx <= FARTHEST; dx++, target++) {
        const [row, column] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
        let radius = row;
        while (radius <= FARTHEST && column > roundViewEdge(row, radius)) radius++;
        this.radii[target] = radius;
        for (const cells of withoutRedundant(this.blockerRunsOf(dx, dy))) runs.push(cells.length, ...cells);
        this.starts[target + 1] = runs.length;
      }
    }
    this.runs = Int16Array.from(runs);
  }

  reaches(from: Cell, to: Cell, radius: number): boolean {
    const { grid, runs } = this;
    const dx = grid.x(to) - grid.x(from);
    const dy = grid.y(to) - grid.y(from);
    if (dx > radius || dx < -radius || dy > radius || dy < -radius) return false;
    const target = (dy + FARTHEST) * SIDE + dx + FARTHEST;
    if (this.radii[target] > radius) return false;
    const { flags } = grid;
    for (let at = this.starts[target], last = this.starts[target + 1]; at < last; ) {
      const end = at + 1 + runs[at];
      let met = 0;
      while (++at < end) met |= flags[from + runs[at]];
      if ((met & CellFlag.Opaque) === 0) return true;
    }
    return false;
  }

  /** Lists a target's runs. A cell on a diagonal lies in two octants, and is seen if either shows it. */
  private blockerRunsOf(dx: number, dy: number): number[][] {
    const [stepX, stepY] = [Math.sign(dx), Math.sign(dy) * this.grid.width];
    return [
      ...(Math.abs(dx) >= Math.abs(dy) ? blockerRunsInOctant(Math.abs(dx), Math.abs(dy), stepX, stepY) : []),
      ...(Math.abs(dy) >= Math.abs(dx) ? blockerRunsInOctant(Math.abs(dy), Math.abs(dx), stepY, stepX) : []),
    ];
  }
}

/** Drops each run that holds all of another's cells, since it is never the only clear one. */
function withoutRedundant(runs: number[][]): number[][] {
  const kept: number[][] = [];
  for (const run of runs.toSorted((one, other) => one.length - other.length)) {
    if (!kept.some((shorter) => shorter.every((cell) => run.includes(cell)))) kept.push(run);
  }
  return kept;
}

/** Lists the runs for a cell's centre and edges. Slopes are in halves of a column, so that comparisons are exact. */
function blockerRunsInOctant(row: number, column: number, outward: number, across: number): number[][] {
  return [2 * column, 2 * column - 1, 2 * column + 1].map((halves) => {
    const cells: number[] = [];
    for (let nearer = 1; nearer < row; nearer++) {
      for (let side = 0; side <= Math.min(nearer, column); side++) {
        if (Math.abs(halves * nearer - 2 * side * row) <= row) cells.push(nearer * outward + side * across);
      }
    }
    return cells;
  });
}

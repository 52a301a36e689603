import type { Time } from '../../../engine/fight/schedule.js';
import type { Cell, Grid } from '../../../engine/grid/grid.js';
import type { Layer } from '../../../engine/grid/layer.js';
import { CellFlag, holdsGas } from '../../../engine/grid/terrain.js';
import type { Memory } from '../../../engine/state/memory.js';

const enum BoxEdge {
  Left,
  Top,
  /** `Right` and `Bottom` are one past the last column and row, so that an empty box is all 0. */
  Right,
  Bottom,
  Count,
}

/**
 * The bounding box of the cells that a gas has reached. The game leaves cells outside the box out of its means, and
 * grows the box in the middle of a tick. So gas lasts about a quarter longer than plain averaging would give.
 */
export class GasBox {
  private readonly grid: Grid;
  private readonly edges: Int32Array;
  /** The time of the tick that will find no gas, or 0. */
  private readonly lapsesAt: Float64Array;

  constructor(memory: Memory, grid: Grid) {
    this.grid = grid;
    this.edges = memory.take(Int32Array, BoxEdge.Count);
    this.lapsesAt = memory.take(Float64Array, 1);
  }

  clear(): void {
    this.edges[BoxEdge.Right] = 0;
  }

  /** Notes that the gas has run out. The box stays until the next tick, so gas added before then reuses it. */
  markEmpty(now: Time): void {
    this.lapsesAt[0] = now + 1;
  }

  /** Grows the box for gas that is put on a cell. `isBeforeTick` is for the hero, who acts before the turn's tick. */
  addCell(cell: Cell, now: Time, isBeforeTick = false): void {
    const lapsesAt = this.lapsesAt[0];
    if (lapsesAt > 0 && (isBeforeTick ? lapsesAt < now : lapsesAt <= now)) this.clear();
    this.lapsesAt[0] = 0;
    this.growToInclude(cell);
  }

  private growToInclude(cell: Cell): void {
    const { edges, grid } = this;
    const x = grid.x(cell);
    const y = grid.y(cell);
    const isEmpty = edges[BoxEdge.Right] === 0;
    if (isEmpty || x < edges[BoxEdge.Left]) edges[BoxEdge.Left] = x;
    if (isEmpty || y < edges[BoxEdge.Top]) edges[BoxEdge.Top] = y;
    if (isEmpty || x >= edges[BoxEdge.Right]) edges[BoxEdge.Right] = x + 1;
    if (isEmpty || y >= edges[BoxEdge.Bottom]) edges[BoxEdge.Bottom] = y + 1;
  }

  /** Sets each cell to the mean of itself and its open neighbours, less 1. Returns the previous amounts. */
  spread(gas: Layer): Int32Array {
    const { edges, grid } = this;
    const { width, height, flags } = grid;
    const firstRow = grid.y(gas.first) - 1;
    const lastRow = Math.min(height - 2, grid.y(Math.max(0, gas.end - 1)) + 1);
    const before = gas.takeAmounts();
    let left = edges[BoxEdge.Left];
    let top = edges[BoxEdge.Top];
    let right = edges[BoxEdge.Right];
    let bottom = edges[BoxEdge.Bottom];
    for (let y = Math.max(1, firstRow, top - 1); y <= bottom && y <= lastRow; y++) {
      for (let x = Math.max(1, left - 1); x <= right && x < width - 1; x++) {
        const cell = y * width + x;
        const around = before[cell - 1] | before[cell + 1] | before[cell - width] | before[cell + width];
        if ((before[cell] | around) === 0 || (flags[cell] & CellFlag.Solid) !== 0) continue;
        const west = Number(x > left) & holdsGas(flags[cell - 1]);
        const east = Number(x < right) & holdsGas(flags[cell + 1]);
        const north = Number(y > top) & holdsGas(flags[cell - width]);
        const south = Number(y < bottom) & holdsGas(flags[cell + width]);
        const sideways = west * before[cell - 1] + east * before[cell + 1];
        const sum = before[cell] + sideways + north * before[cell - width] + south * before[cell + width];
        const amount = ((sum / (1 + west + east + north + south)) | 0) - 1;
        if (amount <= 0) continue;
        gas.set(cell, amount);
        if (x >= left && y >= top && x < right && y < bottom) continue;
        this.growToInclude(cell);
        left = edges[BoxEdge.Left];
        top = edges[BoxEdge.Top];
        right = edges[BoxEdge.Right];
        bottom = edges[BoxEdge.Bottom];
      }
    }
    return before;
  }
}

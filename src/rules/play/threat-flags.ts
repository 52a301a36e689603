import type { Cell, Grid } from '../../engine/grid/grid.js';
import { type Markable, THREAT } from '../../engine/grid/layer.js';
import type { Memory } from '../../engine/state/memory.js';

/**
 * Marks threatened cells by their flag alone. It stands in for the threat layer where nothing tells one mark from
 * another, and takes half the time.
 */
export class ThreatFlags implements Markable {
  private readonly flags: Int32Array;
  /** The first cell that may be marked, and the one after the last. */
  private readonly span: Int32Array;

  constructor(memory: Memory, grid: Grid) {
    this.flags = grid.flags;
    this.span = memory.take(Int32Array, 2);
  }

  mark(cell: Cell): void {
    this.flags[cell] |= THREAT.flag;
    this.widen(cell, cell);
  }

  markListed(cells: Int16Array, from: number, to: number): void {
    const { flags } = this;
    for (let at = from; at < to; at++) flags[cells[at]] |= THREAT.flag;
    if (from < to) this.widen(cells[from], cells[to - 1]);
  }

  unmark(): void {
    const { flags, span } = this;
    for (let cell = span[0], end = span[1]; cell < end; cell++) flags[cell] &= ~THREAT.flag;
    span[0] = 0;
    span[1] = 0;
  }

  private widen(first: Cell, last: Cell): void {
    const { span } = this;
    if (span[1] === 0 || first < span[0]) span[0] = first;
    if (last >= span[1]) span[1] = last + 1;
  }
}

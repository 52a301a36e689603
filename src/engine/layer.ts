import type { Cell, Grid } from './grid.js';
import type { Memory } from './memory.js';
import { CellFlag } from './terrain.js';

/** A kind of cell effect: a warning mark, a gas, fire. */
export interface LayerType<F = unknown> {
  /** Its word in policies, and its name in replays. */
  readonly name: string;
  /** Its character on maps. Without one, it is not drawn. */
  readonly glyph?: string;
  /** Its bit among the cell flags. */
  readonly flag: number;
  readonly priority?: number;
  /** Bookkeeping that a player would not see: policies cannot read it. */
  readonly hidden?: boolean;
  /** Runs every turn on which the layer holds anything. */
  tick?(fight: F, layer: Layer): void;
}

/** A warning's own bit in a layer. Each timer that marks cells has another, so warnings can overlap and end apart. */
export const enum Mark {
  Boss = 1,
}

/** Cells that a telegraphed attack will hit, as marks. Every game has it, since the general policies dodge. */
export const THREAT: LayerType = { name: 'threatened', glyph: '!', flag: CellFlag.FirstLayer };

const enum Slot {
  First,
  End,
  /** The marks that have been taken off since someone last asked. */
  Lifted,
  Count,
}

/** A whole amount on each cell. The cell's flag is set wherever the amount is above 0. */
export class Layer {
  readonly type: LayerType;
  private readonly grid: Grid;
  private readonly amounts: Int32Array;
  /** The run of cells outside which every amount is 0. */
  private readonly span: Int32Array;
  private readonly before: Int32Array;

  constructor(memory: Memory, grid: Grid, type: LayerType) {
    this.type = type;
    this.grid = grid;
    this.amounts = memory.take(Int32Array, grid.size);
    this.span = memory.take(Int32Array, Slot.Count);
    this.before = new Int32Array(grid.size);
  }

  get first(): Cell {
    return this.span[Slot.First];
  }

  get end(): Cell {
    return this.span[Slot.End];
  }

  at(cell: Cell): number {
    return this.amounts[cell];
  }

  set(cell: Cell, amount: number): void {
    this.amounts[cell] = amount;
    if (amount <= 0) {
      this.grid.flags[cell] &= ~this.type.flag;
      return;
    }
    this.grid.flags[cell] |= this.type.flag;
    this.widenSpan(cell, cell);
  }

  hasMark(cell: Cell, mark: number): boolean {
    return (this.amounts[cell] & mark) !== 0;
  }

  mark(cell: Cell, mark: number): void {
    this.set(cell, this.amounts[cell] | mark);
  }

  /** Marks a run of listed cells, which are in rising order. */
  cover(cells: Int16Array, from: number, to: number, mark: number): void {
    const { amounts } = this;
    const { flags } = this.grid;
    const { flag } = this.type;
    for (let at = from; at < to; at++) {
      const cell = cells[at];
      amounts[cell] |= mark;
      flags[cell] |= flag;
    }
    if (from < to) this.widenSpan(cells[from], cells[to - 1]);
  }

  /** Takes one mark off every cell. */
  unmark(mark: number): void {
    const { amounts, first, end } = this;
    const { flags } = this.grid;
    const others = ~this.type.flag;
    this.span[Slot.End] = 0;
    this.span[Slot.Lifted] |= mark;
    for (let cell = first; cell < end; cell++) {
      if (amounts[cell] === 0) continue;
      amounts[cell] &= ~mark;
      if (amounts[cell] === 0) flags[cell] &= others;
      else this.widenSpan(cell, cell);
    }
  }

  /** The marks that have been taken off since the last call, even those that are back on. */
  takeLifted(): number {
    const lifted = this.span[Slot.Lifted];
    this.span[Slot.Lifted] = 0;
    return lifted;
  }

  /** Takes 1 off every cell that has any. */
  countDown(): void {
    const { amounts, first, end } = this;
    this.span[Slot.End] = 0;
    for (let cell = first; cell < end; cell++) if (amounts[cell] > 0) this.set(cell, amounts[cell] - 1);
  }

  /** Empties the layer and gives what it held, so that a tick can update all cells together. */
  takeAmounts(): Int32Array {
    this.before.set(this.amounts);
    this.clear();
    return this.before;
  }

  clear(): void {
    const { amounts, end } = this;
    const { flags } = this.grid;
    const others = ~this.type.flag;
    for (let cell = this.first; cell < end; cell++) {
      amounts[cell] = 0;
      flags[cell] &= others;
    }
    this.span[Slot.First] = 0;
    this.span[Slot.End] = 0;
  }

  private widenSpan(first: Cell, last: Cell): void {
    const { span } = this;
    if (span[Slot.End] === 0 || first < span[Slot.First]) span[Slot.First] = first;
    if (last >= span[Slot.End]) span[Slot.End] = last + 1;
  }
}

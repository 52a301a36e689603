import type { Memory } from '../state/memory.js';
import { type Cell, Cells, type Grid } from './grid.js';
import { BitWord } from './planes.js';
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

/** For each layer that a script has defined, an error whose stack tells where. */
export const definitionSiteOf = new WeakMap<LayerType, Error>();

/** A warning's own bit in a layer. Each timer that marks cells has another, so warnings can overlap and end apart. */
export const enum Mark {
  Boss = 1,
}

/** Cells that a telegraphed attack will hit, as marks. Every game has it, since the general policies dodge. */
export const THREAT: LayerType = { name: 'threatened', glyph: '!', flag: CellFlag.FirstLayer };

const enum LayerField {
  First,
  End,
  /** The marks that have been taken off since someone last asked. */
  Lifted,
  Count,
}

function lowestCell(word: number, bits: number): Cell {
  return (word << BitWord.Shift) | (BitWord.LastBit - Math.clz32(bits & (0 - bits)));
}

/** A whole amount on each cell. The cell's flag is set wherever the amount is above 0. */
export class Layer {
  readonly type: LayerType;
  /** Types differ in shape, which makes V8 slow to read theirs. */
  private readonly flag: number;
  private readonly flags: Int32Array;
  private readonly amounts: Int32Array;
  /** The run of cells outside which every amount is 0. */
  private readonly span: Int32Array;
  /** A bit for each cell that may hold something, so that a thin line across the map is quick to go through. */
  private readonly touched: Int32Array;
  private readonly before: Int32Array;

  constructor(memory: Memory, grid: Grid, type: LayerType) {
    this.type = type;
    this.flag = type.flag;
    this.flags = grid.flags;
    this.touched = memory.take(Int32Array, (grid.size >> BitWord.Shift) + 1);
    this.amounts = memory.take(Int32Array, grid.size);
    this.span = memory.take(Int32Array, LayerField.Count);
    this.before = new Int32Array(grid.size);
  }

  get first(): Cell {
    return this.span[LayerField.First];
  }

  get end(): Cell {
    return this.span[LayerField.End];
  }

  at(cell: Cell): number {
    return this.amounts[cell];
  }

  /** The first cell from this one on that may hold something. */
  next(from: Cell): Cell {
    const { touched, end } = this;
    for (let at = from >> BitWord.Shift, skip = from; at << BitWord.Shift < end; at++, skip = 0) {
      const bits = touched[at] & (-1 << skip);
      if (bits !== 0) return lowestCell(at, bits);
    }
    return Cells.None;
  }

  set(cell: Cell, amount: number): void {
    this.amounts[cell] = amount;
    if (amount <= 0) {
      this.flags[cell] &= ~this.flag;
      return;
    }
    this.flags[cell] |= this.flag;
    this.touched[cell >> BitWord.Shift] |= 1 << cell;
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
    const { amounts, flags, flag, touched } = this;
    for (let at = from; at < to; at++) {
      const cell = cells[at];
      amounts[cell] |= mark;
      flags[cell] |= flag;
      touched[cell >> BitWord.Shift] |= 1 << cell;
    }
    if (from < to) this.widenSpan(cells[from], cells[to - 1]);
  }

  /** Takes one mark off every cell. */
  unmark(mark: number): void {
    this.span[LayerField.Lifted] |= mark;
    this.reduce(~mark, 0);
  }

  /** The marks that have been taken off since the last call, even those that are back on. */
  takeLifted(): number {
    const lifted = this.span[LayerField.Lifted];
    this.span[LayerField.Lifted] = 0;
    return lifted;
  }

  /** Takes 1 off every cell that has any. */
  countDown(): void {
    this.reduce(~0, 1);
  }

  /** Empties the layer and gives what it held, so that a tick can update all cells together. */
  takeAmounts(): Int32Array {
    this.before.set(this.amounts);
    this.clear();
    return this.before;
  }

  clear(): void {
    this.reduce(0, 0);
  }

  /** Keeps some bits of each amount, and takes a number off the rest. Which cells are left is random, so nothing branches on it. */
  private reduce(keptBits: number, less: number): void {
    const { amounts, flags, flag, touched, span, end } = this;
    let firstWord = -1;
    let lastWord = -1;
    for (let at = span[LayerField.First] >> BitWord.Shift; at << BitWord.Shift < end; at++) {
      let left = 0;
      for (let bits = touched[at]; bits !== 0; bits &= bits - 1) {
        const cell = lowestCell(at, bits);
        const amount = (amounts[cell] & keptBits) - less;
        const allIfAny = (0 - amount) >> BitWord.LastBit;
        amounts[cell] = amount & allIfAny;
        flags[cell] &= allIfAny | ~flag;
        left |= (1 << cell) & allIfAny;
      }
      touched[at] = left;
      if (left === 0) continue;
      if (firstWord < 0) firstWord = at;
      lastWord = at;
    }
    span[LayerField.First] = firstWord < 0 ? 0 : lowestCell(firstWord, touched[firstWord]);
    span[LayerField.End] = firstWord < 0 ? 0 : ((lastWord + 1) << BitWord.Shift) - Math.clz32(touched[lastWord]);
  }

  private widenSpan(first: Cell, last: Cell): void {
    const { span } = this;
    if (span[LayerField.End] === 0 || first < span[LayerField.First]) span[LayerField.First] = first;
    if (last >= span[LayerField.End]) span[LayerField.End] = last + 1;
  }
}

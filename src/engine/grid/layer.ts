import type { Memory } from '../state/memory.js';
import { type Cell, Cells, type Grid } from './grid.js';
import { BitWord } from './planes.js';
import { CellFlag } from './terrain.js';

/** A kind of cell effect, such as a warning mark, a gas or fire. */
export interface LayerType<F = unknown> {
  /** The name in policies and replays. */
  readonly name: string;
  /** The character on maps. A layer without one is not drawn. */
  readonly glyph?: string;
  /** The layer's bit in the cell flags. */
  readonly flag: number;
  readonly priority?: number;
  /** Marks internal state that a player would not see. Policies cannot read a hidden layer. */
  readonly hidden?: boolean;
  /** Runs every turn on which the layer holds anything. */
  tick?(fight: F, layer: Layer): void;
}

/** Maps each layer that a script has defined to an error whose stack shows where it was defined. */
export const definitionSiteOf = new WeakMap<LayerType, Error>();

/**
 * A mark is one bit of a layer's amounts. The boss and each marking timer have their own, so that warnings can overlap
 * and end separately.
 */
export const enum Mark {
  Boss = 1,
}

/** Marks the cells that a telegraphed attack will hit. Every game has this layer, since the general policies dodge. */
export const THREAT: LayerType = { name: 'threatened', glyph: '!', flag: CellFlag.FirstLayer };

export type Markable = Pick<Layer, 'mark' | 'markListed' | 'unmark'>;

const enum LayerField {
  First,
  End,
  /** The marks that have been removed since the last `takeRemovedMarks`. */
  RemovedMarks,
  Count,
}

function lowestCell(word: number, bits: number): Cell {
  return (word << BitWord.Shift) | (BitWord.LastBit - Math.clz32(bits & (0 - bits)));
}

/** A cell effect, as a whole amount on each cell. The layer's flag is set on every cell whose amount is above 0. */
export class Layer {
  readonly type: LayerType;
  /** A copy of `type.flag`. Layer types differ in shape, which makes V8 slow to read their fields. */
  private readonly flag: number;
  private readonly flags: Int32Array;
  private readonly amounts: Int32Array;
  /** The `LayerField`s. Every amount outside the cells from `First` up to `End` is 0. */
  private readonly span: Int32Array;
  /** A bit for each cell that may have an amount, so that a thin line across the map is quick to iterate. */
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

  /** Returns the first cell at or after `from` that may have an amount. */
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

  /** Marks the cells from `cells[from]` up to `cells[to]`, which must be in rising order. */
  markListed(cells: Int16Array, from: number, to: number, mark: number): void {
    const { amounts, flags, flag, touched } = this;
    for (let at = from; at < to; at++) {
      const cell = cells[at];
      amounts[cell] |= mark;
      flags[cell] |= flag;
      touched[cell >> BitWord.Shift] |= 1 << cell;
    }
    if (from < to) this.widenSpan(cells[from], cells[to - 1]);
  }

  /** Removes one mark from every cell. */
  unmark(mark: number): void {
    this.span[LayerField.RemovedMarks] |= mark;
    this.reduce(~mark, 0);
  }

  /** Returns the marks that have been removed since the last call, even those that have been put back. */
  takeRemovedMarks(): number {
    const removed = this.span[LayerField.RemovedMarks];
    this.span[LayerField.RemovedMarks] = 0;
    return removed;
  }

  /** Subtracts 1 from every amount above 0. */
  countDown(): void {
    this.reduce(~0, 1);
  }

  /** Empties the layer and returns its former amounts, so that a tick can update all cells at once. */
  takeAmounts(): Int32Array {
    this.before.set(this.amounts);
    this.clear();
    return this.before;
  }

  clear(): void {
    this.reduce(0, 0);
  }

  /**
   * Masks each amount with `keptBits`, and then subtracts `less`. Which cells stay above 0 is unpredictable, so the
   * inner loop has no branch.
   */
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

import type { Cell } from '../../../engine/grid/grid.js';
import type { Memory } from '../../../engine/state/memory.js';

const enum PathEnd {
  Head,
  Tail,
}

/** The path that a mob has planned, and keeps between actions. */
export class KeptPath {
  private readonly cells: Int16Array;
  private readonly ends: Int32Array;

  constructor(memory: Memory, capacity: number) {
    this.cells = memory.take(Int16Array, capacity);
    this.ends = memory.take(Int32Array, 2);
  }

  get length(): number {
    return this.ends[PathEnd.Tail] - this.ends[PathEnd.Head];
  }

  at(steps: number): Cell {
    return this.cells[this.ends[PathEnd.Head] + steps];
  }

  set(steps: number, cell: Cell): void {
    this.cells[this.ends[PathEnd.Head] + steps] = cell;
  }

  clear(): void {
    this.ends[PathEnd.Head] = 0;
    this.ends[PathEnd.Tail] = 0;
  }

  copyFrom(route: Int16Array, length: number): void {
    // One element stays free, so that the path can follow a goal that moves.
    const kept = Math.min(length, this.cells.length - 1);
    for (let step = 0; step < kept; step++) this.cells[step] = route[step];
    this.ends[PathEnd.Head] = 0;
    this.ends[PathEnd.Tail] = kept;
  }

  takeFirst(): Cell {
    return this.cells[this.ends[PathEnd.Head]++];
  }

  dropLast(): void {
    this.ends[PathEnd.Tail]--;
  }

  append(cell: Cell): void {
    const { cells, ends } = this;
    if (this.length === cells.length) return;
    if (ends[PathEnd.Tail] === cells.length) {
      cells.copyWithin(0, ends[PathEnd.Head]);
      ends[PathEnd.Tail] -= ends[PathEnd.Head];
      ends[PathEnd.Head] = 0;
    }
    cells[ends[PathEnd.Tail]++] = cell;
  }
}

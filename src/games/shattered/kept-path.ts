import type { Cell } from '../../engine/grid.js';
import type { Memory } from '../../engine/memory.js';

const enum Slot {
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
    return this.ends[Slot.Tail] - this.ends[Slot.Head];
  }

  at(steps: number): Cell {
    return this.cells[this.ends[Slot.Head] + steps];
  }

  set(steps: number, cell: Cell): void {
    this.cells[this.ends[Slot.Head] + steps] = cell;
  }

  clear(): void {
    this.ends[Slot.Head] = 0;
    this.ends[Slot.Tail] = 0;
  }

  adopt(route: Int16Array, length: number): void {
    // One element stays free, so that the path can follow a goal that moves.
    const kept = Math.min(length, this.cells.length - 1);
    for (let step = 0; step < kept; step++) this.cells[step] = route[step];
    this.ends[Slot.Head] = 0;
    this.ends[Slot.Tail] = kept;
  }

  takeFirst(): Cell {
    return this.cells[this.ends[Slot.Head]++];
  }

  dropLast(): void {
    this.ends[Slot.Tail]--;
  }

  append(cell: Cell): void {
    const { cells, ends } = this;
    if (this.length === cells.length) return;
    if (ends[Slot.Tail] === cells.length) {
      cells.copyWithin(0, ends[Slot.Head]);
      ends[Slot.Tail] -= ends[Slot.Head];
      ends[Slot.Head] = 0;
    }
    cells[ends[Slot.Tail]++] = cell;
  }
}

import type { Memory } from '../state/memory.js';
import { CellFlag } from './terrain.js';

export const enum BitWord {
  Shift = 5,
  Bits = 1 << Shift,
  LastBit = Bits - 1,
}

export const enum Plane {
  Unwalkable,
  Solid,
  Obstacle,
  Occupied,
  Count,
}

const FLAGS_WITH_PLANES = CellFlag.Unwalkable | CellFlag.Solid | CellFlag.Obstacle | CellFlag.Occupied;

/** Copies of the flags that pathfinding reads, as one bit for each cell, so that a search reads 32 cells at a time. */
export class Planes {
  private readonly words: Int32Array;

  constructor(memory: Memory, cells: number) {
    this.words = memory.take(Int32Array, Math.ceil(cells / BitWord.Bits) * Plane.Count);
  }

  /** Returns true if every flag in `mask` has a plane. */
  static covers(mask: number): boolean {
    return (mask & ~FLAGS_WITH_PLANES) === 0;
  }

  /** Sets a cell's bit in a plane if `flags` is not 0, and clears it otherwise. */
  put(plane: Plane, cell: number, flags: number): void {
    const at = (cell >> BitWord.Shift) * Plane.Count + plane;
    this.words[at] = (this.words[at] & ~(1 << cell)) | (Number(flags !== 0) << cell);
  }

  /** Returns a bit for each of one word's 32 cells where `(flags & mask) === wanted`. */
  match(word: number, mask: number, wanted: number): number {
    const { words } = this;
    const at = word * Plane.Count;
    return ~(
      mismatches(words[at + Plane.Unwalkable], CellFlag.Unwalkable, mask, wanted) |
      mismatches(words[at + Plane.Solid], CellFlag.Solid, mask, wanted) |
      mismatches(words[at + Plane.Obstacle], CellFlag.Obstacle, mask, wanted) |
      mismatches(words[at + Plane.Occupied], CellFlag.Occupied, mask, wanted)
    );
  }
}

function mismatches(bits: number, flag: number, mask: number, wanted: number): number {
  if ((mask & flag) === 0) return 0;
  return (wanted & flag) === 0 ? bits : ~bits;
}

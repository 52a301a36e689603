import type { Cell, Grid } from './grid.js';
import { BitWord, Planes } from './planes.js';

/** A set of cells with one bit for each, so that a search can step from 32 cells at once. */
export class CellSet {
  /** The bits. Words `first` to `end` hold cells, and empty words on both sides save `spreadFrom` its bounds checks. */
  private readonly words: Int32Array;
  private readonly first: number;
  private readonly end: number;
  /** The width of a row, as whole words and the bits left over. */
  private readonly rowWords: number;
  private readonly rowBits: number;
  /** Every word outside `low` to `high` is empty, so a thin ring on a large map costs little. */
  private low = 0;
  private high = 0;

  constructor({ width, size }: Grid) {
    this.rowWords = width >> BitWord.Shift;
    this.rowBits = width & BitWord.LastBit;
    this.first = this.rowWords + 2;
    this.end = this.first + Math.ceil(size / BitWord.Bits);
    this.words = new Int32Array(this.end + this.first);
  }

  /** Accepts any neighbour of a cell, even one that is off the map. */
  has(cell: Cell): boolean {
    return (this.words[this.first + (cell >> BitWord.Shift)] & (1 << cell)) !== 0;
  }

  add(cell: Cell): void {
    const at = this.first + (cell >> BitWord.Shift);
    this.words[at] |= 1 << cell;
    if (this.high === 0 || at < this.low) this.low = at;
    if (at >= this.high) this.high = at + 1;
  }

  delete(cell: Cell): void {
    this.words[this.first + (cell >> BitWord.Shift)] &= ~(1 << cell);
  }

  clear(): void {
    const { words, high } = this;
    for (let at = this.low; at < high; at++) words[at] = 0;
    this.low = 0;
    this.high = 0;
  }

  copy(other: CellSet): void {
    const { words, end } = this;
    for (let at = this.first; at < end; at++) words[at] = other.words[at];
    this.low = other.low;
    this.high = other.high;
  }

  /** Replaces the set with the cells from `from` up to `to` where `(flags & mask) === wanted`. */
  read({ flags, planes }: Grid, mask: number, wanted: number, from: Cell, to: Cell): void {
    const { words, first, end } = this;
    const hasPlanes = Planes.covers(mask);
    for (let at = first, base = 0; at < end; at++, base += BitWord.Bits) {
      const start = Math.max(base, from);
      const stop = Math.min(base + BitWord.Bits, to);
      let word = 0;
      if (!hasPlanes)
        for (let cell = start; cell < stop; cell++) word |= Number((flags[cell] & mask) === wanted) << cell;
      else if (start < stop) word = planes.match(at - first, mask, wanted) & (-1 << start) & (-1 >>> (base - stop));
      words[at] = word;
    }
    this.low = first;
    this.high = end;
  }

  /** Keeps only the cells that are also in `pool`, and removes them from `pool`. */
  takeOutOf(pool: CellSet): void {
    const { words, high } = this;
    for (let at = this.low; at < high; at++) {
      words[at] &= pool.words[at];
      pool.words[at] ^= words[at];
    }
  }

  /**
   * Computes one ring of a breadth-first search: replaces the set with the cells of `unseen` that neighbour `ring`, and
   * removes them from `unseen`. Cells are neighbours by number, as in `Paths`. Returns false if the new ring is empty.
   */
  spreadFrom(ring: CellSet, unseen: CellSet): boolean {
    const { words, rowWords, rowBits } = this;
    const open = unseen.words;
    const source = ring.words;
    const first = Math.max(this.first, ring.low - rowWords - 1);
    const end = Math.min(this.end, ring.high + rowWords + 1);
    this.clear();
    // A carry is shifted twice, because a shift by 32 would be no shift at all.
    const carry = BitWord.LastBit - rowBits;
    let above = source[first - 2 - rowWords];
    let below = source[first - 1 + rowWords];
    let before = 0;
    let word = 0;
    // The loop reads one word ahead of the one that it writes, and so starts two words early.
    for (let at = first - 2; at < end; at++) {
      const nextAbove = source[at + 1 - rowWords];
      const nextBelow = source[at + 2 + rowWords];
      const fromAbove = (nextAbove << rowBits) | ((above >>> 1) >>> carry);
      const fromBelow = (below >>> rowBits) | ((nextBelow << 1) << carry);
      const after = source[at + 1] | fromAbove | fromBelow;
      if (at >= first) {
        const reached =
          (word | (word << 1) | (before >>> BitWord.LastBit) | (word >>> 1) | (after << BitWord.LastBit)) & open[at];
        words[at] = reached;
        open[at] ^= reached;
      }
      above = nextAbove;
      below = nextBelow;
      before = word;
      word = after;
    }
    let low = first;
    let high = end;
    while (low < high && words[low] === 0) low++;
    if (low >= high) return false;
    while (words[high - 1] === 0) high--;
    this.low = low;
    this.high = high;
    return true;
  }
}

import type { Cell, Grid } from './grid.js';

const WORD_SHIFT = 5;
const WORD_BITS = 1 << WORD_SHIFT;
const LAST_BIT = WORD_BITS - 1;

/** A set of a grid's cells, with a bit for each, so that a search takes a step from 32 cells at once. */
export class CellSet {
  /** The cells' words run from `first` to `end`. The empty ones on both sides spare `spreadFrom` its tests of bounds. */
  private readonly words: Int32Array;
  private readonly first: number;
  private readonly end: number;
  /** The width of a row, as whole words and the bits left over. */
  private readonly rowWords: number;
  private readonly rowBits: number;
  /** Every word outside this run is empty, so a thin ring on a large map costs little. */
  private low = 0;
  private high = 0;

  constructor({ width, size }: Grid) {
    this.rowWords = width >> WORD_SHIFT;
    this.rowBits = width & LAST_BIT;
    this.first = this.rowWords + 2;
    this.end = this.first + Math.ceil(size / WORD_BITS);
    this.words = new Int32Array(this.end + this.first);
  }

  /** It may be asked of any neighbour of a cell, even one off the map. */
  has(cell: Cell): boolean {
    return (this.words[this.first + (cell >> WORD_SHIFT)] & (1 << cell)) !== 0;
  }

  add(cell: Cell): void {
    const at = this.first + (cell >> WORD_SHIFT);
    this.words[at] |= 1 << cell;
    if (this.high === 0 || at < this.low) this.low = at;
    if (at >= this.high) this.high = at + 1;
  }

  delete(cell: Cell): void {
    this.words[this.first + (cell >> WORD_SHIFT)] &= ~(1 << cell);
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

  /** Becomes the cells from `from` up to `to` where `(flags & mask) === wanted`. */
  read(flags: Int32Array, mask: number, wanted: number, from: Cell, to: Cell): void {
    const { words, first, end } = this;
    for (let at = first, base = 0; at < end; at++, base += WORD_BITS) {
      let word = 0;
      for (let cell = Math.max(base, from), stop = Math.min(base + WORD_BITS, to); cell < stop; cell++)
        word |= Number((flags[cell] & mask) === wanted) << cell;
      words[at] = word;
    }
    this.low = first;
    this.high = end;
  }

  /** Keeps only the cells that `pool` has, and takes them out of it. */
  takeOutOf(pool: CellSet): void {
    const { words, high } = this;
    for (let at = this.low; at < high; at++) {
      words[at] &= pool.words[at];
      pool.words[at] ^= words[at];
    }
  }

  /**
   * One ring of a search: becomes the cells of `unseen` that neighbour `ring`, and takes them out of `unseen`.
   * Cells are neighbours by number, as in `Paths`. Tells whether there were any.
   */
  spreadFrom(ring: CellSet, unseen: CellSet): boolean {
    const { words, rowWords, rowBits } = this;
    const open = unseen.words;
    const source = ring.words;
    const first = Math.max(this.first, ring.low - rowWords - 1);
    const end = Math.min(this.end, ring.high + rowWords + 1);
    this.clear();
    let before = withRowsBeside(source, first - 1, rowWords, rowBits);
    let word = withRowsBeside(source, first, rowWords, rowBits);
    for (let at = first; at < end; at++) {
      const after = withRowsBeside(source, at + 1, rowWords, rowBits);
      const reached = (word | (word << 1) | (before >>> LAST_BIT) | (word >>> 1) | (after << LAST_BIT)) & open[at];
      before = word;
      word = after;
      words[at] = reached;
      open[at] ^= reached;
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

/** One word of a set, with the cells just above and below its members added. */
function withRowsBeside(words: Int32Array, at: number, rowWords: number, rowBits: number): number {
  // The carry is shifted twice, because a shift by 32 would be no shift at all.
  const carry = LAST_BIT - rowBits;
  const fromAbove = (words[at - rowWords] << rowBits) | ((words[at - rowWords - 1] >>> 1) >>> carry);
  const fromBelow = (words[at + rowWords] >>> rowBits) | ((words[at + rowWords + 1] << 1) << carry);
  return words[at] | fromAbove | fromBelow;
}

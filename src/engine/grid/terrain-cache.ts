import { mix } from '../dice/random.js';
import type { Grid, TerrainHash } from './grid.js';

const BUDGET_BYTES = 8 << 20;
const MOST_ROWS = 4096;

const enum BucketField {
  HashLow,
  HashHigh,
  Subject,
  /** The row's number plus one, so that 0 is an empty bucket. */
  Row,
  Size,
}

/**
 * Caches rows of numbers that depend only on the terrain and one subject, such as each cell's distance from a goal. The
 * cache lives outside the fight's buffer and holds pure results, so a warm cache and a cold one play the same fight.
 */
export class TerrainCache {
  /** The rows, end to end. An offset into them is valid until the next `lookUp`. */
  readonly cells: Int16Array;
  private readonly grid: Grid;
  private readonly hash: TerrainHash;
  /** Fills a cache row, which starts zeroed. */
  private readonly fill: (subject: number, row: Int16Array) => void;
  private readonly rowLength: number;
  private readonly capacity: number;
  private readonly buckets: Int32Array;
  private readonly mask: number;
  private rows = 0;

  constructor(grid: Grid, hash: TerrainHash, fill: (subject: number, row: Int16Array) => void, rowLength = grid.size) {
    this.rowLength = rowLength;
    this.grid = grid;
    this.hash = hash;
    this.fill = fill;
    this.capacity = Math.min(MOST_ROWS, Math.floor(BUDGET_BYTES / Int16Array.BYTES_PER_ELEMENT / rowLength));
    this.cells = new Int16Array(this.capacity * rowLength);
    this.mask = 2 * MOST_ROWS - 1;
    this.buckets = new Int32Array((this.mask + 1) * BucketField.Size);
  }

  /** Returns the offset in `cells` of the subject's row for the current terrain, and computes the row if need be. */
  lookUp(subject: number): number {
    const at = this.bucketOf(subject);
    const row = this.buckets[at + BucketField.Row];
    return row === 0 ? this.add(at, subject) : (row - 1) * this.rowLength;
  }

  /** Returns the same offset as `lookUp`, or a negative number if the row is not cached. */
  peek(subject: number): number {
    return (this.buckets[this.bucketOf(subject) + BucketField.Row] - 1) * this.rowLength;
  }

  /** Returns the subject's bucket, or the empty bucket where it would go. */
  private bucketOf(subject: number): number {
    const { buckets } = this;
    const low = this.grid.hashes[this.hash];
    const high = this.grid.hashes[this.hash + 1];
    for (let bucket = mix(low ^ subject) & this.mask; ; bucket = (bucket + 1) & this.mask) {
      const at = bucket * BucketField.Size;
      const isSubject =
        buckets[at + BucketField.Subject] === subject &&
        buckets[at + BucketField.HashLow] === low &&
        buckets[at + BucketField.HashHigh] === high;
      if (isSubject || buckets[at + BucketField.Row] === 0) return at;
    }
  }

  private add(at: number, subject: number): number {
    const { buckets } = this;
    if (this.rows === this.capacity) {
      this.rows = 0;
      buckets.fill(0);
      return this.lookUp(subject);
    }
    const { hashes } = this.grid;
    const size = this.rowLength;
    const offset = this.rows++ * size;
    buckets[at + BucketField.HashLow] = hashes[this.hash];
    buckets[at + BucketField.HashHigh] = hashes[this.hash + 1];
    buckets[at + BucketField.Subject] = subject;
    buckets[at + BucketField.Row] = this.rows;
    this.cells.fill(0, offset, offset + size);
    this.fill(subject, this.cells.subarray(offset, offset + size));
    return offset;
  }
}

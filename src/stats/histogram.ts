import { ExactSums } from './exact-sums.js';

/** Values nearer to 0 than this each have a bin of their own. */
const EXACT = 2048;
/** Past `EXACT`, each doubling has this many bins, so a bin is under 1% wide. */
const BINS_PER_DOUBLING = 128;

/** Exact totals of whole numbers, so that merging in any order gives the same result. */
export interface Moments {
  count: number;
  sum: bigint;
  squares: bigint;
}

export interface HistogramData extends Moments {
  min: number;
  max: number;
  /** Counts by the lowest value of each bin. */
  readonly bins: Map<number, number>;
  /**
   * True if large values have a bin each too. That takes memory for every value seen, so it is done only on request.
   */
  isExact?: boolean;
}

/** Returns the first and last whole number of the bin that holds a value. */
export function binOf(value: number): [from: number, to: number] {
  if (Math.abs(value) < EXACT) return [value, value];
  const size = Math.abs(value);
  let width = EXACT / BINS_PER_DOUBLING;
  while (size >= 2 * width * BINS_PER_DOUBLING) width *= 2;
  const from = size - (size % width);
  return value > 0 ? [from, from + width - 1] : [-(from + width - 1), -from];
}

export function emptyHistogram(): HistogramData {
  return { count: 0, sum: 0n, squares: 0n, min: Infinity, max: -Infinity, bins: new Map() };
}

export function mergeHistogram(into: HistogramData, other: HistogramData): HistogramData {
  into.count += other.count;
  into.sum += other.sum;
  into.squares += other.squares;
  into.min = Math.min(into.min, other.min);
  into.max = Math.max(into.max, other.max);
  if (other.isExact) into.isExact = true;
  for (const [bin, count] of other.bins) into.bins.set(bin, (into.bins.get(bin) ?? 0) + count);
  return into;
}

/**
 * Removes values that the histogram holds. If its `min` or `max` goes, the edge of the outermost remaining bin replaces
 * it.
 */
export function removeFromHistogram(from: HistogramData, part: HistogramData): HistogramData {
  from.count -= part.count;
  from.sum -= part.sum;
  from.squares -= part.squares;
  for (const [bin, count] of part.bins) {
    const left = (from.bins.get(bin) ?? 0) - count;
    if (left > 0) from.bins.set(bin, left);
    else from.bins.delete(bin);
  }
  const bins = [...from.bins.keys()].sort((left, right) => left - right);
  const last = bins.at(-1);
  if (last === undefined) return emptyHistogram();
  from.min = Math.max(from.min, bins[0]);
  from.max = Math.min(from.max, from.isExact ? last : binOf(last)[1]);
  return from;
}

/** The bins of one sign, up to the one that holds 2^53. */
const BINS = EXACT + (54 - Math.log2(EXACT)) * BINS_PER_DOUBLING;
const FLOAT = new DataView(new ArrayBuffer(8));
/** Keeps a float's exponent and the first bits of its fraction, which together number its bin. */
const BIN_SHIFT = 20 - Math.log2(BINS_PER_DOUBLING);

function leadingBits(size: number): number {
  FLOAT.setFloat64(0, size);
  return FLOAT.getUint32(0) >>> BIN_SHIFT;
}

const WIDE_BIN_OFFSET = EXACT - leadingBits(EXACT);

/** Numbers the bins from 0. The two signs take turns, so that small values have small numbers. */
function binNumberOf(value: number): number {
  const size = Math.abs(value);
  return 2 * (size < EXACT ? size | 0 : leadingBits(size) + WIDE_BIN_OFFSET) + (value < 0 ? 1 : 0);
}

const enum Moment {
  Sum,
  Squares,
  Count,
}

/** Collects whole numbers up to 2^53. A small one is only counted, since its sums can be worked out from its bin later. */
export class Histogram {
  /** The counts by `binNumberOf`. The array grows to hold the largest bin so far. */
  private counts = new Float64Array(0);
  /** The first value of each bin in use, so that a drain need not search. */
  private firsts: number[] = [];
  /** The counts of the large values, while each has a bin of its own. */
  private exactCounts: Map<number, number> | undefined;
  private readonly moments = new ExactSums(Moment.Count);
  /** The lowest and the highest of the large values. */
  private readonly ends = Float64Array.of(Infinity, -Infinity);

  /** Returns true if the value is the first in its bin. */
  add(value: number): boolean {
    if (Math.abs(value) < EXACT) return this.count(value, 1);
    const { moments, ends, exactCounts } = this;
    moments.addWithSquare(Moment.Sum, value);
    if (value < ends[0]) ends[0] = value;
    if (value > ends[1]) ends[1] = value;
    if (exactCounts === undefined) return this.count(value, 1);
    const before = exactCounts.get(value) ?? 0;
    exactCounts.set(value, before + 1);
    return before === 0;
  }

  /** Adds a value that has a bin of its own several times. */
  addSmall(value: number, times: number): void {
    this.count(value, times);
  }

  /** Gives every value a bin of its own, until the next `drain`. */
  countExactly(): void {
    this.exactCounts ??= new Map();
  }

  /** Returns all that was added, and resets the histogram. */
  drain(): HistogramData {
    const { counts, moments, exactCounts, ends } = this;
    const bins = exactCounts ?? new Map<number, number>();
    let [min, max] = [ends[0], ends[1]];
    for (const first of this.firsts) {
      const number = binNumberOf(first);
      const isSmall = Math.abs(first) < EXACT;
      const bin = isSmall ? first | 0 : binOf(first)[0];
      bins.set(bin, counts[number] + (bins.get(bin) ?? 0));
      if (isSmall) {
        moments.addProduct(Moment.Sum, bin, counts[number]);
        moments.addProduct(Moment.Squares, bin * bin, counts[number]);
        min = Math.min(min, bin);
        max = Math.max(max, bin);
      }
      counts[number] = 0;
    }
    let count = 0;
    for (const inBin of bins.values()) count += inBin;
    const [sum, squares] = moments.drain();
    this.firsts = [];
    this.exactCounts = undefined;
    ends[0] = Infinity;
    ends[1] = -Infinity;
    return { count, sum, squares, min, max, bins, ...(exactCounts && { isExact: true }) };
  }

  private count(value: number, times: number): boolean {
    const number = binNumberOf(value);
    if (number >= this.counts.length) this.growPast(number);
    const before = this.counts[number];
    this.counts[number] = before + times;
    if (before === 0) this.firsts.push(value);
    return before === 0;
  }

  private growPast(number: number): void {
    const grown = new Float64Array(Math.min(2 * BINS, 2 * number + 2));
    grown.set(this.counts);
    this.counts = grown;
  }
}

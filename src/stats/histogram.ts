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

function record(into: HistogramData, value: number, times: number): void {
  const total = BigInt(value) * BigInt(times);
  into.count += times;
  into.sum += total;
  into.squares += total * BigInt(value);
  into.min = Math.min(into.min, value);
  into.max = Math.max(into.max, value);
  const bin = into.isExact ? value : binOf(value)[0];
  into.bins.set(bin, (into.bins.get(bin) ?? 0) + times);
}

/**
 * Collects whole numbers. Adding a small one costs one increment, since its sums can be worked out from its bin later.
 */
export class Histogram {
  private readonly small = new Int32Array(2 * EXACT);
  private large = emptyHistogram();

  add(value: number): void {
    if (value < EXACT && value > -EXACT) this.small[(value | 0) + EXACT]++;
    else record(this.large, value, 1);
  }

  /** Gives every value a bin of its own, until the next `drain`. */
  countExactly(): void {
    this.large.isExact = true;
  }

  /** Returns all that was added, and resets the histogram. */
  drain(): HistogramData {
    const data = this.large;
    for (let index = 0; index < this.small.length; index++) {
      if (this.small[index] > 0) record(data, index - EXACT, this.small[index]);
    }
    this.small.fill(0);
    this.large = emptyHistogram();
    return data;
  }
}

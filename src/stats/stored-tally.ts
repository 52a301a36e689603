// A tally as JSON, for files and queues. Equal tallies give equal text, in whatever order they were merged.
import { mapValues } from '../model/collections.js';
import type { HistogramData } from './histogram.js';
import { emptyTally, type Tally } from './tally.js';

type Pairs = readonly (readonly [number, number])[];

interface StoredHistogram {
  readonly count: number;
  readonly sum: string;
  readonly squares: string;
  /** Null stands for an infinity, here and in the samples. */
  readonly min: number | null;
  readonly max: number | null;
  readonly bins: Pairs;
  readonly isExact?: boolean;
}

export interface StoredTally {
  readonly fights: number;
  readonly histograms: Readonly<Record<string, StoredHistogram>>;
  readonly sums: readonly string[];
  readonly squares: readonly string[];
  readonly products: readonly string[];
  readonly gaps: readonly string[];
  readonly deaths: readonly number[];
  readonly closestWin: readonly [index: number, lowestHp: number] | null;
  readonly firstTimeout: number | null;
  readonly firstLosses: Pairs;
}

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);
const inOrder = (entries: ReadonlyMap<number, number>): Pairs => [...entries].sort(([left], [right]) => left - right);

export function storeTally({ fights, histograms, sums, squares, products, gaps, deaths, samples }: Tally): StoredTally {
  const { index, lowestHp } = samples.closestWin;
  return {
    fights,
    histograms: mapValues(histograms, ({ count, sum, squares: squared, min, max, bins, isExact }) => ({
      count,
      sum: String(sum),
      squares: String(squared),
      min: finite(min),
      max: finite(max),
      bins: inOrder(bins),
      ...(isExact && { isExact }),
    })),
    sums: sums.map(String),
    squares: squares.map(String),
    products: products.map(String),
    gaps: gaps.map(String),
    deaths,
    closestWin: index === Infinity ? null : [index, lowestHp],
    firstTimeout: finite(samples.firstTimeout),
    firstLosses: inOrder(samples.firstLosses),
  };
}

function restoreHistogram({ count, sum, squares, min, max, bins, isExact }: StoredHistogram): HistogramData {
  return {
    count,
    sum: BigInt(sum),
    squares: BigInt(squares),
    min: min ?? Infinity,
    max: max ?? -Infinity,
    bins: new Map(bins),
    ...(isExact && { isExact }),
  };
}

export function restoreTally(stored: StoredTally): Tally {
  const [index, lowestHp] = stored.closestWin ?? [Infinity, Infinity];
  const [sums, squares, products, gaps] = [stored.sums, stored.squares, stored.products, stored.gaps].map((totals) =>
    totals.map(BigInt),
  );
  return {
    fights: stored.fights,
    // A shard of 0.2.0 has no histograms of its timeouts, which no merged report reads.
    histograms: { ...emptyTally().histograms, ...mapValues(stored.histograms, restoreHistogram) },
    sums,
    squares,
    products,
    gaps,
    deaths: [...stored.deaths],
    samples: {
      closestWin: { index, lowestHp },
      firstTimeout: stored.firstTimeout ?? Infinity,
      firstLosses: new Map(stored.firstLosses),
    },
  };
}

// The tests of a check, and the looks that decide them.
import type { Cell } from '../content/cell.js';
import { distinct } from '../model/collections.js';
import type { Origin } from '../model/origin.js';
import { PERCENTILES } from '../stats/distribution.js';
import { type Gate, gapSample, meanSample, type Range, rateSample, type Sample } from '../stats/gate.js';
import { type Estimate, Z } from '../stats/intervals.js';
import { type Band, type Ordering, type Tolerance, usualTolerance } from './expectations.js';
import { type Metric, metricNamed } from './metrics.js';
import type { RunResult } from './result.js';

const WIN_RATE = metricNamed('winRate');
const COUNTS = { winRate: 'wins', lossRate: 'losses', timeoutRate: 'timeouts' } as const;
/** For a percentile, as a share of the fights. */
const PERCENTILE_TOLERANCE = 0.01;
const LEAST_RATE_TOLERANCE = 0.0005;

/** A sample that must lie in a range. It has had enough fights once `error` is small against `tolerance`. */
interface Claim {
  readonly sample: Sample;
  readonly range: Range;
  readonly error: number;
  readonly tolerance: number;
}

export interface Guard {
  readonly kind: 'band' | 'ordering' | 'baseline';
  readonly cells: readonly Cell[];
  readonly metric: Metric;
  /** For an ordering, of the gap in win rate. */
  readonly allowed: Range;
  readonly warnOnly: boolean;
  /** Where the band, the ordering or the tolerance was written. */
  readonly origin: Origin | undefined;
  readonly text?: string;
  readonly baseline?: number;
  /** Null while no fight gives the metric. */
  claims(results: readonly RunResult[]): Claim[] | null;
}

export interface Ruling {
  /** `close` passes. `vague` is close for lack of fights, and `absent` has no such fights at all. */
  readonly verdict: 'inside' | 'outside' | 'close' | 'vague' | 'absent';
  readonly fights: number;
  readonly estimate: Estimate | null;
}

/** Plays each cell on to a total of fights. */
export type Look = (cells: readonly Cell[], fights: number) => Promise<ReadonlyMap<Cell, RunResult>>;

export function sampleOf(metric: Metric, result: RunResult): Sample | null {
  if (metric.distribution === undefined)
    return rateSample(result[COUNTS[metric.name as keyof typeof COUNTS]], result.fights);
  const found = result[metric.distribution];
  return found === null || found.fights < 2 ? null : meanSample(found.mean, found.sd / Math.sqrt(found.fights - 1));
}

export function bandGuard({ cell, metric, range, warnOnly, origin }: Band): Guard {
  const claims = ([result]: readonly RunResult[]): Claim[] | null => {
    if (metric.percentile) return percentileClaims(metric, range, result);
    const sample = sampleOf(metric, result);
    if (sample === null) return null;
    // A narrow band, such as one on rare timeouts, needs a finer eye.
    const width = metric.isRate ? Math.min(1, range[1]) - Math.max(0, range[0]) : range[1] - range[0];
    const tolerance = Math.min(usualTolerance(metric).around(sample.value), Math.max(width / 2, LEAST_RATE_TOLERANCE));
    return [{ sample, range, error: sample.error, tolerance }];
  };
  return { kind: 'band', cells: [cell], metric, allowed: range, warnOnly, origin, claims };
}

/** "p95 is at most 80" says that 95% of fights or more are at most 80, which is a rate. */
function percentileClaims(
  { distribution, percentile }: Metric,
  [least, most]: Range,
  result: RunResult,
): Claim[] | null {
  const found = distribution && result[distribution];
  if (!found || percentile === undefined) return null;
  const share = PERCENTILES[percentile] / 100;
  const claim = (isCounted: (value: number) => boolean, range: Range): Claim => {
    const count = found.histogram.reduce(
      (total, { from, to, fights }) => total + (isCounted((from + to) / 2) ? fights : 0),
      0,
    );
    const sample = rateSample(count, found.fights);
    return { sample, range, error: sample.error, tolerance: PERCENTILE_TOLERANCE };
  };
  return [claim((value) => value <= most, [share, 1]), claim((value) => value < least, [0, share])];
}

export function orderingGuard({ cells, text, margin, warnOnly, origin }: Ordering): Guard {
  const allowed: Range = [margin, Infinity];
  const claims = (results: readonly RunResult[]): Claim[] => {
    const [better, worse] = results.map((result) => sampleOf(WIN_RATE, result) as Sample);
    const sample = gapSample(better, worse);
    return [
      {
        sample,
        range: allowed,
        error: Math.max(better.error, worse.error),
        tolerance: usualTolerance(WIN_RATE).around(0),
      },
    ];
  };
  return { kind: 'ordering', cells, metric: WIN_RATE, allowed, warnOnly, origin, text, claims };
}

export function baselineGuard(
  cell: Cell,
  { metric, around, origin }: Tolerance,
  stored: Pick<Sample, 'value' | 'error'>,
  warnOnly: boolean,
): Guard {
  const tolerance = around(stored.value);
  const claims = ([result]: readonly RunResult[]): Claim[] | null => {
    const sample = sampleOf(metric, result);
    return (
      sample && [
        {
          sample: gapSample(sample, meanSample(stored.value, stored.error)),
          range: [-tolerance, tolerance],
          error: sample.error,
          tolerance,
        },
      ]
    );
  };
  const allowed: Range = [stored.value - tolerance, stored.value + tolerance];
  return { kind: 'baseline', cells: [cell], metric, allowed, warnOnly, origin, baseline: stored.value, claims };
}

/** Doubles the fights of only those cells that have a guard still in doubt. */
export async function rule(
  guards: readonly Guard[],
  gate: Gate,
  look: Look,
  mostFights?: number,
): Promise<Map<Guard, Ruling>> {
  const rulings = new Map<Guard, Ruling>();
  const looks = gate.looks(mostFights);
  for (const fights of looks) {
    const open = guards.filter((guard) => !rulings.has(guard));
    const played = await look(distinct(open.flatMap(({ cells }) => cells)), fights);
    for (const guard of open) {
      const results = guard.cells.map((cell) => played.get(cell) as RunResult);
      const claims = guard.claims(results);
      const verdict =
        (claims && verdictOn(claims, gate)) ??
        (fights < looks[looks.length - 1] ? undefined : claims ? 'vague' : 'absent');
      if (verdict !== undefined) rulings.set(guard, { verdict, fights, estimate: estimateOf(guard, results, claims) });
    }
  }
  return rulings;
}

function verdictOn(claims: readonly Claim[], gate: Gate): Ruling['verdict'] | undefined {
  const judged = claims.map(
    ({ sample, range, error, tolerance }) =>
      gate.judge(sample, range) ?? (error <= gate.enough * tolerance ? 'close' : undefined),
  );
  return judged.includes('outside')
    ? 'outside'
    : judged.includes(undefined)
      ? undefined
      : judged.includes('close')
        ? 'close'
        : 'inside';
}

function estimateOf(
  { kind, metric }: Guard,
  results: readonly RunResult[],
  claims: readonly Claim[] | null,
): Estimate | null {
  if (kind !== 'ordering' || claims === null) return metric.of(results[0]);
  const [{ sample }] = claims;
  const [low, high] = sample.within(Z);
  return { value: sample.value, low, high };
}

/** Plays each cell until every guarded metric is known well enough to serve as a baseline. */
export async function measureBaseline(
  guarded: ReadonlyMap<Cell, readonly Tolerance[]>,
  gate: Gate,
  look: Look,
  mostFights?: number,
): Promise<Map<Cell, RunResult>> {
  const results = new Map<Cell, RunResult>();
  const needsMore = (cell: Cell): boolean =>
    (guarded.get(cell) ?? []).some(({ metric, around }) => {
      const sample = sampleOf(metric, results.get(cell) as RunResult);
      return sample === null || sample.error > gate.enough * around(sample.value);
    });
  let open = [...guarded.keys()];
  for (const fights of gate.looks(mostFights)) {
    for (const [cell, result] of await look(open, fights)) results.set(cell, result);
    open = open.filter(needsMore);
  }
  return results;
}

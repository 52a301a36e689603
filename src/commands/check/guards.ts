// The tests of a check, and the looks that decide them.
import type { Matchup } from '../../content/scenario/matchup.js';
import { distinct } from '../../model/collections.js';
import type { Origin } from '../../model/origin.js';
import { boundedSampleOf, figureOf, type MetricBounds, shareUpTo } from '../../session/bounds.js';
import type { Played } from '../../session/fight-series.js';
import { type Metric, metricNamed } from '../../session/results/metrics.js';
import { PERCENTILES } from '../../stats/distribution.js';
import { type Gate, gapSample, meanSample, type Range, type Sample } from '../../stats/gate.js';
import { type Estimate, Z } from '../../stats/intervals.js';
import { type Band, type Ordering, type Tolerance, usualTolerance } from './expectations.js';

const WIN_RATE = metricNamed('winRate');
/** For a percentile, as a share of the fights. */
const PERCENTILE_TOLERANCE = 0.01;
const LEAST_RATE_TOLERANCE = 0.0005;
/** A guard gets the first of these that any of its claims has. Undefined is still in doubt. */
const PRECEDENCE = ['outside', 'unfinished', undefined, 'absent', 'vague', 'close', 'inside'] as const;

/** A number that must lie in a range, however any unfinished fights end. It has had enough fights once `error` is small against `tolerance`. */
interface Claim extends MetricBounds<Sample> {
  readonly range: Range;
  readonly error: number;
  readonly tolerance: number;
}

export interface Guard {
  readonly kind: 'band' | 'ordering' | 'baseline';
  readonly matchups: readonly Matchup[];
  readonly metric: Metric;
  /** For an ordering, of the gap in win rate. */
  readonly allowed: Range;
  readonly warnOnly: boolean;
  /** Where the band, the ordering or the tolerance was written. */
  readonly origin: Origin | undefined;
  readonly text?: string;
  readonly baseline?: number;
  /** Null while no fight gives the metric. */
  claims(played: readonly Played[]): Claim[] | null;
}

export interface Ruling {
  /**
   * `close` passes. `vague` is close for lack of fights, and `absent` has no such fights at all.
   * `unfinished` is no verdict, since it would turn on fights that did not end.
   */
  readonly verdict: 'inside' | 'outside' | 'close' | 'vague' | 'absent' | 'unfinished';
  readonly fights: number;
  readonly estimate: Estimate | null;
  /** Of the guard's cell that had the most. */
  readonly unfinished: Played['unfinished'];
}

/** Plays each cell on to a total of fights. */
export type Look = (matchups: readonly Matchup[], fights: number) => Promise<ReadonlyMap<Matchup, Played>>;

export function bandGuard({ matchup, metric, range, warnOnly, origin }: Band): Guard {
  const claims = ([played]: readonly Played[]): Claim[] | null => {
    if (metric.percentile) return percentileClaims(metric, range, played);
    const bounds = boundedSampleOf(metric, played);
    if (bounds === null) return null;
    // A narrow band, such as one on rare timeouts, needs a finer eye.
    const width = metric.isRate ? Math.min(1, range[1]) - Math.max(0, range[0]) : range[1] - range[0];
    const usual = usualTolerance(metric).around(Number.isFinite(bounds.least.value) ? bounds.least.value : 0);
    const tolerance = Math.min(usual, Math.max(width / 2, LEAST_RATE_TOLERANCE));
    return [{ ...bounds, range, error: errorOf(bounds), tolerance }];
  };
  return { kind: 'band', matchups: [matchup], metric, allowed: range, warnOnly, origin, claims };
}

/** "p95 is at most 80" says that 95% of fights or more are at most 80, which is a rate. */
function percentileClaims({ distribution, percentile }: Metric, [least, most]: Range, played: Played): Claim[] | null {
  if (distribution === undefined || percentile === undefined) return null;
  const share = PERCENTILES[percentile] / 100;
  // The values are whole numbers, so being under `least` is being at most the whole number before it.
  const ends: [limit: number, range: Range][] = [
    [most, [share, 1]],
    [Math.ceil(least) - 1, [0, share]],
  ];
  const claims: Claim[] = [];
  for (const [limit, range] of ends.filter(([end]) => Number.isFinite(end))) {
    const bounds = shareUpTo(distribution, limit, played);
    if (bounds === null) return null;
    claims.push({ ...bounds, range, error: errorOf(bounds), tolerance: PERCENTILE_TOLERANCE });
  }
  return claims;
}

export function orderingGuard({ matchups, text, margin, warnOnly, origin }: Ordering): Guard {
  const allowed: Range = [margin, Infinity];
  const claims = (played: readonly Played[]): Claim[] => {
    const [better, worse] = played.map((side) => boundedSampleOf(WIN_RATE, side) as MetricBounds<Sample>);
    return [
      {
        least: gapSample(better.least, worse.most),
        most: gapSample(better.most, worse.least),
        range: allowed,
        error: Math.max(errorOf(better), errorOf(worse)),
        tolerance: usualTolerance(WIN_RATE).around(0),
      },
    ];
  };
  return { kind: 'ordering', matchups, metric: WIN_RATE, allowed, warnOnly, origin, text, claims };
}

export function baselineGuard(
  matchup: Matchup,
  { metric, around, origin }: Tolerance,
  stored: Pick<Sample, 'value' | 'error'>,
  warnOnly: boolean,
): Guard {
  const tolerance = around(stored.value);
  const moveTo = (now: Sample): Sample =>
    Number.isFinite(now.value) ? gapSample(now, meanSample(stored.value, stored.error)) : now;
  const claims = ([played]: readonly Played[]): Claim[] | null => {
    const bounds = boundedSampleOf(metric, played);
    if (bounds === null) return null;
    const [least, most] = [bounds.least, bounds.most].map(moveTo);
    return [{ least, most, range: [-tolerance, tolerance], error: errorOf(bounds), tolerance }];
  };
  const allowed: Range = [stored.value - tolerance, stored.value + tolerance];
  return { kind: 'baseline', matchups: [matchup], metric, allowed, warnOnly, origin, baseline: stored.value, claims };
}

function errorOf({ least, most }: MetricBounds<Sample>): number {
  return Math.max(least.error, most.error);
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
    const isLast = fights === looks.at(-1);
    const open = guards.filter((guard) => !rulings.has(guard));
    const latest = await look(distinct(open.flatMap(({ matchups }) => matchups)), fights);
    for (const guard of open) {
      const played = guard.matchups.map((matchup) => latest.get(matchup) as Played);
      const claims = guard.claims(played);
      const verdicts = claims?.map((claim) => verdictOn(claim, gate, isLast)) ?? [isLast ? 'absent' : undefined];
      const [verdict] = PRECEDENCE.filter((each) => verdicts.includes(each));
      if (verdict === undefined) continue;
      const [unfinished = null] = played
        .flatMap((side) => side.unfinished ?? [])
        .sort((one, other) => other.fights - one.fights);
      rulings.set(guard, { verdict, fights, estimate: estimateOf(guard, played, claims), unfinished });
    }
  }
  return rulings;
}

/** Undefined while more fights could tell. */
function verdictOn(claim: Claim, gate: Gate, isLastLook: boolean): Ruling['verdict'] | undefined {
  const { least, most, range, error, tolerance } = claim;
  const [[lowest, leastHigh], [mostLow, highest]] = [least.within(gate.z), most.within(gate.z)];
  const judged = gate.judge({ within: () => [lowest, highest] }, range);
  if (judged !== undefined) return judged;
  const fineEnough = gate.enough * tolerance;
  // More fights narrow the intervals, but never the room that unfinished fights leave between the bounds.
  const straddlesAnEnd = (low: number, high: number): boolean =>
    most.value - least.value > fineEnough &&
    ((low < range[0] && range[0] <= high) || (low <= range[1] && range[1] < high));
  if (straddlesAnEnd(leastHigh, mostLow)) return 'unfinished';
  if (error > fineEnough && !isLastLook) return undefined;
  if (straddlesAnEnd(least.value, most.value)) return 'unfinished';
  return error > fineEnough ? 'vague' : 'close';
}

function estimateOf(
  { kind, metric }: Guard,
  played: readonly Played[],
  claims: readonly Claim[] | null,
): Estimate | null {
  const [first, second] = played.map((side) => figureOf(metric, side));
  if (kind !== 'ordering' || claims === null) return first;
  const [{ least, most }] = claims;
  return first && second && { value: first.value - second.value, low: least.within(Z)[0], high: most.within(Z)[1] };
}

/**
 * What a baseline keeps of a metric. `unfinished` if open fights leave it too uncertain to guard with its tolerance,
 * and null if no fight gives it.
 */
export function baselineSampleOf({ metric, around }: Tolerance, played: Played): Sample | 'unfinished' | null {
  const bounds = boundedSampleOf(metric, played);
  if (bounds === null) return null;
  const { least, most, figure } = bounds;
  return figure === null || most.value - least.value > around(figure.value) ? 'unfinished' : figure;
}

/** Plays each cell until every guarded metric is known well enough to serve as a baseline, or never can be. */
export async function measureBaseline(
  guarded: ReadonlyMap<Matchup, readonly Tolerance[]>,
  gate: Gate,
  look: Look,
  mostFights?: number,
): Promise<Map<Matchup, Played>> {
  const latest = new Map<Matchup, Played>();
  const needsMore = (matchup: Matchup): boolean =>
    (guarded.get(matchup) ?? []).some((tolerance) => {
      const sample = baselineSampleOf(tolerance, latest.get(matchup) as Played);
      return (
        sample !== 'unfinished' && (sample === null || sample.error > gate.enough * tolerance.around(sample.value))
      );
    });
  let open = [...guarded.keys()];
  for (const fights of gate.looks(mostFights)) {
    for (const [matchup, played] of await look(open, fights)) latest.set(matchup, played);
    open = open.filter(needsMore);
  }
  return latest;
}

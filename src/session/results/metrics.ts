import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { findName, suggest } from '../../model/suggest.js';
import { PERCENTILES, type Percentile } from '../../stats/distribution.js';
import type { Estimate } from '../../stats/intervals.js';
import type { RunResult } from './result.js';

export const RATES = { winRate: 'Win rate', lossRate: 'Loss rate', timeoutRate: 'Timeout rate' } as const;

/** The distributions of a result, with their titles, in the order that reports give them. */
export const DISTRIBUTIONS = {
  turns: 'Turns',
  hpLost: 'HP lost',
  netHpLost: 'Net HP lost',
  potionsUsed: 'Potions used',
  worstSpike: 'Worst loss between actions',
  turnsInWins: 'Turns, in wins',
  hpLostInWins: 'HP lost, in wins',
  netHpLostInWins: 'Net HP lost, in wins',
  lowestHpInWins: 'Lowest HP, in wins',
  bossHpLeftInLosses: 'Boss HP left, in losses',
} as const;

export type DistributionName = keyof typeof DISTRIBUTIONS;
export const DISTRIBUTION_NAMES = Object.keys(DISTRIBUTIONS) as DistributionName[];

/** One number of a result: a rate, the mean of a distribution, or a percentile such as `turns.p95`. */
export interface Metric {
  readonly name: string;
  readonly title: string;
  readonly isRate: boolean;
  readonly distribution?: DistributionName;
  readonly percentile?: Percentile;
  /** Reads the metric from a result. Returns null if no fight has a value for it. */
  of(result: RunResult): Estimate | null;
}

export function metricNamed(text: string, origin?: Origin): Metric {
  const [head, part = 'mean', ...rest] = text.trim().split('.');
  const known = Object.keys({ ...RATES, ...DISTRIBUTIONS });
  const name = findName(head, known);
  if (name === undefined) throw new InputError(origin, `unknown metric "${head}". ${suggest(head, known)}`);
  const parts = partsOf(name);
  const found = findName(part, parts);
  if (found === undefined || rest.length > 0)
    throw new InputError(origin, `${name} has no "${[part, ...rest].join('.')}". ${suggest(part, parts)}`);
  if (name in RATES) {
    const rate = name as keyof typeof RATES;
    return { name, title: RATES[rate], isRate: true, of: (result) => result[rate] };
  }
  return ofDistribution(
    name as DistributionName,
    found === 'mean' ? undefined : found === 'median' ? 'p50' : (found as Percentile),
  );
}

/** Every way to name a metric, for the JSON Schemas. */
export function allMetricNames(): string[] {
  return Object.keys({ ...RATES, ...DISTRIBUTIONS }).flatMap((name) => [
    name,
    ...partsOf(name).map((part) => `${name}.${part}`),
  ]);
}

/** What can follow a metric's name after a dot. */
function partsOf(name: string): string[] {
  return name in RATES ? ['mean', 'value'] : ['mean', 'median', ...Object.keys(PERCENTILES)];
}

function ofDistribution(distribution: DistributionName, percentile: Percentile | undefined): Metric {
  return {
    name: percentile ? `${distribution}.${percentile}` : distribution,
    title: DISTRIBUTIONS[distribution] + (percentile ? `, ${percentile}` : ''),
    isRate: false,
    distribution,
    percentile,
    of(result: RunResult): Estimate | null {
      const found = result[distribution];
      if (found === null) return null;
      return percentile
        ? { value: found[percentile], ...found.percentileIntervals[percentile] }
        : { value: found.mean, low: found.low, high: found.high };
    },
  };
}

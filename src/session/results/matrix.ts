import { groupBy } from '../../model/collections.js';
import { type Rate, rateGap } from '../../stats/intervals.js';
import type { RunResult } from './result.js';

/** The win rates of one hero against one boss, under each policy. */
export interface MatrixRow extends Pick<RunResult, 'boss' | 'variants' | 'hero'> {
  /** The win rates by policy name. */
  readonly winRates: Readonly<Record<string, Rate>>;
  /** The best policy's win rate minus the worst's. Null with one policy. */
  readonly skillGap: Rate | null;
}

export function matrixOf(results: readonly RunResult[]): MatrixRow[] {
  if (results.length === 1) return [];
  return groupBy(results, ({ boss, hero }) => JSON.stringify([boss, hero])).map((row) => {
    const { boss, variants, hero } = row[0];
    const rates = row.map(({ winRate }) => winRate).sort((left, right) => right.value - left.value);
    const winRates = Object.fromEntries(row.map(({ policy, winRate }) => [policy, winRate]));
    return {
      boss,
      variants,
      hero,
      winRates,
      skillGap: row.length > 1 ? rateGap(rates[0], rates[row.length - 1]) : null,
    };
  });
}

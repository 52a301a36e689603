import type { FightDefinition } from '../../model/definition.js';
import { fingerprintOf } from '../../runner/fingerprint.js';
import { type Estimate, mean, pairedRateChange } from '../../stats/intervals.js';
import { PAIRED_METRICS, type PairedMetric } from '../../stats/pairing.js';
import type { Tally } from '../../stats/tally.js';
import { winsIn } from './result.js';

/** Variant less base. Rates are fractions, and the rest are means. The intervals come from the differences fight by fight. */
export type Differences = Readonly<Record<PairedMetric, Estimate>>;

/** Whether every fight went the same way as the base's, in all that is paired. */
export function isUnchanged(variant: Tally): boolean {
  return variant.gaps.every((squares) => squares === 0n);
}

/** Two sides with one definition cannot differ in any fight. Only they have a difference of exactly 0. */
export function areIdentical(base: FightDefinition, variant: FightDefinition): boolean {
  return fingerprintOf(base) === fingerprintOf(variant);
}

/** `isIdentical` is from `areIdentical`. Fights that merely went the same way do not show that others would. */
export function differencesOf(base: Tally, variant: Tally, isIdentical = false): Differences {
  const [before, after] = [base, variant].map(totalsOf);
  const count = variant.fights;
  const entries = PAIRED_METRICS.map((metric, at): [PairedMetric, Estimate] => {
    const [sum, squares] = [after[metric] - before[metric], variant.gaps[at]];
    if (isIdentical && squares === 0n) return [metric, { value: 0, low: 0, high: 0 }];
    if (metric.endsWith('Rate'))
      return [metric, pairedRateChange(Number(squares + sum) / 2, Number(squares - sum) / 2, count)];
    // Until one fight differs in a mean, nothing tells how far such a fight would move it, so the ends are unknown.
    return [metric, squares === 0n ? { value: 0, low: null, high: null } : mean({ count, sum, squares })];
  });
  return Object.fromEntries(entries) as Differences;
}

function totalsOf(tally: Tally): Record<PairedMetric, bigint> {
  const { histograms: of, fights } = tally;
  const [wins, losses] = [winsIn(tally), of.bossHpLeftOnLoss.count];
  return {
    winRate: BigInt(wins),
    lossRate: BigInt(losses),
    timeoutRate: BigInt(fights - wins - losses),
    turns: of.winTurns.sum + of.otherTurns.sum,
    hpLost: of.winHpLost.sum + of.otherHpLost.sum,
    netHpLost: of.winNetHpLost.sum + of.otherNetHpLost.sum,
    potionsUsed: of.potionsUsed.sum,
    worstSpike: of.worstSpike.sum,
  };
}

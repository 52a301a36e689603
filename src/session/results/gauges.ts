// The intervals that `--precision` watches.
import { halfWidthOf, rate, trialsForHalfWidth } from '../../stats/intervals.js';
import type { Tally } from '../../stats/tally.js';
import { differencesOf } from './differences.js';
import { winsIn } from './result.js';

/** Measures the longer side of an interval, and estimates how many fights would bring it down to `asked`. */
export type Gauge = (tallies: readonly Tally[], asked: number) => { reached: number; fightsNeeded: number };

export const winRateGauge: Gauge = ([tally], asked) => {
  const winRate = rate(winsIn(tally), tally.fights);
  return { reached: halfWidthOf(winRate), fightsNeeded: trialsForHalfWidth(winRate.value, asked) };
};

/** Watches the least certain change in win rate. `areIdentical` says which variants equal the base. */
export function changeGauge(areIdentical: readonly boolean[]): Gauge {
  return ([base, ...variants], asked) => {
    const changes = variants.map((variant, at) => differencesOf(base, variant, areIdentical[at]).winRate);
    const reached = Math.max(...changes.map(halfWidthOf));
    // An interval's width falls with the square root of the number of fights.
    return { reached, fightsNeeded: (base.fights * reached * reached) / (asked * asked) };
  };
}

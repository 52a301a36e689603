// The intervals that `--precision` watches.
import { halfWidthOf, rate, trialsForHalfWidth } from '../../stats/intervals.js';
import type { Tally } from '../../stats/tally.js';
import { differencesOf } from './differences.js';
import { winsIn } from './result.js';

/** Tells how far an interval reaches on its longer side, and about how many fights would bring that to `asked`. */
export type Gauge = (tallies: readonly Tally[], asked: number) => { reached: number; fightsNeeded: number };

export const winRateGauge: Gauge = ([tally], asked) => {
  const winRate = rate(winsIn(tally), tally.fights);
  return { reached: halfWidthOf(winRate), fightsNeeded: trialsForHalfWidth(winRate.value, asked) };
};

/** Watches the least certain change in win rate. `areIdentical` tells of each variant whether it equals the base. */
export function changeGauge(areIdentical: readonly boolean[]): Gauge {
  return ([base, ...variants], asked) => {
    const changes = variants.map((variant, at) => differencesOf(base, variant, areIdentical[at]).winRate);
    const reached = Math.max(...changes.map(halfWidthOf));
    // An interval narrows as the square root of the fights.
    return { reached, fightsNeeded: (base.fights * reached * reached) / (asked * asked) };
  };
}

// The intervals that `--precision` watches.
import { halfWidthOf, rate, trialsForHalfWidth } from '../stats/intervals.js';
import type { Outline } from './assemble.js';
import type { Gauge } from './precision.js';
import { differencesOf } from './results/differences.js';
import { winsIn } from './results/result.js';

export function gaugeOf(outline: Outline, job: number): Gauge {
  if (outline.command !== 'compare') return winRateGauge;
  return changeGauge(outline.variants[job].map(({ isIdentical = false }) => isIdentical));
}

const winRateGauge: Gauge = ([tally], asked) => {
  const winRate = rate(winsIn(tally), tally.fights);
  return { reached: halfWidthOf(winRate), fightsNeeded: trialsForHalfWidth(winRate.value, asked) };
};

/** Watches the least certain change in win rate. `areIdentical` tells of each variant whether it equals the base. */
function changeGauge(areIdentical: readonly boolean[]): Gauge {
  return ([base, ...variants], asked) => {
    const changes = variants.map((variant, at) => differencesOf(base, variant, areIdentical[at]).winRate);
    const reached = Math.max(...changes.map(halfWidthOf));
    // An interval narrows as the square root of the fights.
    return { reached, fightsNeeded: (base.fights * reached * reached) / (asked * asked) };
  };
}

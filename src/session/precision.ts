// Plays until an interval is narrow enough. Only counts decide when to stop, so every machine stops at the same fight.

import { groupBy } from '../model/collections.js';
import { emptyTally, mergeTally, type Tally } from '../stats/tally.js';
import type { Gauge } from './results/gauges.js';
import type { Stop } from './results/result.js';

/** Each round ends on a multiple of this many fights, unless the job's limit comes first. */
const ROUND_STEP = 1000;
/** A round multiplies the total of fights by at most this factor. */
const MOST_GROWTH = 10;

export interface PrecisionGoal {
  readonly halfWidth: number;
  readonly mostFights: number;
  readonly gauge: Gauge;
  /** Jobs of one thread group are finished together, since a change of group starts new threads. */
  readonly threadGroup: string;
}

/** Plays each goal's job in rounds, until all have stopped. `play` gets the next range of each job that goes on. */
export async function playToPrecision(
  goals: readonly PrecisionGoal[],
  play: (ranges: readonly { job: number; from: number; to: number }[]) => Promise<Tally[][]>,
): Promise<{ tallies: Tally[][]; stops: Stop[] }> {
  const tallies = goals.map((): Tally[] => []);
  const stops: Stop[] = [];
  const firstRanges = goals.map(({ mostFights }, job) => ({ job, from: 0, to: Math.min(ROUND_STEP, mostFights) }));
  for (let open of groupBy(firstRanges, ({ job }) => goals[job].threadGroup))
    while (open.length > 0) {
      const played = await play(open);
      open = open.flatMap(({ job, to }, at) => {
        tallies[job] = played[at].map((tally, side) => mergeTally(tallies[job][side] ?? emptyTally(), tally));
        const next = nextTotalOrStop(goals[job], tallies[job]);
        if (typeof next === 'number') return [{ job, from: to, to: next }];
        stops[job] = next;
        return [];
      });
    }
  return { tallies, stops };
}

/** Returns why a job stops, or else the total of fights that its next round should reach. */
function nextTotalOrStop({ halfWidth, mostFights, gauge }: PrecisionGoal, tallies: readonly Tally[]): Stop | number {
  const [{ fights }] = tallies;
  const { reached, fightsNeeded } = gauge(tallies, halfWidth);
  if (reached <= halfWidth) return { reason: 'precision', asked: halfWidth, reached };
  if (fights >= mostFights) return { reason: 'fightLimit', asked: halfWidth, reached };
  const wanted = Math.min(MOST_GROWTH * fights, Math.max(1.02 * fights, fightsNeeded));
  return Math.min(mostFights, Math.ceil(wanted / ROUND_STEP) * ROUND_STEP);
}

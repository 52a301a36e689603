// Playing until an interval is narrow enough. Only counts decide when to stop, so any machine stops alike.

import { groupBy } from '../model/collections.js';
import { emptyTally, mergeTally, type Tally } from '../stats/tally.js';
import type { Gauge } from './results/gauges.js';
import type { Stop } from './results/result.js';

const STEP = 1000;
const MOST_GROWTH = 10;

export interface PrecisionGoal {
  readonly halfWidth: number;
  readonly mostFights: number;
  readonly gauge: Gauge;
  /** Jobs of one thread group are finished together, since a change of group starts new threads. */
  readonly threadGroup: string;
}

/** Plays each goal's job in rounds, until all have stopped. `play` is told which jobs are open, and their next ranges. */
export async function playToPrecision(
  goals: readonly PrecisionGoal[],
  play: (ranges: readonly { job: number; from: number; to: number }[]) => Promise<Tally[][]>,
): Promise<{ tallies: Tally[][]; stops: Stop[] }> {
  const tallies = goals.map((): Tally[] => []);
  const stops: Stop[] = [];
  const firstLooks = goals.map(({ mostFights }, job) => ({ job, from: 0, to: Math.min(STEP, mostFights) }));
  for (let open of groupBy(firstLooks, ({ job }) => goals[job].threadGroup))
    while (open.length > 0) {
      const played = await play(open);
      open = open.flatMap(({ job, to }, at) => {
        tallies[job] = played[at].map((tally, side) => mergeTally(tallies[job][side] ?? emptyTally(), tally));
        const next = nextLook(goals[job], tallies[job]);
        if (typeof next === 'number') return [{ job, from: to, to: next }];
        stops[job] = next;
        return [];
      });
    }
  return { tallies, stops };
}

/** Stops, or names the next total of fights to look at. */
function nextLook({ halfWidth, mostFights, gauge }: PrecisionGoal, tallies: readonly Tally[]): Stop | number {
  const [{ fights }] = tallies;
  const { reached, fightsNeeded } = gauge(tallies, halfWidth);
  if (reached <= halfWidth) return { reason: 'precision', asked: halfWidth, reached };
  if (fights >= mostFights) return { reason: 'fightLimit', asked: halfWidth, reached };
  const wanted = Math.min(MOST_GROWTH * fights, Math.max(1.02 * fights, fightsNeeded));
  return Math.min(mostFights, Math.ceil(wanted / STEP) * STEP);
}

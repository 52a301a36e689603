// Finds the level at which each troop is fair, in a sweep of the party's level.
import { groupBy } from '../../model/collections.js';
import type { RunResult } from '../../session/results/result.js';
import type { Rate } from '../../stats/intervals.js';

export const DEFAULT_FAIR_RATE = 0.5;

export interface FairLevel {
  readonly troop: number;
  readonly boss: string;
  readonly policy: string;
  /**
   * `found`: from `level` up, every level played reaches the fair win rate. `close`: so it seems, but the interval at
   * `level` or at the level before includes that rate. `below`: all the levels reach it. `above`: the highest does not,
   * and `level` is that one.
   */
  readonly status: 'found' | 'close' | 'below' | 'above';
  readonly level: number;
  /** The win rate at `level`. */
  readonly winRate: Rate;
}

/** Tells whether a sweep has one axis, and that is a level given in plain numbers. */
export function isLevelSweep(
  axes: readonly { paths: readonly string[]; values: readonly (readonly string[])[] }[],
): boolean {
  const [{ paths, values }] = axes;
  const arePlain = values.every((together) => together.every((value) => /^\d+$/.test(value) && value === together[0]));
  return axes.length === 1 && arePlain && paths.every((path) => /^(party\.[^.]+\.)?level$/i.test(path));
}

export function fairLevelsOf(
  results: readonly (RunResult & { readonly row: number; readonly steps: readonly number[] })[],
  levels: readonly number[],
  fair: number,
): FairLevel[] {
  return groupBy(results, ({ row }) => row).map((row) => {
    const cells = row.map(({ steps, winRate }) => ({ level: levels[steps[0]], winRate }));
    cells.sort((left, right) => left.level - right.level);
    // An enemy can gain an action at some party level, so a win rate can fall again.
    const lastUnfair = cells.findLastIndex(({ winRate }) => winRate.value < fair);
    const at = lastUnfair === cells.length - 1 ? -1 : lastUnfair + 1;
    const isClear = at > 0 && cells[at].winRate.low >= fair && cells[at - 1].winRate.high < fair;
    const status = at < 0 ? 'above' : at === 0 ? 'below' : isClear ? 'found' : 'close';
    const [{ troop = 0, boss, policy }] = row;
    return { troop, boss, policy, status, ...cells[at < 0 ? cells.length - 1 : at] };
  });
}

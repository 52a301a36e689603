import type { Matchup } from '../content/scenario/matchup.js';
import { fightsOf, loadScenario, type Scenario } from '../content/scenario/scenario.js';
import { type PlayedJobs, planJobs, resultsOf } from '../session/plan-jobs.js';
import { type MatrixRow, matrixOf } from '../session/results/matrix.js';
import type { RunResult } from '../session/results/result.js';
import { type Plan, type PlayOptions, sessionFor } from '../session/session.js';
import type { Outline } from '../session/shard.js';
import type { Stamp } from '../session/version.js';

export const DEFAULT_FIGHTS = 100_000;
const DEFAULT_FIGHT_LIMIT = 100_000_000;

export interface RunOptions extends PlayOptions {
  /** Play until the win rate's interval reaches no further than this to each side, as in `'0.5%'`. */
  readonly precision?: number | string | undefined;
}

export interface Results extends Stamp {
  readonly seed: number;
  readonly results: readonly RunResult[];
}

export interface RunReport extends Results {
  /** A row for each boss and hero. Empty for a run with one result. */
  readonly matrix: readonly MatrixRow[];
}

export async function planRun(options: RunOptions): Promise<Plan<RunReport>> {
  const session = sessionFor(options, ['precision']);
  const { fights, precision } = options;
  const scenario = await loadScenario(options, { fights, seed: options.seed, precision });
  const { matchups, seed } = scenario;
  await session.prepare(matchups);
  const jobs = matchups.map((matchup) => ({
    matchups: [matchup],
    seed,
    to: fightsFor(scenario, matchup, DEFAULT_FIGHTS),
  }));
  return planJobs(session, {
    outline: { command: 'run', seed },
    jobs,
    precision: scenario.precision,
    assemble: assembleRun,
  });
}

export function assembleRun(played: PlayedJobs<Outline>): RunReport {
  const results = resultsOf(played);
  return { ...played.stamp, seed: played.outline.seed, results, matrix: matrixOf(results) };
}

/** The fights for one result, or with a precision the most to play. `usual` applies where neither is asked for. */
export function fightsFor(scenario: Scenario, matchup: Matchup, usual: number): number {
  return fightsOf(scenario, matchup) ?? (scenario.precision === undefined ? usual : DEFAULT_FIGHT_LIMIT);
}

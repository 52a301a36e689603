import { sum } from 'simple-statistics';
import type { Cell } from '../content/cell.js';
import { fightsOf, loadScenario } from '../content/scenario.js';
import { emptyTally, mergeTally } from '../stats/tally.js';
import { type MatrixRow, matrixOf } from './matrix.js';
import { firstLook, nextLook, type PrecisionGoal } from './precision.js';
import { type RunResult, winsIn } from './result.js';
import { type Plan, type PlayOptions, type Session, sessionFor } from './session.js';
import { STAMP, type Stamp } from './version.js';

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
  const { cells, seed, precision: halfWidth } = scenario;
  const mostFights = (cell: Cell): number =>
    fightsOf(scenario, cell) ?? (halfWidth === undefined ? DEFAULT_FIGHTS : DEFAULT_FIGHT_LIMIT);
  await session.admit(cells);
  if (halfWidth === undefined)
    return session.planFixed(
      { command: 'run', seed },
      cells.map((cell) => ({ cells: [cell], seed, to: mostFights(cell) })),
    );
  session.dependOn({ 'the precision': halfWidth });
  return session.plan(sum(cells.map(mostFights)), async () => {
    const results: RunResult[] = [];
    for (const cell of cells)
      results.push(await playToPrecision(session, cell, seed, { halfWidth, mostFights: mostFights(cell) }));
    return { ...STAMP, seed, results, matrix: matrixOf(results) };
  });
}

async function playToPrecision(session: Session, cell: Cell, seed: number, goal: PrecisionGoal): Promise<RunResult> {
  const tally = emptyTally();
  for (let to = firstLook(goal); ; ) {
    mergeTally(tally, (await session.play([{ cells: [cell], seed, from: tally.fights, to }]))[0][0]);
    const next = nextLook(goal, winsIn(tally), tally.fights);
    if (typeof next !== 'number') return session.summarize(cell, tally, next);
    to = next;
  }
}

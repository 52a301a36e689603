// A boss's tips: the saved comparisons in scenarios/tips/<its id>/.
import { join } from 'node:path';
import type { Cell } from '../content/cell.js';
import { loadScenario, type Scenario } from '../content/scenario.js';
import { filesUnder, projectOf } from '../content/shelves.js';
import { shippedScenarios } from '../content/shipped.js';
import { distinct } from '../model/collections.js';
import type { Estimate } from '../stats/intervals.js';
import type { Tally } from '../stats/tally.js';
import { sidesOf } from './compare.js';
import { type Differences, differencesOf } from './differences.js';
import type { RunResult } from './result.js';
import type { Job, Session } from './session.js';

export interface TipSide extends Pick<RunResult, 'winRate' | 'timeoutRate'> {
  readonly potionsUsed: Estimate;
}

export interface TipResult {
  /** The scenario, as `compare` takes it. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly hero: string;
  /** For each side. */
  readonly fights: number;
  readonly without: TipSide;
  readonly with: TipSide;
  readonly differences: Differences;
}

/** A tip that is ready to play. Its first cell is the fight without it. */
export interface Tip extends Job, Pick<TipResult, 'id' | 'name' | 'about'> {}

type Flags = { readonly fights: number; readonly seed: number };

function tipFiles(boss: string): Map<string, string> {
  const prefix = `tips/${boss}/`;
  const project = projectOf(process.cwd());
  const own = project === undefined ? [] : filesUnder(join(project, 'scenarios', prefix), prefix, 1);
  return new Map([...[...shippedScenarios()].filter(([id]) => id.startsWith(prefix)), ...own]);
}

/** The tip's own hero and policy meet the page's boss, with any changes that were made to it. */
async function loadTip(file: string, page: Cell, flags: Flags): Promise<Scenario> {
  const plain = await loadScenario({ scenario: file }, flags);
  const changes = Object.entries(page.params).filter(([path]) => /^(boss|game)\./.test(path));
  if (changes.length === 0) return plain;
  const variants = distinct([...page.variants, ...plain.cells[0].variants]);
  const set = Object.fromEntries([...changes, ...(variants.length > 0 ? [['boss.variant', variants.join('+')]] : [])]);
  return loadScenario({ scenario: file, set }, flags);
}

export async function tipsFor(page: Cell, flags: Flags): Promise<Tip[]> {
  const tips: Tip[] = [];
  for (const [id, file] of tipFiles(page.boss)) {
    const scenario = await loadTip(file, page, flags);
    const [base] = scenario.cells;
    // A boss that only extends this one goes by the same id.
    if (base.pairing.boss.origin.source !== page.pairing.boss.origin.source) continue;
    const sides = await sidesOf(scenario, {});
    const { name = id, about = '' } = scenario;
    for (const [at, { cells }] of sides.entries()) {
      const numbered = sides.length > 1 ? `${name} (${at + 1})` : name;
      tips.push({ id, name: numbered, about, cells: [base, cells[0]], seed: flags.seed, to: flags.fights });
    }
  }
  return tips;
}

export function tipResultOf(
  session: Session,
  { id, name, about, cells, to }: Tip,
  tallies: readonly Tally[],
): TipResult {
  const [before, after] = cells.map((cell, at): TipSide => {
    const { winRate, timeoutRate, potionsUsed } = session.summarize(cell, tallies[at]);
    return {
      winRate,
      timeoutRate,
      potionsUsed: { value: potionsUsed.mean, low: potionsUsed.low, high: potionsUsed.high },
    };
  });
  const differences = differencesOf(tallies[0], tallies[1]);
  return { id, name, about, hero: cells[0].hero, fights: to, without: before, with: after, differences };
}

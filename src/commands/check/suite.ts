// Loads the suite: the scenarios that one `check` covers, each with its expectations.
import { existsSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { anyOf, BOSS, SCENARIO } from '../../content/lookup/ids.js';
import { isShippedFile } from '../../content/lookup/shipped.js';
import { fileOf } from '../../content/lookup/source.js';
import { shownPath } from '../../content/read/files.js';
import { expandFolders, fileKindAt } from '../../content/scenario/project-files.js';
import { flagNode, loadScenario, type Scenario, type ScenarioOptions } from '../../content/scenario/scenario.js';
import { groupBy } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { type Expectations, readExpectations } from './expectations.js';

const KIND = anyOf('scenario', BOSS, SCENARIO);

export interface SuiteScenario extends Expectations {
  /** The scenario's id or path, as given on the command line. */
  readonly name: string;
  /** The scenario's name in a baseline, which does not depend on the working directory. */
  readonly key: string;
  /** The full path of the scenario's file. */
  readonly file: string;
  readonly scenario: Scenario;
}

/** A place in one of the user's files. */
export interface CheckOrigin {
  /** The path from the working directory, with forward slashes. */
  readonly file: string;
  readonly line: number | null;
}

export async function loadSuite(
  references: readonly string[],
  {
    set,
    troop,
    ignore,
    seed,
    baseline,
  }: Pick<ScenarioOptions, 'set' | 'troop' | 'ignore'> & {
    seed?: number | string | undefined;
    baseline?: string | undefined;
  },
): Promise<SuiteScenario[]> {
  const isPlayable = (file: string): boolean =>
    resolve(file) !== resolve(baseline ?? '') && ['scenario', 'boss'].includes(fileKindAt(file).part);
  const names = references.flatMap((reference) => {
    if (!statSync(reference, { throwIfNoEntry: false })?.isDirectory()) return [reference];
    const files = expandFolders([reference]).filter(isPlayable).map(shownPath);
    if (files.length === 0) throw new InputError({ source: reference }, 'this folder holds no scenarios.');
    return files;
  });
  const suite: SuiteScenario[] = [];
  for (const [name] of groupBy(names, (reference) => baselineKeyOf(reference, baseline))) {
    const scenario = await loadScenario({ scenario: name, set, troop, ignore }, { seed });
    suite.push({
      name,
      key: baselineKeyOf(name, baseline),
      file: fileNamed(name),
      scenario,
      ...readExpectations(scenario),
    });
  }
  return suite;
}

/** Returns where a check was written, or else its scenario's file. Returns null if both ship with bossrush. */
export function originOf(suiteScenario: SuiteScenario, written?: Origin): CheckOrigin | null {
  const isOwnLine = written?.line !== undefined && !isShippedFile(resolve(written.source));
  const [file, line] = isOwnLine ? [resolve(written.source), written.line] : [suiteScenario.file, null];
  return isShippedFile(file) ? null : { file: relative(process.cwd(), file).replaceAll(sep, '/'), line: line ?? null };
}

function fileNamed(reference: string): string {
  return fileOf(flagNode(reference, reference), KIND);
}

/**
 * Returns the path from the baseline's folder, or the id of a shipped scenario, whose path differs between machines.
 */
function baselineKeyOf(reference: string, baseline = 'baseline.json'): string {
  const file = fileNamed(reference);
  const id = isShippedFile(file) ? [...KIND.index()].find(([, shipped]) => shipped === file)?.[0] : undefined;
  return id ?? relative(dirname(resolve(baseline)), file).replaceAll(sep, '/');
}

export function scenarioExists(key: string, baseline: string): boolean {
  return KIND.index().has(key) || existsSync(resolve(dirname(baseline), key));
}

// Saves tuned values in the user's own YAML. Before anything is saved, each edit is checked by reading the scenario
// with it.
import { accessSync, constants, readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { writeWholeFile } from '../../system/whole-file.js';
import { scaledPhaseValues } from '../definitions/phase-scaling.js';
import { isShippedFile } from '../lookup/shipped.js';
import { type Drafts, readTextFile, shownPath, withDrafts } from '../read/files.js';
import type { Node } from '../read/node.js';
import type { Matchup } from '../scenario/matchup.js';
import type { Scenario } from '../scenario/scenario.js';
import { addValue, replaceValue } from './yaml-edit.js';

const BOM = '\ufeff';

/** The values to save for one matchup of the scenario. Null leaves the matchup as it is. */
export type TunedValues = { readonly matchup: Matchup; readonly values: Matchup['params'] } | null;

type Load = () => Promise<Scenario>;
type Edit = (drafts: Map<string, string>, path: string, matchup: Matchup) => void;

/**
 * Checks with the trial values in `probes` that saving would work. Returns the function that saves values and lists the
 * changed files.
 */
export async function planEdits(
  load: Load,
  probes: readonly TunedValues[],
): Promise<(rows: readonly TunedValues[]) => Promise<string[]>> {
  for (const file of (await draftAll(load, probes)).keys()) {
    try {
      for (const path of [file, dirname(realpathSync(file))]) accessSync(path, constants.W_OK);
    } catch {
      throw new InputError({ source: '--write' }, `${shownPath(file)} is read-only, or its folder is.`);
    }
  }
  return async (rows) => {
    const drafts = [...(await draftAll(load, rows))].filter(([file, text]) => text !== readTextFile(file, undefined));
    const written: string[] = [];
    for (const [file, text] of drafts) {
      try {
        writeWholeFile(file, (readFileSync(file, 'utf8').startsWith(BOM) ? BOM : '') + text);
      } catch (error) {
        const changed = written.length === 0 ? 'No file was changed.' : `Only ${written.join(', ')} changed.`;
        const values = rows.flatMap((row) => Object.entries(row?.values ?? {}).map((pair) => pair.join('=')));
        throw new Error(
          `cannot write to ${shownPath(file)} (${(error as Error).message}). ${changed} The answer was ${values.join(', ')}.`,
        );
      }
      written.push(shownPath(file));
    }
    return written;
  };
}

async function draftAll(load: Load, rows: readonly TunedValues[]): Promise<Drafts> {
  let drafts: Drafts = new Map();
  for (const [row, wanted] of rows.entries())
    if (wanted !== null) drafts = await draftMatchup(load, drafts, row, wanted);
  return drafts;
}

/**
 * Tries each way of editing, and takes the first that gives this matchup its values and leaves the others unchanged.
 */
async function draftMatchup(
  load: Load,
  before: Drafts,
  row: number,
  wanted: NonNullable<TunedValues>,
): Promise<Drafts> {
  const scenario = await withDrafts(before, load);
  const expected = scenario.matchups.with(row, wanted.matchup).map(fingerprint);
  // A tuned percentage is saved as plain values, so each phase that it scaled must get its own value too.
  const values = { ...wanted.values, ...scaledPhaseValues(wanted.matchup.settings, Object.keys(wanted.values)) };
  const paths = Object.keys(values);
  let isShared = false;
  for (const edit of editsFor(scenario, scenario.matchups[row], values)) {
    const drafts = new Map(before);
    // Edits go from right to left, so that one does not move the place of the next.
    for (const path of inReverseOrder(paths, scenario.matchups[row])) edit(drafts, path, wanted.matchup);
    const found = (await withDrafts(drafts, load).catch(ignoreBadInput))?.matchups.map(fingerprint) ?? [];
    if (expected.every((print, at) => print === found[at])) return drafts;
    isShared ||= found[row] === expected[row];
  }
  const cause = isShared
    ? `several rows of the matrix take ${paths.join(' and ')} from one place. Narrow it with --boss, --hero or --policy.`
    : `no YAML file of yours has the last word on ${paths.join(' and ')}. Installed files and spreadsheets are never edited, and --set cannot be. Make a scenario of your own, as in "extends: duel".`;
  throw new InputError({ source: '--write' }, cause);
}

/**
 * Lists the ways to save a value, best first: where it is written, in the boss's, hero's or policy's file, or under
 * `set:`.
 */
function editsFor({ written }: Scenario, present: Matchup, values: Matchup['params']): Edit[] {
  const change = (drafts: Map<string, string>, origin: Origin | undefined, edit: (text: string) => string): void => {
    const file = resolve(origin?.source ?? '');
    if (origin?.line === undefined || !/\.(ya?ml|json)$/i.test(file) || isShippedFile(file) || origin.isSheet) return;
    drafts.set(file, edit(drafts.get(file) ?? readTextFile(file, undefined)));
  };
  const inPlace: Edit = (drafts, path, matchup) => {
    const [owner, node] = definingNodeOf(present, path);
    const value = matchup.settings.find((setting) => setting.path === owner)?.value;
    // An override of one end of a roll holds only that end.
    if (node)
      change(drafts, node.origin, (text) =>
        replaceValue(text, node.origin, String(node.isOverride ? values[path] : value)),
      );
  };
  const inOwnFile: Edit = (drafts, path) => {
    const [part, ...keys] = path.split('.');
    const source = present.sources[part as 'boss' | 'hero' | 'policy'];
    change(drafts, source?.origin, (text) => addValue(text, keys, String(values[path])));
  };
  const inScenario: Edit = (drafts, path) =>
    change(drafts, written.at(-1)?.origin, (text) => addValue(text, ['set', path], String(values[path])));
  return [inPlace, inOwnFile, inScenario];
}

/** Finds the node that gave a path its value. The `min` and `max` of a roll have the whole roll's node. */
function definingNodeOf({ givenBy }: Matchup, path: string): [path: string, node: Node | undefined] {
  const owner = givenBy.has(path) ? path : path.replace(/\.(min|max)$/, '');
  return [owner, givenBy.get(owner)];
}

function inReverseOrder(paths: readonly string[], matchup: Matchup): string[] {
  const columnOf = (path: string): number => definingNodeOf(matchup, path)[1]?.origin.column ?? 0;
  return paths.toSorted((left, right) => columnOf(right) - columnOf(left));
}

function fingerprint({ definition }: Matchup): string {
  return JSON.stringify(definition, (key, value) => (key === 'origin' ? undefined : value));
}

function ignoreBadInput(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

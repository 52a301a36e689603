// The files in which runs keep their finished chunks. The latest run in a folder has the plain name,
// and the unfinished work of other runs lies beside it under longer names.
import { existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { StoredTally } from '../../stats/stored-tally.js';
import { writeWholeFile } from '../../system/whole-file.js';
import type { FightRange } from '../batch-progress.js';
import { seal, unseal } from './sealed.js';

/** What a run depends on. Each key names an input, as in "the seed", and its value is that input's fingerprint. */
export type RunInputs = Readonly<Record<string, string>>;

/** The totals of some fights of one batch. Totals can be added to, but never split. */
export interface Segment {
  /** The fingerprint of the batch's definitions and seed. */
  readonly series: string;
  readonly played: readonly FightRange[];
  readonly tallies: readonly StoredTally[];
}

export interface JournalContent {
  readonly inputs: RunInputs;
  /** True once every fight here is in a saved report, so that the next run may replace the file. */
  readonly isFinished: boolean;
  readonly segments: readonly Segment[];
}

export interface JournalFile {
  readonly path: string;
  /** The file's content, or undefined if it is damaged. */
  readonly content: JournalContent | undefined;
}

export const BUILD_INPUT = 'the version of bossrush';

export function partsThatDiffer(before: RunInputs, after: RunInputs): string[] {
  // Another build may fingerprint the same inputs differently, so nothing else is known to differ then.
  if (before[BUILD_INPUT] !== after[BUILD_INPUT]) return [BUILD_INPUT];
  return Object.keys({ ...before, ...after }).filter((part) => before[part] !== after[part]);
}

/** Reads the journal at `path`, and those that were set aside beside it. */
export function readJournals(path: string): JournalFile[] {
  const [folder, latest] = [dirname(path), basename(path)];
  return readdirSync(folder)
    .filter((name) => name.replace(/\.\d+$/, '') === latest)
    .sort()
    .map((name) => join(folder, name))
    .map((file) => ({ path: file, content: readJournal(file) }));
}

export function writeJournal(path: string, content: JournalContent): void {
  writeWholeFile(path, JSON.stringify(seal(content)));
}

/** Moves a journal out of the way of another run. */
export function setAside(path: string): void {
  let number = 1;
  while (existsSync(`${path}.${number}`)) number++;
  renameSync(path, `${path}.${number}`);
}

function readJournal(path: string): JournalContent | undefined {
  try {
    const content = unseal<JournalContent>(JSON.parse(readFileSync(path, 'utf8')));
    return content && { ...content, isFinished: content.isFinished ?? isOlderThanReport(path) };
  } catch {
    return undefined;
  }
}

/**
 * Guesses whether a run of version 0.2.0 finished. Its journal does not say, but a finished run wrote its report last.
 */
function isOlderThanReport(path: string): boolean {
  const report = statSync(join(dirname(path), 'results.json'), { throwIfNoEntry: false });
  return report !== undefined && report.mtimeMs >= statSync(path).mtimeMs;
}

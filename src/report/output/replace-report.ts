import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWholeFile } from '../../system/whole-file.js';
import { hashText, MANIFEST_FILE, type Manifest, manifestText } from './manifest.js';

const STAGING_FOLDER = '.bossrush-new';

/**
 * Replaces the `earlier` files with a report's, and returns the names of the stale files that were removed. All files
 * are staged first, so a full disk leaves the earlier report whole. The function is synchronous, so Ctrl-C cannot
 * interrupt it.
 */
export function replaceReport(folder: string, files: ReadonlyMap<string, string>, earlier: Manifest): string[] {
  const staging = join(folder, STAGING_FOLDER);
  const final = new Map([...files].map(([name, text]) => [name, [hashText(text)]]));
  // This manifest knows both reports, so a run that is killed halfway leaves no file that looks like the user's.
  const interim = new Map(earlier);
  for (const [name, hashes] of final) interim.set(name, [...(earlier.get(name) ?? []), ...hashes]);
  const stale = [...earlier.keys()].filter((name) => !files.has(name));
  const [written, removed]: string[][] = [[], []];
  try {
    rmSync(staging, { recursive: true, force: true });
    mkdirSync(staging);
    for (const [name, text] of [...files, ['interim', manifestText(interim)], ['final', manifestText(final)]])
      writeWholeFile(join(staging, name), text);
    renameSync(join(staging, 'interim'), join(folder, MANIFEST_FILE));
    for (const name of files.keys()) {
      renameSync(join(staging, name), join(folder, name));
      written.push(name);
    }
    for (const name of stale) {
      rmSync(join(folder, name), { force: true });
      removed.push(name);
    }
    renameSync(join(staging, 'final'), join(folder, MANIFEST_FILE));
    return removed;
  } catch (error) {
    throw new Error(`cannot write to "${folder}" (${(error as Error).message}). ${describeChanges(written, removed)}`);
  } finally {
    removeQuietly(staging);
  }
}

function describeChanges(written: readonly string[], removed: readonly string[]): string {
  if (written.length === 0) return 'The report files that were there are unchanged.';
  const gone = removed.length === 0 ? '' : ` These were removed: ${removed.join(', ')}.`;
  return `These are of the new report: ${written.join(', ')}.${gone} Any others are still of the earlier one.`;
}

/** Ignores a failure, which must not hide the message of an earlier one. The next run removes what is left. */
function removeQuietly(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {}
}

// The manifest lists the files that bossrush wrote into a folder. Each has a hash, so that a file which was edited
// since counts as the user's.
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isReportFileName } from './file-names.js';
import { recognizeReportFiles } from './recognize-files.js';

export const MANIFEST_FILE = '.bossrush-files';

/** Hashes by file name. While a report is being replaced, a name has both its old hash and its new one. */
export type Manifest = ReadonlyMap<string, readonly string[]>;

/** Hashes a file's text. Line endings are normalized, since git changes them on Windows. */
export function hashText(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);
}

export function manifestText(manifest: Manifest): string {
  const files = Object.fromEntries([...manifest].sort(([left], [right]) => (left < right ? -1 : 1)));
  return `${JSON.stringify({ about: 'The files here that bossrush wrote, and may replace.', files }, null, 2)}\n`;
}

/** Returns the files that are still as bossrush wrote them, and the names of those that were changed since. */
export function findOwnFiles(folder: string): { own: Manifest; edited: string[] } {
  const texts = new Map(
    readdirSync(folder)
      .filter((name) => isReportFileName(name) && lstatSync(join(folder, name)).isFile())
      .map((name) => [name, () => readFileSync(join(folder, name), 'utf8')]),
  );
  const hashOf = (name: string): string => hashText((texts.get(name) as () => string)());
  const listed = readManifest(folder);
  if (listed === undefined)
    return { own: new Map(recognizeReportFiles(texts).map((name) => [name, [hashOf(name)]])), edited: [] };
  const present = [...listed.keys()].filter((name) => texts.has(name)).map((name) => [name, hashOf(name)]);
  const own = new Map(present.flatMap(([name, hash]) => (listed.get(name)?.includes(hash) ? [[name, [hash]]] : [])));
  return { own, edited: present.map(([name]) => name).filter((name) => !own.has(name)) };
}

/** Returns undefined if the manifest is missing or damaged. */
function readManifest(folder: string): Manifest | undefined {
  try {
    const entries = Object.entries<string[]>(JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8')).files);
    return entries.every(([, hashes]) => Array.isArray(hashes)) ? new Map(entries) : undefined;
  } catch {
    return undefined;
  }
}

// The scripts that a worker has. A job only names them, and nothing that it names is loaded from anywhere else.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LIMITS } from '../../model/limits.js';
import { scriptHash } from '../../script/loader/script-hash.js';
import { BUILT } from '../fingerprint.js';

const SHIPPED = /^bosses(\/[\w-]+)+\.js$/;
const DEEPEST = 5;
const MOST_FILES = 20_000;

/** The URLs of the scripts in and below a folder, by their portable names. */
export function scriptsIn(top: string): Map<string, string> {
  const found = new Map<string, string>();
  const folders = [{ path: top, depth: 0 }];
  let files = 0;
  for (const { path: folder, depth } of folders) {
    for (const entry of entriesIn(folder)) {
      const path = join(folder, entry);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (++files > MOST_FILES) return found;
      if (stats?.isDirectory() && depth < DEEPEST) folders.push({ path, depth: depth + 1 });
      if (!stats?.isFile() || !/\.[cm]?[jt]s$/.test(entry) || stats.size > LIMITS.fileBytes) continue;
      const name = `#${scriptHash(path)}`;
      found.set(name, pathToFileURL(path).href + name);
    }
  }
  return found;
}

/** A folder that cannot be read holds nothing that could be loaded. */
function entriesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name !== 'node_modules' && !name.startsWith('.'));
  } catch {
    return [];
  }
}

export function localUrlOf(name: string, own: ReadonlyMap<string, string>): string {
  const url = SHIPPED.test(name) && existsSync(new URL(name, BUILT)) ? new URL(name, BUILT).href : own.get(name);
  if (url === undefined) throw new Error('the job names a script that this worker does not have');
  return url;
}

// Finds the scripts that a worker has. A job only names its scripts, and the worker loads them from nowhere else.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LIMITS } from '../../model/limits.js';
import { statsOf } from '../../script/loader/named-data.js';
import { scriptHash } from '../../script/loader/script-hash.js';
import { BUILD_ROOT } from '../fingerprint.js';

const SHIPPED = /^bosses(\/[\w-]+)+\.js$/;
const DEEPEST = 5;
const MOST_FILES = 20_000;

/** Returns the URLs of the scripts in and below a folder, by their portable names. */
export function scriptsIn(top: string): Map<string, string> {
  const found = new Map<string, string>();
  const folders = [{ path: top, depth: 0 }];
  let files = 0;
  for (const { path: folder, depth } of folders) {
    for (const entry of entriesIn(folder)) {
      const path = join(folder, entry);
      const stats = statsOf(path);
      if (++files > MOST_FILES) return found;
      if (stats?.isDirectory() && depth < DEEPEST) folders.push({ path, depth: depth + 1 });
      if (!stats?.isFile() || !/\.[cm]?[jt]s$/.test(entry) || stats.size > LIMITS.fileBytes) continue;
      const name = `#${scriptHash(path)}`;
      found.set(name, pathToFileURL(path).href + name);
    }
  }
  return found;
}

/** Lists a folder. An unreadable one counts as empty, since no script could be loaded from it. */
function entriesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name !== 'node_modules' && !name.startsWith('.'));
  } catch {
    return [];
  }
}

export function localUrlOf(name: string, own: ReadonlyMap<string, string>): string {
  const url =
    SHIPPED.test(name) && existsSync(new URL(name, BUILD_ROOT)) ? new URL(name, BUILD_ROOT).href : own.get(name);
  if (url === undefined) throw new Error('the job names a script that this worker does not have');
  return url;
}

import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { readScriptFiles, type ScriptFiles } from './script-files.js';

/**
 * Hashes a user's script, the files that it imports and the data that it names. Folders and line endings do not count.
 */
export function scriptHash(path: string): string {
  return hashOf(readScriptFiles(path));
}

export function hashOf({ code, data }: ScriptFiles): string {
  const hash = createHash('sha256');
  for (const text of code.values()) hash.update(text);
  const digests = [...data].map(([file, bytes]) => basename(file) + createHash('sha256').update(bytes).digest('hex'));
  for (const digest of digests.sort()) hash.update(digest);
  return hash.digest('hex').slice(0, 16);
}

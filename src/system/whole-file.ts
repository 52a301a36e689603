import { chmodSync, existsSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';

/**
 * Writes a file atomically. An existing file keeps its mode, and the symbolic links to it.
 * The package write-file-atomic is not used, since it mistakes a short write on a full disk for a whole one.
 */
export function writeWholeFile(path: string, text: string): void {
  const exists = existsSync(path);
  const file = exists ? realpathSync(path) : path;
  const temporary = `${file}.${process.pid}-${threadId}.new`;
  try {
    writeFileSync(temporary, text, { flush: true });
    if (exists) chmodSync(temporary, statSync(file).mode);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Deletes what a process left behind if it was killed while writing `path`. No other process may be writing it now. */
export function removeUnfinishedWrites(path: string): void {
  for (const name of readdirSync(dirname(path)))
    if (/^(.*)\.\d+-\d+\.new$/.exec(name)?.[1] === basename(path)) rmSync(join(dirname(path), name), { force: true });
}

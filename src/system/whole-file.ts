import { chmodSync, existsSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';

/**
 * Writes all of a file or none of it. One that is there keeps its mode, and the links to it.
 * write-file-atomic would take the short write of a disk that fills for a whole one.
 */
export function writeWholeFile(path: string, text: string): void {
  const isThere = existsSync(path);
  const file = isThere ? realpathSync(path) : path;
  const aside = `${file}.${process.pid}-${threadId}.new`;
  try {
    writeFileSync(aside, text, { flush: true });
    if (isThere) chmodSync(aside, statSync(file).mode);
    renameSync(aside, file);
  } finally {
    rmSync(aside, { force: true });
  }
}

/** Deletes what a process left behind if it was killed while writing `path`. No other process may be writing it now. */
export function removeUnfinishedWrites(path: string): void {
  for (const name of readdirSync(dirname(path)))
    if (/^(.*)\.\d+-\d+\.new$/.exec(name)?.[1] === basename(path)) rmSync(join(dirname(path), name), { force: true });
}

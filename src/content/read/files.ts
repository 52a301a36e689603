import { AsyncLocalStorage } from 'node:async_hooks';
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import type { Origin } from '../../model/origin.js';

/** The unsaved texts of some files, by path. */
export type Drafts = ReadonlyMap<string, string>;

const drafts = new AsyncLocalStorage<Drafts>();

/** Reads input as it would be with some files changed, so that an edit can be checked before it is saved. */
export function withDrafts<T>(texts: Drafts, read: () => Promise<T>): Promise<T> {
  return drafts.run(texts, read);
}

/** Returns a path as messages show it: relative if it lies inside the working folder. */
export function shownPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith('..') || isAbsolute(fromHere) ? path : fromHere || '.';
}

/** Reads a file of limited size. `namedAt` is where the user asked for the file, which is where an error points. */
export function readBytes(path: string, namedAt: Origin | undefined, mostBytes: number = LIMITS.fileBytes): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new Error(`it is ${stats.isDirectory() ? 'a folder' : 'not a plain file'}. Name a file.`);
    if (stats.size > mostBytes)
      throw new Error(
        `it is over the limit of ${mostBytes} bytes (${Math.round(mostBytes / (mostBytes % 1e6 === 0 ? 1e6 : 2 ** 20))} MB).`,
      );
    return readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw unreadable(path, namedAt, code === 'ENOENT' ? 'there is no such file. Check the path.' : message);
  }
}

/** Reads a file's unsaved draft if it has one, and otherwise the file. */
export function readLatestBytes(path: string, namedAt: Origin | undefined, mostBytes?: number): Buffer {
  const draft = drafts.getStore()?.get(path);
  return draft === undefined ? readBytes(path, namedAt, mostBytes) : Buffer.from(draft);
}

export function readTextFile(path: string, namedAt: Origin | undefined, mostBytes?: number): string {
  const bytes = readLatestBytes(path, namedAt, mostBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw unreadable(path, namedAt, 'it is not UTF-8 text. Save it as UTF-8.');
  }
}

export function unreadable(path: string, namedAt: Origin | undefined, cause: string): InputError {
  return new InputError(namedAt, `cannot read ${shownPath(path)}: ${cause}`);
}

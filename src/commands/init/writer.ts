import { appendFileSync, constants, copyFileSync, lstatSync } from 'node:fs';
import { writeWholeFile } from '../../system/whole-file.js';

export type FileStatus = 'created' | 'changed' | 'refreshed' | 'kept';

/** Writes the files of `init`, and remembers what became of each. */
export class FileWriter {
  /** The status of each file, by its full path. */
  readonly statuses = new Map<string, FileStatus>();

  /** Leaves a file that is already there as it is. */
  create(path: string, text: string): void {
    if (isTaken(path)) this.statuses.set(path, 'kept');
    else this.write(path, text);
  }

  write(path: string, text: string): void {
    this.record(path, () => writeWholeFile(path, text));
  }

  append(path: string, text: string): void {
    this.record(path, () => appendFileSync(path, text));
  }

  copy(source: string, path: string): void {
    this.record(path, () => copyFileSync(source, path, constants.COPYFILE_EXCL));
  }

  private record(path: string, change: () => void): void {
    const isNew = !isTaken(path) || this.statuses.get(path) === 'created';
    change();
    this.statuses.set(path, isNew ? 'created' : 'changed');
  }
}

/** Returns true if anything has this path, even a broken link. */
export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

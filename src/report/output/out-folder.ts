import { accessSync, constants, lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { distinct } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import { unseal } from '../../runner/journal/sealed.js';
import { type Shard, type ShardPart, shardName } from '../../session/shard.js';
import { lockFolder } from '../../system/folder-lock.js';
import { removeUnfinishedWrites, writeWholeFile } from '../../system/whole-file.js';
import type { Presentation } from '../document.js';
import { toCompactJson } from '../formats/json.js';
import { mayWrite, type SavingCommand } from './file-names.js';
import { findOwnFiles, type Manifest } from './manifest.js';
import { replaceReport } from './replace-report.js';

/** The use that a run will make of a folder. */
export interface FolderUse {
  readonly command: SavingCommand;
  readonly shard?: Shard | undefined;
  /**
   * Returns the full paths of the files that the run reads. An input is never replaced or removed, whoever wrote it.
   */
  inputFiles(): readonly string[];
}

/** The paths that a save wrote and removed, for telling the user. */
export interface SavedFiles {
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

/** The `--out` folder, held by one run at a time. Only files that bossrush wrote are ever replaced or removed. */
export class OutFolder {
  readonly release: () => Promise<void>;
  private readonly path: string;
  private readonly use: FolderUse;

  private constructor(path: string, use: FolderUse, release: () => Promise<void>) {
    this.path = path;
    this.use = use;
    this.release = release;
  }

  /**
   * Creates and locks the folder, and refuses it before any fight is played if the results could not be saved there.
   */
  static async claim(path: string, use: FolderUse): Promise<OutFolder> {
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      throw outError(`cannot write to "${path}" (${(error as Error).message}). Name a folder that you can write to.`);
    }
    // Each shard has files of its own, so different shards can share a folder at once.
    const release = await lockFolder(path, use.shard === undefined ? '' : shardName(use.shard));
    if (release === undefined)
      throw outError(`another run is using "${path}". Wait for it to end, or name another folder.`);
    const folder = new OutFolder(path, use, release);
    try {
      if (use.shard === undefined) folder.replaceableFiles((name) => mayWrite(use.command, name), NOT_STARTED);
      else folder.partFile(use.shard, NOT_STARTED);
    } catch (error) {
      await release();
      throw error;
    }
    return folder;
  }

  /** Saves a report. The folder is checked again, since the user may have put a file there during a long run. */
  async saveReport(presentation: Presentation): Promise<SavedFiles> {
    const files = await (await import('./report-files.js')).renderFiles(presentation);
    const replaceable = this.replaceableFiles((name) => files.has(name), NOT_SAVED);
    const removed = replaceReport(this.path, files, replaceable);
    const inFolder = (name: string): string => join(this.path, name);
    return { written: [...files.keys()].map(inFolder), removed: removed.map(inFolder) };
  }

  savePart(part: ShardPart): SavedFiles {
    const file = this.partFile(part.shard, NOT_SAVED);
    try {
      removeUnfinishedWrites(file);
      writeWholeFile(file, toCompactJson(part));
    } catch (error) {
      throw new Error(`cannot write ${file} (${(error as Error).message}). It is unchanged.`);
    }
    return { written: [file], removed: [] };
  }

  /** Returns bossrush's own files. Throws if any other file has a name that `isWritten` accepts. */
  private replaceableFiles(isWritten: (name: string) => boolean, ending: string): Manifest {
    const { own, edited } = findOwnFiles(this.path);
    const inputs = this.use.inputFiles().flatMap((file) => (this.contains(file) ? [basename(file)] : []));
    // Where the file system ignores letter case, Report.md is in the way of report.md.
    const present = readdirSync(this.path)
      .map((name) => name.toLowerCase())
      .filter((name) => isWritten(name) && lstatSync(join(this.path, name), { throwIfNoEntry: false }));
    const obstacles = distinct([...inputs.filter(isWritten), ...present]).flatMap((name) => {
      const file = join(this.path, name);
      if (inputs.includes(name)) return [`${file} is an input of this command`];
      if (edited.includes(name)) return [`${file} was changed after bossrush wrote it`];
      return own.has(name) ? [] : [`${file} was not written by bossrush`];
    });
    if (obstacles.length > 0) throw obstacleError(obstacles, ending);
    return new Map([...own].filter(([name]) => !inputs.includes(name)));
  }

  /** Returns the path of a shard's part. Throws if anything but an intact part is already there. */
  private partFile(shard: Shard, ending: string): string {
    const file = join(this.path, `shard-${shardName(shard)}.json`);
    if (lstatSync(file, { throwIfNoEntry: false }) === undefined || isPart(file)) return file;
    throw obstacleError([`${file} is no shard as bossrush wrote it`], ending);
  }

  private contains(file: string): boolean {
    try {
      return realpathSync.native(dirname(file)) === realpathSync.native(this.path);
    } catch {
      return false;
    }
  }
}

const NOT_STARTED = 'No fight was played.';
const NOT_SAVED = 'No file of the report was changed.';

function isPart(file: string): boolean {
  try {
    return lstatSync(file).isFile() && unseal(JSON.parse(readFileSync(file, 'utf8'))) !== undefined;
  } catch {
    return false;
  }
}

function obstacleError(obstacles: readonly string[], ending: string): InputError {
  const them = obstacles.length === 1 ? 'it' : 'them';
  return outError(
    `${obstacles.join(', and ')}. Saving could replace ${them}. Move ${them}, or name another folder. ${ending}`,
  );
}

function outError(reason: string): InputError {
  return new InputError({ source: '--out' }, reason);
}

// Plays a plan and saves its report or shard, in the same way for the command line and the library.
import { resolve } from 'node:path';
import type { Plan } from '../../session/session.js';
import type { ShardPart } from '../../session/shard.js';
import { reproducibleOptions } from '../command-line.js';
import type { Presentation } from '../document.js';
import type { SavingCommand } from './file-names.js';
import type { FolderUse, OutFolder, SavedFiles } from './out-folder.js';

/**
 * The command line's hooks into a run. Results are handed over before they are saved, so a full disk cannot lose them.
 */
export interface OutputListener {
  /** Wraps the playing of the fights. */
  watch?<Result extends object>(play: () => Promise<Result>): Promise<Result>;
  onReport?(presentation: Presentation): Promise<void>;
  onPart?(part: ShardPart): void;
  onSaved?(files: SavedFiles): void;
}

/** Only these commands can be asked for a shard, and then give a part in place of their report. */
type ReportOrPart<Command, Report> = Command extends 'run' | 'sweep' | 'compare' ? Report | ShardPart : Report;

export async function executePlan<Command extends SavingCommand, Report extends object>(
  command: Command,
  { session, play, playShard }: Plan<Report>,
  options: { readonly out?: string | undefined; readonly baseline?: string | undefined },
  present: (report: Report) => Presentation,
  { watch = (start) => start(), onReport, onPart, onSaved }: OutputListener = {},
): Promise<ReportOrPart<Command, Report>> {
  const inputFiles = (): string[] => [
    ...session.inputFiles(),
    ...(options.baseline ? [resolve(options.baseline)] : []),
  ];
  const outcome = await withOutFolder(options.out, { command, shard: session.shard, inputFiles }, async (folder) => {
    const save = async (write: (into: OutFolder) => SavedFiles | Promise<SavedFiles>): Promise<void> => {
      if (folder === undefined) return;
      try {
        const files = await write(folder);
        session.finish();
        onSaved?.(files);
      } catch (error) {
        session.reportSaveFailed();
        throw error;
      }
    };
    if (playShard !== undefined) {
      const part = await watch(() => playShard(reproducibleOptions(options)));
      onPart?.(part);
      await save((into) => into.savePart(part));
      return part;
    }
    const report = await watch(play);
    if (onReport === undefined && folder === undefined) return report;
    const presentation = present(report);
    await onReport?.(presentation);
    await save((into) => into.saveReport(presentation));
    return report;
  });
  return outcome as ReportOrPart<Command, Report>;
}

/** Locks the `--out` folder, if one is named, while `work` runs. The code that writes files is loaded only then. */
export async function withOutFolder<Result>(
  out: string | undefined,
  use: FolderUse,
  work: (folder: OutFolder | undefined) => Promise<Result>,
): Promise<Result> {
  if (out === undefined) return work(undefined);
  const folder = await (await import('./out-folder.js')).OutFolder.claim(out, use);
  try {
    return await work(folder);
  } finally {
    await folder.release();
  }
}

import { join } from 'node:path';
import { sum } from 'simple-statistics';
import { InputError } from '../model/errors.js';
import type { BatchProgress } from '../runner/batch-progress.js';
import type { Batch } from '../runner/chunk.js';
import { Journal } from '../runner/journal/journal.js';
import type { RunInputs } from '../runner/journal/journal-file.js';
import { type Shard, shardName } from './shard.js';

const JOURNAL_FILE = '.finished-chunks';

interface ResumableWorkOptions {
  readonly folder: string;
  readonly shard: Shard | undefined;
  readonly resume: boolean;
  readonly onNotice: (notice: string) => void;
}

/** Manages a run's journal in its `--out` folder, and tells the user about the fights that were saved there. */
export class ResumableWork {
  private readonly options: ResumableWorkOptions;
  private readonly journal: Journal;
  /** The number of saved fights that the user was told about. Undefined until the journal has started. */
  private announced: number | undefined;
  private restored = 0;

  constructor(options: ResumableWorkOptions, inputs: RunInputs) {
    const { folder, shard, resume, onNotice } = options;
    // The shards of a run may share a folder.
    const name = shard === undefined ? JOURNAL_FILE : `${JOURNAL_FILE}-${shardName(shard)}`;
    this.options = options;
    this.journal = new Journal(join(folder, name), inputs, resume, onNotice);
  }

  /** Returns each batch's progress, with any resumed fights in it. `isWholeRun` says that no other batches follow. */
  open(batches: readonly Batch[], isWholeRun: boolean): BatchProgress[] {
    const batchProgress = batches.map((batch) => this.journal.open(batch));
    this.restored += sum(batchProgress.map(({ fights }) => fights));
    if (this.announced !== undefined) return batchProgress;
    if (isWholeRun && this.options.resume) this.refuseFewerFights(batchProgress);
    this.journal.start();
    this.announced = isWholeRun && this.options.resume ? this.restored : this.journal.earlierFights;
    this.announce(this.announced);
    return batchProgress;
  }

  saveIfDue(): void {
    this.journal.saveIfDue();
  }

  /** Saves the finished chunks, and returns whether they are now on disk. */
  save(): boolean {
    return this.announced !== undefined && this.journal.save();
  }

  finish(): void {
    const { announced = 0, restored, options } = this;
    this.journal.finish();
    if (options.resume && restored < announced)
      options.onNotice(
        `${formatCount(restored)} of the kept fights were used. The others do not fit where this run stops.`,
      );
  }

  private announce(fights: number): void {
    const { folder, resume, onNotice } = this.options;
    if (resume && fights > 0) onNotice(`Resuming: kept ${formatCount(fights)} fights from the run in "${folder}".`);
    else if (resume) onNotice(`Kept 0 fights: "${folder}" holds none to resume, so the run starts from the beginning.`);
    else if (fights > 0)
      onNotice(
        `"${folder}" holds ${formatCount(fights)} unfinished fights of this run. --resume would go on from them.`,
      );
  }

  private refuseFewerFights(batchProgress: readonly BatchProgress[]): void {
    const { folder } = this.options;
    for (const { batch, fights } of batchProgress) {
      const reach = this.journal.playedUpTo(batch);
      if (fights === 0 && reach > batch.to)
        throw new InputError(
          { source: '--resume' },
          `the number of fights is too low: the run in "${folder}" has got as far as fight ${formatCount(reach)}, and its totals cannot be split. Ask for more fights, or leave --resume out to start afresh.`,
        );
    }
  }
}

function formatCount(fights: number): string {
  return fights.toLocaleString('en-US');
}

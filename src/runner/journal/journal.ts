// The journal lets `--resume` continue a run. This file decides which saved fights a run can reuse and when to save,
// `journal-file.ts` reads and writes the files, and `sealed.ts` detects damage.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { sum } from 'simple-statistics';
import { groupBy } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import { restoreTally, storeTally } from '../../stats/stored-tally.js';
import { removeUnfinishedWrites } from '../../system/whole-file.js';
import { BatchProgress } from '../batch-progress.js';
import type { Batch } from '../chunk.js';
import { fingerprintOf } from '../fingerprint.js';
import {
  type JournalContent,
  type JournalFile,
  partsThatDiffer,
  type RunInputs,
  readJournals,
  type Segment,
  setAside,
  writeJournal,
} from './journal-file.js';

const LEAST_PAUSE_MILLISECONDS = 250;
/** The largest share of the run's time that saving may take, since a large sweep's journal is slow to write. */
const MOST_SAVING_SHARE = 0.05;

/**
 * Saves a run's finished chunks in its folder. Chunks are merged as they come, so the file does not grow with the
 * fights.
 */
export class Journal {
  /** The number of fights that an earlier start of this same run left in the folder. */
  readonly earlierFights: number;
  private readonly path: string;
  private readonly inputs: RunInputs;
  private readonly resumes: boolean;
  private readonly notify: (notice: string) => void;
  /** The earlier start's segments by series, the largest first. */
  private readonly earlier: ReadonlyMap<string, readonly Segment[]>;
  private readonly wasFinished: boolean;
  /** The earlier segments that no batch has taken over. The file keeps them, so that no work is lost. */
  private unclaimed: Set<Segment>;
  /** The series of each open batch. */
  private readonly seriesByProgress = new Map<BatchProgress, string>();
  private isFinished = false;
  private nextWriteAt = 0;
  private isFailing = false;
  private found: readonly JournalFile[];

  /** Reads the folder, and changes nothing in it before `start`. */
  constructor(path: string, inputs: RunInputs, resumes: boolean, notify: (notice: string) => void) {
    this.path = path;
    this.inputs = inputs;
    this.resumes = resumes;
    this.notify = notify;
    this.found = readJournals(path);
    const sameRun = this.found.flatMap(({ content }) => (content && this.isSameRun(content) ? [content] : []));
    if (resumes && sameRun.length === 0 && this.found.length > 0) throw this.explainMismatch();
    const segments = sameRun
      .filter(({ isFinished }) => resumes || !isFinished)
      .flatMap((content) => content.segments)
      .sort((left, right) => fightsIn(right) - fightsIn(left));
    this.earlier = new Map(groupBy(segments, ({ series }) => series).map((group) => [group[0].series, group]));
    this.earlierFights = sum([...this.earlier.values()].flatMap(withoutOverlaps).map(fightsIn));
    this.unclaimed = new Set(segments);
    this.wasFinished = sameRun.every(({ isFinished }) => isFinished);
  }

  /** Writes the journal for the first time, so that a full disk shows before any fight is played. */
  start(): void {
    try {
      removeUnfinishedWrites(this.path);
      for (const { path, content } of this.found) {
        const isReplaceable = content !== undefined && (content.isFinished || this.isSameRun(content));
        if (path === this.path && !isReplaceable) setAside(path);
      }
      this.write();
      for (const { path, content } of this.found)
        if (path !== this.path && content !== undefined && this.isSameRun(content)) rmSync(path);
      this.found = [];
    } catch (error) {
      throw new Error(`cannot write to "${dirname(this.path)}" (${(error as Error).message}). No fight was played.`);
    }
  }

  /**
   * Returns a batch's progress. In a resumed run, it starts with each earlier segment that lies wholly within the
   * batch.
   */
  open(batch: Batch): BatchProgress {
    const progress = new BatchProgress(batch);
    const series = seriesOf(batch);
    for (const segment of this.resumes ? (this.earlier.get(series) ?? []) : []) {
      if (!liesWithin(segment, progress.unplayed)) continue;
      progress.record(segment.played, segment.tallies.map(restoreTally));
      this.unclaimed.delete(segment);
    }
    this.seriesByProgress.set(progress, series);
    return progress;
  }

  /** Returns one past the last fight that the earlier start played in the batch's series. */
  playedUpTo(batch: Batch): number {
    return Math.max(0, ...(this.earlier.get(seriesOf(batch)) ?? []).map(({ played }) => played[played.length - 1][1]));
  }

  saveIfDue(): void {
    if (performance.now() >= this.nextWriteAt) this.save();
  }

  /**
   * Writes the journal, and returns whether that worked. A failure costs only the chance to resume, so the run goes on.
   */
  save(): boolean {
    const started = performance.now();
    try {
      this.write();
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing)
        this.notify(`Cannot keep the finished chunks (${(error as Error).message}). The run goes on.`);
      this.isFailing = true;
    }
    const now = performance.now();
    this.nextWriteAt = now + Math.max(LEAST_PAUSE_MILLISECONDS, (now - started) / MOST_SAVING_SHARE);
    return !this.isFailing;
  }

  /**
   * Marks the run as finished once its report is saved, unless the file has unfinished work that goes beyond this run.
   */
  finish(): void {
    const reach = new Map<string, number>();
    for (const [{ batch }, series] of this.seriesByProgress)
      reach.set(series, Math.max(batch.to, reach.get(series) ?? 0));
    const goesBeyond = (segment: Segment): boolean => !liesWithin(segment, [[0, reach.get(segment.series) ?? 0]]);
    this.unclaimed = new Set(this.wasFinished ? [] : [...this.unclaimed].filter(goesBeyond));
    this.isFinished = this.unclaimed.size === 0;
    this.save();
  }

  private isSameRun({ inputs }: JournalContent): boolean {
    return partsThatDiffer(inputs, this.inputs).length === 0;
  }

  private write(): void {
    const current = [...this.seriesByProgress]
      .filter(([{ played }]) => played.length > 0)
      .map(([{ played, tallies }, series]) => ({ series, played, tallies: tallies.map(storeTally) }));
    writeJournal(this.path, {
      inputs: this.inputs,
      isFinished: this.isFinished,
      segments: [...current, ...this.unclaimed],
    });
  }

  /** Returns an error that names the inputs which differ from the most similar run in the folder. */
  private explainMismatch(): InputError {
    const damaged = this.found.find(({ path, content }) => path === this.path && content === undefined);
    const [changed] = this.found
      .flatMap(({ content }) => (content ? [partsThatDiffer(content.inputs, this.inputs)] : []))
      .sort((left, right) => left.length - right.length);
    const cause =
      damaged !== undefined || changed === undefined
        ? `${(damaged ?? this.found[0]).path} is damaged.`
        : `the inputs have changed since the run in "${dirname(this.path)}": ${changed.join(', ')}.`;
    return new InputError({ source: '--resume' }, `${cause} To start afresh, leave --resume out.`);
  }
}

function seriesOf({ definitions, seed }: Batch): string {
  return fingerprintOf([definitions, seed]);
}

function fightsIn({ tallies }: Segment): number {
  return sum(tallies.map(({ fights }) => fights));
}

/** Drops each segment that overlaps one before it. A run that was started afresh has played some fights twice. */
function withoutOverlaps(segments: readonly Segment[]): Segment[] {
  const overlap = (one: Segment, other: Segment): boolean =>
    one.played.some(([from, to]) => other.played.some(([first, end]) => from < end && first < to));
  const taken: Segment[] = [];
  for (const segment of segments) if (!taken.some((other) => overlap(other, segment))) taken.push(segment);
  return taken;
}

function liesWithin({ played }: Segment, ranges: Segment['played']): boolean {
  return played.every(([from, to]) => ranges.some(([first, end]) => first <= from && to <= end));
}

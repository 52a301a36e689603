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
/** A large sweep's journal is slow to write, and must not take more than this share of the time. */
const MOST_SHARE = 0.05;

/** Keeps a run's finished chunks in its folder. They are merged as they come, so the file does not grow with the fights. */
export class Journal {
  /** The fights that an earlier start of this same run left in the folder. */
  readonly earlierFights: number;
  private readonly path: string;
  private readonly inputs: RunInputs;
  private readonly resumes: boolean;
  private readonly notify: (notice: string) => void;
  /** The earlier start's segments by series, the largest first. */
  private readonly earlier: ReadonlyMap<string, readonly Segment[]>;
  private readonly wasFinished: boolean;
  /** The earlier segments that no account has taken over. They stay in the file, so that no work is lost. */
  private spare: Set<Segment>;
  private readonly progresses = new Map<BatchProgress, string>();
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
    const own = this.found.flatMap(({ content }) => (content && this.isOwn(content) ? [content] : []));
    if (resumes && own.length === 0 && this.found.length > 0) throw this.explainMismatch();
    const segments = own
      .filter(({ isFinished }) => resumes || !isFinished)
      .flatMap((content) => content.segments)
      .sort((left, right) => fightsIn(right) - fightsIn(left));
    this.earlier = new Map(groupBy(segments, ({ series }) => series).map((group) => [group[0].series, group]));
    this.earlierFights = sum([...this.earlier.values()].flatMap(withoutOverlaps).map(fightsIn));
    this.spare = new Set(segments);
    this.wasFinished = own.every(({ isFinished }) => isFinished);
  }

  /** Writes at once, so that a full disk shows before the fights. */
  start(): void {
    try {
      removeUnfinishedWrites(this.path);
      for (const { path, content } of this.found) {
        const isReplaceable = content !== undefined && (content.isFinished || this.isOwn(content));
        if (path === this.path && !isReplaceable) setAside(path);
      }
      this.write();
      for (const { path, content } of this.found)
        if (path !== this.path && content !== undefined && this.isOwn(content)) rmSync(path);
      this.found = [];
    } catch (error) {
      throw new Error(`cannot write to "${dirname(this.path)}" (${(error as Error).message}). No fight was played.`);
    }
  }

  /** The batch's account. In a resumed run it starts with each earlier segment that lies wholly in the batch. */
  open(batch: Batch): BatchProgress {
    const progress = new BatchProgress(batch);
    const series = seriesOf(batch);
    for (const segment of this.resumes ? (this.earlier.get(series) ?? []) : []) {
      if (!liesWithin(segment, progress.unplayed)) continue;
      progress.record(segment.played, segment.tallies.map(restoreTally));
      this.spare.delete(segment);
    }
    this.progresses.set(progress, series);
    return progress;
  }

  /** One past the last fight of the batch's series that the earlier start played. */
  reachOf(batch: Batch): number {
    return Math.max(0, ...(this.earlier.get(seriesOf(batch)) ?? []).map(({ played }) => played[played.length - 1][1]));
  }

  saveIfDue(): void {
    if (performance.now() >= this.nextWriteAt) this.save();
  }

  /** Tells whether it worked. A failure costs only the chance to resume, which is no reason to lose the run. */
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
    this.nextWriteAt = now + Math.max(LEAST_PAUSE_MILLISECONDS, (now - started) / MOST_SHARE);
    return !this.isFailing;
  }

  /** Call it once the report is saved. Unfinished work that goes beyond this run's is still kept. */
  finish(): void {
    const reach = new Map<string, number>();
    for (const [{ batch }, series] of this.progresses) reach.set(series, Math.max(batch.to, reach.get(series) ?? 0));
    const goesBeyond = (segment: Segment): boolean => !liesWithin(segment, [[0, reach.get(segment.series) ?? 0]]);
    this.spare = new Set(this.wasFinished ? [] : [...this.spare].filter(goesBeyond));
    this.isFinished = this.spare.size === 0;
    this.save();
  }

  private isOwn({ inputs }: JournalContent): boolean {
    return partsThatDiffer(inputs, this.inputs).length === 0;
  }

  private write(): void {
    const current = [...this.progresses]
      .filter(([{ played }]) => played.length > 0)
      .map(([{ played, tallies }, series]) => ({ series, played, tallies: tallies.map(storeTally) }));
    writeJournal(this.path, {
      inputs: this.inputs,
      isFinished: this.isFinished,
      segments: [...current, ...this.spare],
    });
  }

  /** Names what differs from the nearest run in the folder. */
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

/** A run that was started afresh has played some fights twice. */
function withoutOverlaps(segments: readonly Segment[]): Segment[] {
  const overlap = (one: Segment, other: Segment): boolean =>
    one.played.some(([from, to]) => other.played.some(([first, end]) => from < end && first < to));
  const taken: Segment[] = [];
  for (const segment of segments) if (!taken.some((other) => overlap(other, segment))) taken.push(segment);
  return taken;
}

function liesWithin({ played }: Segment, spans: Segment['played']): boolean {
  return played.every(([from, to]) => spans.some(([first, end]) => first <= from && to <= end));
}

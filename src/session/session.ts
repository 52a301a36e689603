import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { sum } from 'simple-statistics';
import type { Matchup } from '../content/scenario/matchup.js';
import type { ScenarioOptions } from '../content/scenario/scenario.js';
import { distinct, groupBy } from '../model/collections.js';
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import type { LedgerEntry } from '../model/measures.js';
import { BatchProgress } from '../runner/batch-progress.js';
import type { ChunkExecutor } from '../runner/chunk.js';
import { Chunker } from '../runner/chunker.js';
import { dispatch } from '../runner/dispatch.js';
import type { RunInputs } from '../runner/journal/journal-file.js';
import { type Address, readAddress } from '../runner/queue/address.js';
import { FightPool } from '../runner/threads/pool.js';
import { loadCheckedSimulation, shapeOf, threadGroupOf } from '../simulation/load.js';
import type { Tally } from '../stats/tally.js';
import type { KeptWork } from './kept-work.js';
import { readWholeOption, refuseUnknownOptions, SCENARIO_OPTIONS, SESSION_OPTIONS } from './options.js';
import { metadataOf, type ResultMetadata } from './results/metadata.js';
import { type RunResult, summarize } from './results/result.js';
import { readShard, type Shard, type ShardPart } from './shard.js';

/** This many fights repay neither another thread nor code made for them alone. */
const BRIEF_RUN = 2000;

export interface Progress {
  readonly done: number;
  /** In a command that stops by itself, this grows as it learns what it needs. */
  readonly total: number;
}

export interface SessionOptions {
  readonly workers?: number | string | undefined;
  /** Aborting ends the workers at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Hears what a person would want to know meanwhile, such as that a worker has gone. */
  readonly onNotice?: ((notice: string) => void) | undefined;
  /** Also write the report, its tables and its charts into this folder, and keep the finished chunks there. */
  readonly out?: string | undefined;
  /** Go on from the chunks in `out`, of a run that was interrupted or that played fewer fights. */
  readonly resume?: boolean | undefined;
  /** A Redis URL. The workers there play the fights, in place of this machine's threads. */
  readonly queue?: string | undefined;
  /** Play one share of the fights, as in `'2/8'`, and give a part for `merge` in place of a report. */
  readonly shard?: string | undefined;
}

/** What every command that plays a scenario takes. Numbers can also be given as they would be typed, such as `'1e6'`. */
export interface PlayOptions extends ScenarioOptions, SessionOptions {
  /** For each result. In a command that stops by itself, the most to spend on one. */
  readonly fights?: number | string | undefined;
  readonly seed?: number | string | undefined;
}

/** A command whose input has all been checked. */
export interface Plan<Report> {
  play(): Promise<Report>;
  /** In place of `play`, where a shard was asked for. `options` are those that its report should repeat. */
  readonly playShard?: ((options: object) => Promise<ShardPart>) | undefined;
  readonly session: Session;
}

/** A range of fights for some cells. Any after the first is paired with it. */
export interface Job {
  readonly matchups: readonly Matchup[];
  readonly seed: number;
  readonly from?: number;
  readonly to: number;
}

/** Opens a session for a command that plays a scenario. `more` are its own options. */
export function sessionFor(options: PlayOptions, more: readonly string[]): Session {
  refuseUnknownOptions(options, [...SCENARIO_OPTIONS, ...SESSION_OPTIONS, 'fights', 'seed', ...more]);
  return new Session(options);
}

/** All the fights of one command: checks their cells, finds a crew for them, keeps what is finished, and tells of progress. */
export class Session {
  /** Fights so far, those of a resumed run among them. */
  done = 0;
  workers = 1;
  private readonly options: SessionOptions;
  private readonly askedWorkers: number | undefined;
  private readonly address: Address | undefined;
  readonly shard: Shard | undefined;
  private readonly chunker = new Chunker();
  private readonly entriesByShape = new Map<string, readonly LedgerEntry[]>();
  private readonly entries = new Map<Matchup, readonly LedgerEntry[]>();
  private readonly dependencies: Record<string, unknown> = {};
  private mostFights = 0;
  private total = 0;
  private kept: KeptWork | undefined;
  private open: { readonly kind: string; readonly executor: ChunkExecutor } | undefined;

  constructor(options: SessionOptions) {
    const { workers, queue, shard, resume, out } = options;
    this.options = options;
    this.askedWorkers = workers === undefined ? undefined : readWholeOption('workers', workers, 1, LIMITS.workers);
    this.address = queue === undefined ? undefined : readAddress(queue);
    this.shard = shard === undefined ? undefined : readShard(shard);
    if (resume && out === undefined)
      throw new InputError({ source: '--resume' }, "name the folder that holds the run's chunks, with --out.");
  }

  /** Finds what only compiling can, such as an unknown word. Every cell passes through here before it is played. */
  async prepare(matchups: readonly Matchup[]): Promise<void> {
    for (const matchup of matchups) {
      const shape = shapeOf(matchup.definition);
      const entries = this.entriesByShape.get(shape) ?? (await loadCheckedSimulation(matchup.definition)).entries;
      this.entriesByShape.set(shape, entries);
      this.entries.set(matchup, entries);
    }
  }

  /** Names inputs that no cell holds, so that a change in them is a change of run. */
  dependOn(inputs: Readonly<Record<string, unknown>>): void {
    Object.assign(this.dependencies, inputs);
  }

  /** For a command that learns what to play as it goes. `mostFights` sizes the pool. */
  plan<Report>(mostFights: number, play: () => Promise<Report>): Plan<Report> {
    if (this.shard !== undefined)
      throw new InputError(
        { source: '--shard' },
        'only run, sweep and compare can be split, and only with a fixed number of fights. A command that stops adaptively needs each result to choose its next fights. Use --queue for it.',
      );
    return { session: this, play: this.supervise(mostFights, play) };
  }

  /** Gives a tally for each cell of each job. `isWholeRun` says that the command will play no other jobs. */
  async play(jobs: readonly Job[], isWholeRun = false): Promise<Tally[][]> {
    this.total = Math.max(this.total, this.done + fightsIn(jobs));
    const batches = jobs.map(({ matchups, seed, from = 0, to }) => ({
      definitions: matchups.map(({ definition }) => definition),
      seed,
      from,
      to,
    }));
    const kept = await this.keptWorkFor(jobs);
    const progresses = kept?.open(batches, isWholeRun) ?? batches.map((batch) => new BatchProgress(batch));
    const restored = sum(progresses.map(({ fights }) => fights));
    if (restored > 0) this.advance(restored);
    const open = progresses.filter(({ unplayed }) => unplayed.length > 0);
    for (const ofKind of groupBy(open, ({ batch }) => threadGroupOf(batch.definitions[0]))) {
      const executor = await this.executorFor(threadGroupOf(ofKind[0].batch.definitions[0]));
      await dispatch(executor, this.chunker, ofKind, (fights) => {
        kept?.saveIfDue();
        this.advance(fights);
      });
    }
    return progresses.map(({ tallies }) => tallies);
  }

  summarize(matchup: Matchup, tally: Tally): RunResult {
    return summarize(this.metadataOf(matchup), tally);
  }

  /** Saves the finished chunks at once, where there is a folder for them. Tells whether they are saved. */
  keep(): boolean {
    return this.kept?.save() ?? false;
  }

  /** Tells the session that its results are saved, so that the next run in the folder may replace its chunks. */
  finish(): void {
    this.kept?.finish();
  }

  /** Tells the session that its results could not be saved. */
  leaveUnsaved(): void {
    if (this.keep()) this.options.onNotice?.('The fights are kept. Add --resume to save them without playing again.');
  }

  /** The full paths of the files that its cells were read from. */
  inputFiles(): string[] {
    const nodes = [...this.entries.keys()].flatMap(({ givenBy }) => [...givenBy.values()]);
    return distinct(nodes.map(({ origin }) => origin.source)).map((source) => resolve(source));
  }

  metadataOf(matchup: Matchup): ResultMetadata {
    return metadataOf(matchup, this.entries.get(matchup) as readonly LedgerEntry[]);
  }

  /** Sizes the pool for `mostFights`, and wraps `play` so that its chunks are saved and its threads end, however it ends. */
  supervise<T>(mostFights: number, play: () => Promise<T>): () => Promise<T> {
    this.mostFights = mostFights;
    this.workers =
      this.askedWorkers ?? Math.max(1, Math.min(availableParallelism(), Math.ceil(mostFights / BRIEF_RUN)));
    return () =>
      play().finally(() => {
        this.keep();
        return this.open?.executor.close();
      });
  }

  /** The number of fights is no input here, since a resumed run may play more. */
  async inputs(jobs: readonly Job[], more: Readonly<Record<string, unknown>> = {}): Promise<RunInputs> {
    const { inputsOfRun } = await import('./run-inputs.js');
    const seeds = distinct(jobs.map(({ seed }) => seed));
    return inputsOfRun([...this.entries.keys()], { 'the seed': seeds, ...this.dependencies, ...more });
  }

  /** The folder's kept work is read with a command's first fights. */
  private async keptWorkFor(jobs: readonly Job[]): Promise<KeptWork | undefined> {
    const { out, resume = false, onNotice = () => {} } = this.options;
    if (out === undefined || this.kept !== undefined) return this.kept;
    const { KeptWork } = await import('./kept-work.js');
    this.kept = new KeptWork({ folder: out, shard: this.shard, resume, onNotice }, await this.inputs(jobs));
    return this.kept;
  }

  /** A fresh pool for each kind of fight. A queue's workers see to that themselves. */
  private async executorFor(kind: string): Promise<ChunkExecutor> {
    const { address, options } = this;
    if (this.open?.kind === kind || (this.open !== undefined && address !== undefined)) return this.open.executor;
    await this.open?.executor.close();
    const executor = address
      ? await this.openQueue(address)
      : new FightPool(this.workers, this.mostFights <= BRIEF_RUN, options.signal);
    this.open = { kind, executor };
    return executor;
  }

  private async openQueue(address: Address): Promise<ChunkExecutor> {
    const { signal, onNotice = () => {} } = this.options;
    const [{ QueueExecutor }, { announcementFor }] = await Promise.all([
      import('../runner/queue/queue-executor.js'),
      import('./run-inputs.js'),
    ]);
    return QueueExecutor.open({ address, notice: announcementFor([...this.entries.keys()]), notify: onNotice, signal });
  }

  private advance(fights: number): void {
    this.done += fights;
    this.options.onProgress?.({ done: this.done, total: this.total });
  }
}

export function fightsIn(jobs: readonly Job[]): number {
  return sum(jobs.map(({ matchups, from = 0, to }) => matchups.length * (to - from)));
}

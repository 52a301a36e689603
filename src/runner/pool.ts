import type { Chunk, ChunkResult, Crew } from './chunk.js';
import { CHUNKS_PER_WORKER, type Threads, takeThreads } from './threads.js';
import { FOREGROUND_COMPILING, WIDE_INLINING } from './v8-flags.js';

/** For each worker. By then V8 has compiled a fight's parts, cheaply. With the raised budget it would compile the whole once for each part. */
const WARM_UP = { milliseconds: 60, fights: 4000 };

/** Plays fights on worker threads. */
export class FightPool implements Crew {
  readonly lanes: number;
  readonly chunkMilliseconds = 100;
  private readonly threads: Threads;
  private readonly workers: number;
  private readonly signal: AbortSignal | undefined;
  private readonly restoreCompiling: (() => void) | undefined;
  private readonly stop = (): void => void this.close();
  /** By shape, since each has code of its own. */
  private readonly played = new Map<number, typeof WARM_UP>();
  private restoreInlining: (() => void) | undefined;
  private isClosed = false;

  /** A brief run leaves V8 as it is, since a worker starts more slowly under any change of flags. */
  constructor(workers: number, isBrief: boolean, signal?: AbortSignal) {
    signal?.throwIfAborted();
    this.workers = workers;
    this.lanes = workers * CHUNKS_PER_WORKER;
    this.signal = signal;
    this.restoreCompiling = isBrief ? undefined : FOREGROUND_COMPILING.hold();
    this.threads = takeThreads(workers, isBrief);
    signal?.addEventListener('abort', this.stop);
  }

  async run(chunk: Chunk): Promise<ChunkResult> {
    this.signal?.throwIfAborted();
    const [{ shape }] = chunk.keys;
    const played = this.played.get(shape) ?? { milliseconds: 0, fights: 0 };
    this.played.set(shape, played);
    try {
      const result = await this.threads.run({ ...chunk, isLongRun: this.gearUp(played) });
      if ('tallies' in result) played.milliseconds += result.milliseconds;
      played.fights += chunk.to - chunk.from;
      return result;
    } catch (error) {
      this.signal?.throwIfAborted();
      throw error;
    }
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    this.signal?.removeEventListener('abort', this.stop);
    await this.threads.destroy();
    this.restoreInlining?.();
    this.restoreCompiling?.();
  }

  /** Tells whether a shape has played long enough for whole fights to be worth compiling, and readies V8 if so. */
  private gearUp({ milliseconds, fights }: typeof WARM_UP): boolean {
    const { workers } = this;
    const isWarm = milliseconds >= WARM_UP.milliseconds * workers && fights >= WARM_UP.fights * workers;
    if (this.isClosed || this.restoreCompiling === undefined || !isWarm) return false;
    this.restoreInlining ??= WIDE_INLINING.hold();
    return true;
  }
}

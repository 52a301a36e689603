import { transpiled } from '../../script/loader/transpiled.js';
import { userScriptsOf } from '../../script/script.js';
import { ownsProcess } from '../../system/own-process.js';
import type { Chunk, ChunkExecutor, ChunkResult, Task } from '../chunk.js';
import { ChildThreads } from './child-threads.js';
import { CHUNKS_PER_WORKER, type Threads, takeThreads } from './threads.js';

/** For each worker. By then V8 has seen a fight's rarer turns, so code for the whole fight will seldom be thrown away. */
const WARM_UP = { milliseconds: 60, fights: 4000 };

/** Plays fights on worker threads. */
export class FightPool implements ChunkExecutor {
  readonly lanes: number;
  readonly chunkMilliseconds = 100;
  private readonly threads: Threads;
  private readonly workers: number;
  private readonly signal: AbortSignal | undefined;
  private readonly isBrief: boolean;
  private readonly stop = (): void => void this.close();
  /** By shape, since each has code of its own. */
  private readonly played = new Map<number, typeof WARM_UP>();
  private isClosed = false;

  /** A brief run never repays code made for one match alone. */
  constructor(workers: number, isBrief: boolean, signal?: AbortSignal) {
    signal?.throwIfAborted();
    this.workers = workers;
    this.lanes = workers * CHUNKS_PER_WORKER;
    this.signal = signal;
    this.isBrief = isBrief;
    this.threads = ownsProcess() ? takeThreads(workers) : new ChildThreads(workers);
    signal?.addEventListener('abort', this.stop);
  }

  async run(chunk: Chunk): Promise<ChunkResult> {
    this.signal?.throwIfAborted();
    const [{ shape }] = chunk.keys;
    const played = this.played.get(shape) ?? { milliseconds: 0, fights: 0 };
    this.played.set(shape, played);
    try {
      const result = await this.threads.run({
        ...chunk,
        isLongRun: this.isWarm(played),
        transpiled: transpiledFor(chunk),
      });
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
  }

  /** Tells whether a shape has played long enough for whole fights to be worth compiling. */
  private isWarm({ milliseconds, fights }: typeof WARM_UP): boolean {
    const { workers } = this;
    return !this.isBrief && milliseconds >= WARM_UP.milliseconds * workers && fights >= WARM_UP.fights * workers;
  }
}

function transpiledFor({ definitions }: Chunk): Task['transpiled'] {
  const urls = new Set(definitions.flatMap(userScriptsOf));
  return [...transpiled].filter(([url]) => urls.has(url));
}

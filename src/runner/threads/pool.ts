// The local executor. `FightPool` sends chunks to piscina threads, each of which runs `worker.ts`. In a program that
// uses the library, the threads live in a child process (`child-threads.ts`).
import { transpiled } from '../../script/loader/transpiled.js';
import { userScriptsOf } from '../../script/script.js';
import { ownsProcess } from '../../system/own-process.js';
import type { Chunk, ChunkExecutor, ChunkResult, Task } from '../chunk.js';
import { ChildThreads } from './child-threads.js';
import { CHUNKS_PER_WORKER, type Threads, takeThreads } from './threads.js';

/**
 * How much each worker plays before fights are specialized. By then V8 has seen a fight's rarer turns, so it will
 * seldom discard the code.
 */
const WARM_UP = { milliseconds: 60, fights: 4000 };

/** Plays fights on worker threads. */
export class FightPool implements ChunkExecutor {
  readonly capacity: number;
  readonly chunkMilliseconds = 100;
  private readonly threads: Threads;
  private readonly workers: number;
  private readonly signal: AbortSignal | undefined;
  private readonly isShortRun: boolean;
  private readonly stop = (): void => void this.close();
  /** How much each shape has played. Shapes warm up separately, since each has code of its own. */
  private readonly played = new Map<number, typeof WARM_UP>();
  private isClosed = false;

  /** A short run never specializes its code, which would not pay off. */
  constructor(workers: number, isShortRun: boolean, signal?: AbortSignal) {
    signal?.throwIfAborted();
    this.workers = workers;
    this.capacity = workers * CHUNKS_PER_WORKER;
    this.signal = signal;
    this.isShortRun = isShortRun;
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

  /** Returns true once a shape has played long enough for whole fights to be worth compiling. */
  private isWarm({ milliseconds, fights }: typeof WARM_UP): boolean {
    const { workers } = this;
    return !this.isShortRun && milliseconds >= WARM_UP.milliseconds * workers && fights >= WARM_UP.fights * workers;
  }
}

function transpiledFor({ definitions }: Chunk): Task['transpiled'] {
  const urls = new Set(definitions.flatMap(userScriptsOf));
  return [...transpiled].filter(([url]) => urls.has(url));
}

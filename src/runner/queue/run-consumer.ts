import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { threadGroupOf } from '../../simulation/load.js';
import { storeTally } from '../../stats/stored-tally.js';
import { FightPool } from '../threads/pool.js';
import { CHUNKS_PER_WORKER } from '../threads/threads.js';
import { type ChunkJob, type ChunkReply, KEY_EXPIRY_MILLISECONDS, KEYS, PREFIX, withScripts } from './protocol.js';
import { commit } from './refusal.js';
import { localUrlOf } from './script-index.js';

/**
 * A job's lock is short, so that another worker soon plays a killed worker's chunks. Fights run on other threads, so
 * locks are renewed in time.
 */
const LOCK_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 1000;

/** Handles every error from Redis, and returns the message if the error is the server's refusal. */
export type OnError = (error: unknown) => string | undefined;

/** Takes one run's jobs from its queue, plays them on a local pool, and pushes the replies. */
export class RunConsumer {
  fights = 0;
  /** The server's latest refusal. Playing a chunk clears it. */
  serverRefusal: string | undefined;
  private readonly redis: Redis;
  private readonly run: string;
  private readonly threads: number;
  private readonly scripts: ReadonlyMap<string, string>;
  private readonly onError: OnError;
  private worker: Worker<ChunkJob> | undefined;
  private retry: NodeJS.Timeout | undefined;
  private current: { readonly threadGroup: string; readonly pool: FightPool } | undefined;
  private isOver = false;

  constructor(redis: Redis, run: string, threads: number, scripts: ReadonlyMap<string, string>, onError: OnError) {
    this.redis = redis;
    this.run = run;
    this.threads = threads;
    this.scripts = scripts;
    this.onError = onError;
    this.takeJobs();
  }

  async end(): Promise<void> {
    this.isOver = true;
    clearTimeout(this.retry);
    await Promise.all([this.worker?.close(true), this.current?.pool.close()]);
  }

  private takeJobs(): void {
    this.worker = new Worker<ChunkJob>(this.run, ({ data }) => this.serve(data), {
      connection: this.redis,
      prefix: PREFIX,
      concurrency: this.threads * CHUNKS_PER_WORKER,
      lockDuration: LOCK_MILLISECONDS,
      stalledInterval: LOCK_MILLISECONDS / 3,
      drainDelay: 1,
      runRetryDelay: 250,
    });
    this.worker.on('error', (error) => this.pauseIfRefused(error));
  }

  /**
   * Stops taking jobs for a moment after a refused command, which BullMQ would retry either without a pause or never.
   * Other errors need nothing here, since the run resends lost jobs.
   */
  private pauseIfRefused(error: unknown): void {
    const refusal = this.onError(error);
    if (refusal === undefined || this.worker === undefined || this.isOver) return;
    this.serverRefusal = refusal;
    this.worker.close(true).catch(() => {});
    this.worker = undefined;
    this.retry = setTimeout(() => this.takeJobs(), RETRY_MILLISECONDS);
  }

  private async serve({ number, chunk }: ChunkJob): Promise<void> {
    const reply = await this.play({ number, chunk });
    const key = KEYS.replies(this.run);
    if (reply === undefined) return;
    try {
      await commit(this.redis.multi().rpush(key, JSON.stringify(reply)).pexpire(key, KEY_EXPIRY_MILLISECONDS));
      this.serverRefusal = undefined;
    } catch (error) {
      this.pauseIfRefused(error);
    }
  }

  /** Plays a job. Returns undefined if this worker broke the chunk off, in which case the run sends it again. */
  private async play({ number, chunk: portable }: ChunkJob): Promise<ChunkReply | undefined> {
    let pool: FightPool | undefined;
    try {
      const chunk = withScripts(portable, (name) => localUrlOf(name, this.scripts));
      pool = this.poolFor(threadGroupOf(chunk.definitions[0]));
      const result = await pool.run(chunk);
      if ('refusal' in result) return { number, ...result };
      this.fights += (chunk.to - chunk.from) * chunk.keys.length;
      return { number, milliseconds: result.milliseconds, tallies: result.tallies.map(storeTally) };
    } catch (error) {
      const isBrokenOff = this.isOver || (pool !== undefined && pool !== this.current?.pool);
      return isBrokenOff ? undefined : { number, failure: error instanceof Error ? error.message : String(error) };
    }
  }

  private poolFor(threadGroup: string): FightPool {
    if (this.isOver) throw new Error('this worker has left the run');
    if (this.current?.threadGroup !== threadGroup) {
      void this.current?.pool.close();
      this.current = {
        threadGroup,
        pool: new FightPool(this.threads, { mostFights: Infinity, largestBatch: Infinity }),
      };
    }
    return this.current.pool;
  }
}

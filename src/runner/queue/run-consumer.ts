import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { threadGroupOf } from '../../simulation/load.js';
import { storeTally } from '../../stats/stored-tally.js';
import { FightPool } from '../threads/pool.js';
import { CHUNKS_PER_WORKER } from '../threads/threads.js';
import { KEYS, LITTER_MILLISECONDS, PREFIX, type Receipt, type Ticket, withScripts } from './protocol.js';
import { commit } from './refusal.js';
import { localUrlOf } from './script-index.js';

/** Short, so that a killed worker's chunks are soon played by another. Fights run on other threads, so locks are renewed in time. */
const LOCK_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 1000;

/** Hears every error from Redis, and gives the text of one that is the server's refusal. */
export type OnError = (error: unknown) => string | undefined;

/** A worker's part in one run. */
export class RunConsumer {
  fights = 0;
  /** What the server last refused, until a chunk is next played. */
  serverRefusal: string | undefined;
  private readonly redis: Redis;
  private readonly run: string;
  private readonly threads: number;
  private readonly scripts: ReadonlyMap<string, string>;
  private readonly onError: OnError;
  private worker: Worker<Ticket> | undefined;
  private retry: NodeJS.Timeout | undefined;
  private open: { readonly kind: string; readonly pool: FightPool } | undefined;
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
    await Promise.all([this.worker?.close(true), this.open?.pool.close()]);
  }

  private takeJobs(): void {
    this.worker = new Worker<Ticket>(this.run, ({ data }) => this.serve(data), {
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

  /** The run mends a lost server or a lost job. A refused command BullMQ would send again without a pause, or never. */
  private pauseIfRefused(error: unknown): void {
    const refusal = this.onError(error);
    if (refusal === undefined || this.worker === undefined || this.isOver) return;
    this.serverRefusal = refusal;
    this.worker.close(true).catch(() => {});
    this.worker = undefined;
    this.retry = setTimeout(() => this.takeJobs(), RETRY_MILLISECONDS);
  }

  private async serve({ number, chunk }: Ticket): Promise<void> {
    const receipt = await this.play({ number, chunk });
    const key = KEYS.receipts(this.run);
    if (receipt === undefined) return;
    try {
      await commit(this.redis.multi().rpush(key, JSON.stringify(receipt)).pexpire(key, LITTER_MILLISECONDS));
      this.serverRefusal = undefined;
    } catch (error) {
      this.pauseIfRefused(error);
    }
  }

  /** Undefined for a chunk that this worker broke off, which the run will send again. */
  private async play({ number, chunk: portable }: Ticket): Promise<Receipt | undefined> {
    let pool: FightPool | undefined;
    try {
      const chunk = withScripts(portable, (name) => localUrlOf(name, this.scripts));
      pool = this.poolFor(threadGroupOf(chunk.definitions[0]));
      const result = await pool.run(chunk);
      if ('refusal' in result) return { number, ...result };
      this.fights += (chunk.to - chunk.from) * chunk.keys.length;
      return { number, milliseconds: result.milliseconds, tallies: result.tallies.map(storeTally) };
    } catch (error) {
      const isBrokenOff = this.isOver || (pool !== undefined && pool !== this.open?.pool);
      return isBrokenOff ? undefined : { number, failure: error instanceof Error ? error.message : String(error) };
    }
  }

  private poolFor(kind: string): FightPool {
    if (this.isOver) throw new Error('the shift is over');
    if (this.open?.kind !== kind) {
      void this.open?.pool.close();
      this.open = { kind, pool: new FightPool(this.threads, false) };
    }
    return this.open.pool;
  }
}

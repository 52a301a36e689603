import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { storeTally } from '../../stats/stored-tally.js';
import { kindOf } from '../chunk.js';
import { FightPool } from '../pool.js';
import { CHUNKS_PER_WORKER } from '../threads.js';
import { KEYS, LITTER_MILLISECONDS, PREFIX, type Receipt, type Ticket, withScripts } from './protocol.js';
import { localUrlOf } from './script-shelf.js';

/** Short, so that a killed worker's chunks are soon played by another. Fights run on other threads, so locks are renewed in time. */
const LOCK_MILLISECONDS = 3000;

/** A worker's part in one run. */
export class Shift {
  fights = 0;
  private readonly redis: Redis;
  private readonly run: string;
  private readonly threads: number;
  private readonly scripts: ReadonlyMap<string, string>;
  private readonly worker: Worker<Ticket>;
  private open: { readonly kind: string; readonly pool: FightPool } | undefined;
  private isOver = false;

  constructor(redis: Redis, run: string, threads: number, scripts: ReadonlyMap<string, string>) {
    this.redis = redis;
    this.run = run;
    this.threads = threads;
    this.scripts = scripts;
    this.worker = new Worker<Ticket>(run, ({ data }) => this.serve(data), {
      connection: redis,
      prefix: PREFIX,
      concurrency: threads * CHUNKS_PER_WORKER,
      lockDuration: LOCK_MILLISECONDS,
      stalledInterval: LOCK_MILLISECONDS / 3,
      drainDelay: 1,
      runRetryDelay: 250,
    });
    // The run watches for a lost server or a lost job, and mends both.
    this.worker.on('error', () => {});
  }

  async end(): Promise<void> {
    this.isOver = true;
    await Promise.all([this.worker.close(true), this.open?.pool.close()]);
  }

  private async serve({ number, chunk }: Ticket): Promise<void> {
    const receipt = await this.play({ number, chunk });
    const key = KEYS.receipts(this.run);
    if (receipt !== undefined)
      await this.redis.multi().rpush(key, JSON.stringify(receipt)).pexpire(key, LITTER_MILLISECONDS).exec();
  }

  /** Undefined for a chunk that this worker broke off, which the run will send again. */
  private async play({ number, chunk: portable }: Ticket): Promise<Receipt | undefined> {
    let pool: FightPool | undefined;
    try {
      const chunk = withScripts(portable, (name) => localUrlOf(name, this.scripts));
      pool = this.poolFor(kindOf(chunk.definitions[0]));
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

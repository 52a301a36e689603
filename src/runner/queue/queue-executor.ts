import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { restoreTally } from '../../stats/stored-tally.js';
import type { Chunk, ChunkExecutor, ChunkResult } from '../chunk.js';
import { portableName } from '../fingerprint.js';
import type { Address } from './address.js';
import { connect, probe } from './connection.js';
import {
  BEAT_MILLISECONDS,
  KEYS,
  PREFIX,
  type Receipt,
  type RunAnnouncement,
  SILENCE_MILLISECONDS,
  type Ticket,
  withScripts,
} from './protocol.js';
import { refusalIn } from './refusal.js';
import { Roster } from './roster.js';

/** One playing, one waiting at its worker, and one in the queue. */
const CHUNKS_PER_THREAD = 3;
const FIRST_WORKER_MILLISECONDS = 6000;
/** In the middle of a run, a server or a worker that has gone may be on its way back. */
const PATIENCE_MILLISECONDS = 60_000;
/** A refusal can pass, as in a failover. It ends the run once no result has come for this long since. */
const REFUSAL_MILLISECONDS = 10_000;
const FAREWELL_MILLISECONDS = 1000;

interface Pending {
  readonly ticket: Ticket;
  /** How often it has been sent, and how many beats in a row have not found it in Redis. */
  sendings: number;
  absences: number;
  resolve(result: ChunkResult): void;
  reject(error: unknown): void;
}

export interface QueueSetup {
  readonly address: Address;
  readonly notice: RunAnnouncement;
  readonly notify: (notice: string) => void;
  readonly signal: AbortSignal | undefined;
}

/** Plays fights on the workers of a queue. It owns the list of chunks: it takes each result once, and sends again whatever is lost. */
export class QueueExecutor implements ChunkExecutor {
  readonly chunkMilliseconds = 400;
  private readonly setup: QueueSetup;
  private readonly id = randomUUID();
  private readonly redis: Redis;
  /** It blocks, and so has a connection of its own. */
  private readonly listener: Redis;
  private readonly queue: Queue<Ticket>;
  private readonly roster = new Roster();
  private readonly pending = new Map<number, Pending>();
  private readonly told = new Set<string>();
  private readonly watchdog: NodeJS.Timeout;
  private readonly abort = (): void => this.fail(this.setup.signal?.reason);
  private readonly onError = (error: unknown): void => this.hearRefusal(refusalIn(error, this.setup.address));
  /** The server's first refusal since the last result, whether of the run's command or of a worker's. */
  private refusal: { readonly text: string; readonly at: number } | undefined;
  private tickets = 0;
  private serverHeardAt = performance.now();
  private workerHeardAt = performance.now();
  private hasHadWorker = false;
  /** Why it has stopped, once it has. */
  private end: { readonly cause: unknown } | undefined;

  static async open(setup: QueueSetup): Promise<QueueExecutor> {
    await probe(setup.address);
    setup.signal?.throwIfAborted();
    return new QueueExecutor(setup);
  }

  private constructor(setup: QueueSetup) {
    this.setup = setup;
    this.redis = connect(setup.address, this.onError);
    this.listener = connect(setup.address, this.onError);
    this.queue = new Queue<Ticket>(this.id, {
      connection: this.redis,
      prefix: PREFIX,
      streams: { events: { maxLen: 10 } },
    });
    this.queue.on('error', this.onError);
    this.watchdog = setInterval(() => this.watch(), BEAT_MILLISECONDS);
    setup.signal?.addEventListener('abort', this.abort);
    void this.repeat(() => this.beat());
    void this.repeat(() => this.collect());
  }

  get lanes(): number {
    return CHUNKS_PER_THREAD * Math.max(1, this.roster.threads);
  }

  run(chunk: Chunk): Promise<ChunkResult> {
    return new Promise((resolve, reject) => {
      if (this.end !== undefined) throw this.end.cause;
      const ticket = { number: this.tickets++, chunk: withScripts(chunk, portableName) };
      const pending = { ticket, sendings: 0, absences: 0, resolve, reject };
      this.pending.set(ticket.number, pending);
      this.send(pending);
    });
  }

  async close(): Promise<void> {
    const { redis, listener, queue, id } = this;
    this.fail(new Error('the run has ended'));
    const tidy = async (): Promise<void> => {
      await redis.multi().srem(KEYS.runs, id).del(KEYS.notice(id), KEYS.answers(id), KEYS.receipts(id)).exec();
      await queue.obliterate({ force: true });
      await queue.close();
    };
    await Promise.race([tidy().catch(() => {}), sleep(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
    redis.disconnect();
    listener.disconnect();
  }

  /** Under a new id each time, since BullMQ ignores one that it knows. A failure shows at the next beats, as an absence. */
  private send(pending: Pending): void {
    pending.sendings++;
    pending.absences = 0;
    this.queue
      .add('chunk', pending.ticket, { jobId: jobIdOf(pending), removeOnComplete: true, removeOnFail: true })
      .catch(this.onError);
  }

  private async repeat(step: () => Promise<void>): Promise<void> {
    while (this.end === undefined) {
      await step().catch((error) => {
        this.onError(error);
        return sleep(BEAT_MILLISECONDS, undefined, { ref: false });
      });
    }
  }

  private async beat(): Promise<void> {
    const { redis, id } = this;
    await redis.set(KEYS.notice(id), JSON.stringify(this.setup.notice), 'PX', SILENCE_MILLISECONDS);
    await redis.sadd(KEYS.runs, id);
    this.roster.hear(await redis.hgetall(KEYS.answers(id)));
    this.serverHeardAt = performance.now();
    await Promise.all([...this.pending.values()].map((pending) => this.lookFor(pending)));
    await sleep(this.hasHadWorker ? BEAT_MILLISECONDS : BEAT_MILLISECONDS / 5, undefined, { ref: false });
  }

  /** A job that has just finished is absent too, so one absence proves nothing. */
  private async lookFor(pending: Pending): Promise<void> {
    pending.absences = (await this.queue.getJobState(jobIdOf(pending))) === 'unknown' ? pending.absences + 1 : 0;
    if (pending.absences > 1 && this.pending.has(pending.ticket.number)) this.send(pending);
  }

  private async collect(): Promise<void> {
    const [, text] = (await this.listener.blpop(KEYS.receipts(this.id), 1)) ?? [];
    if (text === undefined) return;
    this.refusal = undefined;
    const receipt: Receipt = JSON.parse(text);
    const pending = this.pending.get(receipt.number);
    if ('failure' in receipt) pending?.reject(new Error(`a worker failed: ${receipt.failure}`));
    else pending?.resolve('refusal' in receipt ? receipt : { ...receipt, tallies: receipt.tallies.map(restoreTally) });
    this.pending.delete(receipt.number);
  }

  private hearRefusal(text: string | undefined): void {
    if (text !== undefined) this.refusal ??= { text, at: performance.now() };
  }

  private watch(): void {
    const { serverRefusals } = this.roster;
    this.hearRefusal(serverRefusals[0]);
    const { refusal } = this;
    if (refusal === undefined) this.watchSilence();
    else if (performance.now() - refusal.at > REFUSAL_MILLISECONDS) this.fail(new Error(refusal.text));
    else this.tell([refusal.text, ...serverRefusals, ...this.roster.refusals]);
  }

  private watchSilence(): void {
    const { shown } = this.setup.address;
    const { threads, refusals } = this.roster;
    const now = performance.now();
    if (threads > 0) this.workerHeardAt = now;
    this.hasHadWorker ||= threads > 0;
    const lacksServer = now - this.serverHeardAt > SILENCE_MILLISECONDS / 2;
    const lack = lacksServer ? `Redis at ${shown} does not answer` : `no worker is serving the queue at ${shown}`;
    const waited = now - (lacksServer ? this.serverHeardAt : this.workerHeardAt);
    if (waited > (this.hasHadWorker ? PATIENCE_MILLISECONDS : FIRST_WORKER_MILLISECONDS)) {
      const advice = lacksServer
        ? []
        : refusals.length > 0
          ? refusals
          : ['Start one with "bossrush worker --queue" and the same URL.'];
      this.fail(new Error([`${lack}.`, ...advice].join(' ')));
    } else if (this.hasHadWorker) {
      const waiting = lacksServer || threads === 0 ? [`Waiting up to a minute, since ${lack}.`] : [];
      this.tell([...refusals, ...waiting]);
    }
  }

  /** Each once, for as long as it holds. */
  private tell(notices: readonly string[]): void {
    for (const notice of this.told) if (!notices.includes(notice)) this.told.delete(notice);
    for (const notice of new Set(notices.filter((text) => !this.told.has(text)))) {
      this.told.add(notice);
      this.setup.notify(notice);
    }
  }

  private fail(cause: unknown): void {
    this.end ??= { cause };
    clearInterval(this.watchdog);
    this.setup.signal?.removeEventListener('abort', this.abort);
    for (const { reject } of this.pending.values()) reject(cause);
    this.pending.clear();
  }
}

function jobIdOf({ ticket, sendings }: Pending): string {
  return `chunk-${ticket.number}-${sendings}`;
}

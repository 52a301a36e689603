import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { restoreTally } from '../../stats/stored-tally.js';
import type { Chunk, ChunkExecutor, ChunkResult } from '../chunk.js';
import { portableName } from '../fingerprint.js';
import { ActiveWorkers } from './active-workers.js';
import type { Address } from './address.js';
import { connect, probe } from './connection.js';
import {
  type ChunkJob,
  type ChunkReply,
  HEARTBEAT_MILLISECONDS,
  KEYS,
  PREFIX,
  type RunAnnouncement,
  SILENCE_MILLISECONDS,
  withScripts,
} from './protocol.js';
import { refusalIn } from './refusal.js';

/** Each thread has one chunk playing, one waiting at its worker, and one in the queue. */
const CHUNKS_PER_THREAD = 3;
/** How long a run waits for its first worker. */
const FIRST_WORKER_MILLISECONDS = 6000;
/** How long a run that has had a worker waits for a lost server or worker to come back. */
const RECONNECT_MILLISECONDS = 60_000;
/** A refusal by the server can pass, as in a failover. The run ends if no result comes for this long after one. */
const REFUSAL_MILLISECONDS = 10_000;
/** How long `close` waits for Redis to delete the run's keys. */
const CLOSE_MILLISECONDS = 1000;

interface PendingJob {
  readonly job: ChunkJob;
  /** The number of times that the job has been sent. */
  attempts: number;
  /** The number of heartbeats in a row that have not found the job in Redis. */
  absences: number;
  resolve(result: ChunkResult): void;
  reject(error: unknown): void;
}

export interface QueueSetup {
  readonly address: Address;
  readonly announcement: RunAnnouncement;
  readonly notify: (notice: string) => void;
  readonly signal: AbortSignal | undefined;
}

/**
 * The run's side of a queue. The executor owns the list of chunks: it takes each result once, and resends any lost
 * chunk.
 */
export class QueueExecutor implements ChunkExecutor {
  readonly chunkMilliseconds = 400;
  private readonly setup: QueueSetup;
  private readonly id = randomUUID();
  private readonly redis: Redis;
  /** The connection that waits for replies, which a blocking command needs to itself. */
  private readonly listener: Redis;
  private readonly queue: Queue<ChunkJob>;
  private readonly workers = new ActiveWorkers();
  private readonly pending = new Map<number, PendingJob>();
  private readonly shownNotices = new Set<string>();
  private readonly watchdog: NodeJS.Timeout;
  private readonly abort = (): void => this.fail(this.setup.signal?.reason);
  private readonly onError = (error: unknown): void => this.recordRefusal(refusalIn(error, this.setup.address));
  /** The server's first refusal since the last result, whether of the run's command or of a worker's. */
  private refusal: { readonly text: string; readonly at: number } | undefined;
  private nextJobNumber = 0;
  private serverHeardAt = performance.now();
  private workerHeardAt = performance.now();
  private hasHadWorker = false;
  /** Why the executor has stopped, once it has. */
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
    this.queue = new Queue<ChunkJob>(this.id, {
      connection: this.redis,
      prefix: PREFIX,
      streams: { events: { maxLen: 10 } },
    });
    this.queue.on('error', this.onError);
    this.watchdog = setInterval(() => this.checkHealth(), HEARTBEAT_MILLISECONDS);
    setup.signal?.addEventListener('abort', this.abort);
    void this.repeat(() => this.heartbeat());
    void this.repeat(() => this.receiveReply());
  }

  get capacity(): number {
    return CHUNKS_PER_THREAD * Math.max(1, this.workers.threads);
  }

  run(chunk: Chunk): Promise<ChunkResult> {
    return new Promise((resolve, reject) => {
      if (this.end !== undefined) throw this.end.cause;
      const job = { number: this.nextJobNumber++, chunk: withScripts(chunk, portableName) };
      const pending = { job, attempts: 0, absences: 0, resolve, reject };
      this.pending.set(job.number, pending);
      this.send(pending);
    });
  }

  async close(): Promise<void> {
    const { redis, listener, queue, id } = this;
    this.fail(new Error('the run has ended'));
    const deleteKeys = async (): Promise<void> => {
      await redis.multi().srem(KEYS.runs, id).del(KEYS.announcement(id), KEYS.answers(id), KEYS.replies(id)).exec();
      await queue.obliterate({ force: true });
      await queue.close();
    };
    await Promise.race([deleteKeys().catch(() => {}), sleep(CLOSE_MILLISECONDS, undefined, { ref: false })]);
    redis.disconnect();
    listener.disconnect();
  }

  /**
   * Queues a job under a new id, since BullMQ ignores an id that it knows. If this fails, later heartbeats find the job
   * absent.
   */
  private send(pending: PendingJob): void {
    pending.attempts++;
    pending.absences = 0;
    this.queue
      .add('chunk', pending.job, { jobId: jobIdOf(pending), removeOnComplete: true, removeOnFail: true })
      .catch(this.onError);
  }

  private async repeat(step: () => Promise<void>): Promise<void> {
    while (this.end === undefined) {
      await step().catch((error) => {
        this.onError(error);
        return sleep(HEARTBEAT_MILLISECONDS, undefined, { ref: false });
      });
    }
  }

  private async heartbeat(): Promise<void> {
    const { redis, id } = this;
    await redis.set(KEYS.announcement(id), JSON.stringify(this.setup.announcement), 'PX', SILENCE_MILLISECONDS);
    await redis.sadd(KEYS.runs, id);
    this.workers.update(await redis.hgetall(KEYS.answers(id)));
    this.serverHeardAt = performance.now();
    await Promise.all([...this.pending.values()].map((pending) => this.resendIfLost(pending)));
    await sleep(this.hasHadWorker ? HEARTBEAT_MILLISECONDS : HEARTBEAT_MILLISECONDS / 5, undefined, { ref: false });
  }

  /**
   * Resends a job that is absent twice in a row. One absence proves nothing, since a job that has just finished is
   * absent too.
   */
  private async resendIfLost(pending: PendingJob): Promise<void> {
    pending.absences = (await this.queue.getJobState(jobIdOf(pending))) === 'unknown' ? pending.absences + 1 : 0;
    if (pending.absences > 1 && this.pending.has(pending.job.number)) this.send(pending);
  }

  private async receiveReply(): Promise<void> {
    const [, text] = (await this.listener.blpop(KEYS.replies(this.id), 1)) ?? [];
    if (text === undefined) return;
    this.refusal = undefined;
    const reply: ChunkReply = JSON.parse(text);
    const pending = this.pending.get(reply.number);
    if ('failure' in reply) pending?.reject(new Error(`a worker failed: ${reply.failure}`));
    else pending?.resolve('refusal' in reply ? reply : { ...reply, tallies: reply.tallies.map(restoreTally) });
    this.pending.delete(reply.number);
  }

  private recordRefusal(text: string | undefined): void {
    if (text !== undefined) this.refusal ??= { text, at: performance.now() };
  }

  private checkHealth(): void {
    const { serverRefusals } = this.workers;
    this.recordRefusal(serverRefusals[0]);
    const { refusal } = this;
    if (refusal === undefined) this.checkSilence();
    else if (performance.now() - refusal.at > REFUSAL_MILLISECONDS) this.fail(new Error(refusal.text));
    else this.showNotices([refusal.text, ...serverRefusals, ...this.workers.refusals]);
  }

  private checkSilence(): void {
    const { shown } = this.setup.address;
    const { threads, refusals } = this.workers;
    const now = performance.now();
    if (threads > 0) this.workerHeardAt = now;
    this.hasHadWorker ||= threads > 0;
    const lacksServer = now - this.serverHeardAt > SILENCE_MILLISECONDS / 2;
    const problem = lacksServer ? `Redis at ${shown} does not answer` : `no worker is serving the queue at ${shown}`;
    const waited = now - (lacksServer ? this.serverHeardAt : this.workerHeardAt);
    if (waited > (this.hasHadWorker ? RECONNECT_MILLISECONDS : FIRST_WORKER_MILLISECONDS)) {
      const advice = lacksServer
        ? []
        : refusals.length > 0
          ? refusals
          : ['Start one with "bossrush worker --queue" and the same URL.'];
      this.fail(new Error([`${problem}.`, ...advice].join(' ')));
    } else if (this.hasHadWorker) {
      const waiting = lacksServer || threads === 0 ? [`Waiting up to a minute, since ${problem}.`] : [];
      this.showNotices([...refusals, ...waiting]);
    }
  }

  /** Shows the current notices. A notice is shown again only if it has gone away and come back. */
  private showNotices(notices: readonly string[]): void {
    for (const notice of this.shownNotices) if (!notices.includes(notice)) this.shownNotices.delete(notice);
    for (const notice of new Set(notices.filter((text) => !this.shownNotices.has(text)))) {
      this.shownNotices.add(notice);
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

function jobIdOf({ job: ticket, attempts }: PendingJob): string {
  return `chunk-${ticket.number}-${attempts}`;
}

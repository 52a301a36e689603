// The worker's side of a queue, which `bossrush worker` runs. The worker polls for runs, and starts a `RunConsumer` for
// each one whose build and scripts it has.
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { buildHash } from '../fingerprint.js';
import type { Address } from './address.js';
import { connect, probe } from './connection.js';
import {
  HEARTBEAT_MILLISECONDS,
  KEY_EXPIRY_MILLISECONDS,
  KEYS,
  PREFIX,
  type RunAnnouncement,
  SILENCE_MILLISECONDS,
  type WorkerAnswer,
} from './protocol.js';
import { commit, refusalIn } from './refusal.js';
import { type OnError, RunConsumer } from './run-consumer.js';
import { scriptsIn } from './script-index.js';

/**
 * A worker leaves a run after more polls than this find no announcement. A restarted server has none until each run's
 * next heartbeat.
 */
const MOST_MISSED_ANNOUNCEMENTS = 4;
/** How long a stopping worker waits for its consumers to close. */
const CLOSE_MILLISECONDS = 1000;
/** How often a lasting refusal is shown again. */
const REMINDER_MILLISECONDS = 60_000;

export interface WorkerSetup {
  readonly address: Address;
  readonly version: string;
  readonly threads: number;
  /** The folder that holds the user's own scripts. */
  readonly folder: string;
  readonly notify: (notice: string) => void;
  readonly signal: AbortSignal | undefined;
}

/** A run that the worker has either joined or refused. */
interface KnownRun {
  readonly consumer: RunConsumer | undefined;
  readonly refusal: string | undefined;
  missedAnnouncements: number;
}

/** Serves every run on the server that it can, until the signal aborts. Returns the number of fights played. */
export async function serveQueue(setup: WorkerSetup): Promise<number> {
  await probe(setup.address);
  return new QueueWorker(setup).serve();
}

class QueueWorker {
  private readonly setup: WorkerSetup;
  private readonly name = `${hostname()}-${randomUUID().slice(0, 4)}`;
  private readonly redis: Redis;
  private readonly runs = new Map<string, KnownRun>();
  /** When each of the server's refusals was last shown. */
  private readonly shownAt = new Map<string, number>();
  private readonly onError: OnError = (error) => this.showIfRefused(error);
  private lastBeatAt = performance.now();
  private beats = 0;
  private fights = 0;

  constructor(setup: WorkerSetup) {
    this.setup = setup;
    this.redis = connect(setup.address, this.onError);
  }

  async serve(): Promise<number> {
    const { address, threads, signal, notify } = this.setup;
    const aborted = new Promise((resolve) => signal?.addEventListener('abort', resolve, { once: true }));
    notify(`Worker ${this.name} is serving the queue at ${address.shown}, on ${threads} of this machine's threads.`);
    this.watchServer();
    const sendHeartbeats = async (): Promise<void> => {
      while (!signal?.aborted) {
        await this.heartbeat().catch((error) => this.onFailedHeartbeat(error));
        await sleep(HEARTBEAT_MILLISECONDS / 2, undefined, { signal }).catch(() => {});
      }
    };
    await Promise.race([sendHeartbeats(), aborted]);
    const leaving = Promise.all([...this.runs.keys()].map((run) => this.leave(run)));
    await Promise.race([leaving, sleep(CLOSE_MILLISECONDS, undefined, { ref: false })]);
    this.redis.disconnect();
    return this.fights;
  }

  private watchServer(): void {
    const { address, notify } = this.setup;
    let isLost = false;
    this.redis.on('reconnecting', () => {
      if (!isLost) notify(`Redis at ${address.shown} does not answer. The worker will keep trying.`);
      isLost = true;
    });
    this.redis.on('ready', () => {
      if (isLost) notify('Redis is back.');
      isLost = false;
    });
  }

  private async heartbeat(): Promise<void> {
    const { redis, runs } = this;
    for (const run of new Set([...(await redis.smembers(KEYS.runs)), ...runs.keys()])) {
      const announcement = await redis.get(KEYS.announcement(run));
      if (this.setup.signal?.aborted) return;
      const known = runs.get(run) ?? (announcement === null ? undefined : this.joinOrRefuse(run, announcement));
      if (known !== undefined) known.missedAnnouncements = announcement === null ? known.missedAnnouncements + 1 : 0;
      if (known === undefined || known.missedAnnouncements > MOST_MISSED_ANNOUNCEMENTS)
        await this.leave(run).then(() => this.deleteKeysOf(run));
      else if (announcement !== null) await this.answer(run, known);
    }
    this.lastBeatAt = performance.now();
  }

  /**
   * Leaves all runs if the server keeps refusing heartbeats, since the worker would never learn that they have ended.
   */
  private async onFailedHeartbeat(error: unknown): Promise<void> {
    if (this.showIfRefused(error) === undefined || performance.now() - this.lastBeatAt < SILENCE_MILLISECONDS) return;
    this.lastBeatAt = performance.now();
    await Promise.allSettled([...this.runs.keys()].map((run) => this.leave(run)));
  }

  private showIfRefused(error: unknown): string | undefined {
    const refusal = refusalIn(error, this.setup.address);
    const now = performance.now();
    if (refusal !== undefined && now - (this.shownAt.get(refusal) ?? -Infinity) > REMINDER_MILLISECONDS) {
      this.shownAt.set(refusal, now);
      this.setup.notify(`${refusal} The worker will keep trying.`);
    }
    return refusal;
  }

  private joinOrRefuse(run: string, announcement: string): KnownRun {
    const { threads, notify } = this.setup;
    const { scripts, refusal } = this.checkAnnouncement(announcement);
    const consumer =
      refusal === undefined ? new RunConsumer(this.redis, run, threads, scripts, this.onError) : undefined;
    const known = { consumer, refusal, missedAnnouncements: 0 };
    notify(refusal === undefined ? `Joined run ${run.slice(0, 8)}.` : `Refused run ${run.slice(0, 8)}: ${refusal}`);
    this.runs.set(run, known);
    return known;
  }

  /** Finds the local copies of a run's scripts, or the reason to refuse the run. */
  private checkAnnouncement(text: string): { scripts: Map<string, string>; refusal?: string } {
    const { version, folder } = this.setup;
    const announcement: RunAnnouncement = JSON.parse(text);
    const [theirs, mine] = [
      `${announcement.version} (build ${announcement.build})`,
      `${version} (build ${buildHash()})`,
    ];
    if (theirs !== mine)
      return { scripts: new Map(), refusal: `the run has bossrush version ${theirs}, and this worker ${mine}.` };
    const needed = Object.entries(announcement.scripts);
    const scripts = needed.length > 0 ? scriptsIn(folder) : new Map();
    const lacking = needed.filter(([name]) => !scripts.has(name)).map(([, file]) => file);
    if (lacking.length === 0) return { scripts: new Map(needed.map(([name]) => [name, scripts.get(name)])) };
    return {
      scripts,
      refusal: `its copy of the script ${lacking.join(' and ')} is missing or differs. Start it in a checkout of the same project.`,
    };
  }

  private async answer(run: string, { refusal, consumer }: KnownRun): Promise<void> {
    const answer: WorkerAnswer = {
      beat: ++this.beats,
      threads: this.setup.threads,
      refusal,
      serverRefusal: consumer?.serverRefusal,
    };
    const key = KEYS.answers(run);
    await commit(this.redis.multi().hset(key, this.name, JSON.stringify(answer)).pexpire(key, KEY_EXPIRY_MILLISECONDS));
  }

  private async leave(run: string): Promise<void> {
    const consumer = this.runs.get(run)?.consumer;
    this.runs.delete(run);
    if (consumer === undefined) return;
    this.fights += consumer.fights;
    this.setup.notify(`Left run ${run.slice(0, 8)}, after ${consumer.fights} fights.`);
    await consumer.end();
  }

  /**
   * Deletes a silent run's keys, which a killed run could not do itself. A run that is still alive sends its jobs
   * again.
   */
  private async deleteKeysOf(run: string): Promise<void> {
    const { redis } = this;
    await redis.srem(KEYS.runs, run);
    if (!/^[\w-]+$/.test(run)) return;
    for await (const keys of redis.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 }))
      if (keys.length > 0) await redis.del(keys);
  }
}

import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { buildHash } from '../fingerprint.js';
import type { Address } from './address.js';
import { connect, probe } from './connection.js';
import {
  BEAT_MILLISECONDS,
  KEYS,
  LITTER_MILLISECONDS,
  PREFIX,
  type RunAnnouncement,
  SILENCE_MILLISECONDS,
  type WorkerAnswer,
} from './protocol.js';
import { commit, refusalIn } from './refusal.js';
import { type OnError, RunConsumer } from './run-consumer.js';
import { scriptsIn } from './script-index.js';

/** A server that has restarted has lost every notice, until each run's next beat. */
const MOST_MISSED_NOTICES = 4;
const FAREWELL_MILLISECONDS = 1000;
/** How often a refusal that goes on is told again. */
const REMINDER_MILLISECONDS = 60_000;

export interface WorkerSetup {
  readonly address: Address;
  readonly version: string;
  readonly threads: number;
  /** Where the user's own scripts are. */
  readonly folder: string;
  readonly notify: (notice: string) => void;
  readonly signal: AbortSignal | undefined;
}

interface Post {
  readonly consumer: RunConsumer | undefined;
  readonly refusal: string | undefined;
  missedNotices: number;
}

/** Serves every run on a server that it can, until its signal aborts. Gives the number of fights that it played. */
export async function serveQueue(setup: WorkerSetup): Promise<number> {
  await probe(setup.address);
  return new QueueWorker(setup).serve();
}

class QueueWorker {
  private readonly setup: WorkerSetup;
  private readonly name = `${hostname()}-${randomUUID().slice(0, 4)}`;
  private readonly redis: Redis;
  private readonly posts = new Map<string, Post>();
  /** When each of the server's refusals was last told. */
  private readonly toldAt = new Map<string, number>();
  private readonly onError: OnError = (error) => this.tellIfRefused(error);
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
    const beating = async (): Promise<void> => {
      while (!signal?.aborted) {
        await this.beat().catch((error) => this.missBeat(error));
        await sleep(BEAT_MILLISECONDS / 2, undefined, { signal }).catch(() => {});
      }
    };
    await Promise.race([beating(), aborted]);
    const leaving = Promise.all([...this.posts.keys()].map((run) => this.leave(run)));
    await Promise.race([leaving, sleep(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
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

  private async beat(): Promise<void> {
    const { redis, posts } = this;
    for (const run of new Set([...(await redis.smembers(KEYS.runs)), ...posts.keys()])) {
      const notice = await redis.get(KEYS.notice(run));
      if (this.setup.signal?.aborted) return;
      const post = posts.get(run) ?? (notice === null ? undefined : this.consider(run, notice));
      if (post !== undefined) post.missedNotices = notice === null ? post.missedNotices + 1 : 0;
      if (post === undefined || post.missedNotices > MOST_MISSED_NOTICES)
        await this.leave(run).then(() => this.sweep(run));
      else if (notice !== null) await this.answer(run, post);
    }
    this.lastBeatAt = performance.now();
  }

  /** A worker that may not read the notices would never learn that its runs have ended. */
  private async missBeat(error: unknown): Promise<void> {
    if (this.tellIfRefused(error) === undefined || performance.now() - this.lastBeatAt < SILENCE_MILLISECONDS) return;
    this.lastBeatAt = performance.now();
    await Promise.allSettled([...this.posts.keys()].map((run) => this.leave(run)));
  }

  private tellIfRefused(error: unknown): string | undefined {
    const refusal = refusalIn(error, this.setup.address);
    const now = performance.now();
    if (refusal !== undefined && now - (this.toldAt.get(refusal) ?? -Infinity) > REMINDER_MILLISECONDS) {
      this.toldAt.set(refusal, now);
      this.setup.notify(`${refusal} The worker will keep trying.`);
    }
    return refusal;
  }

  private consider(run: string, notice: string): Post {
    const { threads, notify } = this.setup;
    const { scripts, refusal } = this.judge(notice);
    const consumer =
      refusal === undefined ? new RunConsumer(this.redis, run, threads, scripts, this.onError) : undefined;
    const post = { consumer, refusal, missedNotices: 0 };
    notify(refusal === undefined ? `Joined run ${run.slice(0, 8)}.` : `Refused run ${run.slice(0, 8)}: ${refusal}`);
    this.posts.set(run, post);
    return post;
  }

  private judge(text: string): { scripts: Map<string, string>; refusal?: string } {
    const { version, folder } = this.setup;
    const notice: RunAnnouncement = JSON.parse(text);
    const [theirs, mine] = [`${notice.version} (build ${notice.build})`, `${version} (build ${buildHash()})`];
    if (theirs !== mine)
      return { scripts: new Map(), refusal: `the run has bossrush version ${theirs}, and this worker ${mine}.` };
    const needed = Object.entries(notice.scripts);
    const scripts = needed.length > 0 ? scriptsIn(folder) : new Map();
    const lacking = needed.filter(([name]) => !scripts.has(name)).map(([, file]) => file);
    if (lacking.length === 0) return { scripts: new Map(needed.map(([name]) => [name, scripts.get(name)])) };
    return {
      scripts,
      refusal: `its copy of the script ${lacking.join(' and ')} is missing or differs. Start it in a checkout of the same project.`,
    };
  }

  private async answer(run: string, { refusal, consumer }: Post): Promise<void> {
    const answer: WorkerAnswer = {
      beat: ++this.beats,
      threads: this.setup.threads,
      refusal,
      serverRefusal: consumer?.serverRefusal,
    };
    const key = KEYS.answers(run);
    await commit(this.redis.multi().hset(key, this.name, JSON.stringify(answer)).pexpire(key, LITTER_MILLISECONDS));
  }

  private async leave(run: string): Promise<void> {
    const consumer = this.posts.get(run)?.consumer;
    this.posts.delete(run);
    if (consumer === undefined) return;
    this.fights += consumer.fights;
    this.setup.notify(`Left run ${run.slice(0, 8)}, after ${consumer.fights} fights.`);
    await consumer.end();
  }

  /** A run that was killed could not tidy up. One that only fell silent sends its jobs again. */
  private async sweep(run: string): Promise<void> {
    const { redis } = this;
    await redis.srem(KEYS.runs, run);
    if (!/^[\w-]+$/.test(run)) return;
    for await (const keys of redis.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 }))
      if (keys.length > 0) await redis.del(keys);
  }
}

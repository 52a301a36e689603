// `worker` lends this machine's threads to the runs that other machines put on a Redis queue.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { projectOf } from '../content/lookup/ids.js';
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { readAddress } from '../runner/queue/address.js';
import { readWholeOption, refuseUnknownOptions } from '../session/options.js';
import type { SessionOptions } from '../session/session.js';
import { STAMP, type Stamp } from '../session/version.js';

export interface WorkerOptions extends Pick<SessionOptions, 'workers' | 'signal' | 'onNotice'> {
  /** A Redis URL. The default is the environment variable BOSSRUSH_QUEUE. */
  readonly queue?: string | undefined;
  /** The folder with the project's own scripts. The default is the project around the working folder. */
  readonly scripts?: string | undefined;
}

export interface WorkerReport extends Stamp {
  readonly fights: number;
}

/** Plays the chunks of any run on a queue. The promise resolves once `signal` aborts. */
export async function worker(options: WorkerOptions): Promise<WorkerReport> {
  refuseUnknownOptions(options, ['queue', 'scripts', 'workers', 'signal', 'onNotice']);
  const { queue = '', scripts, workers = availableParallelism(), signal, onNotice = () => {} } = options;
  const address = readAddress(queue);
  const threads = readWholeOption('workers', workers, 1, LIMITS.workers);
  if (scripts !== undefined && !statSync(scripts, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError({ source: '--scripts' }, `there is no folder "${scripts}".`);
  const folder = resolve(scripts ?? projectOf(process.cwd()) ?? '.');
  const { serveQueue } = await import('../runner/queue/queue-worker.js');
  return {
    ...STAMP,
    fights: await serveQueue({ address, version: STAMP.version, threads, folder, notify: onNotice, signal }),
  };
}

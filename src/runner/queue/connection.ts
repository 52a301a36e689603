import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Address } from './address.js';
import { KEYS } from './protocol.js';
import { refusalIn } from './refusal.js';

const PROBE_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 250;

/** Opens a connection that reconnects for ever, while its commands wait. The caller must set its own time limits. */
export function connect({ options }: Address, onError: (error: unknown) => void): Redis {
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
    disconnectTimeout: 0,
  });
  return redis.on('error', onError);
}

/** Throws if there is no server, or if it refuses what a queue needs. BullMQ would wait in silence. */
export async function probe(address: Address): Promise<void> {
  const redis = new Redis({
    ...address.options,
    retryStrategy: () => null,
    disconnectTimeout: 0,
    enableReadyCheck: false,
  });
  const refused = new Promise<never>((_resolve, reject) => redis.on('error', reject));
  const silence = sleep(PROBE_MILLISECONDS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error('no answer')),
  );
  try {
    await Promise.race([refused, tryCommands(redis), silence]);
  } catch (error) {
    throw new Error(explainFailure(error as NodeJS.ErrnoException, address));
  } finally {
    redis.disconnect();
  }
}

/** BullMQ reads the server's version from INFO, and does its work in scripts that write. */
async function tryCommands(redis: Redis): Promise<void> {
  while ((await redis.info('persistence')).includes('\nloading:1')) await sleep(RETRY_MILLISECONDS);
  await redis.eval("return redis.call('set', KEYS[1], '', 'PX', 1)", 1, KEYS.probe);
}

function explainFailure(error: NodeJS.ErrnoException, address: Address): string {
  const { shown, options } = address;
  const { code, message } = error;
  if (/NOAUTH|WRONGPASS|AUTH/.test(message))
    return `cannot reach Redis at ${shown}: it refuses the user name or password. Check the URL.`;
  const cause = code ?? message.replaceAll(options.password ?? '\0', '***');
  return refusalIn(error, address) ?? `cannot reach Redis at ${shown}: ${cause}. Is the server running there?`;
}

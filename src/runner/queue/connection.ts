import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Address } from './address.js';

const PROBE_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 250;

/** It reconnects for ever, and its commands wait for that. Whoever uses it watches the time. */
export function connect({ options }: Address): Redis {
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
    disconnectTimeout: 0,
  });
  // Without a listener ioredis prints each error.
  return redis.on('error', () => {});
}

/** With no server, BullMQ would wait in silence. */
export async function probe({ options, shown }: Address): Promise<void> {
  const redis = new Redis({ ...options, retryStrategy: () => null, disconnectTimeout: 0 });
  const refused = new Promise<never>((_resolve, reject) => redis.on('error', reject));
  const silence = sleep(PROBE_MILLISECONDS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error('no answer')),
  );
  try {
    await Promise.race([refused, redis.ping(), silence]);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const isLogin = /NOAUTH|WRONGPASS|AUTH/.test(message);
    const cause = isLogin
      ? 'it refuses the user name or password'
      : (code ?? message.replaceAll(options.password ?? '\0', '***'));
    const advice = isLogin || message.startsWith('ERR') ? 'Check the URL.' : 'Is the server running there?';
    throw new Error(`cannot reach Redis at ${shown}: ${cause}. ${advice}`);
  } finally {
    redis.disconnect();
  }
}

// Errors that the Redis server itself sends. Reconnecting mends a lost connection, but not one of these.
import type { ChainableCommander } from 'ioredis';
import type { Address } from './address.js';

const ADVICE: Readonly<Record<string, string>> = {
  NOPERM: 'Its user needs the rules "~bossrush:* +@all -@dangerous +info".',
  OOM: 'Free some of its memory, or raise its maxmemory.',
  READONLY: 'Give the URL of the primary.',
  'DB index': 'Check the URL.',
  MOVED: 'A cluster cannot hold the queue. Use a single server.',
};

interface ReplyError extends Error {
  /** Why a transaction was discarded. */
  readonly previousErrors?: readonly Error[];
}

/** Returns a message for the user if the error is the server's refusal of a command. */
export function refusalIn(error: unknown, { shown, options }: Address): string | undefined {
  if (!(error instanceof Error) || error.name !== 'ReplyError') return undefined;
  const { message } = (error as ReplyError).previousErrors?.[0] ?? error;
  // The server can repeat a command's arguments, and those of a login hold the password.
  const reason = message
    .replace(/(, with args beginning with| script: \w+, on @user_script).*/s, '')
    .replaceAll(options.password ?? '\0', '***')
    .replace(/\.$/, '');
  const advice = Object.entries(ADVICE).find(([code]) => reason.includes(code))?.[1] ?? '';
  return `Redis at ${shown} refuses a command: ${reason}. ${advice}`.trim();
}

/** Runs a transaction, and throws if any of its commands fails. ioredis would only list such errors among the replies. */
export async function commit(transaction: ChainableCommander): Promise<void> {
  for (const [error] of (await transaction.exec()) ?? []) if (error !== null) throw error;
}

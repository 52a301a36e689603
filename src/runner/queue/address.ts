import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { InputError } from '../../model/errors.js';

export interface Address {
  /** The host and port, for messages. No other part of the URL may reach a message. */
  readonly shown: string;
  readonly options: RedisOptions;
}

const DEFAULT_PORT = 6379;
/** A URL in the environment keeps its password out of `ps` and of the shell's history. */
const URL_VARIABLE = 'BOSSRUSH_QUEUE';

/** Reads a Redis URL. An empty text, which a bare `--queue` gives, stands for the URL in the environment. */
export function readAddress(text: unknown): Address {
  if (text !== '') return parseUrl(String(text), '--queue');
  const url = process.env[URL_VARIABLE];
  if (url) return parseUrl(url, URL_VARIABLE);
  throw new InputError(
    undefined,
    `name the queue, as in --queue redis://host:6379, or put its URL in ${URL_VARIABLE}.`,
  );
}

/** Replaces any error with its own, since `new URL` and `decodeURIComponent` would repeat the password in theirs. */
function parseUrl(url: string, source: string): Address {
  try {
    const { protocol, hostname, port, username, password, pathname } = new URL(url);
    const [, db] = /^\/?(\d*)$/.exec(pathname) as RegExpExecArray;
    if (!/^rediss?:$/.test(protocol) || hostname === '') throw new Error('not a Redis URL');
    const host = hostname.replace(/^\[|\]$/g, '');
    // Hosted servers choose their certificate by the server name, which Node sends only if told to. TLS forbids an IP address there.
    const tls = isIP(host) ? {} : { servername: host.replace(/\.$/, '') };
    const options = {
      host,
      port: Number(port || DEFAULT_PORT),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      db: Number(db),
      ...(protocol === 'rediss:' && { tls }),
    };
    return { shown: `${hostname}:${options.port}`, options };
  } catch {
    throw new InputError(
      { source },
      'expected a URL such as redis://host:6379. A password goes before the host, as ":password@". Percent-encode any / ? # @ or % in it.',
    );
  }
}

import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { InputError } from '../../model/errors.js';

export interface Address {
  /** Host and port alone. Nothing else of the URL may reach a message. */
  readonly shown: string;
  readonly options: RedisOptions;
}

const USUAL_PORT = 6379;
/** A URL in the environment keeps its password out of `ps` and of the shell's history. */
const VARIABLE = 'BOSSRUSH_QUEUE';

/** An empty text, as a bare `--queue` gives, stands for the URL in the environment. */
export function readAddress(text: unknown): Address {
  if (text !== '') return parseUrl(String(text), '--queue');
  const url = process.env[VARIABLE];
  if (url) return parseUrl(url, VARIABLE);
  throw new InputError(undefined, `name the queue, as in --queue redis://host:6379, or put its URL in ${VARIABLE}.`);
}

/** `new URL` and `decodeURIComponent` put their input in their errors, password and all. */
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
      port: Number(port || USUAL_PORT),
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

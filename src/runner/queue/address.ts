import type { RedisOptions } from 'ioredis';
import { InputError } from '../../model/errors.js';

export interface Address {
  /** Host and port alone. Nothing else of the URL may reach a message. */
  readonly shown: string;
  readonly options: RedisOptions;
}

const USUAL_PORT = 6379;

/** `new URL` and `decodeURIComponent` put their input in their errors, password and all. */
export function readAddress(text: unknown): Address {
  try {
    const { protocol, hostname, port, username, password, pathname } = new URL(String(text));
    const [, db] = /^\/?(\d*)$/.exec(pathname) as RegExpExecArray;
    if (!/^rediss?:$/.test(protocol) || hostname === '') throw new Error('not a Redis URL');
    const options = {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || USUAL_PORT),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      db: Number(db),
      ...(protocol === 'rediss:' && { tls: {} }),
    };
    return { shown: `${hostname}:${options.port}`, options };
  } catch {
    throw new InputError(
      { source: '--queue' },
      'expected a URL such as redis://host:6379. A password goes before the host, as ":password@". Percent-encode any / ? # @ or % in it.',
    );
  }
}

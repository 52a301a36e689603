// Keeps two runs on one machine out of one folder. The lock is a local socket that takes no data.
// The system frees a socket when its process dies, so a killed run blocks nothing, and a paused one still does.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';

/** Linux pads the name of an abstract socket to this length under some versions of Node, and not under others. */
const ABSTRACT_NAME_LENGTH = 107;

/**
 * Locks a folder and returns the function that unlocks it, or undefined if another run holds the lock. Each `slot` is a
 * separate lock.
 */
export async function lockFolder(
  folder: string,
  slot: string,
  platform: NodeJS.Platform = process.platform,
): Promise<(() => Promise<void>) | undefined> {
  const hash = createHash('sha256').update(`${realpathSync.native(folder)}\n${slot}`);
  const name = `bossrush-${hash.digest('hex').slice(0, 32)}`;
  const server = await (platform === 'linux'
    ? listen(`\0${name.padEnd(ABSTRACT_NAME_LENGTH, '-')}`)
    : platform === 'win32'
      ? listen(`\\\\?\\pipe\\${name}`)
      : listenOnFile(join('/tmp', name)));
  return server && (async () => void (await once(server.close(), 'close')));
}

async function listen(path: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen({ path, exclusive: true }), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/**
 * Listens on a socket file, for systems other than Linux and Windows. A file that a killed process left answers no
 * call, and is replaced.
 */
async function listenOnFile(path: string): Promise<Server | undefined> {
  const server = await listen(path);
  if (server !== undefined) return server;
  const caller = connect(path);
  const isAnswered = await once(caller, 'connect').then(
    () => true,
    () => false,
  );
  caller.destroy();
  if (isAnswered) return undefined;
  rmSync(path, { force: true });
  return listen(path);
}

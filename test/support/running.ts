import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI, folderWith, ROOT } from './cli.js';
import { need } from './programs.js';

export const until = (assertion) => vi.waitFor(assertion, { timeout: 30_000, interval: 20 });

/** Starts a program that a test will watch or kill. It never outlives the test. */
export function launch(file, args, cwd = ROOT) {
  const child = spawn(file, args, { cwd });
  const seen = { stdout: '', stderr: '' };
  for (const stream of Object.keys(seen))
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  const ended = once(child, 'close').then(([code]) => ({ code, ...seen }));
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  return { ended, kill, seen, says: (text) => until(() => expect(seen.stdout + seen.stderr).toContain(text)) };
}

export const launchBossrush = (args, cwd = ROOT) => launch(process.execPath, [CLI, ...args.split(' ')], cwd);

/** A port of the loopback interface on which nothing listens. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A server of the test's own, which keeps nothing on disk. */
export async function startRedis(context, { port = 0, password = '' } = {}) {
  const program = need(context, 'redis-server');
  const chosen = port || (await freePort());
  const flags = ['--port', chosen, '--bind', '127.0.0.1', '--save', '', '--requirepass', password];
  const server = launch(program, flags.map(String), folderWith());
  await server.says('Ready to accept connections');
  return { ...server, port: chosen, url: `redis://${password && `:${password}@`}127.0.0.1:${chosen}` };
}

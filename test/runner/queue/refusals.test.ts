import { once } from 'node:events';
import { createServer } from 'node:tls';
import { run, worker } from 'bossrush';
import { Redis } from 'ioredis';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { bossrush } from '../../support/cli.js';
import { freePort, launchBossrush, startRedis, until } from '../../support/running.js';

afterEach(() => vi.unstubAllEnvs());

/** A server of the test's own with the users `runner` and `player`, and a function that sends it a command. */
async function startServer(context) {
  const { url, port } = await startRedis(context);
  const admin = new Redis(url).on('error', () => {});
  onTestFinished(() => admin.disconnect());
  const send = (command) => admin.call(...(command.split(' ') as [string]));
  for (const user of ['runner', 'player'])
    await send(`acl setuser ${user} on >hunter2 ~bossrush:* +@all -@dangerous +info`);
  return { send, urlOf: (user) => `redis://${user}:hunter2@127.0.0.1:${port}` };
}

async function startWorker(url) {
  const started = launchBossrush(`worker --queue ${url} --workers 1`);
  await started.says('is serving');
  return started;
}

/** Starts a run, and sends the server a command once the first fights are in. */
function runUntil(queue, act, fights = 1e9) {
  let hasActed = false;
  const notices: string[] = [];
  const onProgress = () => {
    if (!hasActed) act();
    hasActed = true;
  };
  return {
    notices,
    ended: run({ scenario: 'duel', fights, queue, onProgress, onNotice: (text) => notices.push(text) }),
  };
}

it.for([
  ['acl setuser runner -@scripting', /NOPERM.*'eval'/],
  ['acl setuser runner -@dangerous', /NOPERM.*'info'/],
  ['config set maxmemory 1', /OOM command not allowed/],
  ['replicaof 127.0.0.1 PORT', /READONLY/],
] as const)('refuses to start after "%s", with the reason', async ([command, reason], context) => {
  const { send, urlOf } = await startServer(context);
  await send(command.replace('PORT', String(await freePort())));
  await expect(worker({ queue: urlOf('runner') })).rejects.toThrow(reason);
  const { code, stderr } = await bossrush(`run duel --queue ${urlOf('runner')} --log-level debug`);
  expect(code).toBe(3);
  expect(stderr).toMatch(reason);
  expect(stderr).not.toContain('hunter2');
});

it('ends a run whose server starts to refuse the run or its worker, and the worker says so too', async (context) => {
  const cases = [
    ['config set maxmemory 1', 'OOM command not allowed'],
    [`replicaof 127.0.0.1 ${await freePort()}`, 'READONLY'],
    ['acl setuser player -@scripting', 'NOPERM'],
  ];
  // Each run waits ten seconds for the refusal to pass, so they wait together.
  await Promise.all(
    cases.map(async ([command, reason]) => {
      const { send, urlOf } = await startServer(context);
      const player = await startWorker(urlOf('player'));
      await expect(runUntil(urlOf('runner'), () => send(command)).ended).rejects.toThrow(reason);
      await player.says(reason);
      expect(player.seen.stderr).not.toContain('hunter2');
      // A worker that retried without a pause would be refused many thousands of times.
      expect(Number(/total_error_replies:(\d+)/.exec(String(await send('info stats')))[1])).toBeLessThan(2000);
    }),
  );
}, 90_000);

it('outlives a refusal that passes, with the result of a local run', async (context) => {
  const { send, urlOf } = await startServer(context);
  await startWorker(urlOf('player'));
  const { notices, ended } = runUntil(urlOf('runner'), () => send('config set maxmemory 1'), 1e6);
  await until(() => expect(notices.join()).toContain('OOM'));
  await send('config set maxmemory 0');
  expect(await ended).toEqual(await run({ scenario: 'duel', fights: 1e6 }));
}, 90_000);

it.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('sends a TLS server at %s the names %j', async (host, expected) => {
  const names: string[] = [];
  // With no certificate the handshake fails, but only after the name has come.
  const SNICallback = (name, done) => {
    names.push(name);
    done(null);
  };
  const server = createServer({ SNICallback }).listen(0, host);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const failed = once(server, 'tlsClientError');
  await expect(worker({ queue: `rediss://${host}:${server.address().port}` })).rejects.toThrow('cannot reach Redis');
  await failed;
  expect(names).toEqual(expected);
});

it('reads the URL from BOSSRUSH_QUEUE for a worker, and for a run only with --queue', async (context) => {
  const { urlOf } = await startServer(context);
  vi.stubEnv('BOSSRUSH_QUEUE', urlOf('player'));
  const player = launchBossrush('worker --workers 1');
  await player.says('is serving');
  const local = await bossrush('run duel --fights 500');
  expect(player.seen.stderr).not.toContain('Joined');
  expect(await bossrush('run duel --queue --fights 500')).toMatchObject({ code: 0, stdout: local.stdout });
  await player.says('Joined');
});

it('names the variable where it is missing or holds no URL', async () => {
  vi.stubEnv('BOSSRUSH_QUEUE', '');
  await expect(worker({})).rejects.toThrow('or put its URL in BOSSRUSH_QUEUE');
  vi.stubEnv('BOSSRUSH_QUEUE', 'redis://:hun/ter2@127.0.0.1');
  const { code, stderr } = await bossrush('run duel --queue');
  expect(code).toBe(2);
  expect(stderr).toMatch(/^BOSSRUSH_QUEUE: expected a URL/);
  expect(stderr).not.toContain('ter2');
});
